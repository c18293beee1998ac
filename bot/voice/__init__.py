"""What the bot says, and how it says it."""
