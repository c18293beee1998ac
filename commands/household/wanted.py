"""The schedule that a message wants, before it is known what it is to be applied to."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from commands import times
from commands.grammar.fields import Fields
from gate import DAY, SATURDAY

_WEEK = 7


@dataclass
class Group:
    """Hours, and the days that they are for."""

    dates: list[date] = field(default_factory=list)
    bare_weekdays: bool = True
    """Each date was said as no more than "Tuesday", and so may mean every Tuesday."""
    is_a_range: bool = False
    weekdays: set[int] = field(default_factory=set)
    clocks: list[Fields] = field(default_factory=list)
    parts: list[Fields] = field(default_factory=list)
    """Those of the day that go with no hour."""
    hours: tuple[Fields, Fields] | None = None

    @property
    def has_days(self) -> bool:
        return bool(self.dates or self.weekdays)

    @property
    def has_hours(self) -> bool:
        return bool(self.clocks or self.parts or self.hours)

    @property
    def is_like_a_week(self) -> bool:
        """As "Mon and Wed" and "Mon to Thu" are, and "Tue and Wed" and "Tue to Thu" are not."""
        is_from_monday = not self.is_a_range or self.dates[0].weekday() in (0, _WEEK - 1)
        are_apart = (
            len({abs(one - other) for one in self.dates for other in self.dates} - {timedelta(0), DAY, 6 * DAY}) > 0
        )
        return self.bare_weekdays and are_apart and is_from_monday


@dataclass
class Wanted:
    groups: list[Group] = field(default_factory=list)
    repeat: Fields = field(default_factory=dict)
    recurs: bool = False
    step: timedelta | None = None
    start: date | None = None
    until: date | None = None
    through: bool = False
    """`until` was said to be included."""
    until_clock: Fields | None = None
    left_out: Group = field(default_factory=Group)
    others: dict[str, Fields] = field(default_factory=dict)
    """By kind, the pieces that stand by themselves: a length, a count, a shift, a lead."""
    nags: bool = False
    nag_minutes: int | None = None
    nag_times: int | None = None
    is_muddled: bool = False
    """A piece could not be placed."""

    @property
    def whole(self) -> Group:
        """With all groups as one."""
        groups = self.groups
        return Group(
            dates=sorted({day for one in groups for day in one.dates}),
            bare_weekdays=all(one.bare_weekdays for one in groups),
            is_a_range=any(one.is_a_range for one in groups),
            weekdays={day for one in groups for day in one.weekdays},
            clocks=[clock for one in groups for clock in one.clocks],
            parts=[part for one in groups for part in one.parts],
            hours=next((one.hours for one in groups if one.hours), None),
        )

    def length(self, *kinds: str) -> timedelta | None:
        """Of the first of these pieces that it has. Negative if it goes back."""
        said = next(
            (self.others[kind] for kind in kinds if kind in self.others and "count" not in self.others[kind]), None
        )
        return None if said is None else length_of(said) * (-1 if said.get("back") else 1)

    def period(self, now: datetime, *, may_be_one_day: bool) -> tuple[datetime | None, datetime | None]:
        """A rule's start and end. Unless it `may_be_one_day`, a lone day is only its start."""
        days, length = self.whole.dates, self.length("h_for", "h_length")
        first = self.start or next(iter(days), None)
        last = self.until or next(reversed(days if may_be_one_day else days[1:]), None)
        since = datetime.combine(first, time(), now.tzinfo) if first and first > now.date() else None
        if last:
            return since, datetime.combine(last + DAY, time(), now.tzinfo)
        return since, (since or now) + length if length else None

    def count(self, kind: str) -> int | None:
        return self.others.get(kind, {}).get("count")


def length_of(said: Fields) -> timedelta:
    length = said.get("length", said)
    return timedelta(
        minutes=times.length_minutes(length), days=30 * length.get("months", 0) + 365 * length.get("years", 0)
    )


def dates_of(said: Fields, now: datetime, *, after: date | None = None, past: bool = False) -> list[date]:
    """Of a day, a week or a month. Unless it is of the `past`, only those that are still to come."""
    today = now.date()
    if "week" in said and "weekday" not in said:
        monday = today + timedelta(weeks=said["week"], days=-today.weekday())
        days = [monday + offset * DAY for offset in range(SATURDAY if said.get("weekend") else 0, _WEEK)]
    elif said.keys() & {"month", "month_ahead"} and not said.keys() & {"day", "edge"}:
        first = today + relativedelta(day=1, months=said.get("month_ahead", (said.get("month", 0) - today.month) % 12))
        days = [first + offset * DAY for offset in range((first + relativedelta(months=1) - first).days)]
    elif said.get("ahead", 0) < 0:
        return [today + said["ahead"] * DAY]
    elif (past or said.get("past")) and said.keys() & times.DAY_FIELDS == {"weekday"}:
        return [today - (today.weekday() - said["weekday"][0]) % _WEEK * DAY]
    else:
        own = {name: value for name, value in said.items() if name in {*times.DAY_FIELDS, "after"}}
        own = {name: value for name, value in own.items() if name != "weekday" or "day" not in own}
        since = (
            now - 31 * DAY
            if past and "day" in own
            else now + max((after or today) - today, timedelta(0)) * (own.keys() == {"weekday"})
        )
        found = [day for day in times.days_after(own, since) if past or day >= (after or today)]
        return [day for day in found if day <= today][-1:] or found[:1] if past else found[:1]
    return [day for day in days if past or day >= today]
