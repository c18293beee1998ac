"""Rules: which concepts, in any order, make a command."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from commands.grammar.fields import Fields, constant

BLAND = "bland"
"""Words that change no meaning."""


class Trust(StrEnum):
    """How plainly a wording is meant for the bot."""

    SURE = "sure"
    """Acted on, whatever reason is given beside it."""
    COMPLAINT = "complaint"
    """As SURE, but beside another command it is only the reason for that one ("too many pings")."""
    ALONE = "alone"
    """Also said between people ("later"), so acted on only when nothing unknown stands beside it."""
    ASIDE = "aside"
    """As ALONE, and beside another command it is only the reason for that one ("I'm back")."""
    ASK = "ask"
    """Offered as a guess."""

    @property
    def bears_remarks(self) -> bool:
        return self in (Trust.SURE, Trust.COMPLAINT)

    @property
    def gives_way(self) -> bool:
        return self in (Trust.COMPLAINT, Trust.ASIDE)


@dataclass(frozen=True)
class Rule:
    intent: str
    trust: Trust
    needs: tuple[frozenset[str], ...]
    """One concept of each set must be there, once."""
    allows: frozenset[str]
    constants: Fields
    cues: frozenset[str] = frozenset()
    """Concepts that, elsewhere in the message, make an ALONE or ASK wording sure: "exam's over, go on"."""

    @cached_property
    def concepts(self) -> frozenset[str]:
        return self.allows.union(*self.needs)

    @cached_property
    def is_pinned(self) -> bool:
        """Two concepts make the meaning plain, so the rule may pass over bland words and one unknown aside."""
        return self.trust.bears_remarks and len(self.needs) > 1

    @classmethod
    def read(cls, intent: str, trust: Trust, source: str, cues: Iterable[str] = ()) -> Self:
        """From the form `off|unwanted topics [send until] name=value`."""
        allows = frozenset(" ".join(re.findall(r"\[(.*?)]", source)).split())
        pieces = re.sub(r"\[.*?]", "", source).split()
        needs = tuple(frozenset(piece.split("|")) for piece in pieces if "=" not in piece)
        constants = {name: value for piece in pieces if "=" in piece for name, value in constant(piece).items()}
        rule = cls(intent, trust, needs, allows, constants, frozenset(cues))
        return replace(rule, allows=allows | {BLAND}) if rule.is_pinned else rule
