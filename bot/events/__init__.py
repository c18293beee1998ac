"""The way back: outcomes, replies and approvals return to the source."""
