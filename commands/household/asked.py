"""Which of a reminder's days and hours a message speaks of, and which new ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import NoReturn
from zoneinfo import ZoneInfo

from commands import times
from commands.followups.context import Known
from commands.grammar.fields import Fields
from commands.household.schedule import wanted_in
from commands.household.taken import Taken
from commands.household.texts import zones_named
from commands.household.timetable import PART_HOURS, as_clock, in_order, readings_of
from commands.household.wanted import Group, Wanted
from commands.series.edits import Editor, Stretch, whole_day
from gate import DAY

_NEAR = timedelta(hours=4)


@dataclass(frozen=True)
class Asked:
    """What a message says of one reminder's times."""

    taken: Taken
    known: Known
    editor: Editor

    @cached_property
    def wanted(self) -> Wanted:
        return self.taken.wanted

    @cached_property
    def group(self) -> Group:
        return self.wanted.whole

    @cached_property
    def mentioned(self) -> Group:
        """With the times that the model has passed over, which may say which of its times is meant."""
        rest = [one for one in self.taken.passed_over if one.kind != "h_number"]
        said = wanted_in(self.taken.said, rest, self.taken.now)
        return Wanted([*said.groups, said.left_out]).whole

    def own_clocks(self, clocks: Sequence[Fields], parts: Sequence[Fields] = ()) -> frozenset[time]:
        """Those of its hours that these name."""
        named = {as_clock(one) for clock in clocks for one in readings_of(clock)}
        own = self.editor.clocks
        exact = {at for at in own if at in named}
        within = {at for part in parts for at in _in_part(own, part)}
        return frozenset(exact or within)

    @cached_property
    def new_clocks(self) -> list[time]:
        """On the series' own clock, if they were given in another place's time."""
        zone, today = (
            next((ZoneInfo(one.fields["zone"]) for one in zones_named(self.taken)), self.editor.zone),
            self.editor.local,
        )
        return [datetime.combine(today, at, zone).astimezone(self.editor.zone).time() for at in self._as_said]

    @property
    def _as_said(self) -> list[time]:
        """Of two ways to read an hour, the one that is near an hour that it has."""
        group, own = (
            self.group,
            [timedelta(hours=at.hour, minutes=at.minute) for at in self.old_clocks or self.editor.clocks],
        )
        clocks = [*group.clocks, *([group.hours[1]] if group.hours and not self.wanted.step else [])]
        clocks = clocks or ([self.wanted.until_clock] if self.wanted.until_clock else [])
        if len(clocks) != 1:
            named = in_order(clocks, repeats=True)
            parts = (
                []
                if self.editor.clocks[1:] and self.taken.act != "more"
                else [one for one in group.parts if not one.get("names_one")]
            )
            return [
                as_clock(one)
                for one in named
                or [readings_of(part)[0] for part in parts if not self.own_clocks([], [part]) and not self.shift]
            ]
        readings = readings_of(clocks[0])
        is_adding = self.taken.act == "more"
        near = [one for one in readings if any(timedelta(0) < abs(one - at) <= _NEAR for at in own) and not is_adding]
        fresh = [one for one in readings if one not in own and timedelta(hours=6) <= one]
        return [as_clock((near or fresh or readings)[0])]

    @cached_property
    def old_clocks(self) -> frozenset[time]:
        """Which of its hours is to change. Empty if it has only one, or none is named."""
        group, mentioned = self.group, self.mentioned
        old = [*mentioned.clocks, *self.wanted.left_out.clocks, *([group.hours[0]] if group.hours else [])]
        of_the_new = [{"part": one["part"]} for one in group.clocks if "part" in one]
        found = (
            self.own_clocks([], group.parts)
            or self.own_clocks(old, mentioned.parts[:1])
            or self.own_clocks([], of_the_new)
        )
        return found if self.editor.clocks[1:] else frozenset()

    @property
    def shift(self) -> timedelta | None:
        return self.wanted.length("h_shift")

    @cached_property
    def stretches(self) -> list[Stretch]:
        """The days that it speaks of. "Until Monday" ends before Monday."""
        wanted, local = self.wanted, self.editor.local
        dates = self.group.dates or wanted.left_out.dates
        comes_back = wanted.start and wanted.until and wanted.start >= wanted.until
        first = (None if comes_back else wanted.start) or next(iter(dates), None)
        since = max(whole_day(first)[0], local) if first and first > local.date() else local
        if wanted.until and not (dates and wanted.until < dates[-1]):
            return [(since, whole_day(wanted.until)[wanted.through])]
        if length := wanted.length("h_for", "h_length", "h_in"):
            is_today_over = not any(one.local.date() == local.date() for one in self.editor.coming()[:1])
            begin = whole_day(since.date() + DAY * (since == local and is_today_over))[0]
            return [(since, since + length if length % DAY else begin + length)]
        if (
            wanted.until_clock
            and self.taken.act == "skip"
            and (end := times.next_moment(wanted.until_clock, self.taken.now))
        ):
            return [(since, end.replace(tzinfo=None))]
        if wanted.start and dates and self.taken.act == "skip" and wanted.start > dates[-1]:
            return as_stretches(dates)
        return [(since, None)] if wanted.start else as_stretches(dates)

    def nearest_clock(self) -> frozenset[time]:
        own, new = self.editor.clocks, self.new_clocks
        if not (own[1:] and new):
            return frozenset()
        return frozenset(
            [min(own, key=lambda at: abs(datetime.combine(date.min, at) - datetime.combine(date.min, new[0])))]
        )


def never() -> NoReturn:
    raise ValueError("it does not say what is to change")


def as_stretches(days: Sequence[date]) -> list[Stretch]:
    """Days in a row are one."""
    found: list[Stretch] = []
    for since, until in map(whole_day, sorted(set(days))):
        if found and found[-1][1] == since:
            since = found.pop()[0]
        found.append((since, until))
    return found


def _in_part(own: Sequence[time], part: Fields) -> list[time]:
    start, end = PART_HOURS[part["part"]]
    found = [at for at in own if start <= at.hour < end or start <= at.hour + 24 < end]
    return found[-1:] if part["part"] == "night" else found
