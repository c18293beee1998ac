"""Which rule wins."""

import pytest

from tests.support.gate import ASKED_FOR, RANG, Gate, at

MUTED, LISTED, HELD = ("suppress", "muted"), ("hold", "for_digest"), ("hold", "rule")
ALL, SOURCE, TOPIC, WORDS = {}, {"what": {"source": "test"}}, {"what": {"topic": "backup"}}, {"what": "nas"}
ENDS = {"until": at("12:00")}
OLD, NEW = {"made_at": at("08:00")}, {"made_at": at("09:00")}


@pytest.mark.parametrize(
    ("winner", "loser", "fate"),
    [
        (("always", SOURCE), ("never", ALL | ENDS), ASKED_FOR),
        (("never", TOPIC), ("always", SOURCE | ENDS), MUTED),
        (("always", WORDS | OLD), ("never", TOPIC | NEW), ASKED_FOR),
        (("digest", WORDS), ("never", TOPIC), LISTED),
        (("never", {"what": {"topic": "backup", "words": "nas"}}), ("wake", WORDS), MUTED),
        (("wake", WORDS), ("never", TOPIC), RANG),
        (("wake", WORDS), ("maintenance", TOPIC | ENDS), RANG),
        (("wake", WORDS), ("no_emergency", TOPIC), RANG),
        (("maintenance", WORDS | ENDS), ("wake", TOPIC), ("hold", "maintenance")),
        (("hold", WORDS | ENDS), ("wake", TOPIC), HELD),
        (("hold", WORDS | ENDS), ("always", TOPIC), HELD),
        (("always", WORDS), ("hold", TOPIC | ENDS), ASKED_FOR),
        (("always", TOPIC), ("urgent_only", ALL | ENDS), ASKED_FOR),
        (("urgent_only", WORDS), ("always", TOPIC), ("hold", "urgent_only")),
        (("never", TOPIC | ENDS | OLD), ("always", TOPIC | NEW), MUTED),
        (("always", TOPIC | ENDS | OLD), ("never", TOPIC | NEW), ASKED_FOR),
        (("never", TOPIC | OLD | {"when": {"days": "mon"}}), ("always", TOPIC | NEW), MUTED),
        (("digest", TOPIC | NEW), ("always", TOPIC | OLD), LISTED),
        (("always", TOPIC | OLD), ("digest", TOPIC), ASKED_FOR),
        # A hold only says when, so it does not bring back what is muted.
        (("never", SOURCE), ("hold", WORDS | ENDS), MUTED),
        (("hold", ALL | ENDS), ("always", WORDS), ("hold", "quiet_mode")),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_the_winner_decides_and_is_the_one_cited(winner, loser, fate, order):
    gate = Gate(rules=[fields | {"how": how} for how, fields in (winner, loser)[::order]])
    assert gate.offer("nas", topic="backup") == fate
    assert (gate.item("nas").held_under or gate.item("nas").sent_under).how == winner[0]


def test_holds_add_up():
    later = {"when": {"start": "11:30", "end": "14:00"}}
    gate = Gate(rules=[WORDS | ENDS | {"how": "hold"}, TOPIC | later | {"how": "hold"}], quiet_until=at("11:00"))
    gate.offer("nas", topic="backup")
    assert gate.decisions["nas"].next_at == at("14:00")
    gate.until("15:00")
    assert gate.rings == ["14:00 nas"]


def test_of_two_that_let_it_through_the_one_that_passed_the_night_is_cited():
    gate = Gate("03:00", rules=[WORDS | {"how": "always"}, TOPIC | {"how": "always", "passes": "quiet_hours"}])
    assert gate.offer("nas", topic="backup") == ASKED_FOR
    assert gate.item("nas").sent_under == gate.prefs.rules[1]
