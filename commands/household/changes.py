"""Changes to reminders that stand: which of them, which of their times, and what is to become of those."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property

from commands import times
from commands.followups.context import Known
from commands.grammar.fields import Fields
from commands.household.errands import reminder_for, tie_to
from commands.household.marks import cues_of
from commands.household.message import Taken
from commands.household.schedule import Group, Wanted, wanted_in
from commands.household.timetable import PART_HOURS, as_clock, in_order, readings_of, rule_for, series_for
from commands.series.edits import Editor, Selection, Stretch, whole_day
from commands.series.model import Series
from commands.types import Cancel, ChangeReminder, Command
from gate import DAY

_NEAR = timedelta(hours=4)


def meant(taken: Taken) -> tuple[list[Known], bool]:
    """The reminders that it is about, and whether that is only a guess."""
    message, reminders = taken.message, taken.message.reminders
    named, focus = taken.best_named(reminders), taken.in_focus
    if people := [one for one in taken.people if taken.act != "nag" or not focus]:
        theirs = [
            one for one in reminders if one.reminder and set(people) & {one.reminder.person, *one.reminder.people}
        ]
        named = [one for one in named if one in theirs] or theirs or named
    is_a_name = any(mark.start in message.named["reminder"] for mark in taken.which)
    if focus and (not is_a_name or any(one in focus for one in named)) and not taken.has("h_of_all"):
        same = (
            [one for one in named if one.text == focus[0].text] if is_a_name and not message.focus.is_replied_to else []
        )
        return same or focus, False
    if taken.has("h_of_all") and not is_a_name:
        return [one for one in reminders if one.schedule and one.schedule.repeats], False
    if named:
        return named, not is_a_name and len(reminders) > 1
    series = [one for one in reminders if one.schedule and one.schedule.repeats]
    is_one_routine = len({one.text.casefold() for one in series}) == 1
    return series if is_one_routine or taken.act in ("hometime", "localtime", "resume") else [], bool(
        taken.which
    ) or not is_one_routine


def comes_at(taken: Taken, known: Known, hours: Group) -> bool:
    assert known.schedule
    return bool(_Edit(taken, known, Editor(known.schedule, taken.now)).own_clocks(hours.clocks, hours.parts))


def changed(taken: Taken, known: Known) -> Command | None:
    """None if it has no such times."""
    assert known.reminder
    assert known.schedule
    edit = _Edit(taken, known, Editor(known.schedule, taken.now))
    if taken.act in _OF_THE_REMINDER:
        fields = _OF_THE_REMINDER[taken.act](edit)
        return (
            None
            if fields is None
            else ChangeReminder(things=(known.thing,), to=known.reminder.model_copy(update=fields))
        )
    with suppress(ValueError, OverflowError):
        if taken.act in ("change", "once") and (tied := edit.retied()):
            return ChangeReminder(things=(known.thing,), to=known.reminder.model_copy(update=tied))
        series = _OF_THE_SERIES[taken.act](edit)
        new = reminder_for(series, taken.now, text=known.text) if series.slots else None
        if new is None:
            return Cancel(things=(known.thing,))
        timing = {"at": new.at, "repeat": new.repeat, "series": series}
        timing |= {"event": None} if taken.act not in ("skip", "resume") else {}
        return ChangeReminder(things=(known.thing,), to=known.reminder.model_copy(update=timing))
    return None


@dataclass(frozen=True)
class _Edit:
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
        if wanted.until:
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
            return _as_stretches(dates)
        return [(since, None)] if wanted.start else _as_stretches(dates)

    def skip(self) -> Series:
        group, wanted, editor = self.group, self.wanted, self.editor
        clocks = self.own_clocks([*group.clocks, *wanted.left_out.clocks], group.parts)
        if (group.clocks or group.parts) and not clocks and (group.clocks or editor.clocks[1:]):
            raise ValueError("it has no such hour")
        clocks = clocks or self.own_clocks([], self.mentioned.parts[:1])
        returns = [
            day
            for day in self.mentioned.dates
            if group.dates and day > group.dates[-1] and self.taken.has("h_back_then")
        ]
        if returns and not wanted.until and not group.dates[1:]:
            return editor.skip(Selection([(whole_day(group.dates[0])[0], whole_day(returns[0])[0])]))
        stretches, weekdays = self.stretches, frozenset(group.weekdays | wanted.left_out.weekdays)
        if weekdays and not stretches and not wanted.others:
            return self.fewer()
        if wanted.start and not wanted.until and self.taken.has("h_back_then"):
            stretches = [(stretches[0][0] if group.dates else editor.local, whole_day(wanted.start)[0])]
        if (
            not stretches
            and (days := self.mentioned.dates)
            and not (self.taken.has("h_no_end") or self.taken.has("h_on_hold"))
        ):
            stretches = _as_stretches(days[-1:])
        if not stretches and not self.taken.has("h_no_end") and not self.taken.has("h_on_hold"):
            count = (
                wanted.count("h_next")
                or wanted.count("h_count")
                or (1 if wanted.others or clocks or weekdays or self.taken.has("h_skips_one") else 0)
            )
            ahead = editor.coming(Selection(clocks=clocks, weekdays=weekdays))[: count * max(len(weekdays), 1)]
            stretches = (
                [(ahead[0].local if clocks or weekdays else editor.local, ahead[-1].local + timedelta(minutes=1))]
                if ahead
                else []
            )
            if ahead and not editor.clocks[1:]:
                stretches = _as_stretches([one.local.date() for one in ahead])
        return editor.skip(Selection(stretches, weekdays, clocks if editor.clocks[1:] else frozenset()))

    def resume(self) -> Series:
        stretches = self.stretches
        is_open = self.editor.series.open_pause and stretches and not self.wanted.until
        return self.editor.resume(Selection([(stretches[0][0], None)] if is_open else stretches))

    def once(self) -> Series:
        editor, group = self.editor, self.group
        if not editor.series.repeats:
            return self.change()
        chosen = self.old_clocks or self._nearest_clock()
        stretches = [(since, until) for since, until in self.stretches if until] or _as_stretches(
            self.mentioned.dates[-1:]
        )
        to: Sequence[time] | timedelta = self.shift or self.new_clocks
        if not stretches:
            ahead = editor.coming(Selection(clocks=chosen, weekdays=frozenset(group.weekdays)))[
                : max(len(group.weekdays), 1)
            ]
            stretches = _as_stretches([one.local.date() for one in ahead])
        selection = Selection(stretches, frozenset(group.weekdays), chosen)
        is_usual = [day for day in group.dates if editor.coming(Selection([whole_day(day)]))]
        others = [
            day
            for day in (*group.dates, *filter(None, [self.wanted.until]))
            if day not in is_usual and day > editor.local.date()
        ]
        if (
            len(others) == 1
            and not group.is_a_range
            and len(editor.series.slots) == 1
            and not (self.wanted.until and not group.dates and to)
        ):
            # To a day on which it does not come.
            nearest = min(editor.coming(), key=lambda one: abs(one.local.date() - others[0]))
            return editor.move_once(
                Selection([whole_day(is_usual[0] if is_usual else nearest.local.date())]), to, others[0]
            )
        if not to:
            raise ValueError("no new hour")
        return editor.move_once(selection, to)

    def change(self) -> Series:
        editor, wanted, group = self.editor, self.wanted, self.group
        if not editor.series.repeats:
            return self._moved_single()
        if wanted.step or wanted.count("h_per_day") or wanted.groups[1:]:
            return self._anew()
        is_later = wanted.start and editor.coming(Selection([(editor.local, whole_day(wanted.start)[0])]))
        is_later = is_later or (
            wanted.start and any(datetime.combine(wanted.start - DAY, at) > editor.local for at in self.new_clocks)
        )
        since = Selection([(whole_day(wanted.start)[0], None)] if wanted.start and is_later else [])
        dates = [*group.dates, *([wanted.until] if wanted.until and not group.dates else [])]
        own = {day for slot in editor.series.slots if slot.rule for day in slot.weekdays}
        weekdays = group.weekdays | (
            {day.weekday() for day in dates} if group.bare_weekdays or len(own) == 1 else set()
        )
        to: Sequence[time] | timedelta = self.shift or self.new_clocks
        old = Wanted([self.mentioned, wanted.left_out]).whole
        swapped = (
            old.weekdays
            | {day.weekday() for day in old.dates}
            | (weekdays if len(weekdays) == 2 and self.taken.has("h_instead") else set())
        ) & own
        if dates and not group.bare_weekdays and not self.taken.has("f_for_good") and len(own) > 1:
            return self.once()
        if own < weekdays and self.taken.has("h_instead"):
            weekdays -= own
        if 1 < len(own) < 7 and len(swapped) == len(weekdays - own) == 1 and not wanted.repeat:
            weekdays = (own | weekdays) - swapped
        is_some = weekdays and weekdays < own and to and not self.taken.has("h_only")
        if wanted.repeat.get("freq") or (weekdays and weekdays != own and not is_some) or (wanted.repeat and weekdays):
            repeat = (
                wanted.repeat or times.pattern_of(editor.series.slots[0].rule) if len(own) == 1 or wanted.repeat else {}
            )
            repeat = {name: value for name, value in repeat.items() if name != "weekday" or "nth" in repeat}
            following = editor.coming()[0].local.date()
            first = wanted.start or next(
                iter(dates if "interval" in repeat or not weekdays else []),
                following
                if not weekdays and (repeat.get("freq") in ("MONTHLY", "WEEKLY") or "interval" in repeat)
                else editor.local.date(),
            )
            days = (
                weekdays or (own if len(own) == 1 and repeat.get("freq") == "WEEKLY" else set())
            ) - wanted.left_out.weekdays
            return editor.repeat(rule_for(repeat, days, first) or "", first, self.new_clocks)
        if not to:
            return self.fewer() if wanted.left_out.has_days else self._never()
        if dates and not is_some and not weekdays and self.taken.act == "change" and not self.taken.has("f_for_good"):
            return self.once()
        chosen = self.old_clocks or (frozenset() if self.shift or self.new_clocks[1:] else self._nearest_clock())
        return editor.retime(Selection(since.stretches, frozenset(weekdays if is_some else ()), chosen), to)

    def more(self) -> Series:
        group = self.group
        is_weekly = (
            group.bare_weekdays
            and self.editor.series.repeats
            and not self.editor.series.has_an_end
            and len({day for slot in self.editor.series.slots for day in slot.weekdays}) < 7
        )
        weekdays = frozenset(group.weekdays | {day.weekday() for day in group.dates if is_weekly})
        stretches = [whole_day(day) for day in group.dates if not is_weekly] or (
            [(whole_day(self.wanted.start)[0], None)] if self.wanted.start else []
        )
        if not (self.new_clocks or weekdays or group.dates):
            self._never()
        return self.editor.add(Selection(stretches, weekdays), self.new_clocks)

    def fewer(self) -> Series:
        group, left_out = self.group, self.wanted.left_out
        clocks = self.own_clocks([*group.clocks, *left_out.clocks], group.parts) or self.own_clocks(
            self.mentioned.clocks, self.mentioned.parts[:1]
        )
        days = Wanted([group, left_out]).whole
        days = days if days.has_days or clocks else self.mentioned
        weekdays = days.weekdays | {day.weekday() for day in days.dates if days.bare_weekdays}
        if kept := self._only():
            clocks, weekdays = (
                self.own_clocks(kept.clocks, kept.parts),
                kept.weekdays | {day.weekday() for day in kept.dates},
            )
            clocks, weekdays = (
                frozenset(self.editor.clocks) - clocks if clocks else clocks,
                set(range(7)) - weekdays if weekdays else set(),
            )
        if not (clocks or weekdays) or ((group.clocks or group.parts) and not clocks):
            self._never()
        since = [(whole_day(self.wanted.start)[0], None)] if self.wanted.start else []
        return self.editor.drop(Selection(since, frozenset(weekdays), clocks))

    def length(self) -> Series:
        editor, wanted = self.editor, self.wanted
        rest = editor.series.rest(editor.zone, editor.now)
        last = rest[-1].local.date() if rest else editor.local.date()
        more = wanted.others.get("h_more", {})
        if not editor.series.repeats:
            self._never()
        if count := wanted.count("h_more") or wanted.count("h_count"):
            return editor.end(count=count + len(rest) * (bool(more) and self.taken.has("h_on_top")))
        if day := wanted.until or next(reversed(self.group.dates), None):
            return editor.end(last_day=day)
        if length := wanted.length("h_more", "h_shift"):
            return editor.end(last_day=(last if rest else self._counted_from(editor.local) - DAY) + length)
        if length := wanted.length("h_for", "h_length"):
            return editor.end(
                last_day=self._counted_from(
                    editor.series.slots[0].start.replace(tzinfo=None)
                    if rest or self.taken.has("h_in_all")
                    else editor.local
                )
                + length
                - DAY
            )
        return editor.end() if self.taken.has("h_no_end") and rest else self._never()

    def hometime(self) -> Series:
        zone = self.taken.message.context.home_zone
        return self.editor.series.model_copy(update={"zone": zone}) if self.editor.series.repeats else self._never()

    def localtime(self) -> Series:
        return self.editor.series.model_copy(update={"zone": None}) if self.editor.series.zone else self._never()

    def nag(self) -> Fields | None:
        wanted = self.wanted
        pace = wanted.step or wanted.length("h_in", "h_length", "h_shift", "h_lead")
        minutes = wanted.nag_minutes or (round(abs(pace) / timedelta(minutes=1)) if pace and abs(pace) < DAY else None)
        is_once = not wanted.step and not wanted.nags and self.taken.has("h_again_once")
        return {
            "until_done": True,
            "nag_minutes": minutes,
            "nag_times": wanted.nag_times or wanted.count("h_count") or (1 if is_once else None),
        }

    def nonag(self) -> Fields | None:
        is_nagging = self.known.reminder and self.known.reminder.until_done
        return {"until_done": False, "nag_minutes": None, "nag_times": None} if is_nagging else None

    def retied(self) -> Fields | None:
        """As in "make it two hours before"."""
        old = self.known.reminder.event if self.known.reminder else None
        lead = next((one for one in self.taken.pieces if one.kind == "h_lead"), None)
        events = (
            one for one in self.taken.message.context.events if old and (one.text, one.at) == (old.title, old.start)
        )
        if not (old and lead and (event := next(events, None))):
            return None
        tie, at = tie_to(self.taken, event, self.wanted, lead, every=old.every)
        return {"event": tie, "at": at, "series": Series.of(at, None, self.editor.zone)}

    def _counted_from(self, moment: datetime) -> date:
        """The first day from then on that has, or had, one of its times."""
        since = self.editor.series.since
        is_over = (
            all(at <= max(moment, since or moment).time() for at in self.editor.clocks)
            and moment.date() == (since if moment < self.editor.local and since else self.editor.local).date()
        )
        return moment.date() + DAY * is_over

    def _only(self) -> Group | None:
        """The days or hours that are to stay, if it says "only" those."""
        taken = self.taken
        cues = cues_of(taken.said.chart, "h_only")
        clauses = {mark.clause for mark in taken.said.marks if any(mark.start == cue.start for cue in cues)}
        beside = [one for one in taken.pieces if one.clause in clauses and any(one.end >= cue.start for cue in cues)]
        kept = wanted_in(taken.said, beside, taken.now).whole
        return kept if kept.has_days or kept.has_hours else None

    def _moved_single(self) -> Series:
        assert self.known.at
        old, group = self.known.at.astimezone(self.editor.zone), self.group
        if self.wanted.recurs or self.wanted.step or group.weekdays or (group.dates[1:] and not group.is_a_range):
            return self._anew()
        day = next(reversed(group.dates), self.wanted.until or old.date())
        soon = self.wanted.length("h_in")
        at = datetime.combine(day, (self.new_clocks or [old.time()])[0], self.editor.zone) + (
            self.shift or timedelta(0)
        )
        at = self.taken.now + soon if soon and not self.new_clocks else at
        return Series.of(at, None, self.editor.zone) if at > self.taken.now and at != old else self._never()

    def _anew(self) -> Series:
        wanted = self.wanted
        if not (wanted.whole.has_hours or wanted.count("h_per_day")):
            clocks: list[Fields] = [{"hour": at.hour, "minute": at.minute, "exact": True} for at in self.editor.clocks]
            hours = (clocks[0], clocks[-1]) if wanted.step and clocks[1:] and self.editor.series.slots[1:] else None
            group = wanted.whole
            group.clocks, group.hours = [] if wanted.step else clocks, hours
            wanted.groups = [group]
        own = {day for slot in self.editor.series.slots if slot.rule for day in slot.weekdays}
        if wanted.groups and not wanted.whole.has_days and self.known.at and not self.editor.series.repeats:
            wanted.start = wanted.start or self.known.at.astimezone(self.editor.zone).date()
        if wanted.groups and not wanted.whole.has_days and 0 < len(own) < 7 and not wanted.repeat:
            wanted.groups[0].weekdays = own
        new = series_for(wanted, self.taken.now, is_a_habit=self.editor.series.repeats)
        last_day = self.editor.series.slots[0].last_day
        return (
            (Editor(new, self.taken.now).end(last_day=last_day) if last_day and not new.has_an_end else new)
            if new
            else self._never()
        )

    def _nearest_clock(self) -> frozenset[time]:
        own, new = self.editor.clocks, self.new_clocks
        if not (own[1:] and new):
            return frozenset()
        return frozenset(
            [min(own, key=lambda at: abs(datetime.combine(date.min, at) - datetime.combine(date.min, new[0])))]
        )

    def _never(self) -> Series:
        raise ValueError("it does not say what is to change")


def _in_part(own: Sequence[time], part: Fields) -> list[time]:
    start, end = PART_HOURS[part["part"]]
    found = [at for at in own if start <= at.hour < end or start <= at.hour + 24 < end]
    return found[-1:] if part["part"] == "night" else found


def _as_stretches(days: Sequence[date]) -> list[Stretch]:
    """Days in a row are one."""
    found: list[Stretch] = []
    for since, until in map(whole_day, sorted(set(days))):
        if found and found[-1][1] == since:
            since = found.pop()[0]
        found.append((since, until))
    return found


_OF_THE_SERIES: dict[str, Callable[[_Edit], Series]] = {
    name: getattr(_Edit, name)
    for name in ("skip", "resume", "once", "change", "more", "fewer", "length", "hometime", "localtime")
}
_OF_THE_REMINDER: dict[str, Callable[[_Edit], Fields | None]] = {"nag": _Edit.nag, "nonag": _Edit.nonag}
EDITS = (*_OF_THE_SERIES, *_OF_THE_REMINDER)
