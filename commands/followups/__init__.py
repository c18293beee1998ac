"""Messages that make sense only after what was just said: "no wait, 6", "and the electrician", "both"."""
