"""Everything on disk. All SQL is in this package, a module to a table."""
