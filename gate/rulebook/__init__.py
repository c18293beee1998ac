"""A person's rules: which of them cover a message, when they apply, and which one wins."""
