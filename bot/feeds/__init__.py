"""Reading calendars, mail, weather and routes. Heavy libraries load on first use, and run off the event loop."""
