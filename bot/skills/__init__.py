"""The skills, which answer on request: calendar, mail, habits and mood."""
