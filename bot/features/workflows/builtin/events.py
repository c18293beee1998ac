"""A word before each event, or before each run of them."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.features.workflows import render
from bot.features.workflows.builtin import travel
from bot.features.workflows.facts import Facts, Proposal
from bot.feeds.calendar.events import CalendarEvent
from bot.feeds.keywords import says
from bot.language.fit import one_line
from commands.types import Remind
from gate import Benefit, out_of_quiet_hours

USUAL_LEAD_MINUTES = 30
BACK_TO_BACK = timedelta(minutes=15)
# An event that starts further than this from both ends of a long one would be forgotten by then.
_NEAR = timedelta(minutes=30)
# It runs again at midnight at the latest, and a reminder may come a night early.
_AHEAD = timedelta(hours=48)
_TIME_TO_JOIN = timedelta(minutes=2)


def event_reminders(facts: Facts) -> list[Proposal]:
    lead = lead_time(facts)
    coming = [event for event in facts.agenda.events if facts.now < event.start <= facts.now + lead + _AHEAD]
    return [_reminder(facts, run, lead) for run in _runs([event for event in coming if _needs_one(facts, event)])]


def lead_time(facts: Facts) -> timedelta:
    return timedelta(minutes=facts.prefs.topic("event_reminders").lead_minutes or USUAL_LEAD_MINUTES)


def _needs_one(facts: Facts, event: CalendarEvent) -> bool:
    # Half an hour before a flight, someone who was told when to leave is at the gate.
    is_seen_to = travel.key_for(facts.day_of(event.start)) in facts.told and says("flight", event.title)
    return event.is_appointment and _mark(event) not in facts.told and not is_seen_to


def _runs(events: Sequence[CalendarEvent]) -> list[list[CalendarEvent]]:
    runs: list[list[CalendarEvent]] = []
    for event in events:
        last = runs[-1][-1] if runs else None
        if last and event.start <= last.end + BACK_TO_BACK and not last.start + _NEAR < event.start < last.end - _NEAR:
            runs[-1].append(event)
        else:
            runs.append([event])
    return runs


def _reminder(facts: Facts, run: list[CalendarEvent], lead: timedelta) -> Proposal:
    first, at = run[0], out_of_quiet_hours(facts.prefs, run[0].start - lead)
    words = facts.words_at(at)
    is_today = facts.day_of(first.start) == facts.day_of(words.now)
    when = words("events.at", at=facts.clock(first.start)) if is_today else words("events.on", at=first.start)
    key = "events.placed" if first.place and (render.is_in_person(first) or not first.link) else "events.starts"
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
