"""Talking with a person: what they say and do, and the answers."""
