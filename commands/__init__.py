"""Text to typed commands, by a grammar that is data. docs/phrasings.md explains it."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["parse", "parse_when", "parse_yes_no", "reaction", "reads_as_refusal"]

if TYPE_CHECKING:
    from commands.parser import parse, parse_when, parse_yes_no, reaction, reads_as_refusal
else:
    # Whatever reads the config needs `commands.languages`, and should not wait a tenth of a second for the parser.
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("commands.parser"), name)
