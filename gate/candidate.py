"""The public form of something that may be worth telling a person."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from gate.values import Model, Moment, folded


class Benefit(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"
    CRITICAL = "critical"

    @property
    def rank(self) -> int:
        return _RANKS[self]


_RANKS = {benefit: rank for rank, benefit in enumerate(Benefit)}

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=255)]
Signal = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, max_length=255)]
Link = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=2000, pattern=r"^[A-Za-z][A-Za-z0-9+.-]*://\S+$")
]


class Candidate(Model, serialize_by_alias=True):
    text: Annotated[str, StringConstraints(strip_whitespace=True)] = ""
    user: Name | None = None
    topic: Name = Field(default="general", alias="class")
    benefit: Annotated[Benefit, BeforeValidator(folded)] = Benefit.MEDIUM
    due_at: Moment | None = None
    signals: tuple[Signal, ...] = Field(default=(), max_length=32)
    cost_tokens: int = Field(default=0, ge=0, le=10**9)
    key: Name | None = None
    resolved: bool = False
    scheduled: bool = False
    link: Link | None = None
    room: Name | None = None
    """A shared room to post in, instead of the person's direct room."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.resolved and self.key is None:
            raise ValueError("resolved: needs the `key` of the matter that is over")
        if not self.text and not self.resolved:
            raise ValueError("text: is required, and cannot be empty")
        return self
