"""When a reminder comes, and the ways in which that can be changed."""
