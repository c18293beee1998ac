"""A reminder's times.

A time with no zone is on the wall clock, wherever the person is. One with a zone is an instant, and repeats by the time
that has passed: no change of the clocks or of the zone may bring two doses of "every 8 hours" closer together.
"""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from heapq import merge
from itertools import groupby, islice, takewhile
from typing import Literal, NamedTuple, Self
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr

from gate import DAY, EVER, NEVER, FrozenModel

RRULE_DAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
MOST_SLOTS, MOST_TIMES = 200, 1000
_STEPS = {"MINUTELY": timedelta(minutes=1), "HOURLY": timedelta(hours=1), "DAILY": DAY, "WEEKLY": 7 * DAY}
_SHORTEST_MONTH = 28
OPEN_END = NEVER.replace(tzinfo=None)


def parts_of(rule: str | None) -> dict[str, str]:
    return dict(part.split("=") for part in rule.split(";")) if rule else {}


def rule_of(parts: dict[str, str]) -> str | None:
    return ";".join(f"{name}={value}" for name, value in parts.items()) or None


def on_the_wall(moment: datetime, zone: tzinfo) -> datetime:
    return moment.astimezone(zone).replace(tzinfo=None) if moment.tzinfo else moment


def instant(moment: datetime, zone: tzinfo) -> datetime:
    """In UTC, since the wall clock repeats an hour in autumn and loses one in spring."""
    return (moment if moment.tzinfo else moment.replace(tzinfo=zone)).astimezone(UTC)


class Slot(FrozenModel):
    """One time of day, on the days of an RRULE or just once."""

    start: datetime
    rule: str | None = None
    last_day: date | None = None

    @property
    def step(self) -> timedelta | None:
        """None for months and years."""
        parts = parts_of(self.rule)
        unit = _STEPS.get(parts.get("FREQ", ""))
        return unit * int(parts.get("INTERVAL", 1)) if unit else None

    @property
    def weekdays(self) -> set[int]:
        """Those on which it can come."""
        parts = parts_of(self.rule)
        if "BYDAY" in parts:
            return {RRULE_DAYS.index(day[-2:]) for day in parts["BYDAY"].split(",")}
        return {self.start.weekday()} if parts.get("FREQ", "WEEKLY") == "WEEKLY" else set(range(7))

    def times(self, zone: tzinfo, after: datetime) -> Iterator[datetime]:
        """From a little before `after` on."""
        start, step = self.start, self.step
        if step and after > instant(start, zone) + 2 * (step + DAY):
            start += ((after - instant(start, zone) - (DAY if start.tzinfo is None else step)) // step - 1) * step
        found = rrulestr(self.rule, dtstart=start) if self.rule else [start]
        return takewhile(lambda at: on_the_wall(at, zone).date() <= (self.last_day or date.max), found)


class Pause(FrozenModel):
    """A stretch of the wall clock in which it does not come."""

    since: datetime
    until: datetime | None = None
    clocks: tuple[time, ...] = ()
    """Empty for all of its times."""
    is_a_move: bool = False
    """Other times stand in for them."""

    @property
    def end(self) -> datetime:
        return self.until or OPEN_END

    def covers(self, local: datetime) -> bool:
        return self.since <= local < self.end and local.time() in (self.clocks or [local.time()])


class Occurrence(NamedTuple):
    at: datetime
    name: str
    """Stays the same when the zone changes."""
    local: datetime
    closed: Literal["skipped", "moved", "spent"] | None = None


class Series(FrozenModel):
    slots: tuple[Slot, ...]
    since: datetime | None = None
    """Nothing up to this time of the wall clock belongs to it."""
    since_at: datetime | None = None
    """The same for the times that are instants, which a change of zone must not carry across it."""
    count: int | None = None
    """How many times it comes from `since` on. One that is skipped does not count."""
    pauses: tuple[Pause, ...] = ()
    spent: tuple[str, ...] = ()
    """The latest occurrences that have rung, and those that were done before they could."""
    zone: str | None = None
    """The wall clock that it keeps, if not the person's own."""

    @classmethod
    def of(cls, at: datetime, repeat: str | None, zone: tzinfo) -> Self:
        """From its first time and an RRULE."""
        parts = parts_of(repeat)
        count = int(parts.pop("COUNT")) if "COUNT" in parts else None
        if parts.get("FREQ") in (None, "HOURLY", "MINUTELY") and not any(name.startswith("BY") for name in parts):
            return cls(slots=(Slot(start=instant(at, zone), rule=rule_of(parts)),), count=count)
        local = on_the_wall(at, zone)
        starts = [local]
        if parts["FREQ"] not in ("HOURLY", "MINUTELY"):
            hours, minutes = parts.pop("BYHOUR", str(local.hour)), parts.pop("BYMINUTE", str(local.minute))
            starts = [local.replace(hour=int(h), minute=int(m)) for h in hours.split(",") for m in minutes.split(",")]
        slots = tuple(Slot(start=start, rule=in_every_month(parts, local.day)) for start in starts)
        return cls(slots=slots, count=count, since=local - timedelta(seconds=1) if starts[1:] else None)

    @property
    def repeats(self) -> bool:
        return len(self.slots) > 1 or any(slot.rule for slot in self.slots)

    @property
    def has_an_end(self) -> bool:
        return self.count is not None or all(slot.last_day or not slot.rule for slot in self.slots)

    @property
    def open_pause(self) -> Pause | None:
        return next((pause for pause in self.pauses if pause.until is None and not pause.clocks), None)

    def clock(self, own: tzinfo) -> tzinfo:
        return ZoneInfo(self.zone) if self.zone else own

    def occurrences(self, own_zone: tzinfo, after: datetime) -> Iterator[Occurrence]:
        """Those that are closed too. A pause with no end is the end of them."""
        zone = self.clock(own_zone)
        each = (self._of_slot(slot, zone, after if self.count is None else EVER) for slot in self.slots)
        by_moment = groupby(merge(*each, key=lambda one: one.at), lambda one: one.at)
        # One can be moved to where another was, or back to its own hour.
        found = (min(same, key=lambda one: one.closed == "moved") for _, same in by_moment)
        left, end = self.count, self.open_pause.since if self.open_pause else OPEN_END
        for one in takewhile(lambda one: one.local < end, found):
            if left == 0:
                return
            left = left - 1 if left and one.closed in (None, "spent") else left
            if one.at > after:
                yield one

    def coming(self, zone: tzinfo, after: datetime) -> Iterator[Occurrence]:
        return (one for one in self.occurrences(zone, after) if one.closed is None)

    def next(self, zone: tzinfo, after: datetime) -> Occurrence | None:
        return next(self.coming(zone, after), None)

    def rest(self, zone: tzinfo, after: datetime) -> list[Occurrence]:
        """All that are to come, if it ends within `MOST_TIMES`."""
        found = list(islice(self.coming(zone, after), MOST_TIMES + 1)) if self.has_an_end else []
        return found if len(found) <= MOST_TIMES and not self.open_pause else []

    def repeat(self, zone: tzinfo, after: datetime) -> str | None:
        """The nearest that one RRULE comes to it."""
        rule = next((slot.rule for slot in self.slots if slot.rule), "FREQ=DAILY" if self.repeats else None)
        left = len(self.rest(zone, after)) if self.count else 0
        return f"{rule};COUNT={left}" if rule and left else rule

    def _of_slot(self, slot: Slot, zone: tzinfo, after: datetime) -> Iterator[Occurrence]:
        for moment in slot.times(zone, after):
            one = Occurrence(instant(moment, zone), moment.isoformat(), on_the_wall(moment, zone))
            since, own = (self.since_at, one.at) if moment.tzinfo and self.since_at else (self.since, one.local)
            if since and own <= since:
                continue
            pauses = [pause for pause in self.pauses if pause.covers(one.local) and (slot.rule or not pause.is_a_move)]
            if one.name in self.spent:
                one = one._replace(closed="spent")
            elif pauses:
                one = one._replace(closed="moved" if any(pause.is_a_move for pause in pauses) else "skipped")
            yield one


def in_every_month(parts: dict[str, str], usual_day: int) -> str | None:
    """An RRULE skips a month that has no such day. Rent is due in that one too."""
    day = parts.get("BYMONTHDAY", str(usual_day))
    is_plain = parts.get("FREQ") == "MONTHLY" and not {"BYDAY", "BYSETPOS"} & parts.keys()
    if is_plain and day.isdecimal() and int(day) > _SHORTEST_MONTH:
        parts = parts | {"BYMONTHDAY": ",".join(map(str, range(_SHORTEST_MONTH, int(day) + 1))), "BYSETPOS": "-1"}
    return rule_of(parts)


def on_another_day(rule: str | None) -> str | None:
    """Without what ties it to one day of the week or of the month, which its start then gives."""
    parts = parts_of(rule)
    dropped = {"BYMONTH", "BYMONTHDAY", "BYSETPOS", *([] if "," in parts.get("BYDAY", "") else ["BYDAY"])}
    return rule_of({name: value for name, value in parts.items() if name not in dropped})
