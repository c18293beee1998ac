"""The workflows themselves. Each is a function from facts to proposals, and does no I/O."""
