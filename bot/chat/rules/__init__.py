"""Setting, changing, dropping and listing rules by message."""
