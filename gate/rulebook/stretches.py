"""When a rule applies."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from gate.model.rule import MEETINGS, WEEKDAYS, Rule, Window
from gate.rulebook.subjects import Forms, mentions

DAY = timedelta(days=1)
EVER, NEVER = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)


class Stretch(NamedTuple):
    start: datetime
    end: datetime
    """`NEVER` if it has none."""


class Diary(NamedTuple):
    """What the gate knows of the person's next days, soonest first."""

    meetings: tuple[tuple[datetime, datetime], ...] = ()
    events: tuple[tuple[datetime, datetime, str], ...] = ()
    """With their titles."""


NO_DIARY = Diary()


@lru_cache(maxsize=1024)
def on_the_clock(day: date, at: time, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, at, zone).astimezone(UTC)


def next_stretch(rule: Rule, moment: datetime, zone: ZoneInfo, diary: Diary, forms: Forms) -> Stretch | None:
    """The one that holds `moment`, or else the next. None if the rule will not apply again, as far as is known."""
    since, until = rule.since or EVER, rule.until or NEVER
    after = max(moment, since)
    coming = [next(_of_window(window, after, zone, diary, forms), None) for window in rule.when]
    start, end = min(filter(None, coming), default=(NEVER, NEVER)) if rule.when else (since, until)
    return Stretch(max(start, since), min(end, until)) if max(start, after) < until else None


def _of_window(window: Window, after: datetime, zone: ZoneInfo, diary: Diary, forms: Forms) -> Iterator[Stretch]:
    if window.during is None:
        yield from by_the_clock(window, after, zone)
        return
    titled = [(start, end) for start, end, title in diary.events if mentions(title, window.during, forms)]
    for start, end in diary.meetings if window.during.casefold() == MEETINGS else titled:
        for hours in by_the_clock(window, max(after, start), zone) if end > after else ():
            if hours.start < end:
                yield Stretch(max(start, hours.start), min(end, hours.end))


def by_the_clock(window: Window, after: datetime, zone: ZoneInfo) -> Iterator[Stretch]:
    """The window's stretches that end after that moment. Two weeks of them, since one may fall out."""
    today = after.astimezone(zone).date()
    for offset in range(-1, 2 * len(WEEKDAYS) + 1):
        day = today + offset * DAY
        if not window.days or WEEKDAYS[day.weekday()] in window.days:
            end = on_the_clock(day if window.start < window.end else day + DAY, window.end, zone)
            # A change of the clocks can leave nothing of a short window.
            if end > after and (start := on_the_clock(day, window.start, zone)) < end:
                yield Stretch(start, end)
