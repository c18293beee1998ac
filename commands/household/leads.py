"""A reminder that is counted from an event, or from another time: "an hour before"."""

from datetime import datetime, time, timedelta

from commands.followups.context import Known
from commands.followups.marks import Mark
from commands.household.marks import DAYS, HOURS
from commands.household.schedule import wanted_in
from commands.household.taken import Taken
from commands.household.timetable import as_clock, readings_of, series_for
from commands.household.wanted import Wanted, dates_of, length_of
from commands.series.model import Series
from commands.ties import counted_from
from commands.types import Remind, Tie
from gate import DAY


def tie_to(taken: Taken, event: Known, wanted: Wanted, lead: Mark, *, every: bool) -> tuple[Tie, datetime]:
    assert event.at
    assert taken.now.tzinfo
    whole, length = wanted.whole, length_of(lead.fields) * (-1 if lead["back"] else 1)
    clocks = whole.clocks or whole.parts or ([{"part": lead["part"]}] if lead["part"] else [])
    tie = Tie(title=event.text, start=event.at, every=every)
    if "length" in lead.fields and (length % DAY or not length or not clocks):
        from_end = (
            not lead["back"] and not taken.said.chart.has(lead.end, lead.end + 5, "h_of_the_start")
        ) or taken.said.chart.has(lead.end, lead.end + 5, "h_of_the_end")
        tie = tie.model_copy(update={"minutes": round(length / timedelta(minutes=1)), "from_end": from_end})
    else:
        clock = {
            **({"part": lead["part"]} if lead["part"] else {}),
            **(clocks[0] if clocks else {"hour": 9} if not length else {"part": "evening"}),
        }
        tie = tie.model_copy(update={"days": length.days, "clock": as_clock(readings_of(clock)[0])})
    return tie, counted_from(tie, event.at, event.ends_at or event.at, taken.now.tzinfo).astimezone(taken.now.tzinfo)


def by_an_event(taken: Taken, wanted: Wanted, lead: Mark) -> tuple[Tie, datetime] | None:
    """The event named just after "before", or else anywhere in the message, or else the one that was spoken of."""
    message, zone = taken.message, taken.now.tzinfo
    events = [one for one in message.context.events if one.at]
    beside = [one for one in events if message.naming([one.text]) & set(range(lead.end, lead.end + 5))]
    asked = (
        getattr(message.focus.command, "text", None)
        if message.focus.is_fresh and message.focus.command and message.focus.command.intent == "calendar"
        else None
    )
    spoken_of = [one for one in events if asked and set(asked.casefold().split()) & set(one.text.casefold().split())]
    has_an_hour = bool(wanted.whole.clocks) and length_of(lead.fields) < DAY and "length" in lead.fields
    named = taken.best_named(beside or events) or spoken_of
    if (lead.kind == "h_shift" or lead["follows"] or has_an_hour) and not beside:
        return None
    days = wanted.whole.dates or [
        day
        for one in taken.passed_over
        if one.kind in DAYS and one.clause == lead.clause
        for day in dates_of(one.fields, taken.now)
        if one.kind != "h_days"
    ]
    every = (
        wanted.recurs
        or taken.said.chart.has(lead.end, lead.end + 2, "h_each")
        or (taken.has("h_habit") and not days)
        or (taken.has("h_every_time") and not days)
    )
    last_day = wanted.until or (days[-1] if wanted.whole.dates[1:] and not wanted.recurs else None)
    ties = [tie_to(taken, one, wanted, lead, every=every or bool(last_day)) for one in named]
    ties = [(tie.model_copy(update={"last_day": last_day}), at) for tie, at in ties]
    ahead = [(tie, at) for tie, at in ties if at > taken.now]
    fitting = [(tie, at) for tie, at in ahead if not days or {at.date(), tie.start.astimezone(zone).date()} & set(days)]
    return next(iter(fitting), None)


def by_a_time(taken: Taken, wanted: Wanted, lead: Mark, last: Remind | None) -> Series | None:
    """Counted from a time that the message gives itself, or from the errand before."""
    now, length = taken.now, length_of(lead.fields) * (-1 if lead["back"] else 1)
    assert now.tzinfo
    if "length" in lead.fields and length % DAY:
        mentioned = wanted_in(
            taken.said,
            [one for one in taken.said.all(*DAYS, *HOURS, "h_repeat") if one.kind != "h_number" or one in taken.pieces],
            now,
        )
        if last and last.at and not wanted.whole.clocks:
            base: Series | None = last.series or Series.of(last.at, last.repeat, now.tzinfo)
        else:
            base = (
                series_for(wanted if wanted.whole.clocks else mentioned, now, is_a_habit=False)
                if mentioned.whole.clocks
                else None
            )
        return base and base.model_copy(
            update={"slots": tuple(one.model_copy(update={"start": one.start + length}) for one in base.slots)}
        )
    earlier = [last.at.date()] if last and last.at else []
    days = (
        wanted.whole.dates
        or earlier
        or [day for one in taken.said.all("h_date") for day in dates_of(one.fields, now) if day > now.date()]
    )
    clocks = wanted.whole.clocks or wanted.whole.parts or [{"part": lead["part"] or "morning"}]
    clock = {**({"part": lead["part"]} if lead["part"] else {}), **clocks[0]}
    return (
        Series.of(datetime.combine(days[0] + length, time(), now.tzinfo) + readings_of(clock)[0], None, now.tzinfo)
        if days
        else None
    )
