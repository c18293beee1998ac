"""Giving a series other hours or days, for once or for good."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from commands import times
from commands.grammar.fields import Fields
from commands.household.asked import Asked, as_stretches, never
from commands.household.timetable import rule_for, series_for
from commands.household.trims import fewer
from commands.household.wanted import Wanted
from commands.series.edits import Editor, Selection, whole_day
from commands.series.model import Series
from gate import DAY


def once(asked: Asked) -> Series:
    editor, group = asked.editor, asked.group
    if not editor.series.repeats:
        return change(asked)
    chosen = asked.old_clocks or asked.nearest_clock()
    stretches = [(since, until) for since, until in asked.stretches if until] or as_stretches(
        asked.mentioned.dates[-1:]
    )
    to: Sequence[time] | timedelta = asked.shift or asked.new_clocks
    if not stretches:
        ahead = editor.coming(Selection(clocks=chosen, weekdays=frozenset(group.weekdays)))[
            : max(len(group.weekdays), 1)
        ]
        stretches = as_stretches([one.local.date() for one in ahead])
    selection = Selection(stretches, frozenset(group.weekdays), chosen)
    is_usual = [day for day in group.dates if editor.coming(Selection([whole_day(day)]))]
    others = [
        day
        for day in (*group.dates, *filter(None, [asked.wanted.until]))
        if day not in is_usual and day > editor.local.date()
    ]
    if (
        len(others) == 1
        and not group.is_a_range
        and len(editor.series.slots) == 1
        and not (asked.wanted.until and not group.dates and to)
    ):
        # To a day on which it does not come.
        nearest = min(editor.coming(), key=lambda one: abs(one.local.date() - others[0]))
        return editor.move_once(
            Selection([whole_day(is_usual[0] if is_usual else nearest.local.date())]), to, others[0]
        )
    if not to:
        raise ValueError("no new hour")
    return editor.move_once(selection, to)


def change(asked: Asked) -> Series:
    editor, wanted, group = asked.editor, asked.wanted, asked.group
    if not editor.series.repeats:
        return _moved_single(asked)
    if wanted.step or wanted.count("h_per_day") or wanted.groups[1:]:
        return _anew(asked)
    since = _from_when(asked)
    dates = [*group.dates, *([wanted.until] if wanted.until and not group.dates else [])]
    own = {day for slot in editor.series.slots if slot.rule for day in slot.weekdays}
    weekdays = group.weekdays | ({day.weekday() for day in dates} if group.bare_weekdays or len(own) == 1 else set())
    to: Sequence[time] | timedelta = asked.shift or asked.new_clocks
    old = Wanted([asked.mentioned, wanted.left_out]).whole
    swapped = (
        old.weekdays
        | {day.weekday() for day in old.dates}
        | (weekdays if len(weekdays) == 2 and asked.taken.has("h_instead") else set())
    ) & own
    if dates and not group.bare_weekdays and not asked.taken.has("f_for_good") and len(own) > 1:
        return once(asked)
    if own < weekdays and asked.taken.has("h_instead"):
        weekdays -= own
    if 1 < len(own) < 7 and len(swapped) == len(weekdays - own) == 1 and not wanted.repeat:
        weekdays = (own | weekdays) - swapped
    is_some = weekdays and weekdays < own and to and not asked.taken.has("h_only")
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
        return editor.repeat(rule_for(repeat, days, first) or "", first, asked.new_clocks)
    if not to:
        return fewer(asked) if wanted.left_out.has_days else never()
    if dates and not is_some and not weekdays and asked.taken.act == "change" and not asked.taken.has("f_for_good"):
        return once(asked)
    chosen = asked.old_clocks or (frozenset() if asked.shift or asked.new_clocks[1:] else asked.nearest_clock())
    return editor.retime(Selection(since.stretches, frozenset(weekdays if is_some else ()), chosen), to)


def _moved_single(asked: Asked) -> Series:
    assert asked.known.at
    old, group = asked.known.at.astimezone(asked.editor.zone), asked.group
    if asked.wanted.recurs or asked.wanted.step or group.weekdays or (group.dates[1:] and not group.is_a_range):
        return _anew(asked)
    day = next(reversed(group.dates), asked.wanted.until or old.date())
    soon = asked.wanted.length("h_in")
    at = datetime.combine(day, (asked.new_clocks or [old.time()])[0], asked.editor.zone) + (
        asked.shift if asked.shift and not asked.new_clocks else timedelta(0)
    )
    at = asked.taken.now + soon if soon and not asked.new_clocks else at
    return Series.of(at, None, asked.editor.zone) if at > asked.taken.now and at != old else never()


def _anew(asked: Asked) -> Series:
    wanted = asked.wanted
    if not (wanted.whole.has_hours or wanted.count("h_per_day")):
        clocks: list[Fields] = [{"hour": at.hour, "minute": at.minute, "exact": True} for at in asked.editor.clocks]
        hours = (clocks[0], clocks[-1]) if wanted.step and clocks[1:] and asked.editor.series.slots[1:] else None
        group = wanted.whole
        group.clocks, group.hours = [] if wanted.step else clocks, hours
        wanted.groups = [group]
    own = {day for slot in asked.editor.series.slots if slot.rule for day in slot.weekdays}
    if wanted.groups and not wanted.whole.has_days and asked.known.at and not asked.editor.series.repeats:
        wanted.start = wanted.start or asked.known.at.astimezone(asked.editor.zone).date()
    if wanted.groups and not wanted.whole.has_days and 0 < len(own) < 7 and not wanted.repeat:
        wanted.groups[0].weekdays = own
    new = series_for(wanted, asked.taken.now, is_a_habit=asked.editor.series.repeats)
    last_day = asked.editor.series.slots[0].last_day
    return (
        (Editor(new, asked.taken.now).end(last_day=last_day) if last_day and not new.has_an_end else new)
        if new
        else never()
    )


def _from_when(asked: Asked) -> Selection:
    """Empty if neither an old time nor a new one comes before the day that it names."""
    editor, start = asked.editor, asked.wanted.start
    if start is None:
        return Selection()
    midnight = whole_day(start)[0]
    has_a_new_one = any(datetime.combine(start - DAY, at) > editor.local for at in asked.new_clocks)
    is_later = has_a_new_one or editor.coming(Selection([(editor.local, midnight)]))
    return Selection([(midnight, None)] if is_later else [])
