"""Leaving times out of a series, putting them back, adding some, and giving it an end."""

from datetime import date, datetime, timedelta

from commands.household.asked import Asked, as_stretches, never
from commands.household.marks import cues_of
from commands.household.schedule import wanted_in
from commands.household.wanted import Group, Wanted, dates_of
from commands.series.edits import Selection, Stretch, whole_day
from commands.series.model import Series
from gate import DAY


def skip(asked: Asked) -> Series:
    """With no days named, it is for the next time or until further notice, as its words say."""
    taken, wanted, editor = asked.taken, asked.wanted, asked.editor
    named = Wanted([asked.group, wanted.left_out]).whole
    clocks = asked.own_clocks(named.clocks, named.parts)
    if not clocks and (named.clocks or (named.parts and editor.clocks[1:])):
        never()
    clocks = clocks or asked.own_clocks([], asked.mentioned.parts[:1])
    stretches, weekdays = _days_off(asked), frozenset(named.weekdays)
    if not (stretches or editor.series.repeats):
        never()
    if weekdays and not stretches and not wanted.others:
        return fewer(asked)
    if not (stretches or taken.has("h_no_end") or taken.has("h_on_hold")):
        stretches = as_stretches(asked.mentioned.dates[-1:]) or _next_times(asked, Selection((), weekdays, clocks))
    return editor.skip(Selection(stretches, weekdays, clocks if editor.clocks[1:] else frozenset()))


def _days_off(asked: Asked) -> list[Stretch]:
    """A day on which it is to come back is their end."""
    wanted, dates, stretches = asked.wanted, asked.group.dates, asked.stretches
    if wanted.until or wanted.length("h_for", "h_length") or not asked.taken.has("h_back_then"):
        return stretches
    later = (day for day in asked.mentioned.dates if len(dates) == 1 and day > dates[0])
    chart = asked.taken.said.chart
    last = [one for one in asked.taken.pieces if one.kind in ("h_date", "h_week")][1:][-1:]
    named = (
        dates_of(one.fields, asked.taken.now) for one in last if chart.has(one.start - 2, one.start, "h_back_then")
    )
    back = wanted.start or next((day for days in named for day in days), None) or next(later, None)
    return [(whole_day(dates[0])[0] if dates else asked.editor.local, whole_day(back)[0])] if back else stretches


def _next_times(asked: Asked, chosen: Selection) -> list[Stretch]:
    wanted, editor, is_narrowed = asked.wanted, asked.editor, bool(chosen.clocks or chosen.weekdays)
    is_one = bool(wanted.others) or is_narrowed or asked.taken.has("h_skips_one")
    count = wanted.count("h_next") or wanted.count("h_count") or int(is_one)
    ahead = editor.coming(chosen)[: count * max(len(chosen.weekdays), 1)]
    if not (ahead and editor.clocks[1:]):
        return as_stretches([one.local.date() for one in ahead])
    return [(ahead[0].local if is_narrowed else editor.local, ahead[-1].local + timedelta(minutes=1))]


def resume(asked: Asked) -> Series:
    stretches = asked.stretches
    is_open = asked.editor.series.open_pause and stretches and not asked.wanted.until
    return asked.editor.resume(Selection([(stretches[0][0], None)] if is_open else stretches))


def more(asked: Asked) -> Series:
    group = asked.group
    is_weekly = (
        group.bare_weekdays
        and asked.editor.series.repeats
        and not asked.editor.series.has_an_end
        and len({day for slot in asked.editor.series.slots for day in slot.weekdays}) < 7
    )
    weekdays = frozenset(group.weekdays | {day.weekday() for day in group.dates if is_weekly})
    stretches = [whole_day(day) for day in group.dates if not is_weekly] or (
        [(whole_day(asked.wanted.start)[0], None)] if asked.wanted.start else []
    )
    if not (asked.new_clocks or weekdays or group.dates):
        never()
    return asked.editor.add(Selection(stretches, weekdays), asked.new_clocks)


def fewer(asked: Asked) -> Series:
    group, left_out = asked.group, asked.wanted.left_out
    clocks = asked.own_clocks([*group.clocks, *left_out.clocks], [*group.parts, *left_out.parts]) or asked.own_clocks(
        asked.mentioned.clocks, asked.mentioned.parts[:1]
    )
    days = Wanted([group, left_out]).whole
    days = days if days.has_days or clocks else asked.mentioned
    weekdays = days.weekdays | {day.weekday() for day in days.dates if days.bare_weekdays}
    if kept := _only(asked):
        clocks, weekdays = (
            asked.own_clocks(kept.clocks, kept.parts),
            kept.weekdays | {day.weekday() for day in kept.dates},
        )
        clocks, weekdays = (
            frozenset(asked.editor.clocks) - clocks if clocks else clocks,
            set(range(7)) - weekdays if weekdays else set(),
        )
    if not (clocks or weekdays) or ((group.clocks or group.parts) and not clocks):
        never()
    since = [(whole_day(asked.wanted.start)[0], None)] if asked.wanted.start else []
    return asked.editor.drop(Selection(since, frozenset(weekdays), clocks))


def length(asked: Asked) -> Series:
    editor, wanted = asked.editor, asked.wanted
    rest = editor.series.rest(editor.zone, editor.now)
    last = rest[-1].local.date() if rest else editor.local.date()
    more = wanted.others.get("h_more", {})
    if not editor.series.repeats:
        never()
    if count := wanted.count("h_more") or wanted.count("h_count"):
        return editor.end(count=count + len(rest) * (bool(more) and asked.taken.has("h_on_top")))
    if day := wanted.until or next(reversed(asked.group.dates), None):
        return editor.end(last_day=day)
    if length := wanted.length("h_more", "h_shift"):
        return editor.end(last_day=(last if rest else _counted_from(asked, editor.local) - DAY) + length)
    if length := wanted.length("h_for", "h_length"):
        return editor.end(
            last_day=_counted_from(
                asked,
                editor.series.slots[0].start.replace(tzinfo=None)
                if rest or asked.taken.has("h_in_all")
                else editor.local,
            )
            + length
            - DAY
        )
    return editor.end() if asked.taken.has("h_no_end") and rest else never()


def _counted_from(asked: Asked, moment: datetime) -> date:
    """The first day from then on that has, or had, one of its times."""
    since = asked.editor.series.since
    is_over = (
        all(at <= max(moment, since or moment).time() for at in asked.editor.clocks)
        and moment.date() == (since if moment < asked.editor.local and since else asked.editor.local).date()
    )
    return moment.date() + DAY * is_over


def _only(asked: Asked) -> Group | None:
    """The days or hours that are to stay, if it says "only" those."""
    taken = asked.taken
    cues = cues_of(taken.said.chart, "h_only")
    clauses = {mark.clause for mark in taken.said.marks if any(mark.start == cue.start for cue in cues)}
    beside = [one for one in taken.pieces if one.clause in clauses and any(one.end >= cue.start for cue in cues)]
    kept = wanted_in(taken.said, beside, taken.now).whole
    return kept if kept.has_days or kept.has_hours else None
