"""An hour or a stretch of a day: "am I free at 3?", "anything Friday afternoon?"."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, time, timedelta

from bot.features.workflows import render
from bot.features.workflows.agenda import Agenda
from bot.features.workflows.facts import Facts
from bot.feeds.calendar.events import CalendarEvent, Span
from commands.types import Calendar
from gate import DAY

_MOMENT = timedelta(minutes=1)


def span_on(facts: Facts, command: Calendar, day: date) -> Span:
    start = facts.at(day, _clock(command.at or command.start))
    if command.at:
        return Span(start, start + _MOMENT)
    end = facts.at(day, _clock(command.end))
    return Span(start, end if end > start else facts.at(day + DAY, _clock(command.end)))


def what_is_on(facts: Facts, command: Calendar, spans: Sequence[Span]) -> list[str]:
    """Empty if nothing is. Beside something that lasts all day, nobody is called free."""
    words, day, when = facts.words, command.first_day, _when(facts, command, spans)
    events = [one for one in facts.agenda.events if any(map(one.touches, spans))]
    timed = [one for one in events if one.is_appointment]
    if not events:
        return []
    if len(spans) > 1:
        lines = render.week_list(replace(facts, agenda=Agenda(events)), day, len(spans))
        return [f"{words('agenda.stretch', when=when)}\n{lines}"]
    if timed and (command.at or len(timed) == 1):
        return [
            words(
                "agenda.taken", when=render.capital(when), events=words.listing([_named(facts, one) for one in timed])
            )
        ]
    # What a calendar that cannot be read has at that time is not known.
    key = "agenda.stretch" if timed or facts.agenda.gaps else "agenda.only_all_day"
    return [f"{words(key, when=when)}\n{render.day_list(facts, events, day)}"]


def free(facts: Facts, command: Calendar, spans: Sequence[Span]) -> str:
    words, day, end = facts.words, command.first_day, spans[0].end
    later = [one for one in facts.agenda.during(day, facts.prefs.zone) if one.is_appointment and one.start >= end]
    sentences = [words("agenda.free", when=_when(facts, command, spans))]
    if len(spans) == 1 and facts.day_of(end) == day:
        sentences.append(words("agenda.then", event=_named(facts, later[0])) if later else words("agenda.then_nothing"))
    return " ".join(sentences)


def _when(facts: Facts, command: Calendar, spans: Sequence[Span]) -> str:
    key = "at" if command.at else "between" if command.start and command.end else "after" if command.start else "before"
    start, end = spans[0]
    hours = facts.words(f"agenda.hours_{key}", start=facts.clock(start), end=facts.clock(end))
    return facts.words("agenda.on_days" if spans[1:] else "agenda.on_day", day=start, hours=hours)


def _named(facts: Facts, event: CalendarEvent) -> str:
    clocks = {"start": facts.clock(event.start), "end": facts.clock(event.end)}
    key = "agenda.named" if event.length else "agenda.named_moment"
    named = facts.words(key, title=render.title(facts.words, event), **clocks)
    return facts.words("calendar.at_home", line=named) if facts.whereabouts.stays_behind(event) else named


def _clock(text: str | None) -> time:
    return time.fromisoformat(text) if text else time()
