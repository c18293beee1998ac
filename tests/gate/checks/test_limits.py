import pytest

from gate import Busy, UserSeen
from tests.support.gate import HOUR, SENT, Gate, at

FREE = {"price": 0}


def nudge_hourly(gate, times, **fields):
    for _ in range(times):
        assert gate.offer(**fields) == SENT
        gate.wait(HOUR)


def missed_after(read):
    """Someone who read so many nudges, and then gave no sign for two more, sent at 10:00 and 11:00 on day 1."""
    gate = Gate(tuning=FREE, daily_limit=10)
    nudge_hourly(gate, read)
    gate.handle(UserSeen(read=True))
    gate.until("10:00", 1)
    nudge_hourly(gate, 2)
    return gate


@pytest.mark.parametrize(("start", "comes_at"), [("22:59:59", "22:59:59"), ("23:00", "07:00"), ("06:59:59", "07:00")])
def test_quiet_hours_hold_from_their_first_second_to_their_last(start, comes_at):
    gate = Gate(start)
    gate.offer("a")
    gate.wait(9 * HOUR)
    assert gate.rings == [f"{comes_at} a"]


def test_the_gap_ends_on_the_second():
    gate = Gate(min_gap_minutes=50)
    gate.offer("a")
    gate.until("10:49:59")
    assert gate.offer("b", benefit="high") == ("hold", "min_gap")
    gate.until("11:00")
    assert gate.rings == ["10:00 a", "10:50 b"]


@pytest.mark.parametrize(("limit", "benefit", "allowed"), [(3, "high", 3), (3, "medium", 2), (1, "medium", 1)])
def test_the_daily_limit_runs_over_24_hours_and_keeps_its_last_nudge_for_something_high(limit, benefit, allowed):
    gate = Gate(tuning=FREE, daily_limit=limit)
    nudge_hourly(gate, allowed, benefit=benefit)
    assert gate.offer("a", benefit=benefit) == ("hold", "daily_limit")
    assert gate.decisions["a"].next_at == at("10:00", 1)
    gate.until("10:00", 1)
    assert gate.offer(benefit=benefit) == SENT


def test_a_meeting_holds_from_its_start_and_through_those_that_adjoin_it():
    gate = Gate()
    gate.handle(Busy(((at("12:01"), at("13:00")), (at("11:00"), at("12:00")), (at("10:00"), at("11:00")))))
    assert (gate.offer("a"), gate.decisions["a"].next_at) == (("hold", "in_meeting"), at("12:00"))


def test_a_limit_that_ends_in_quiet_hours_ends_with_them():
    gate = Gate("22:30")
    gate.offer()
    assert (gate.offer("a"), gate.decisions["a"].next_at) == (("hold", "min_gap"), at("07:00", 1))


@pytest.mark.parametrize(
    ("read", "clock", "days", "fate"),
    [(3, "10:59:59", 2, SENT), (3, "11:00", 2, ("hold", "cooldown")), (3, "11:00", 3, SENT), (2, "11:00", 2, SENT)],
)
def test_the_second_ignored_nudge_pauses_a_day_for_someone_who_usually_reads(read, clock, days, fate):
    gate = missed_after(read)
    gate.until(clock, days)
    assert gate.offer() == fate


def test_after_a_week_away_the_pause_has_no_end_but_a_sign():
    gate = missed_after(3)
    gate.until("13:00", 7)
    assert (gate.offer("a"), gate.decisions["a"].next_at) == (("hold", "cooldown"), None)
    gate.handle(UserSeen())
    assert gate.fate("a") == SENT
