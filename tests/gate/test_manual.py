"""docs/gate.md against the gate."""

import re
from pathlib import Path

from gate import Decision, Reason, Tuning
from tests.support.gate import Gate, at

MANUAL = (Path(__file__).parents[2] / "docs" / "gate.md").read_text(encoding="utf-8")


def test_the_school_form_goes_as_the_manual_tells_it():
    gate = Gate()
    gate.state.summary.nudged_at = (*(at("12:00", -days) for days in (5, 4, 3, 2)), at("15:00", -2), at("09:40"))
    gate.offer("form", topic="school", key="trip", due_at=at("10:00", 2))
    gate.until("18:00", 1)
    assert [
        (when, one.reason, round(one.weight.score, 2)) for when, one in gate.effects if isinstance(one, Decision)
    ] == [
        (at("10:00"), "min_gap", 1.39),
        (at("10:40"), "price", 1.39),
        (at("23:00"), "quiet_hours", 1.5),
        (at("07:00", 1), "price", 1.57),
        (at("16:45", 1), "worth_it", 2.3),
    ]
    assert gate.item("form").expires_at == at("22:00", 1)
    gate.answer("accepted", "form")
    gate.offer("next", topic="school")
    assert round(gate.decisions["next"].weight.acceptance, 2) == 0.73


def test_the_manual_names_every_reason_and_every_constant():
    assert {*Reason, *Tuning.model_fields} - set(re.findall(r"`(\w+)`", MANUAL)) == set()
