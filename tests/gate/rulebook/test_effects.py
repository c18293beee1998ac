"""How a rule treats what it covers."""

from dataclasses import replace

import pytest

from commands.words import forms
from gate import REMINDERS, Busy, Candidate, Decision, Lane, OfferTerms, Preferences, Tier, book_of, may_wake
from tests.support.gate import ASKED_FOR, DAY, INSISTENT, MINUTE, MONDAY, RANG, REMINDER, SENT, TRUSTED, Gate, at

NAS = {"what": "nas"}
LUNCH = {"when": {"start": "12:00", "end": "13:00"}}
TO_NOON = {"until": at("12:00")}
UNGRANTED = OfferTerms(name="plain")
FROM_BOB = OfferTerms(name=REMINDERS, lane=Lane.REQUESTED)
MUTED = ("suppress", "muted")


def ruled(how, *parts, start="10:00", **prefs):
    return Gate(start, rules=[{"how": how} | {name: value for part in parts for name, value in part.items()}], **prefs)


def offer_some(gate, count, **fields):
    gate.offer_together({f"nas{number}": fields for number in range(count)})


@pytest.mark.parametrize(
    ("how", "ordinary", "emergency"),
    [
        ("hold", ("hold", "rule"), RANG),
        ("never", MUTED, MUTED),
        ("digest", ("hold", "for_digest"), RANG),
        ("urgent_only", ("hold", "urgent_only"), RANG),
        ("always", ASKED_FOR, RANG),
        ("wake", RANG, RANG),
        ("no_emergency", SENT, ("hold", "min_gap")),
        ("maintenance", ("hold", "maintenance"), ("hold", "maintenance")),
    ],
)
def test_each_effect_on_what_it_names_and_on_nothing_else(how, ordinary, emergency):
    gate = ruled(how, NAS, TO_NOON)
    assert (gate.offer("nas a"), gate.offer("nas b", benefit="critical")) == (ordinary, emergency)
    gate = ruled(how, NAS, TO_NOON)
    assert (gate.offer("other"), gate.offer("worse", benefit="critical")) == (SENT, RANG)


@pytest.mark.parametrize("how", ["hold", "never", "digest", "urgent_only", "maintenance"])
def test_what_is_stopped_names_the_rule(how):
    gate = ruled(how, NAS, TO_NOON, start="03:00")
    gate.offer("nas")
    assert (gate.item("nas").held_under, gate.item("nas").sent_under) == (gate.prefs.rules[0], None)


@pytest.mark.parametrize(
    ("how", "benefit", "cited"), [("always", "low", True), ("wake", "low", True), ("always", "critical", False)]
)
def test_what_is_sent_names_a_rule_only_if_that_sent_it(how, benefit, cited):
    gate = ruled(how, NAS)
    gate.offer("nas", benefit=benefit)
    assert gate.item("nas").sent_under == (gate.prefs.rules[0] if cited else None)
    gate.snooze("nas", at("11:00"))
    gate.until("11:00")
    assert gate.item("nas").sent_under is None


@pytest.mark.parametrize("what", [NAS, {"when": {"days": "mon"}}])
@pytest.mark.parametrize("fields", [{}, {"scheduled": True}, {"benefit": "high", "key": "k"}])
def test_what_a_hold_kept_comes_as_one_message(what, fields):
    gate = ruled("hold", what, TO_NOON)
    names = [f"nas{number}" for number in range(7)]
    gate.offer_together({name: fields | ({"key": name} if "key" in fields else {}) for name in names})
    gate.until("15:00")
    assert gate.rings == [" ".join(["12:00", *names])]


@pytest.mark.parametrize(("fields", "size", "left_out"), [({"scheduled": True}, 7, 0), ({}, 3, 4)])
def test_after_quiet_mode_only_what_was_asked_for_makes_a_longer_message(fields, size, left_out):
    gate = Gate(quiet_until=at("12:00"))
    offer_some(gate, 7, **fields)
    gate.until("12:59")
    assert [(len(show.items), show.left_out) for _, show in gate.shows] == [(size, left_out)]


def test_what_a_hold_kept_on_several_lanes_is_one_message_too():
    gate = ruled("hold", NAS, TO_NOON)
    gate.offer_together({"nas1": {"scheduled": True}, "nas2": {"benefit": "high"}, "nas3": {}})
    gate.until("15:00")
    assert gate.rings == ["12:00 nas1 nas2 nas3"]
    assert [gate.fate(name) for name in ("nas1", "nas2")] == [ASKED_FOR, SENT]


@pytest.mark.parametrize(
    ("fields", "sizes", "left_out"), [({"benefit": "high"}, [10], 4), ({"scheduled": True}, [10, 4], 0)]
)
def test_more_than_fit_ring_once(fields, sizes, left_out):
    gate = ruled("hold", NAS, TO_NOON)
    offer_some(gate, 14, **fields)
    gate.until("12:59")
    assert ([len(show.items) for _, show in gate.shows], len(gate.rings)) == (sizes, 1)
    assert gate.shows[0][1].left_out == left_out


@pytest.mark.parametrize(("benefit", "rings"), [("high", ["12:20 nas"]), ("medium", [])])
def test_what_is_high_then_meets_no_limit_but_a_meeting(benefit, rings):
    gate = ruled("hold", NAS, TO_NOON, daily_limit=1)
    gate.offer()
    gate.handle(Busy(((at("11:30"), at("12:20")),)))
    gate.offer("nas", benefit=benefit)
    gate.until("15:00")
    assert gate.rings[1:] == rings


@pytest.mark.parametrize("fields", [{}, {"due_at": at("18:00", 3)}])
@pytest.mark.parametrize("days", [1, 3])
def test_what_a_long_hold_kept_is_not_lost_to_a_meeting_at_its_end(fields, days):
    gate = ruled("hold", NAS, {"until": at("09:59", days)})
    gate.handle(Busy(((at("09:00", days), at("11:00", days)),)))
    gate.offer("nas", **fields)
    gate.until("12:00", days)
    assert gate.rings == ["11:00 nas"]


def test_a_daily_hold_does_not_keep_for_ever_what_is_not_worth_telling():
    gate = ruled("hold", NAS, LUNCH, start="12:30")
    gate.offer("nas", benefit="low")
    gate.wait(3 * DAY)
    assert gate.fate("nas") == ("digest", "minor")


def test_quiet_with_an_exception_holds_the_rest_and_the_digest():
    gate = ruled("hold", {"unless": "nas", "until": at("21:00")}, start="19:00")
    gate.offer("line", replace(TRUSTED, lane=Lane.DIGEST))
    assert (gate.offer("other"), gate.offer("nas")) == (("hold", "quiet_mode"), SENT)
    gate.until("21:00")
    assert (gate.rings[1:], gate.digests) == (["21:00 other"], [])


@pytest.mark.parametrize("how", ["hold", "never", "digest"])
def test_a_reminder_is_stopped_only_by_a_rule_that_names_it(how):
    assert ruled(how, TO_NOON).offer("pill", REMINDER) == ASKED_FOR
    assert ruled(how, TO_NOON, {"what": "pill"}).offer("pill", REMINDER) == ASKED_FOR
    gate = ruled(how, TO_NOON, {"what": {"reminder": "pill"}})
    gate.offer("pill", REMINDER)
    gate.until("21:00")
    expected = {"hold": (["12:00 pill"], []), "never": ([], []), "digest": ([], [("20:00 pill", {})])}
    assert (gate.rings, gate.digests) == expected[how]


@pytest.mark.parametrize(("rule", "rings"), [("wake", "03:00 a"), ("always", "07:00 a")])
def test_another_persons_reminders_can_wake(rule, rings):
    gate = ruled(rule, {"what": {"reminders_from": "@bob:x"}}, start="03:00", reminders_from=["@bob:x"])
    gate.offer("a", FROM_BOB, labels={"from": "@bob:x"})
    gate.until("07:00")
    assert (gate.rings, gate.shows[0][1].is_emergency) == ([rings], False)


def test_what_came_in_a_digest_window_gets_a_line_and_never_rings():
    gate = ruled("digest", NAS, LUNCH, start="12:30")
    gate.offer_together({"nas1": {"benefit": "high"}, "nas2": {"benefit": "low"}, "nas3": {"scheduled": True}})
    gate.wait(2 * DAY)
    assert (gate.rings, gate.digests) == ([], [("20:00 nas1 nas3 nas2", {})])


def test_a_request_for_consent_is_not_put_where_it_cannot_be_answered():
    assert ruled("digest").offer(terms=replace(TRUSTED, tier=Tier.APPROVE)) == ASKED_FOR


@pytest.mark.parametrize(
    ("hold", "day"),
    [
        ({"until": at("12:00", 2)}, 2),
        ({"until": at("12:00", 9)}, 9),
        ({"when": {"days": "mon"}}, 1),
        ({"when": {"start": "18:00", "end": "09:00"}}, 0),
    ],
)
def test_a_line_that_is_also_held_is_in_the_first_digest_that_can_have_it(hold, day):
    gate = Gate(rules=[NAS | {"how": "digest"}, NAS | hold | {"how": "hold"}])
    gate.offer("nas")
    gate.wait(12 * DAY)
    assert [(when, show.rings, len(show.items)) for when, show in gate.shows] == [(at("20:00", day), False, 1)]


@pytest.mark.parametrize(
    ("fields", "ring"),
    [
        ({"benefit": "high", "key": "k"}, "10:05"),
        ({"due_at": at("12:30")}, "10:00"),
        ({"benefit": "high"}, "12:00"),
        ({"scheduled": True}, "12:00"),
    ],
)
def test_urgent_only_passes_an_outage_and_what_is_soon_due(fields, ring):
    gate = ruled("urgent_only", TO_NOON)
    gate.offer("a", **fields)
    gate.until("12:00")
    assert gate.rings == [f"{ring} a"]


def test_always_uses_up_nothing_and_passes_meetings():
    gate = ruled("always", NAS, daily_limit=1)
    gate.handle(Busy(((at("10:00"), at("11:00")),)))
    assert (gate.offer("nas", benefit="low"), gate.state.summary.nudged_at) == (ASKED_FOR, ())


@pytest.mark.parametrize(
    ("passes", "rings"),
    [([], "09:00"), ("quiet_mode", "07:00"), ("quiet_hours", "09:00"), (["quiet_mode", "quiet_hours"], "03:00")],
)
def test_always_passes_only_the_quiet_that_it_names(passes, rings):
    gate = ruled("always", NAS, {"passes": passes}, start="03:00", quiet_until=at("09:00"))
    gate.offer("nas")
    gate.until("09:00")
    assert gate.rings == [f"{rings} nas"]


@pytest.mark.parametrize(("passes", "rings"), [("quiet_mode", "16:00"), ("quiet_hours", "10:00")])
def test_the_quiet_hours_of_someone_who_sleeps_by_day_are_their_night(passes, rings):
    gate = ruled("always", NAS, {"passes": passes}, quiet_hours={"start": "08:00", "end": "16:00"})
    gate.offer("nas")
    gate.until("16:00")
    assert gate.rings == [f"{rings} nas"]


@pytest.mark.parametrize("fields", [{}, {"key": "k"}, {"benefit": "low", "scheduled": True}, {"benefit": "critical"}])
def test_wake_rings_at_night_whatever_its_source_was_granted(fields):
    gate = ruled("wake", NAS, start="02:00", quiet_until=at("09:00"), urgent_only=True)
    assert gate.offer("nas", UNGRANTED, **fields) == RANG
    assert may_wake(gate.context, UNGRANTED, Candidate(text="nas"), gate.now)


def test_wake_does_not_ring_for_what_has_only_flickered():
    gate = ruled("wake", NAS, start="01:00", tuning={"critical_flaps": 1, "untold_episodes": 2})
    for _ in range(4):
        gate.offer(text="nas", key="k")
        gate.offer(key="k", resolved=True)
        gate.wait(MINUTE)
    gate.until("07:00")
    assert [ring[:5] for ring in gate.rings] == ["01:00", "07:00"]


def test_maintenance_holds_repeats_and_snoozed_emergencies_too():
    gate = Gate()
    gate.offer("nas1", INSISTENT, benefit="critical")
    gate.offer("nas2", benefit="critical")
    gate.snooze("nas2", at("11:00"))
    gate.prefer(rules=[NAS | TO_NOON | {"how": "maintenance"}])
    gate.until("12:00")
    assert gate.rings[2:] == ["12:00 nas1", "12:00 nas2"]


def test_an_emergency_that_was_taken_off_its_lane_while_it_waited_does_not_wake():
    gate = ruled("maintenance", NAS, {"until": at("03:00")}, start="01:00")
    gate.offer("nas", benefit="critical")
    gate.prefer(topics={"general": {"emergency": False}})
    gate.until("07:00")
    assert (gate.rings, gate.fate("nas")) == (["07:00 nas"], SENT)


@pytest.mark.parametrize("how", ["hold", "maintenance", "digest"])
def test_trial_mode_does_not_override_a_rule_even_while_a_matter_settles(how):
    gate = ruled(how, NAS, TO_NOON, trial_until=at("10:00", 3))
    gate.offer("nas", key="k")
    gate.until("11:59")
    assert gate.shows == []


def test_on_trial_a_window_with_an_exception_is_still_silent():
    gate = ruled("hold", LUNCH, {"unless": "nas"}, start="12:00", trial_until=at("10:00", 3))
    gate.offer("a", benefit="high")
    gate.until("14:00")
    assert (len(gate.shows), gate.rings) == (2, ["13:00 a"])


def test_a_lead_time_can_be_for_a_calendar_or_an_event():
    subjects = {5: {"event": "standup"}, 30: {"calendar": "work"}}
    rules = [{"what": what, "how": "timing", "lead_minutes": lead} for lead, what in subjects.items()]
    book = book_of(Preferences.model_validate({"rules": rules, "topics": {"general": {"lead_minutes": 15}}}), forms)
    events = [{"calendar": "work", "event": "Standup"}, {"calendar": "work", "event": "Review"}, {"event": "Tea"}]
    cases = [book.covering(Candidate(text="Soon", labels=labels), "tactful") for labels in events]
    assert [case.timing(MONDAY)[0].lead_minutes for case in cases] == [5, 30, 15]


def test_the_log_follows_the_rule_that_holds_it_now():
    gate = Gate("22:00", rules=[NAS | {"how": "hold", "until": at("01:00", 1)}])
    gate.offer("nas")
    gate.until("07:00", 1)
    night, rule = book_of(gate.prefs).rules
    assert [(one.reason, one.item.held_under, one.next_at) for one in gate.of(Decision)[:2]] == [
        ("rule", rule, at("07:00", 1)),
        ("quiet_hours", night, at("07:00", 1)),
    ]
