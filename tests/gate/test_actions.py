import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gate.actions import Allowance, assess
from gate.model.candidate import Action
from gate.model.risk import AMPLIFIERS, LADDERS, AmplifierPolicy, Risk, Tolerance

USUAL = Allowance(Tolerance(), AmplifierPolicy())
ABLE = Action(summary="x", achievable=4)


def tier(allowance=USUAL, action=ABLE, **risk):
    return assess(action, Risk(**risk), allowance)


@pytest.mark.parametrize(
    ("field", "value", "allowed", "blocker"),
    [
        ("financial_cents", 50, 4, None),
        ("financial_cents", 51, 2, "risk_threshold_exceeded"),
        ("privacy", "none", 4, None),
        ("privacy", "internal", 2, "risk_threshold_exceeded"),
        ("privacy", "public", 2, "risk_threshold_exceeded"),
        ("accuracy", "low_stakes", 4, None),
        ("accuracy", "consequential", 3, "risk_threshold_exceeded"),
        ("accuracy", "critical", 3, "risk_threshold_exceeded"),
        ("compute", "instant", 4, None),
        ("compute", "background", 4, None),
        ("compute", "expensive", 2, "risk_threshold_exceeded"),
        ("reversibility", "trivial", 4, None),
        ("reversibility", "moderate", 4, None),
        ("reversibility", "irreversible", 2, "consent_required"),
        ("regret_potential", "low", 4, None),
        ("regret_potential", "medium", 4, None),
        ("regret_potential", "high", 2, "consent_required"),
        ("inference_uncertainty", "low", 4, None),
        ("inference_uncertainty", "medium", 4, None),
        ("inference_uncertainty", "high", 2, "inference_uncertain"),
    ],
)
def test_each_step_of_each_ladder(field, value, allowed, blocker):
    found = tier(**{field: value})
    assert (found.allowed, found.operating, found.blocker) == (allowed, allowed, blocker)
    assert found.capped_by == ((field,) if blocker else ())
    assert len(found.reasons) == len(found.capped_by)


@pytest.mark.parametrize("field", AMPLIFIERS)
def test_an_amplifier_can_be_switched_off(field):
    assert tier(Allowance(Tolerance(), AmplifierPolicy(**{field: False})), **{field: LADDERS[field][-1]}).allowed == 4


@pytest.mark.parametrize("field", ["privacy", "accuracy", "compute"])
def test_a_ceiling_can_be_raised(field):
    top = {field: LADDERS[field][-1]}
    assert tier(Allowance(Tolerance(**top), AmplifierPolicy()), **top).allowed == 4


@pytest.mark.parametrize(
    ("action", "risk", "achievable"),
    [
        ({"achievable": 1, "physical": True}, {}, 1),
        ({"physical": True, "tool_missing": True}, {}, 0),
        ({"tool_missing": True}, {"reversibility": "irreversible", "regret_potential": "high"}, 1),
        ({}, {"reversibility": "irreversible", "regret_potential": "high", "accuracy": "critical"}, 2),
        ({}, {"accuracy": "critical", "regret_potential": "high"}, 3),
        ({}, {"regret_potential": "high"}, 2),
        ({}, {"reversibility": "irreversible"}, 3),
        ({}, {}, 3),
    ],
)
def test_achievable_is_as_stated_or_the_first_that_fits(action, risk, achievable):
    assert tier(action=Action(summary="x", **action), **risk).achievable == achievable


def test_there_is_one_blocker_and_everything_is_listed():
    risk = {"financial_cents": 900, "inference_uncertainty": "high"}
    assert tier(**risk).blocker == "inference_uncertain"
    found = tier(**risk, reversibility="irreversible")
    assert found.blocker == "consent_required"
    assert found.capped_by == ("financial_cents", "reversibility", "inference_uncertainty")


def test_consent_follows_the_tier_with_no_blocker():
    found = tier(action=Action(summary="x"), regret_potential="high")
    assert (found.operating, found.blocker, found.capped_by) == (2, None, ("regret_potential",))


@pytest.mark.parametrize(("spent", "cents", "allowed"), [(150, 50, 4), (151, 50, 2), (900, 0, 4)])
def test_spending_unasked_has_a_daily_total(spent, cents, allowed):
    assert tier(Allowance(Tolerance(), AmplifierPolicy(), spent), financial_cents=cents).allowed == allowed


@pytest.mark.parametrize(
    ("risk", "allowed"),
    [
        ({"financial_cents": 400}, 3),
        ({"financial_cents": 401}, 2),
        ({"financial_cents": 400, "privacy": "internal"}, 2),
        ({"reversibility": "irreversible"}, 2),
    ],
)
def test_a_permission_covers_no_more_than_was_permitted_and_nothing_grave(risk, allowed):
    permitted = Risk(financial_cents=400, reversibility="irreversible")
    assert tier(Allowance(Tolerance(), AmplifierPolicy(), permitted=permitted), **risk).allowed == allowed


CENTS = st.integers(0, 400)
STEPS = {field: st.sampled_from(ladder) for field, ladder in LADDERS.items()}
RISKS = st.builds(Risk, financial_cents=CENTS, **STEPS)
TOLERANCES = st.builds(
    Tolerance, financial_cents=CENTS, daily_cents=CENTS, **{f: STEPS[f] for f in ("privacy", "accuracy", "compute")}
)
ACTIONS = st.builds(Action, summary=st.just("x"), achievable=st.none() | st.integers(0, 4), physical=st.booleans())
POLICIES = st.builds(AmplifierPolicy, **dict.fromkeys(AMPLIFIERS, st.booleans()))
seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def raised(profile):
    """The profile with one field a step up, for each field that has one left."""
    for field, value in profile:
        if isinstance(value, int):
            yield profile.model_copy(update={field: value + 60})
        elif value != LADDERS[field][-1]:
            yield profile.model_copy(update={field: LADDERS[field][LADDERS[field].index(value) + 1]})


@seeded
@given(ACTIONS, RISKS, TOLERANCES, POLICIES, CENTS)
def test_more_risk_never_raises_a_tier_and_more_tolerance_never_lowers_one(action, risk, tolerance, policy, spent):
    allowance = Allowance(tolerance, policy, spent)
    found = assess(action, risk, allowance)
    assert found.operating == min(found.achievable, found.allowed)
    assert (found.blocker is not None) == (found.allowed < found.achievable)
    for riskier in raised(risk):
        after = assess(action, riskier, allowance)
        assert after.allowed <= found.allowed
        # With that amplifier off, critical accuracy comes before high regret in what is achievable.
        assert after.operating <= found.operating or (risk.regret_potential == "high" and not policy.regret_potential)
    for looser in raised(tolerance):
        assert assess(action, risk, Allowance(looser, policy, spent)).operating >= found.operating
