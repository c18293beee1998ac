"""A message taken apart: marks, clauses, and the effects, subjects and exceptions in them."""
