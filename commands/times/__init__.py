"""From the fields of a time phrase to an instant, a clock time or a repeat."""
