"""Routines, everyday questions and other people. A model picks out what is wanted, and code works out the rest."""
