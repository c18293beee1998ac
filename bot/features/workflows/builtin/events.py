"""A word before each event, or before each run of them."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple

from bot.features.workflows import places, render
from bot.features.workflows.builtin import travel
from bot.features.workflows.facts import Facts, Proposal
from bot.features.workflows.ruled import FOR_EVENTS, Ruled, event_labels
from bot.feeds.calendar.events import CalendarEvent
from bot.feeds.keywords import says
from bot.language.fit import one_line
from commands.types import Remind
from gate import DAY, LIFTS, Benefit, out_of_quiet_hours

USUAL_LEAD = timedelta(minutes=30)
BACK_TO_BACK = timedelta(minutes=15)
# An event that starts further than this from both ends of a long one would be forgotten by then.
_NEAR = timedelta(minutes=30)
# It runs again at midnight at the latest, and a reminder may come a night early.
_AHEAD = timedelta(hours=48)
_TIME_TO_JOIN = timedelta(minutes=2)
# After the offer of a rule for the trip, which may make it needless.
_TOLD_AT = time(17)


class Planned(NamedTuple):
    """An event's reminder, if it were the only one."""

    event: CalendarEvent
    ruled: Ruled
    lead: timedelta
    at: datetime
    comes: bool
    """No rule keeps it back until the event has begun, and it is not left out."""
    is_left_out: bool = False
    """The event is at home while the person is away, and no rule asks for it."""

    def can_speak_for(self, later: "Planned") -> bool:
        is_alike = (self.lead, self.ruled.treatment(self.at)) == (later.lead, later.ruled.treatment(later.at))
        return is_alike and (self.comes or not later.comes)


def event_reminders(facts: Facts) -> list[Proposal]:
    coming = [planned(facts, one) for one in facts.agenda.events if facts.now < one.start and _needs_one(facts, one)]
    near = [one for one in coming if one.at <= facts.now + _AHEAD and not one.is_left_out]
    return [*(_reminder(facts, run) for run in _runs(near)), *_what_is_left_out(facts)]


def planned(facts: Facts, event: CalendarEvent) -> Planned:
    """An event in two calendars goes by one that lets its reminder through, and of those by one that has rules."""
    ways = [_planned(facts, event, calendar) for calendar in event.calendars or ("",)]
    way = max(ways, key=lambda way: (way.comes, len(way.ruled.rules)))
    if facts.whereabouts.stays_behind(event) and not any(_is_asked_for(one.ruled, one.at) for one in ways):
        return way._replace(comes=False, is_left_out=True)
    return way


def will_remind(facts: Facts, events: Sequence[CalendarEvent]) -> bool:
    """Whether that can be promised of all of them."""
    coming = [event for event in events if event.start > facts.now]
    return FOR_EVENTS.topic in facts.switched_on and all(planned(facts, event).comes for event in coming)


def _planned(facts: Facts, event: CalendarEvent, calendar: str) -> Planned:
    ruled = facts.ruled(FOR_EVENTS.topic, event_labels(event, calendar))
    lead = ruled.lead(event.start) or USUAL_LEAD
    at = event.start - lead
    if ruled.free_from(at) > at and not ruled.is_dropped(at):
        # The night before may be a weekend's or a holiday's, when a rule keeps this calendar silent.
        earlier = out_of_quiet_hours(facts.prefs, at)
        at = earlier if ruled.comes_by(earlier, at) else at
    return Planned(event, ruled, lead, at, ruled.comes_by(max(at, facts.now), event.start))


def _is_asked_for(ruled: Ruled, at: datetime) -> bool:
    return bool(FOR_EVENTS.rules_for(ruled)) and not ruled.treatment(at).isdisjoint(LIFTS)


def _what_is_left_out(facts: Facts) -> list[Proposal]:
    """Said once for a trip, the day before if it is known by then. It names no event, or it would be a reminder."""
    where = facts.whereabouts
    trips = [one for one in where.trips if facts.now < one.end and one.start <= facts.now + _AHEAD]
    for trip in trips[::-1]:
        # A flight, its hotel and its zone are one trip.
        same = [one for one in where.trips if one.start < trip.end and trip.start < one.end]
        marks = tuple(dict.fromkeys(f"left at home {one.start.astimezone(UTC).date()}" for one in same))
        if any(mark in facts.told for mark in marks):
            continue
        plans = (planned(facts, one) for one in where.events if max(facts.now, trip.start) < one.start < trip.end)
        if left := [one.event for one in plans if one.is_left_out and not one.ruled.is_dropped(one.at)]:
            at, end = facts.at(facts.day_of(trip.start) - DAY, _TOLD_AT), max(one.end for one in same)
            text = facts.words_at(at)("away.left_out", end=end, calendar=max(left, key=places.is_in_person).calendar)
            told_for = end - facts.now + DAY
            return [Proposal(key=marks[-1], text=text, benefit=Benefit.HIGH, at=at, marks=marks, told_for=told_for)]
    return []


def _needs_one(facts: Facts, event: CalendarEvent) -> bool:
    # Half an hour before a flight, someone who was told when to leave is at the gate.
    is_seen_to = travel.key_for(facts.day_of(event.start)) in facts.told and says("flight", event.title)
    return event.is_appointment and _mark(event) not in facts.told and not is_seen_to


def _runs(plans: Sequence[Planned]) -> list[list[Planned]]:
    runs: list[list[Planned]] = []
    for plan in plans:
        if runs and _follows(plan.event, runs[-1][-1].event) and runs[-1][0].can_speak_for(plan):
            runs[-1].append(plan)
        else:
            runs.append([plan])
    return runs


def _follows(event: CalendarEvent, last: CalendarEvent) -> bool:
    return event.start <= last.end + BACK_TO_BACK and not last.start + _NEAR < event.start < last.end - _NEAR


def _reminder(facts: Facts, plans: list[Planned]) -> Proposal:
    run = [plan.event for plan in plans]
    first, at, ruled = run[0], plans[0].at, plans[0].ruled
    words = facts.words_at(at)
    is_today = facts.day_of(first.start) == facts.day_of(words.now)
    when = words("events.at", at=facts.clock(first.start)) if is_today else words("events.on", at=first.start)
    key = "events.placed" if first.place and (places.is_in_person(first) or not first.link) else "events.starts"
    opening = [words(key, title=render.title(words, first), when=when, place=first.place)]
    if note := _to_prepare(first):
        opening.append(words("events.prepare", note=note))
    following = [_later_line(facts, event) for event in run[1 : render.LISTED]]
    until = facts.clock(max(event.end for event in run))
    rest = "\n".join([words("events.then", until=until), *following]) if following else None
    # Routine and background need no second word. A call that happens once is the one that people forget to join.
    again_at = first.start - _TIME_TO_JOIN
    asks = is_today and bool(first.link) and not first.repeats and again_at - words.now >= _NEAR / 2
    closing = words("events.offer", at=facts.clock(again_at)) if asks else None
    return Proposal(
        key=_mark(first),
        text=render.paragraphs(opening, rest, closing) if rest else render.paragraphs([*opening, closing]),
        benefit=Benefit.HIGH,
        due_at=first.start,
        link=first.link or None,
        labels=ruled.labels,
        requested=_is_asked_for(ruled, at),
        at=at,
        marks=tuple(map(_mark, run)),
        yes=_join(facts, first, again_at) if asks else None,
    )


def _later_line(facts: Facts, event: CalendarEvent) -> str:
    line = render.event_line(facts, event, facts.day_of(event.start))
    note = _to_prepare(event)
    return " ".join(filter(None, (line, note and facts.words("events.prepare_later", note=note), event.link)))


def _join(facts: Facts, event: CalendarEvent, at: datetime) -> Remind:
    text = facts.words("events.join", title=render.title(facts.words, event), link=event.link)
    return facts.remind(at, text)


def _to_prepare(event: CalendarEvent) -> str | None:
    """The first sentence of the notes that asks for something, with what a colon at its end leads up to."""
    sentences = re.split(r"(?<=[.!?])\s+|(?<![:\s])\s*\n", event.notes)
    return next((one_line(sentence).rstrip(".") for sentence in sentences if says("prepare", sentence)), None)


def _mark(event: CalendarEvent) -> str:
    """By title and time, since some feeds change their UIDs."""
    return f"event {event.start:%Y%m%dT%H%M} {event.title}"
