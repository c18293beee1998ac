"""Changes to a series. Each gives a new one, and raises `ValueError` if the series has no such times."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import islice, takewhile

from commands.series.model import (
    MOST_TIMES,
    OPEN_END,
    RRULE_DAYS,
    Occurrence,
    Pause,
    Series,
    Slot,
    in_every_month,
    instant,
    on_the_wall,
    parts_of,
    rule_of,
)
from gate import DAY, EVER

Stretch = tuple[datetime, datetime | None]
_NEAR = 32 * DAY


def whole_day(day: date) -> Stretch:
    return datetime.combine(day, time()), datetime.combine(day + DAY, time())


@dataclass(frozen=True)
class Selection:
    """Some of a series' times. What is empty leaves none out."""

    stretches: Sequence[Stretch] = ()
    weekdays: frozenset[int] = field(default_factory=frozenset)
    clocks: frozenset[time] = field(default_factory=frozenset)

    def has(self, local: datetime) -> bool:
        is_within = not self.stretches or any(since <= local < (until or OPEN_END) for since, until in self.stretches)
        return is_within and local.weekday() in (self.weekdays or range(7)) and self.has_clock(local.time())

    def has_clock(self, clock: time) -> bool:
        return not self.clocks or clock in self.clocks


@dataclass(frozen=True)
class Editor:
    series: Series
    now: datetime
    """In the person's zone."""

    @property
    def zone(self) -> tzinfo:
        assert self.now.tzinfo
        return self.series.clock(self.now.tzinfo)

    @property
    def local(self) -> datetime:
        return on_the_wall(self.now, self.zone)

    def coming(self, chosen: Selection | None = None) -> list[Occurrence]:
        """Within a month or the stretches, and at least the next."""
        ends = [until for _, until in chosen.stretches if until] if chosen else []
        first = self.series.next(self.zone, self.now)
        end = max([self.local + _NEAR, *ends, *([first.local] if first else [])])
        found = islice(takewhile(lambda one: one.local <= end, self.series.coming(self.zone, self.now)), MOST_TIMES)
        return [one for one in found if chosen is None or chosen.has(one.local)]

    @property
    def clocks(self) -> list[time]:
        own = {slot.start.time() for slot in self.series.slots if slot.start.tzinfo is None and slot.rule}
        return sorted(own | {one.local.time() for one in self.coming()})

    def restart(self, at: datetime, repeat: str | None) -> Series | None:
        """With a new first time and RRULE, and its end and pauses as they were. None if it has several times."""
        ruled, new = [slot for slot in self.series.slots if slot.rule], Series.of(at, repeat, self.zone)
        if not repeat:
            return new
        if ruled[1:] or (self.series.repeats and not ruled):
            return None
        last_day = ruled[0].last_day if ruled and new.count is None else None
        slots = tuple(slot.model_copy(update={"last_day": last_day}) for slot in new.slots)
        pauses = tuple(one.model_copy(update={"clocks": ()}) for one in self.series.pauses if not one.is_a_move)
        return new.model_copy(update={"slots": slots, "pauses": pauses, "zone": self.series.zone})

    def skip(self, chosen: Selection) -> Series:
        stretches = chosen.stretches or [(self.local, None)]
        hit = self.coming(chosen)
        if not hit:
            raise ValueError("it does not come then")
        if chosen.weekdays:
            stretches = list(dict.fromkeys(whole_day(one.local.date()) for one in hit))
        clocks = tuple(sorted(chosen.clocks))
        pauses = (Pause(since=since, until=until, clocks=clocks) for since, until in stretches)
        return self._with(pauses=(*self.series.pauses, *pauses))

    def resume(self, chosen: Selection) -> Series:
        """As usual within the stretches: neither skipped nor moved."""
        pauses, slots = list(self.series.pauses), self.series.slots
        for since, until in chosen.stretches or [(self.local, None)]:
            moves = [one for one in pauses if one.is_a_move]
            within = Selection([(since, until)])
            slots = tuple(one for one in slots if one.rule or not (moves and within.has(self._start(one))))
            pauses = [rest for pause in pauses for rest in _without(pause, since, until)]
        resumed = self._with(pauses=tuple(pauses), slots=slots)
        if Editor(resumed, self.now).coming() == self.coming() and resumed.open_pause == self.series.open_pause:
            raise ValueError("it is not paused then")
        return resumed

    def move_once(self, chosen: Selection, to: Sequence[time] | timedelta, day: date | None = None) -> Series:
        """With no new hour, they keep theirs on the other `day`. One that has just rung can be moved too."""
        since_midnight = replace(self, now=self.now.replace(hour=0, minute=0))
        usual = since_midnight.series.model_copy(update={"spent": (), "since": None, "since_at": None, "count": None})
        hit = self.coming(chosen) or Editor(usual, since_midnight.now).coming(chosen)
        moved = {
            new
            for one in hit
            for on in [datetime.combine(day or one.local.date(), one.local.time())]
            for new in (
                [on + to] if isinstance(to, timedelta) else [datetime.combine(on, clock) for clock in to] or [on]
            )
        }
        if not moved or min(moved) <= self.local:
            raise ValueError("it does not come then")
        old = {one.local for one in hit}
        kept = [slot for slot in self.series.slots if slot.rule or self._start(slot) not in old]
        days = {at: whole_day(at.date()) for at in sorted(old)}
        gaps = [
            Pause(since=since, until=until, clocks=(at.time(),), is_a_move=True) for at, (since, until) in days.items()
        ]
        pauses = (*self.series.pauses, *(gaps if any(slot.rule for slot in kept) else []))
        return self._with(slots=(*kept, *(Slot(start=at) for at in sorted(moved))), pauses=pauses)

    def retime(self, chosen: Selection, to: Sequence[time] | timedelta) -> Series:
        """For good, from the start of the first stretch."""
        hit, rest = self._split(chosen)
        new = [moved for slot in hit for moved in self._retimed(slot, to)]
        # What was to be left out at the old hour is left out at the new.
        renamed = {self._start(old).time(): self._start(one).time() for old in hit for one in self._retimed(old, to)}
        pauses = (
            pause.model_copy(update={"clocks": (*pause.clocks, *(renamed[at] for at in pause.clocks if at in renamed))})
            for pause in self.series.pauses
        )
        return self._with(slots=(*rest, *new), pauses=tuple(pauses))

    def drop(self, chosen: Selection) -> Series:
        return self._with(slots=tuple(self._split(chosen)[1]))

    def add(self, chosen: Selection, clocks: Sequence[time]) -> Series:
        """More hours on the days that it has, or more days."""
        ruled = [slot for slot in self.series.slots if slot.rule and slot.start.tzinfo is None]
        usual = clocks or self.clocks
        days = [since.date() for since, until in chosen.stretches if until]
        first = max([self.local, *(since for since, _ in chosen.stretches)]).date()
        if days or not ruled:
            days = days or sorted({one.local.date() for one in self.coming()})
            new = [Slot(start=datetime.combine(day, clock)) for day in days for clock in usual]
        elif chosen.weekdays:
            rule = on_weekdays("FREQ=WEEKLY", chosen.weekdays)
            same = [slot for slot in ruled if slot.start.time() in usual and slot.step == 7 * DAY and not clocks]
            widened = [
                slot.model_copy(update={"rule": on_weekdays(slot.rule, slot.weekdays | chosen.weekdays)})
                for slot in same
            ]
            added = [Slot(start=datetime.combine(first, at), rule=rule, last_day=ruled[0].last_day) for at in usual]
            return self._with(slots=(*(one for one in self.series.slots if one not in same), *(widened or added)))
        else:
            # A daily one that was set after its hour starts tomorrow, but its new hour may still come today.
            early = (slot.start.date() == first + DAY and slot.rule == "FREQ=DAILY" for slot in ruled)
            moved_up = (
                one.model_copy(update={"start": one.start - DAY * is_early})
                for one, is_early in zip(ruled, early, strict=True)
            )
            starts = (self._from(slot, first) for slot in moved_up)
            new = [moved for slot in filter(None, starts) for moved in self._retimed(slot, clocks)]
        return self._with(slots=(*self.series.slots, *new))

    def repeat(self, rule: str, first: date | None, clocks: Sequence[time]) -> Series:
        """On other days, at the hours that it has unless it is given others."""
        start, parts = first or self.local.date(), parts_of(rule)
        last_days = [slot.last_day for slot in self.series.slots if slot.rule]
        slots = (
            Slot(start=datetime.combine(start, at), rule=in_every_month(parts, start.day), last_day=last_day)
            for last_day in last_days[-1:] or [None]
            for at in clocks or self.clocks
        )
        return self._with(slots=tuple(slots))

    def end(self, *, last_day: date | None = None, count: int | None = None) -> Series:
        """With neither, it goes on for good."""
        slots = list(self.series.slots)
        if not any(slot.rule for slot in slots):
            # Some dates go on as every day does.
            last = max(self._start(slot).date() for slot in slots)
            again = [self._start(slot) + DAY for slot in slots if self._start(slot).date() == last]
            slots += [Slot(start=at, rule="FREQ=DAILY") for at in again]
        final = max((slot.last_day or date.max for slot in slots if slot.rule), default=None)
        ended = (
            slot.model_copy(update={"last_day": last_day})
            if slot.rule
            and ((slot.last_day or date.max) == final or (slot.last_day or date.max) > (last_day or date.max))
            else slot
            for slot in slots
            if self._start(slot).date() <= (last_day or date.max)
        )
        return self._with(slots=tuple(ended), count=count)

    def _split(self, chosen: Selection) -> tuple[list[Slot], list[Slot]]:
        """The slots, or the parts of them, that are chosen, and the rest."""
        first = max([self.local, *(since for since, _ in chosen.stretches)]).date()
        hit: list[Slot] = []
        rest: list[Slot] = []
        has_a_rule = any(slot.rule for slot in self.series.slots)
        for slot in self._by_the_clock() if chosen.clocks or chosen.weekdays else self.series.slots:
            days = slot.weekdays & (chosen.weekdays or slot.weekdays)
            later = self._from(slot, first)
            if not (days and later and chosen.has_clock(self._start(slot).time())) or (has_a_rule and not slot.rule):
                rest.append(slot)
                continue
            if first > self.local.date() and slot.rule:
                rest.append(slot.model_copy(update={"last_day": min(first - DAY, slot.last_day or date.max)}))
            if days != slot.weekdays:
                rest.append(later.model_copy(update={"rule": on_weekdays(slot.rule, slot.weekdays - days)}))
                later = later.model_copy(update={"rule": on_weekdays(slot.rule, days)})
            hit.append(later)
        if not hit:
            raise ValueError("it does not come then")
        return hit, rest

    def _by_the_clock(self) -> Iterator[Slot]:
        """Every 8 hours is three times a day, once one of them is to differ."""
        for slot in self.series.slots:
            if slot.start.tzinfo and slot.step and not DAY % slot.step:
                starts = (self._start(slot) + n * slot.step for n in range(DAY // slot.step))
                yield from (Slot(start=at, rule="FREQ=DAILY", last_day=slot.last_day) for at in starts)
            else:
                yield slot

    def _retimed(self, slot: Slot, to: Sequence[time] | timedelta) -> list[Slot]:
        if isinstance(to, timedelta):
            start = slot.start + to
            days = {(day + (start.date() - slot.start.date()).days) % 7 for day in slot.weekdays}
            is_weekly = "BYDAY" in parts_of(slot.rule) and slot.step is not None
            return [
                slot.model_copy(update={"start": start} | ({"rule": on_weekdays(slot.rule, days)} if is_weekly else {}))
            ]
        starts = [datetime.combine(self._start(slot), clock) for clock in to]
        return [slot.model_copy(update={"start": instant(at, self.zone) if slot.start.tzinfo else at}) for at in starts]

    def _from(self, slot: Slot, day: date) -> Slot | None:
        """Starting with its first time on that day or later, so that every other day stays in step."""
        midnight = instant(whole_day(day)[0], self.zone)
        start = next((at for at in slot.times(self.zone, midnight) if instant(at, self.zone) >= midnight), None)
        return slot.model_copy(update={"start": start}) if start else None

    def _start(self, slot: Slot) -> datetime:
        return on_the_wall(slot.start, self.zone)

    def _with(self, **changes: object) -> Series:
        """What has gone by is in the record, and no longer the series' concern."""
        # After a flight to the west it can be yesterday again.
        series, yesterday = self.series, whole_day(self.local.date() - DAY)[0]
        gone = takewhile(lambda one: one.at <= self.now, series.occurrences(self.zone, EVER))
        count = series.count and series.count - sum(one.closed in (None, "spent") for one in gone)
        start = {"since": self.local, "since_at": instant(self.now, self.zone), "count": count}
        new = series.model_copy(update=start | changes)
        slots = tuple(dict.fromkeys(slot for slot in new.slots if self._from(slot, self.local.date())))
        return new.model_copy(
            update={"slots": slots, "pauses": tuple(one for one in new.pauses if one.end > yesterday)}
        )


def on_weekdays(rule: str | None, days: Iterable[int]) -> str | None:
    parts, wanted = parts_of(rule), sorted(days)
    if parts.get("INTERVAL", "1") == "1" and parts["FREQ"] in ("DAILY", "WEEKLY"):
        if len(wanted) == len(RRULE_DAYS):
            return "FREQ=DAILY"
        parts["FREQ"] = "WEEKLY"
    return rule_of(parts | {"BYDAY": ",".join(RRULE_DAYS[day] for day in wanted)})


def _without(pause: Pause, since: datetime, until: datetime | None) -> Iterator[Pause]:
    if pause.since < since:
        yield pause.model_copy(update={"until": min(since, pause.until or since)})
    if until and until < pause.end:
        yield pause.model_copy(update={"since": max(until, pause.since)})
