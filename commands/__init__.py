"""Text to typed commands."""
