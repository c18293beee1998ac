"""What an action risks, and how much of that a person tolerates without being asked."""

from enum import IntEnum
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from gate.model.fields import FrozenModel, folded

Privacy = Literal["none", "internal", "public"]
Accuracy = Literal["low_stakes", "consequential", "critical"]
Compute = Literal["instant", "background", "expensive"]
Reversibility = Literal["trivial", "moderate", "irreversible"]
Level = Literal["low", "medium", "high"]
Cents = Annotated[int, Field(ge=0, le=10**12)]
AnyCase = BeforeValidator(folded)

LADDERS: dict[str, tuple[str, ...]] = {
    "privacy": get_args(Privacy),
    "accuracy": get_args(Accuracy),
    "compute": get_args(Compute),
    "reversibility": get_args(Reversibility),
    "regret_potential": get_args(Level),
    "inference_uncertainty": get_args(Level),
}
"""Safest first."""
DIMENSIONS = ("financial_cents", "privacy", "accuracy", "compute")
AMPLIFIERS = ("reversibility", "regret_potential", "inference_uncertainty")


class Risk(FrozenModel):
    financial_cents: Cents = 0
    privacy: Annotated[Privacy, AnyCase] = "none"
    accuracy: Annotated[Accuracy, AnyCase] = "low_stakes"
    compute: Annotated[Compute, AnyCase] = "instant"
    reversibility: Annotated[Reversibility, AnyCase] | None = None
    """An action must state it. For a task, None is the safest step."""
    regret_potential: Annotated[Level, AnyCase] = "low"
    inference_uncertainty: Annotated[Level, AnyCase] = "low"

    def is_at_the_top(self, field: str) -> bool:
        return bool(getattr(self, field) == LADDERS[field][-1])

    @property
    def is_grave(self) -> bool:
        """No standing permission covers it."""
        return self.is_at_the_top("reversibility") or self.is_at_the_top("regret_potential")

    def is_within(self, other: "Risk") -> bool:
        return all(height(self, field) <= height(other, field) for field in (*DIMENSIONS, *AMPLIFIERS))


class Tolerance(FrozenModel):
    """The ceilings: the riskiest step of each dimension that needs no consent."""

    financial_cents: Cents = 50
    daily_cents: Cents = 200
    privacy: Annotated[Privacy, AnyCase] = "none"
    accuracy: Annotated[Accuracy, AnyCase] = "low_stakes"
    compute: Annotated[Compute, AnyCase] = "background"

    def is_looser_than(self, other: "Tolerance") -> bool:
        """In any one respect."""
        return any(height(self, field) > height(other, field) for field in Tolerance.model_fields)


class AmplifierPolicy(FrozenModel):
    reversibility: bool = True
    regret_potential: bool = True
    inference_uncertainty: bool = True


def height(profile: Risk | Tolerance, field: str) -> int:
    """A field's place on its ladder, or its cents."""
    value = getattr(profile, field)
    return LADDERS[field].index(value) if isinstance(value, str) else int(value or 0)


class Tier(IntEnum):
    REMIND = 0
    SUGGEST = 1
    APPROVE = 2
    REVIEW = 3
    LOG = 4
