"""Changing preferences. Pure, so that chat, HTTP and replay all do it the same way."""
