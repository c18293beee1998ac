"""When to reflect, and what a person's answers show."""
