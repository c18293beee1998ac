"""What the formats have in common. Their senders seldom retry, so whatever can be made to fit is never refused."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from bot.base.labels import NAME_CHARACTERS, fitted
from bot.features.sources.intake import says_nothing
from gate import Benefit, Candidate

UNSAID = "default"
_NAMED_TAG = re.compile(r"([\w.-]+)\s*[=:](?!//)\s*(\S.*)", re.DOTALL)
_LEVELS = {
    Benefit.CRITICAL: ("critical", "crit", "emergency", "fatal", "disaster", "page"),
    Benefit.HIGH: ("high", "warning", "warn", "error", "failure", "major", "danger", "down", "urgent", "max", "4", "5"),
    Benefit.MEDIUM: ("medium", "normal", "minor", "success", "3"),
    Benefit.LOW: ("low", "info", "informational", "notice", "debug", "none", "min", "1", "2"),
}
_BENEFITS = {level: benefit for benefit, levels in _LEVELS.items() for level in levels}


def as_text(value: object) -> str:
    """A word or a number as text, and anything else as nothing."""
    # The server hands on a byte of a header that is not UTF-8 as half of a surrogate pair.
    return str(value).encode(errors="replace").decode().strip() if isinstance(value, str | int | float) else ""


Text = Annotated[str, BeforeValidator(as_text)]


class Lenient(BaseModel):
    model_config = ConfigDict(extra="ignore", frozen=True, defer_build=True)


@dataclass(frozen=True, kw_only=True)
class Notice:
    """A message from another tool."""

    topic: str
    title: str = ""
    text: str = ""
    notes: tuple[str, ...] = ()
    level: str = ""
    """Its severity or priority, in the sender's word."""
    usual: Benefit = Benefit.MEDIUM
    """For a level that is missing or not known."""
    key: str = ""
    resolved: bool = False
    clears: bool = False
    """Its format always sends an all-clear."""
    link: str = ""
    labels: Mapping[str, str] = field(default_factory=dict)
    """Those that matter most first, in case there are too many."""

    def candidate(self, levels: Mapping[str, Benefit], room: str | None) -> Candidate:
        level = self.level.lower() or UNSAID
        # A title would make news of "nothing to report".
        parts = (self.text,) if says_nothing(self.text) else (self.title, self.text, *self.notes)
        fields = {
            "text": joined(*parts),
            "class": _name(self.topic),
            "benefit": levels.get(level) or _BENEFITS.get(level, self.usual),
            "key": _name(self.key),
            "resolved": self.resolved,
            "room": room,
            "labels": fitted(self.labels),
        }
        try:
            return Candidate.model_validate(fields | {"link": self.link or None})
        except ValidationError:
            return Candidate.model_validate(fields)


def tag_labels(tags: Iterable[str]) -> dict[str, str]:
    """`host=nas` and `host:nas` are labels. Plain tags share the label `tags`, as does a name that comes again."""
    named: dict[str, str] = {}
    plain = []
    for tag in tags:
        if (pair := _NAMED_TAG.fullmatch(tag)) and pair[1] != "tags" and pair[1] not in named:
            named[pair[1]] = pair[2]
        else:
            plain.append(tag)
    return {"tags": " ".join(plain)} | named


def joined(*parts: str) -> str:
    """Each on a line of its own, and none twice."""
    return "\n".join(dict.fromkeys(filter(None, (part.strip() for part in parts))))


def _name(text: str) -> str | None:
    name = " ".join(text.split())
    if len(name) > NAME_CHARACTERS:
        digest = sha256(name.encode()).hexdigest()[:16]
        return name[: NAME_CHARACTERS - len(digest)] + digest
    return name or None
