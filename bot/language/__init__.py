"""The languages that the bot speaks. All of one is in its folder under `locales/`."""
