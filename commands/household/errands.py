"""New reminders: whom each is for, and when it comes."""

from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

from commands.followups.marks import Mark
from commands.household.leads import by_a_time, by_an_event
from commands.household.marks import DAYS, PERSON
from commands.household.schedule import wanted_in
from commands.household.taken import Taken
from commands.household.texts import shares_of, text_of, texts_of, zones_named
from commands.household.timetable import series_for
from commands.household.wanted import Wanted
from commands.series.model import Series
from commands.types import EVERYONE, ME, Remind
from gate import DAY


def errands(taken: Taken) -> list[Remind]:
    """One with no time, if that could not be made out."""
    texts = texts_of(taken)
    shares = shares_of(taken, texts)
    found: list[Remind] = []
    for index, (text, pieces) in enumerate(zip(texts, shares, strict=True)):
        wanted = wanted_in(taken.said, [*pieces, *_borrowed(index, shares)], taken.now)
        supply = next((one for one in taken.passed_over if one.kind == "h_count"), None)
        is_a_course = wanted.step or wanted.recurs or wanted.whole.clocks[1:] or taken.has("h_habit")
        if supply and is_a_course and not (wanted.until or wanted.others or wanted.nags or texts[1:]):
            wanted.others[supply.kind] = supply.fields  # "They gave us six tablets, one every twelve hours."
        is_all_there_is = (
            not (wanted.groups or wanted.step or wanted.repeat or wanted.start) and len(wanted.others) == 1
        )
        if is_all_there_is and (wanted.length("h_for", "h_length") or DAY) < DAY:
            wanted.others = dict.fromkeys(["h_in"], *wanted.others.values())  # "No breakfast for 45 minutes."
        errand = _errand(
            taken, text_of(taken, text, is_alone=not texts[1:]), wanted, pieces, found[-1] if found else None
        )
        found.append(errand.model_copy(update=_for_whom(taken, texts, index)))
    return found


def _for_whom(taken: Taken, texts: Sequence[Sequence[Mark]], index: int) -> dict[str, object]:
    """In "remind Bob at 5 to … and me at 6 to …" each has its own."""
    names = taken.people
    for earlier, text in pairwise(texts[: index + 1]) if texts[1:] else ():
        between = [one for one in taken.said.marks if earlier[-1].end <= one.start < text[0].start]
        own = [
            one["person"] or ME
            for one in between
            if one.kind == PERSON or "h_me" in taken.said.chart.starting(one.start)
        ]
        names = tuple(own) or names
    if texts[1:] and index == 0:
        names = tuple(dict.fromkeys(name for at, name in taken.people_at.items() if at < texts[0][-1].end)) or names
    people = tuple(one for one in names if one != ME or names[1:])
    is_several = bool(people[1:]) or people == (EVERYONE,)
    return {
        "people": people if is_several else (),
        "person": None if is_several else next(iter(people), None),
        "reports": bool(people) and taken.has("h_reports"),
    }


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


def _borrowed(index: int, shares: Sequence[Sequence[Mark]]) -> list[Mark]:
    """In "tomorrow at 10 …, and at 11 …" both are tomorrow."""
    own = {one.kind for one in shares[index]}
    if own & {"h_in", "h_lead"}:
        return []
    lent = () if own & set(DAYS) else (*DAYS, "h_repeat", "h_for")
    earlier = [one for share in shares[:index] for one in share if one.kind in lent]
    is_repeating = any(one.kind in ("h_repeat", "h_days") for share in shares for one in share)
    later = [
        one
        for share in shares[index + 1 :]
        for one in share
        if one.kind in lent and is_repeating and not own & {"h_date"}
    ]
    closing = [
        one
        for one in shares[-1]
        if one.kind == "h_date" and is_repeating and index + 1 < len(shares) and "h_date" not in own
    ]
    return list({one.start: one for one in (*(() if "h_repeat" in own else (*earlier, *later)), *closing)}.values())


def _errand(taken: Taken, text: str, wanted: Wanted, pieces: Sequence[Mark], last: Remind | None) -> Remind:
    now = taken.now
    fields: dict[str, object] = {
        "text": text,
        "until_done": wanted.nags,
        "nag_minutes": wanted.nag_minutes,
        "nag_times": wanted.nag_times,
    }
    lead = next((one for one in pieces if one.kind in ("h_lead", "h_shift") and one.kind in wanted.others), None)
    if lead and (tied := by_an_event(taken, wanted, lead)):
        return Remind.model_validate(fields | {"at": tied[1], "event": tied[0]})
    places = list(taken.said.chart.within(0, taken.said.chart.size, "h_here")) if taken.has("h_their_time") else []
    elsewhere = (
        one for one in places if one.end > one.start + 1 and one.fields.get("zone") not in (None, str(now.tzinfo))
    )
    zone = next((one.fields["zone"] for one in (*zones_named(taken), *elsewhere)), None)
    here = now.astimezone(ZoneInfo(zone)) if zone and zone != str(now.tzinfo) else now
    # Whoever only tells of two doses, with no day, takes them every day.
    is_a_habit = taken.has("h_habit") or bool(
        wanted.whole.clocks[1:] and not (wanted.whole.has_days or taken.has("h_asks"))
    )
    series = by_a_time(taken, wanted, lead, last) if lead else series_for(wanted, here, is_a_habit=is_a_habit)
    if series and here is not now and series.repeats and series.slots[0].start.tzinfo is None:
        series = series.model_copy(update={"zone": zone})
    return (series and reminder_for(series, now, **fields)) or Remind.model_validate(fields | {"at": None})
