"""Everything that needs SQLite itself."""
