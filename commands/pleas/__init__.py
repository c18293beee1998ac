"""Messages that are meant to reach a human: someone is in trouble, or wants another person told."""
