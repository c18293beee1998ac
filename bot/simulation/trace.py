"""The lines of a trace."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from bot.base.errors import UserError
from bot.simulation.lines import parse_line
from gate import AnyCase, Candidate, FrozenModel, Moment, Name, Reason, Usage, Verdict, ZoneName

_YEAR_MINUTES = 366 * 24 * 60


class IfShown(FrozenModel):
    outcome: Annotated[Literal["accepted", "dismissed", "irrelevant", "ignored"], AnyCase]
    after_minutes: float = Field(default=0, ge=0, le=_YEAR_MINUTES)
    in_digest: bool = False


class Was(FrozenModel):
    verdict: Verdict
    reason: Reason


class Line(FrozenModel):
    at: Moment


class CandidateLine(Line):
    id: Name
    candidate: Candidate
    if_shown: IfShown | None = None
    source: Name | None = None
    was: Was | None = None
    """What the live bot decided."""


class UsageLine(Line):
    usage: Usage


class PersonLine(Line):
    user: Name | None = None


class ZoneLine(PersonLine):
    timezone: ZoneName


class SayLine(PersonLine):
    say: str


class PreferencesLine(PersonLine):
    preferences: dict[str, Any]
    """As in a PATCH of them."""


class SignLine(PersonLine):
    sign: Literal["read", "active"]


_KINDS: dict[str, type[Line]] = {
    "candidate": CandidateLine,
    "usage": UsageLine,
    "say": SayLine,
    "timezone": ZoneLine,
    "preferences": PreferencesLine,
    "sign": SignLine,
}


def read(texts: Iterable[bytes]) -> Iterator[tuple[int, Line]]:
    """Each line with its number. Raises `UserError` at the first that is wrong."""
    last_at, ids = None, set()
    for number, text in enumerate(texts, 1):
        try:
            line = parse_line(text, _KINDS)
            if line is None:
                continue
            if last_at and line.at < last_at:
                raise ValueError("at: is earlier than the line before; lines must be in time order")
            if isinstance(line, CandidateLine):
                if line.id in ids:
                    raise ValueError(f"id: {line.id} is used twice")
                ids.add(line.id)
        except ValueError as error:
            raise UserError(f"line {number}: {error}") from None
        last_at = line.at
        yield number, line
