"""Agents ask how far they may go, and the person is asked when they must be."""
