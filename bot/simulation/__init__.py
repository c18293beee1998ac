"""The real bot on a simulated clock, with stand-ins for all that is outside it."""
