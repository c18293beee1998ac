"""Every decision about a person's attention. Values in, values out: no I/O, and `now` is an argument."""
