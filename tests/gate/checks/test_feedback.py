from dataclasses import replace

import pytest

from gate import DeliveredLate, Learned, Recall, Reported, Tier, Undelivered, Unsnooze, Unwelcome
from tests.support.gate import ASKED_FOR, DAY, HOUR, INSISTENT, RANG, REMINDER, SECOND, SENT, TRUSTED, Gate, at

REQUEST = replace(TRUSTED, tier=Tier.APPROVE)


def sent(terms=TRUSTED, start="10:00", **fields):
    gate = Gate(start)
    assert gate.offer("a", terms, **fields)[0] == "fire"
    return gate


def counts(gate):
    """Yes, no and silent, for the topic."""
    tally = gate.state.tastes["general"].overall
    return pytest.approx((tally.yes, tally.no, tally.silent), abs=1e-9)


def test_an_answer_counts_once_and_a_later_one_replaces_what_is_left_of_it():
    gate = sent()
    gate.answer("accepted", "a")
    assert (gate.answer("accepted", "a"), counts(gate)) == ([], (1, 0, 0))
    gate.wait(30 * DAY)
    gate.answer("dismissed", "a")
    assert counts(gate) == (0, 1, 0)


@pytest.mark.parametrize(("terms", "topics"), [(TRUSTED, ["general"]), (REMINDER, [])])
def test_silence_is_an_outcome_after_a_day_and_a_reminder_teaches_nothing(terms, topics):
    gate = sent(terms)
    gate.wait(DAY - SECOND)
    assert not gate.of(Learned)
    gate.wait(SECOND)
    assert (gate.of(Learned), list(gate.state.tastes)) == ([Learned("a", "ignored")], topics)
    gate.answer("dismissed", "a")
    assert list(gate.state.tastes) == topics


def test_an_answer_to_what_is_held_ends_it_and_says_nothing_of_their_silences():
    gate = Gate()
    gate.offer("a", benefit="low")
    gate.answer("accepted", "a")
    assert (gate.fate("a"), counts(gate), gate.state.summary.answers.yes) == (
        ("suppress", "already_seen"),
        (1, 0, 0),
        0,
    )


@pytest.mark.parametrize(
    ("answers", "offers"),
    [("ab", 0), ("a b", 1), ("a b c", 1), ("a +b c", 0)],
    ids=["bundle", "two", "three", "broken"],
)
def test_the_second_irrelevant_in_a_row_offers_a_mute(answers, offers):
    gate = Gate()
    gate.offer_together({name: {} for name in "abc"})
    for names in answers.split():
        gate.answer("accepted" if "+" in names else "irrelevant", *names.lstrip("+"))
    assert gate.of(Unwelcome) == [Unwelcome("general", critical=False)] * offers


@pytest.mark.parametrize(("undone", "fate"), [(False, RANG), (True, ("suppress", "repeat"))])
def test_done_makes_the_next_report_news_unless_it_is_taken_back(undone, fate):
    gate = sent(key="k", benefit="critical")
    gate.answer("accepted", "a", done=True)
    if undone:
        gate.answer(None, "a")
    assert gate.offer(key="k", benefit="critical") == fate


@pytest.mark.parametrize(("after", "repeats"), [(DAY - SECOND, True), (DAY, False)])
def test_taking_an_answer_back_within_a_day_makes_an_emergency_repeat_again(after, repeats):
    gate = sent(INSISTENT, benefit="critical")
    gate.answer("accepted", "a")
    gate.wait(after)
    gate.answer(None, "a")
    assert ("a" in gate.state.held) is repeats


@pytest.mark.parametrize(
    ("terms", "fields", "named", "back_at"),
    [
        (TRUSTED, {}, None, at("07:00", 1)),
        (TRUSTED, {}, at("23:30"), at("23:30")),
        (TRUSTED, {"benefit": "critical"}, None, at("23:00")),
        (TRUSTED, {"due_at": at("23:00")}, None, at("22:30")),
        (TRUSTED, {"due_at": at("23:00")}, at("23:30"), at("23:30")),
        (REQUEST, {"due_at": at("23:00")}, at("23:00"), at("22:30")),
    ],
)
def test_a_snooze_keeps_a_named_time_and_otherwise_minds_the_deadline_and_the_night(terms, fields, named, back_at):
    gate = sent(terms, "22:00", **fields)
    assert gate.snooze("a", named) == back_at
    gate.wait(12 * HOUR)
    assert [when for when, _ in gate.shows[1:]] == [back_at]


def test_a_snooze_forgets_the_answer_and_is_no_silence():
    gate = sent()
    gate.answer("dismissed", "a")
    gate.snooze("a", at("10:00", 3))
    gate.wait(2 * DAY)
    assert (counts(gate), gate.records["a"].outcome) == ((0, 0, 0), None)


@pytest.mark.parametrize(("event", "outcome"), [(Unsnooze, "ignored"), (Recall, None)])
def test_a_snooze_that_is_called_off_stays_sent_and_awaits_an_answer_only_if_it_was_undone(event, outcome):
    gate = sent()
    gate.snooze("a")
    gate.handle(event(("a",)))
    gate.wait(DAY)
    assert (gate.fate("a"), gate.rings, gate.records["a"].outcome) == (ASKED_FOR, ["10:00 a"], outcome)


def test_a_result_ends_the_wait_for_it_but_not_a_snooze():
    gate = Gate()
    assert gate.offer("a", replace(TRUSTED, tier=Tier.REVIEW)) == ("hold", "awaiting_result")
    gate.handle(Reported("a"))
    assert gate.fate("a") == SENT
    gate.snooze("a")
    gate.handle(Reported("a"))
    assert gate.fate("a") == ("hold", "snoozed")


def test_the_gap_and_the_silence_run_from_when_a_late_nudge_arrived():
    gate = sent()
    gate.wait(DAY)
    gate.handle(DeliveredLate(gate.about("a")))
    assert (gate.offer(), counts(gate)) == (("hold", "min_gap"), (0, 0, 0))
    assert gate.state.awaited["a"].sent_at == gate.now


def test_what_never_arrived_is_counted_as_missed_is_no_silence_and_is_news_again():
    gate = sent(key="k", benefit="critical")
    gate.handle(Undelivered((gate.item("a"),)))
    assert gate.offer(key="k", benefit="critical") == RANG
    gate.wait(DAY)
    assert (gate.digests, gate.records["a"].outcome) == ([("20:00", {"general": 1})], None)
