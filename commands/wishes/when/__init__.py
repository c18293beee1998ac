"""When a rule applies."""
