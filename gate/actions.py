"""How far an agent may go alone: operating = min(achievable, allowed)."""

from dataclasses import dataclass
from enum import StrEnum

from gate.model.candidate import Action
from gate.model.risk import AMPLIFIERS, DIMENSIONS, AmplifierPolicy, Risk, Tier, Tolerance, height


class Blocker(StrEnum):
    """In order of precedence."""

    CONSENT_REQUIRED = "consent_required"
    INFERENCE_UNCERTAIN = "inference_uncertain"
    RISK_THRESHOLD_EXCEEDED = "risk_threshold_exceeded"


_BLOCKERS = {
    "reversibility": Blocker.CONSENT_REQUIRED,
    "regret_potential": Blocker.CONSENT_REQUIRED,
    "inference_uncertainty": Blocker.INFERENCE_UNCERTAIN,
}


@dataclass(frozen=True, slots=True)
class Assessment:
    operating: Tier
    achievable: Tier
    allowed: Tier
    blocker: Blocker | None
    capped_by: tuple[str, ...]
    """The fields of the risk that lower `allowed`."""
    reasons: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Allowance:
    """What one person lets agents do unasked, as things stand."""

    tolerance: Tolerance
    policy: AmplifierPolicy
    spent_today_cents: int = 0
    """Without consent."""
    permitted: Risk | None = None
    """The risk up to which they have said "always allow this" of this very action."""


def assess(action: Action, risk: Risk, allowance: Allowance) -> Assessment:
    achievable = achievable_tier(action, risk)
    reasons = _over_ceilings(risk, allowance) | _amplified(risk, allowance.policy)
    # A standing permission is consent given ahead. The person still sees each result.
    cap = Tier.REVIEW if allowance.permitted and covers(allowance.permitted, risk) else Tier.APPROVE
    allowed = min((Tier.REVIEW if field == "accuracy" else cap for field in reasons), default=Tier.LOG)
    blockers = {_BLOCKERS.get(field, Blocker.RISK_THRESHOLD_EXCEEDED) for field in reasons}
    blocker = next(one for one in Blocker if one in blockers) if allowed < achievable else None
    return Assessment(min(achievable, allowed), achievable, allowed, blocker, tuple(reasons), tuple(reasons.values()))


def covers(permitted: Risk, risk: Risk) -> bool:
    return not risk.is_grave and risk.is_within(permitted)


def achievable_tier(action: Action, risk: Risk) -> Tier:
    if action.achievable is not None:
        return Tier(action.achievable)
    high_regret = risk.is_at_the_top("regret_potential")
    first_that_fits = (
        (action.physical, Tier.REMIND),
        (action.tool_missing, Tier.SUGGEST),
        (high_regret and risk.is_at_the_top("reversibility"), Tier.APPROVE),
        (risk.is_at_the_top("accuracy"), Tier.REVIEW),
        (high_regret, Tier.APPROVE),
    )
    return next((tier for fits, tier in first_that_fits if fits), Tier.REVIEW)


def _over_ceilings(risk: Risk, allowance: Allowance) -> dict[str, str]:
    tolerance, total = allowance.tolerance, allowance.spent_today_cents + risk.financial_cents
    reasons = {
        field: f"{field} is {getattr(risk, field)}, over the ceiling of {getattr(tolerance, field)}"
        for field in DIMENSIONS
        if height(risk, field) > height(tolerance, field)
    }
    if risk.financial_cents and total > tolerance.daily_cents:
        over = f"financial_cents would bring today's total to {total}, over the daily {tolerance.daily_cents}"
        return {"financial_cents": over} | reasons
    return reasons


def _amplified(risk: Risk, policy: AmplifierPolicy) -> dict[str, str]:
    firing = [field for field in AMPLIFIERS if getattr(policy, field) and risk.is_at_the_top(field)]
    return {field: f"{field} is {getattr(risk, field)}" for field in firing}
