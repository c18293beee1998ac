"""New reminders: their texts, whom they are for, and the times that go with each."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from commands.followups.context import Known
from commands.followups.marks import WORD, Mark
from commands.followups.wording import first_line
from commands.household.marks import DAYS, HOURS
from commands.household.message import Taken
from commands.household.schedule import Wanted, dates_of, length_of, wanted_in
from commands.household.timetable import as_clock, readings_of, series_for
from commands.series.model import Series, Slot, parts_of
from commands.ties import counted_from
from commands.types import EVERYONE, ME, Remind, Tie
from gate import DAY

_EDGES = ("f_small", "f_link", "f_and", "f_break", "h_closing")


def errands(taken: Taken) -> list[Remind]:
    """One with no time, if that could not be made out."""
    texts = _texts(taken)
    shares = _shares(taken, texts)
    found: list[Remind] = []
    for index, (text, pieces) in enumerate(zip(texts, shares, strict=True)):
        wanted = wanted_in(taken.said, [*pieces, *_borrowed(index, shares)], taken.now)
        found.append(_errand(taken, wording(taken, text), wanted, pieces, found[-1] if found else None))
    return found


def wording(taken: Taken, marks: Sequence[Mark]) -> str:
    """With the rest of a phrase that the model has cut short, since it must make sense when it rings."""
    said, own = taken.said, list(marks)
    for step, neighbour in ((1, lambda: said.after(own[-1].end)), (-1, lambda: said.before(own[0].start))):
        while own and (more := neighbour()) and more.clause == own[-1 if step > 0 else 0].clause and more.kind == WORD:
            score = taken.scores[more.start]["text"]
            is_cue = any(cue in said.chart.starting(more.start) for cue in ("h_asks", "h_closing", "f_and", "f_break", "h_nag", "f_leads_to_a_text"))
            if is_cue or score < (-0.75 if step > 0 else -0.45):
                break
            own = [*own, more] if step > 0 else [more, *own]
    while own[1:] and own[-1].start not in taken.message.words and any(cue in said.chart.starting(own[-1].start) for cue in (*_EDGES, "f_article")) and "f_verb_end" not in said.chart.starting(own[-1].start):
        own.pop()
    while own[1:] and any(cue in said.chart.starting(own[0].start) for cue in ("f_link", "f_and", "f_to")) and "f_preposition" not in said.chart.starting(own[0].start):
        own.pop(0)
    return taken.source(own)


def reminder_for(series: Series, now: datetime, **fields: object) -> Remind | None:
    """In the short form, where one time and one RRULE can say it."""
    assert now.tzinfo
    first = series.next(now.tzinfo, now)
    if first is None and not series.open_pause:
        return None
    slot = series.slots[0]
    is_short = not (series.slots[1:] or series.pauses or series.zone or series.count or slot.last_day)
    at = first.at.astimezone(now.tzinfo) if first else now
    timing = {"at": at, "repeat": series.repeat(now.tzinfo, now), "series": None if is_short else series}
    return Remind.model_validate(timing | fields)


def _texts(taken: Taken) -> list[list[Mark]]:
    """Stretches are errands of their own only if each has an hour. Otherwise the likeliest is the text."""
    texts = taken.texts
    if not texts[1:]:
        return texts or [[]]
    timed = [any(one.kind in (*HOURS, "h_in", "h_lead", "h_shift", "h_date") for one in share) for share in _shares(taken, texts)]
    if all(timed):
        return texts
    kept = [text for text, has_a_time in zip(texts, timed, strict=True) if has_a_time]
    if kept[1:]:
        return kept
    between = [one for one in taken.said.marks if texts[0][-1].end <= one.start < texts[-1][0].start]
    if len(between) <= 3 and not any(one in taken.pieces for one in between):
        return [[*texts[0], *between, *texts[-1]]]
    return [max(texts, key=lambda text: sum(taken.scores[one.start]["text"] for one in text))]


def _shares(taken: Taken, texts: Sequence[Sequence[Mark]]) -> list[list[Mark]]:
    """The pieces that go with each text. They part at an "and" or a pause or, with neither, as the first did."""
    chart, pieces, edges = taken.said.chart, taken.pieces, [0]
    times_lead = bool(pieces and texts[0]) and any(one.start < texts[0][0].start and one.kind in (*HOURS, "h_in") for one in pieces)
    for text, following in zip(texts, texts[1:], strict=False):
        gap = range(text[-1].end, following[0].start)
        inside = {at for one in pieces for at in range(one.start, one.end)}
        joints = [at for at in gap if at not in inside and (chart.is_pause(at) or {"f_and", "f_break", "sign"} & set(chart.starting(at)))]
        hours = [one for one in pieces if one.start in gap and one.kind in (*HOURS, "h_in", "h_lead", "h_shift")]
        owed = [at for at in joints if times_lead or not hours or at >= hours[0].end]
        strong = [at for at in owed if not chart.is_pause(at) and (not times_lead or not hours or at < hours[-1].start)]
        edges.append((strong or owed or [gap.start if times_lead else gap.stop])[0])
    return [[one for one in pieces if start <= one.start < end] for start, end in zip(edges, [*edges[1:], chart.size], strict=True)]


def _borrowed(index: int, shares: Sequence[Sequence[Mark]]) -> list[Mark]:
    """In "tomorrow at 10 …, and at 11 …" both are tomorrow."""
    own = {one.kind for one in shares[index]}
    if own & {"h_in", "h_lead", "h_repeat"}:
        return []
    lent = (*(() if own & set(DAYS) else (*DAYS, "h_repeat")), *(("h_for", "h_repeat") if not own & set(DAYS) else ()))
    earlier = [one for share in shares[:index] for one in share if one.kind in lent]
    is_repeating = any(one.kind in ("h_repeat", "h_days") for share in shares for one in share)
    later = [one for share in shares[index + 1 :] for one in share if one.kind in lent and is_repeating and not own & {"h_date"}]
    closing = [one for one in shares[-1] if one.kind == "h_date" and is_repeating and index + 1 < len(shares) and "h_date" not in own]
    return list({one.start: one for one in (*earlier, *later, *closing)}.values())


def _errand(taken: Taken, text: str, wanted: Wanted, pieces: Sequence[Mark], last: Remind | None) -> Remind:
    now, people = taken.now, tuple(one for one in taken.people if one != ME or taken.people[1:])
    is_several = bool(people[1:]) or people == (EVERYONE,)
    fields: dict[str, object] = {
        "text": text,
        "people": people if is_several else (),
        "person": None if is_several else next(iter(people), None),
        "until_done": wanted.nags,
        "nag_minutes": wanted.nag_minutes,
        "nag_times": wanted.nag_times,
        "reports": bool(people) and taken.has("h_reports"),
    }
    lead = next((one for one in pieces if one.kind in ("h_lead", "h_shift")), None)
    if lead and (tied := _by_an_event(taken, wanted, lead)):
        return Remind.model_validate(fields | {"at": tied[1], "event": tied[0]})
    there = taken.said.chart.within(0, taken.said.chart.size, "place_time")
    zone = next((one.fields["zone"] for one in there if "zone" in one.fields), None)
    here = now.astimezone(ZoneInfo(zone)) if zone and zone != str(now.tzinfo) else now
    series = _led(taken, wanted, lead, last) if lead else series_for(wanted, here, is_a_habit=taken.has("h_habit"))
    if series and here is not now and series.slots[0].start.tzinfo is None:
        series = series.model_copy(update={"zone": zone})
    return (series and reminder_for(series, now, **fields)) or Remind.model_validate(fields | {"at": None})


def tie_to(taken: Taken, event: Known, wanted: Wanted, lead: Mark, *, every: bool) -> tuple[Tie, datetime]:
    assert event.at
    assert taken.now.tzinfo
    whole, length = wanted.whole, length_of(lead.fields) * (-1 if lead["back"] else 1)
    clocks = whole.clocks or whole.parts or ([{"part": lead["part"]}] if lead["part"] else [])
    tie = Tie(title=event.text, start=event.at, every=every)
    if "length" in lead.fields and (length % DAY or not length or not clocks):
        from_end = not lead["back"] and not taken.said.chart.has(lead.end, lead.end + 5, "h_of_the_start") or taken.said.chart.has(lead.end, lead.end + 5, "h_of_the_end")
        tie = tie.model_copy(update={"minutes": round(length / timedelta(minutes=1)), "from_end": from_end})
    else:
        clock = {**({"part": lead["part"]} if lead["part"] else {}), **(clocks[0] if clocks else {"hour": 9} if not length else {"part": "evening"})}
        tie = tie.model_copy(update={"days": length.days, "clock": as_clock(readings_of(clock)[0])})
    return tie, counted_from(tie, event.at, event.ends_at or event.at, taken.now.tzinfo).astimezone(taken.now.tzinfo)


def _by_an_event(taken: Taken, wanted: Wanted, lead: Mark) -> tuple[Tie, datetime] | None:
    """The event named just after "before", or else anywhere in the message, or else the one that was spoken of."""
    message, zone = taken.message, taken.now.tzinfo
    events = [one for one in message.context.events if one.at]
    beside = [one for one in events if message.naming([one.text]) & set(range(lead.end, lead.end + 5))]
    asked = getattr(message.focus.command, "text", None) if message.focus.is_fresh and message.focus.command and message.focus.command.intent == "calendar" else None
    spoken_of = [one for one in events if asked and set(asked.casefold().split()) & set(one.text.casefold().split())]
    has_an_hour = bool(wanted.whole.clocks) and length_of(lead.fields) < DAY and "length" in lead.fields
    named = taken.best_named(beside or events) or spoken_of
    if lead.kind == "h_shift" and not beside or (has_an_hour and not beside):
        return None
    days = wanted.whole.dates or [day for one in taken.passed_over if one.kind in DAYS and one.clause == lead.clause for day in dates_of(one.fields, taken.now) if one.kind != "h_days"]
    every = wanted.recurs or taken.said.chart.has(lead.end, lead.end + 2, "h_each") or taken.has("h_habit") and not days or taken.has("h_every_time")
    ties = [tie_to(taken, one, wanted, lead, every=every) for one in named]
    ahead = [(tie, at) for tie, at in ties if at > taken.now]
    fitting = [(tie, at) for tie, at in ahead if not days or {at.date(), tie.start.astimezone(zone).date()} & set(days)]
    return next(iter(fitting), None)


def _led(taken: Taken, wanted: Wanted, lead: Mark, last: Remind | None) -> Series | None:
    """Counted from a time that the message gives itself, or from the errand before."""
    now, length = taken.now, length_of(lead.fields) * (-1 if lead["back"] else 1)
    assert now.tzinfo
    if "length" in lead.fields and length % DAY:
        mentioned = wanted_in(taken.said, [one for one in taken.said.all(*DAYS, *HOURS, "h_repeat") if one.kind != "h_number" or one in taken.pieces], now)
        if last and last.at and not wanted.whole.clocks:
            base: Series | None = last.series or Series.of(last.at, last.repeat, now.tzinfo)
        else:
            base = series_for(wanted if wanted.whole.clocks else mentioned, now, is_a_habit=False) if mentioned.whole.clocks else None
        return base and base.model_copy(update={"slots": tuple(one.model_copy(update={"start": one.start + length}) for one in base.slots)})
    days = wanted.whole.dates or [day for one in taken.said.all("h_date") for day in dates_of(one.fields, now) if day > now.date()]
    clocks = wanted.whole.clocks or wanted.whole.parts or [{"part": lead["part"] or "morning"}]
    clock = {**({"part": lead["part"]} if lead["part"] else {}), **clocks[0]}
    return Series.of(datetime.combine(days[0] + length, time(), now.tzinfo) + readings_of(clock)[0], None, now.tzinfo) if days else None
