"""Tasks stay open until they are done, and come back as loudly as they deserve."""
