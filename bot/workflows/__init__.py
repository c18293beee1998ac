"""The built-in workflows, and what runs them."""
