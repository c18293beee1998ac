"""Reminders that people set."""
