"""The public form of something that may be worth telling a person."""

from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from gate.model.fields import FrozenModel, Moment
from gate.model.risk import AnyCase, Level, Risk


class Benefit(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"
    CRITICAL = "critical"

    @property
    def rank(self) -> int:
        return _RANKS[self]


_RANKS = {benefit: rank for rank, benefit in enumerate(Benefit)}

ACTION_CHARACTERS = 1200
MOST_LABELS = 32

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=255)]
Labels = Annotated[dict[Name, Name], Field(max_length=MOST_LABELS)]
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Signal = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, max_length=255)]
Link = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=2000, pattern=r"^[A-Za-z][A-Za-z0-9+.-]*://\S+$")
]


class TaskTraits(FrozenModel):
    inferred: bool = False
    involvement: Annotated[Level, AnyCase] = "medium"
    relevance: Annotated[Literal["fresh", "needs_check", "invalidated"], AnyCase] = "fresh"


class Action(FrozenModel):
    """Its limits are such that a request for consent is always shown whole."""

    summary: Line
    plan: tuple[Line, ...] = Field(default=(), max_length=20)
    achievable: int | None = Field(default=None, ge=0, le=4)
    physical: bool = False
    tool_missing: bool = False

    @model_validator(mode="after")
    def _fits_a_message(self) -> Self:
        if sum(map(len, (self.summary, *self.plan))) > ACTION_CHARACTERS:
            raise ValueError(f"the summary and the plan together are over the limit of {ACTION_CHARACTERS} characters")
        return self


class Candidate(FrozenModel, serialize_by_alias=True):
    text: Annotated[str, StringConstraints(strip_whitespace=True)] = ""
    user: Name | None = None
    topic: Name = Field(default="general", alias="class")
    benefit: Annotated[Benefit, AnyCase] = Benefit.MEDIUM
    due_at: Moment | None = None
    signals: tuple[Signal, ...] = Field(default=(), max_length=32)
    cost_tokens: int = Field(default=0, ge=0, le=10**9)
    key: Name | None = None
    resolved: bool = False
    scheduled: bool = False
    link: Link | None = None
    labels: Labels = Field(default_factory=dict)
    """What it is about, for rules to go by: `{"host": "nas"}`."""
    room: Name | None = None
    """A shared room to post in, instead of the person's direct room."""
    task: TaskTraits | None = None
    action: Action | None = None
    risk: Risk | None = None

    @model_validator(mode="before")
    @classmethod
    def _null_is_unsaid(cls, fields: object) -> object:
        if not isinstance(fields, dict) or None not in fields.values():
            return fields
        known = {field.alias or name for name, field in cls.model_fields.items()}
        return {name: value for name, value in fields.items() if value is not None or name not in known}

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.resolved and self.key is None:
            raise ValueError("resolved: needs the `key` of the matter that is over")
        if not self.text and not self.resolved:
            raise ValueError("text: is required, and cannot be empty")
        if self.action and self.risk is None:
            raise ValueError("risk: is required with an action, and must state at least reversibility")
        if self.action and self.risk and self.risk.reversibility is None:
            raise ValueError("risk.reversibility: is required with an action; use trivial, moderate or irreversible")
        if self.action and (self.task or self.room):
            raise ValueError(f"{'task' if self.task else 'room'}: cannot go with an action; send two candidates")
        return self
