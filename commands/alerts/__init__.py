"""Questions about what is down, and word that somebody is on it."""
