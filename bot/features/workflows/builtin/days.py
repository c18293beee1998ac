"""The morning briefing, its Monday form, and the evening look at tomorrow."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta
from itertools import pairwise

from bot.features.workflows import places, render, towns
from bot.features.workflows.agenda import Agenda, busy_spans, busy_time, clashes
from bot.features.workflows.builtin.events import planned, will_remind
from bot.features.workflows.facts import NOON, Facts, Proposal
from bot.features.workflows.places import is_flight, is_leg, is_part_of_a_trip, is_travel
from bot.features.workflows.render import one_of, paragraphs, rounded_down
from bot.feeds.calendar.events import CalendarEvent
from commands.types import Remind
from gate import DAY, SATURDAY

PACKED = timedelta(hours=5)
EARLY = time(8, 30)
_LUNCH_HOURS, _LUNCH = (time(11, 30), time(14, 30)), timedelta(minutes=30)
_SHORT = timedelta(hours=2)
_TIME_TO_SPARE = timedelta(minutes=5)
_SLEEP_AND_GETTING_READY = timedelta(hours=9, minutes=30)
# A reminder any sooner would only repeat the message.
_SOONEST = timedelta(minutes=30)

Closing = tuple[str, Remind | None]


def morning_calendar(facts: Facts) -> list[Proposal]:
    if facts.today.weekday() == 0 and "monday_briefing" in facts.switched_on:
        return []
    return _briefing(facts)


def monday_briefing(facts: Facts) -> list[Proposal]:
    rest = render.week_list(_where_they_are(facts), facts.today + DAY, 6)
    week = f"{facts.words('briefings.rest_of_week')}\n{rest}" if rest else None
    if briefing := _briefing(facts, week):
        return briefing
    text = paragraphs(week, [*render.gap_notes(facts), facts.words("briefings.ask_for_a_day")])
    return [Proposal(key=str(facts.today), text=text)] if week else []


def evening_prep(facts: Facts) -> list[Proposal]:
    words, day = facts.words, facts.today + DAY
    events = _where_they_are(facts).agenda.during(day, facts.prefs.zone)
    timed = [event for event in events if event.is_appointment and facts.day_of(event.start) == day]
    if not any(facts.day_of(event.start) == day for event in events):
        return []
    start = facts.clock(timed[0].start) if timed else None
    early = start is not None and start < EARLY
    opening = words(
        "briefings.early" if early else "briefings.tomorrow" if start else "briefings.tomorrow_open", at=start
    )
    closing: Closing = words("briefings.move_one" if clashes(events) else "briefings.ask_for_the_week"), None
    if timed and not clashes(events) and will_remind(facts, timed):
        closing = one_of(words, "briefings.good_night"), None
    if early and (bedtime := rounded_down(timed[0].start - _SLEEP_AND_GETTING_READY)) >= facts.now + _SOONEST:
        closing = _offer(facts, "bed", bedtime)
    notes = [*render.clash_sentences(facts, events), *render.gap_notes(facts), closing[0]]
    text = paragraphs(f"{opening}\n{render.day_list(facts, events, day)}", notes)
    return [Proposal(key=str(day), text=text, yes=closing[1])]


def _briefing(facts: Facts, week: str | None = None) -> list[Proposal]:
    words, today = facts.words, facts.today
    events = [
        event for event in _where_they_are(facts).agenda.during(today, facts.prefs.zone) if event.end >= facts.now
    ]
    timed = [event for event in events if event.is_appointment]
    # The third day of a holiday is no news.
    if not timed and not any(facts.day_of(event.start) == today for event in events):
        return []
    # A day of nothing but travel is told by the workflow for that.
    only_trip = "travel_support" in facts.switched_on and all(map(is_part_of_a_trip, events))
    if only_trip and any(is_travel(event) and facts.day_of(event.start) == today for event in events):
        return []
    is_away = _wakes_up_away(facts, events)
    opening = one_of(words, f"briefings.{_shape(timed)}", n=len(timed), weekday=render.weekday(words, today))
    commute, leave_at = (None, None) if is_away else _commute(facts, timed)
    closing, yes = _closing(facts, timed, leave_at)
    notes = [
        *render.clash_sentences(facts, events),
        _weather_away(facts) if is_away else render.weather(facts, facts.home, today, "briefings.weather"),
        commute,
        *render.gap_notes(facts),
        closing,
    ]
    text = paragraphs(f"{opening}\n{render.day_list(facts, events, today)}", week, notes)
    proposal = Proposal(key=str(today), text=text, yes=yes)
    return [replace(proposal, signals=("calendar_conflict_detected",)) if clashes(events) else proposal]


def _where_they_are(facts: Facts) -> Facts:
    """Without the events that stay behind at home."""
    events = [one for one in facts.agenda.events if not (facts.whereabouts.trips and planned(facts, one).is_left_out)]
    return replace(facts, agenda=Agenda(events, facts.agenda.gaps))


def _wakes_up_away(facts: Facts, events: Sequence[CalendarEvent]) -> bool:
    where, first_leg = facts.whereabouts, next(filter(is_leg, events), None)
    is_staying = any(facts.day_of(event.start) < facts.today and is_part_of_a_trip(event) for event in events)
    comes_home = first_leg is not None and not first_leg.repeats and where.is_homeward(first_leg)
    return where.is_in_another_zone or bool(where.at(facts.now)) or is_staying or comes_home


def _weather_away(facts: Facts) -> str | None:
    where = facts.whereabouts
    # A calendar that has them in one zone is out of date if they have said that they are in another.
    trips = [
        one for one in where.at(facts.now) if not where.is_in_another_zone or one.zone in (None, facts.prefs.timezone)
    ]
    if spot := next((trip.spot for trip in trips if trip.spot), None):
        return render.weather(facts, spot, facts.today, "briefings.weather")
    town = next((trip.town for trip in trips if trip.town), None) or towns.stated(facts)
    return render.weather(facts, town, facts.today, "briefings.weather_in", town=town)


def _shape(timed: Sequence[CalendarEvent]) -> str:
    if busy_time(timed) >= PACKED:
        return "packed"
    if len(timed) == 1 and timed[0].length <= _SHORT and not is_leg(timed[0]):
        return "one"
    return "some" if timed else "open"


def _commute(facts: Facts, timed: Sequence[CalendarEvent]) -> tuple[str | None, datetime | None]:
    """A sentence, and when to leave if the day starts somewhere."""
    first = next((event for event in timed if event.start > facts.now), None)
    if first is None or is_leg(first) or (first.link and not places.is_in_person(first)):
        return None, None
    where = facts.whereabouts
    if where.at(first.start):
        return None, None
    sets_off = any(facts.day_of(trip.start) == facts.today for trip in where.trips)
    travels = sets_off or any(map(is_flight, facts.agenda.during(facts.today, facts.prefs.zone)))
    goes_to_work = facts.today.weekday() < SATURDAY and facts.clock(first.start) < NOON and not travels
    way = facts.lookups.travel_time(facts.home, places.place_of(first) or (facts.work if goes_to_work else None))
    if way is None or (leave_at := rounded_down(first.start - way - _TIME_TO_SPARE)) < facts.now:
        return None, None
    key = "briefings.way_there" if places.place_of(first) else "briefings.way_to_work"
    name = render.title(facts.words, first)
    return facts.words(key, way=way, at=facts.clock(leave_at), title=name), leave_at


def _closing(facts: Facts, timed: Sequence[CalendarEvent], leave_at: datetime | None) -> Closing:
    """The most useful thing that the bot can do about this day."""
    earliest = facts.now + _SOONEST
    if busy_time(timed) >= PACKED and (lunch := _only_gap_for_lunch(facts, timed)) and lunch >= earliest:
        return _offer(facts, "lunch", lunch)
    for first, second in clashes(timed):
        if (at := rounded_down(max(first.start - _SHORT, earliest))) < first.start:
            names = {"first": render.title(facts.words, first), "second": render.title(facts.words, second)}
            return _offer(facts, "clash", at, **names)
    reminds = bool(timed) and will_remind(facts, timed)
    is_covered = reminds and leave_at and timed[0].start - planned(facts, timed[0]).lead <= leave_at
    if leave_at and leave_at >= earliest and not is_covered:
        return _offer(facts, "leave", leave_at)
    if reminds:
        return one_of(facts.words, "briefings.i_will_remind"), None
    return facts.words("briefings.ask_for_the_week"), None


def _only_gap_for_lunch(facts: Facts, timed: Sequence[CalendarEvent]) -> datetime | None:
    opens, closes = (facts.at(facts.today, hour) for hour in _LUNCH_HOURS)
    spans = busy_spans(timed)
    gaps = [(max(before.end, opens), min(after.start, closes)) for before, after in pairwise(spans)]
    usable = [start for start, end in gaps if end - start >= _LUNCH]
    is_hemmed_in = spans[0].start < opens + _LUNCH and spans[-1].end > closes - _LUNCH
    return usable[0] if is_hemmed_in and len(usable) == 1 else None


def _offer(facts: Facts, what: str, at: datetime, **values: object) -> Closing:
    remind = facts.remind(at, facts.words(f"briefings.remind_{what}", **values))
    return facts.words(f"briefings.offer_{what}", at=facts.clock(at)), remind
