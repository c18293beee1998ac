"""The one offer of a rule, the day before leave or a trip."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.features.workflows import places, render
from bot.features.workflows.facts import NOON, Facts, Proposal
from bot.features.workflows.ruled import FOR_EVENTS
from bot.feeds.calendar.events import CalendarEvent
from bot.feeds.keywords import says
from commands.types import Named, SetRule
from gate import CALENDAR, DAY, SATURDAY, Benefit, How, after_quiet

_ASKED_AT = time(16)
_DECENT_HOURS = (time(9), time(21))
# A day off that comes every week is asked about once.
_ASKED_FOR = timedelta(days=366)
_DAYS_CHECKED = 31


@dataclass(frozen=True)
class Absence:
    """One event, or a row of them with one title."""

    event: CalendarEvent
    marks: tuple[str, ...]


class Offer(NamedTuple):
    text: str
    rule: SetRule


def time_away(facts: Facts) -> list[Proposal]:
    coming = [one for one in _absences(facts) if facts.today <= facts.day_of(one.event.start) <= facts.today + DAY]
    # By either mark, since a feed may change an event's UID, and a person its day or its title.
    untold = [one for one in coming if not any(mark in facts.told for mark in one.marks)]
    return [proposal for one in untold if (proposal := _proposal(facts, one))]


def _absences(facts: Facts) -> list[Absence]:
    found: list[Absence] = []
    latest: dict[str, int] = {}
    for event in (event for event in facts.agenda.events if _is_own_and_long(event)):
        marks = (f"away {event.series}", f"away {facts.day_of(event.start)} {event.title}")
        if event.title in latest and event.start <= (before := found[latest[event.title]]).event.end:
            whole = replace(before.event, end=max(event.end, before.event.end))
            found[latest[event.title]] = Absence(whole, tuple(dict.fromkeys((*before.marks, *marks))))
        else:
            latest[event.title] = len(found)
            found.append(Absence(event, marks))
    return found


def _is_own_and_long(event: CalendarEvent) -> bool:
    return not event.is_appointment and places.is_own(event)


def _proposal(facts: Facts, absence: Absence) -> Proposal | None:
    event = absence.event
    first_day = facts.day_of(event.start)
    at, until = _decent(facts, max(facts.now, facts.at(first_day - DAY, _ASKED_AT))), facts.at(first_day + DAY)
    own = replace(event, title=_without_own_name(facts, event.title))
    is_leave = places.is_leave(own)
    is_trip = is_leave or places.is_part_of_a_trip(own) or says("elsewhere", own.title)
    offers = [one for one in (is_leave and _for_leave(facts, event), is_trip and _for_zone(facts, event)) if one]
    if not offers or at >= until:
        return None
    words, last_day = facts.words_at(at), facts.day_of(event.end - timedelta(seconds=1))
    key = "away.day" if last_day == first_day else "away.days"
    month = words.raw("grammar.months")[last_day.month - 1]
    opening = words(key, title=event.title, first=event.start, day=last_day.day, month=month)
    return Proposal(
        key=absence.marks[1],
        text=render.paragraphs([opening, words("away.shall_i", what=words.listing([one.text for one in offers]))]),
        benefit=Benefit.HIGH,
        at=at,
        until=until,
        marks=absence.marks,
        told_for=_ASKED_FOR,
        yes=tuple(one.rule for one in offers),
    )


def _decent(facts: Facts, moment: datetime) -> datetime:
    opens, closes = _DECENT_HOURS
    day = facts.day_of(moment) + (DAY if facts.clock(moment) > closes else timedelta(0))
    return max(moment, facts.at(day, opens))


def _without_own_name(facts: Facts, title: str) -> str:
    """So that "Ann on leave" is leave to Ann alone."""
    name = rf"(?<!\w){re.escape(facts.name)}(?:['’]s)?(?!\w)"
    return re.sub(name, "", title, flags=re.IGNORECASE).strip() if facts.name else title


def _for_leave(facts: Facts, event: CalendarEvent) -> Offer | None:
    calendars = _work_calendars(facts, event) if FOR_EVENTS.topic in facts.switched_on else []
    noons = list(_working_noons(facts, event))
    if not calendars:
        is_quiet = all(after_quiet(facts.prefs, noon) > noon for noon in noons)
        rule = SetRule(how=How.HOLD, since=event.start, until=event.end)
        return None if is_quiet else Offer(facts.words("away.quiet"), rule)
    cases = {name: facts.ruled(FOR_EVENTS.topic, {CALENDAR: name}) for name in calendars}
    heard = [
        name for name, ruled in cases.items() if any(ruled.comes_by(noon, noon + timedelta(hours=1)) for noon in noons)
    ]
    what = tuple(Named(name=name, kind="calendar") for name in heard)
    names = facts.words.listing([facts.words("away.named", name=name) for name in heard])
    rule = SetRule(how=How.NEVER, what=what, since=event.start, until=event.end)
    return Offer(facts.words("away.mute", calendars=names, n=len(heard)), rule) if heard else None


def _working_noons(facts: Facts, event: CalendarEvent) -> Iterator[datetime]:
    """A rule that applies at each of them covers the absence. One of a weekend alone has that weekend's."""
    days = (facts.day_of(event.start) + offset * DAY for offset in range(_DAYS_CHECKED))
    noons = [noon for day in days if event.start <= (noon := facts.at(day, NOON)) < event.end]
    yield from [noon for noon in noons if facts.day_of(noon).weekday() < SATURDAY] or noons


def _work_calendars(facts: Facts, event: CalendarEvent) -> list[str]:
    """Those that are called so; else the others, or the event's own, unless they are plainly not for work."""
    if len(facts.calendars) < 2:
        return []
    possible = [name for name in facts.calendars if not says("home_calendar", name)]
    called_so = [name for name in possible if says("work_calendar", name)]
    return called_so or [name for name in possible if name not in event.calendars] or possible


def _for_zone(facts: Facts, event: CalendarEvent) -> Offer | None:
    zone = places.zone_of(event)
    if zone is None or event.start.astimezone(ZoneInfo(zone)).time() == facts.clock(event.start):
        return None
    for rule in facts.prefs.rules:
        if rule.how is How.ZONE and (rule.since or event.start) < event.end and not rule.is_over(event.start):
            return None
    rule_for_it = SetRule(how=How.ZONE, timezone=zone, since=event.start, until=event.end)
    return Offer(facts.words("away.zone", zone=zone), rule_for_it)
