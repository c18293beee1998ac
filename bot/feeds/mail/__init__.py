"""Mailboxes, and what in them is pressing."""
