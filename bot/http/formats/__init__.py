"""Formats that other tools speak, each translated into candidates. No I/O."""
