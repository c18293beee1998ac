"""Text to typed commands, by a grammar that is data. docs/phrasings.md explains it."""

from commands.parser import parse, parse_when, parse_yes_no, reaction, reads_as_refusal

__all__ = ["parse", "parse_when", "parse_yes_no", "reaction", "reads_as_refusal"]
