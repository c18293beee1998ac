"""Questions about the person's days, reminders, messages and facts, and word that something has been done."""

from collections.abc import Sequence
from datetime import date, timedelta

from commands import times
from commands.followups.context import Known
from commands.grammar.fields import Fields
from commands.household.marks import DAYS, HOURS, PERSON, cues_of
from commands.household.schedule import wanted_in
from commands.household.taken import Taken
from commands.household.timetable import PART_HOURS, as_clock, in_order, readings_of
from commands.household.wanted import Wanted
from commands.types import (
    EVERYONE,
    ME,
    Calendar,
    CloseOccurrence,
    Command,
    Missed,
    Remember,
    Reminders,
    ShowFacts,
    ShowMessages,
    ShowRecord,
)
from gate import DAY

_YEAR_DAYS, _WEEK_DAYS = 366, 7


def record(taken: Taken) -> Command | None:
    message, said = taken.message, taken.said
    named = routines_named(taken)
    if not (named or message.context.past or message.reminders) or (taken.which and not named):
        return None
    whose = [one for one in taken.people if one not in (ME, EVERYONE)] or [
        one["person"] for one in said.all(PERSON) if one.start not in message.named["reminder"]
    ]
    dated = [one for one in taken.pieces if one.kind in DAYS] or said.all(*DAYS)
    pieces = sorted([*dated, *said.all(*HOURS, "h_for")], key=lambda one: one.start)
    wanted = wanted_in(said, pieces, taken.now, past=True)
    first_day, days = _stretch(wanted, taken.now.date(), past=True)
    return ShowRecord(
        things=tuple(one.thing for one in named),
        first_day=first_day,
        days=days,
        hours=_hours(wanted.whole.parts),
        person=next(iter(whose), None),
        counts=taken.has("h_how_often"),
    )


def done(taken: Taken) -> Command | None:
    message, named = taken.message, routines_named(taken)
    if not (named or message.context.past or message.reminders) or taken.has("h_not_yet"):
        return None
    wanted = taken.wanted
    whole = wanted.whole
    # An hour is likelier when it was done than when it was due, and so says less than "tonight's" does.
    hours = _hours(whole.parts) or tuple(
        at.hour
        for at in (as_clock(reading) for clock in whole.clocks for reading in readings_of(clock))
        if any(one.schedule and at in {slot.start.time() for slot in one.schedule.slots} for one in named)
    )
    is_ahead = bool(whole.dates) and whole.dates[0] <= taken.now.date() + DAY
    first_day = whole.dates[0] if is_ahead else None
    things = tuple(one.thing for one in named)
    return CloseOccurrence(things=things, is_vague=bool(things[1:]), first_day=first_day, hours=hours)


def upcoming(taken: Taken) -> Command | None:
    named = taken.best_named(taken.message.reminders)
    first_day, days = _stretch(_times_named(taken), taken.now.date())
    if taken.which and not named and (taken.message.named["event"] or taken.message.named["fact"]):
        return None
    is_of_reminders = taken.has("h_a_reminder") and taken.message.odds["upcoming"] > 3 * taken.message.odds["agenda"]
    if (first_day or taken.has("h_soonest")) and not (named or taken.in_focus or is_of_reminders):
        return agenda(taken)
    is_of_the_focus = not (named or first_day or taken.has("h_of_all")) and taken.has("f_it")
    text = _name(taken, named) or next((one.text for one in taken.in_focus if is_of_the_focus), None)
    return Reminders(text=text, first_day=first_day, days=days, next_only=taken.has("h_soonest") and not text)


def agenda(taken: Taken) -> Command | None:
    wanted, today = _times_named(taken), taken.now.date()
    first_day, days = _stretch(wanted, today)
    events = [
        one
        for one in taken.best_named(taken.message.context.events)
        if one.at and not (first_day or taken.has("h_soonest"))
    ]
    if events and events[0].at:
        first_day = max(events[0].at.astimezone(taken.now.tzinfo).date(), today)
    elif not first_day and taken.has("h_soonest"):
        return Calendar(first_day=today, days=_WEEK_DAYS, next_only=True)
    elif not first_day and isinstance(asked := taken.message.focus.command, Calendar) and taken.message.focus.is_fresh:
        first_day, days = asked.first_day, asked.days
    return Calendar.model_validate({"first_day": first_day or today, "days": days, **_part_of_the_day(taken, wanted)})


def detail(taken: Taken) -> Command | None:
    events = taken.best_named(taken.message.context.events)
    first_day, days = _stretch(taken.wanted, taken.now.date())
    text = _name(taken, events)
    if taken.has("h_soonest") and not any(one.start in taken.message.named["event"] for one in taken.which):
        return agenda(taken)
    return (
        Calendar(first_day=first_day or taken.now.date(), days=days if first_day else _YEAR_DAYS, text=text)
        if text
        else None
    )


def fact(taken: Taken) -> Command | None:
    return ShowFacts(text=_asked_for(taken)) if taken.message.named["fact"] else None


def alert(taken: Taken) -> Command | None:
    message = taken.message
    if message.named["alert"] or taken.said.all(PERSON) or (taken.which and not any(message.named.values())):
        return ShowMessages(text=_asked_for(taken))
    return None if taken.which else ShowMessages()


def waiting(_: Taken) -> Command | None:
    return Missed()


def remember(taken: Taken) -> Command | None:
    chart = taken.said.chart
    cue = next(
        (one for one in cues_of(chart, "h_remembers", "h_notes") if one.start <= 3 or one.concept == "h_notes"), None
    )
    text = chart.text[chart.tokens[cue.end].start :].strip(",:.? ") if cue and cue.end < chart.size else ""
    return Remember(text=text) if " " in text else None


def routines_named(taken: Taken) -> list[Known]:
    """Those that stand or have come lately or, if it names none, those in focus."""
    message = taken.message
    among = {one.thing.id: one for one in (*message.context.past, *message.reminders)}
    return taken.best_named(list(among.values())) or taken.in_focus


def _name(taken: Taken, named: Sequence[Known]) -> str | None:
    """The words of the message that the first of them has."""
    message = taken.message
    positions = sorted(message.naming(one.text for one in named[:1]))
    telling = [at for at in positions if any(mark.start == at for mark in taken.which)] or positions
    return " ".join(dict.fromkeys(message.words[at] for at in telling)) or None


def _asked_for(taken: Taken) -> str:
    message = taken.message
    known = message.named["fact" if taken.act == "fact" else "alert"]
    people = [taken.source([one]) for one in taken.said.all(PERSON)]
    positions = sorted({*known, *(one.start for one in taken.which)})
    return " ".join(dict.fromkeys([*(message.words[at] for at in positions), *people]))


def _times_named(taken: Taken) -> Wanted:
    """With a day that the model has passed over, if it took none."""
    days = [] if any(one.kind in DAYS for one in taken.pieces) else taken.said.all(*DAYS)[-1:]
    has_a_date = any(one.kind == "h_date" for one in taken.pieces)
    pieces = [
        one
        for one in taken.pieces
        if not (has_a_date and one.kind == "h_week" and not one["weekend"] and not one["week"])
    ]
    return wanted_in(taken.said, sorted([*pieces, *days], key=lambda one: one.start), taken.now)


def _stretch(wanted: Wanted, today: date, *, past: bool = False) -> tuple[date | None, int]:
    """The first day that it names, and how many there are up to the last."""
    whole = wanted.whole
    ahead = [
        today + offset * DAY
        for offset in range(_WEEK_DAYS)
        if (today.weekday() + offset) % _WEEK_DAYS in whole.weekdays
    ]
    days = sorted([*whole.dates, *filter(None, [wanted.start, wanted.until]), *(() if past else ahead)])
    length = max((wanted.length("h_for") or timedelta(0)).days, 0)
    if length and not days:
        return today - (length - 1) * DAY * past, length
    if not days:
        return None, 1
    first = today if wanted.until and not days[1:] and not past else days[0]
    last = today if wanted.start and not days[1:] and past else days[-1]
    return first, max((last - first).days + 1, 1)


def _hours(parts: Sequence[Fields]) -> tuple[int, ...]:
    return tuple(hour % 24 for part in parts for hour in range(*PART_HOURS[part["part"]]))


def _part_of_the_day(taken: Taken, wanted: Wanted) -> dict[str, str | None]:
    whole, chart = wanted.whole, taken.said.chart
    if whole.hours:
        start, end = (f"{as_clock(one):%H:%M}" for one in in_order(whole.hours, repeats=False))
        return {"start": start, "end": end} if start < end else {"start": start}
    if wanted.until_clock and not whole.clocks:
        return {"end": times.clock_time(wanted.until_clock, "daytime")}
    if len(whole.clocks) == 1:
        first = next(one.start for one in taken.pieces if one.kind in ("h_clock", "h_number"))
        cues = chart.starting(first - 1) if first else ()
        field = "start" if "h_later_than" in cues else "end" if "h_earlier_than" in cues else "at"
        return {field: times.clock_time(whole.clocks[0], "daytime")}
    if len(whole.parts) == 1 and not whole.clocks:
        first, last = PART_HOURS[whole.parts[0]["part"]]
        first = min(first, PART_HOURS["evening"][0])
        return {"start": f"{first:02}:00" if last > 12 else None, "end": f"{last:02}:00" if last < 24 else None}
    return {}
