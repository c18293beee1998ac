"""What a person asks the bot to remember, and their rights over all that it holds."""
