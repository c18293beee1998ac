"""Routines, everyday questions and other people: a model picks out what is wanted, and code works out what that means."""
