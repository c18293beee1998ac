"""A wish with no subject: quiet, the digest, or only urgent things."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time

from commands import times
from commands.types import QuietHours
from commands.wishes.message.effects import Ask, Force
from commands.wishes.message.marks import CLOCKS, SAYING_ALL, WORD, Mark
from commands.wishes.message.wish import Wish
from commands.wishes.rules.audit import has_unused_clocks, has_unused_names, has_unused_times, speaks_of_a_time
from commands.wishes.rules.borrowing import times_of
from commands.wishes.rules.occupation import is_evidently_occupied, may_be_occupied
from commands.wishes.rules.readings import Reading, adds, by_event, rule, unkeepable
from commands.wishes.rules.zones import in_another_zone
from commands.wishes.when.periods import Period, period_of
from commands.wishes.when.pieces import MIDNIGHT, MORNING, Leaning
from gate import WEEKDAYS, How

_HOWS = {Ask.DIGEST: How.DIGEST, Ask.ONLY_URGENT: How.URGENT_ONLY}
_OF_SOMETHING = (Ask.ALWAYS, Ask.WAKE, Ask.NO_EMERGENCY, Ask.MAINTENANCE, Ask.WANTED, Ask.TELL)
_EVENING_HOUR = 18
_FEW_CLAUSES = 3
# Going to bed at any other hour is a nap, whose end nobody can guess.
_BEDTIME, _DAYBREAK = time(19), time(4)


def for_everything(wish: Wish, now: datetime) -> Reading | None:
    ask = wish.leading.ask if wish.leading and wish.force >= Force.EVERYDAY else None
    if (ask in _OF_SOMETHING and wish.force is Force.PLAIN) or (ask is Ask.MUTE and _is_against_quiet(wish)):
        return None
    is_asked = ask is not None and ask not in _OF_SOMETHING and _is_of_the_bot(wish, ask)
    marks = _times(wish, is_asked=is_asked)
    if is_asked and any(mark.kind == "t_holidays" for mark in marks):
        return unkeepable("holidays")
    if not is_asked and (zone := in_another_zone(wish, marks, now)):
        return zone
    if not (is_asked or is_evidently_occupied(wish) or may_be_occupied(wish, marks)):
        return None
    period, event = _period(wish, marks, now), by_event(wish)
    if not (period or event):
        return _without_a_time(wish, ask, now) if is_asked else None
    has_an_end = bool(event) or not marks or _has_an_end(marks)
    is_sure = is_asked or (has_an_end and is_evidently_occupied(wish))
    if not (is_sure or may_be_occupied(wish, marks)):
        return None
    how = _HOWS.get(ask, How.HOLD) if ask else How.HOLD
    night = _as_quiet_hours(wish, period) if how is How.HOLD and not (event or wish.exceptions) else None
    is_lacking = has_unused_times(wish, marks, has_event=bool(event)) or has_unused_names(wish, ())
    is_lacking |= period.open_end is not None and has_unused_clocks(wish, marks)
    # Every night to come is too much to change on a story.
    is_inferred_night = night is not None and period.when[0].is_night and not is_asked and wish.is_wordy
    is_sure &= not (period.is_guessed or is_lacking or is_inferred_night)
    return Reading(night or rule(wish, how, period, **event), is_sure, is_lacking)


def _is_against_quiet(wish: Wish) -> bool:
    """As in "skip the quiet tonight"."""
    is_named = wish.main is not None and wish.main.clause.cues("quiet_noun") and wish.main.clause.first("quiet")
    return bool(is_named) and not any(one.ask is Ask.QUIET and one.force for one in wish.effects)


def _is_of_the_bot(wish: Wish, ask: Ask) -> bool:
    """An order such as "cancel dinner tonight" is not about messages."""
    assert wish.main
    if wish.force is Force.PLAIN or wish.cues("phone_word") or (ask is not Ask.MUTE and wish.cues("occupied")):
        return True
    return bool(wish.main.clause.first(*SAYING_ALL, "tell")) or not wish.main.clause.first(WORD)


def _times(wish: Wish, *, is_asked: bool) -> list[Mark]:
    marks = times_of(wish, borrows=True)
    has_a_start = any(mark.kind == "t_from" for mark in marks)
    marks = [
        mark for mark in marks if not mark["bare"] or has_a_start or _is_beside_its_cause(wish, mark, is_asked=is_asked)
    ]
    # The hour of "my flight is at 3" is no edge of the quiet, unless there is another edge.
    has_another = wish.marks("t_length", "t_till", "t_from", "t_till_date") or len(wish.marks("t_at")) == 2
    return [mark for mark in marks if mark.kind != "t_at" or has_another]


def _has_an_end(marks: Sequence[Mark]) -> bool:
    return any(mark.kind in CLOCKS for mark in marks)


def _is_beside_its_cause(wish: Wish, length: Mark, *, is_asked: bool) -> bool:
    """A length with no "for" counts only beside a wish or an occupation: "dnd 2h", "driving 20 min"."""
    chart = wish.chart
    near = range(max(0, length.start - 3), min(chart.size, length.end + 4))
    is_wished = any(one.mark.end in near and one.force >= Force.EVERYDAY for one in wish.effects if not one.lifts)
    # "I've worked three weeks" is no length for the quiet, as "I'm at the notary an hour" is.
    is_short = (length["length"] or {}).keys() <= {"hours", "minutes", "cost"}
    is_their_own = (
        is_asked and is_short and any(length in part.times and part.clause.cues("i_am") for part in wish.parts)
    )
    return is_wished or is_their_own or chart.has(near.start, near.stop, "occupied")


def _period(wish: Wish, marks: list[Mark], now: datetime) -> Period:
    asks = {effect.ask for effect in wish.effects}
    sleep = wish.has_cue("occupied", "sleep") or Ask.DONT_WAKE in asks
    leaning = Leaning(_is_a_habit(wish, marks, now), sleep, inverse=Ask.ONLY_THEN in asks, is_general=True)
    period = period_of(marks, now, leaning)
    if period.open_end and (night := _both_edges(wish, marks)):
        period = period_of(night, now, replace(leaning, sleep=True))
    if not period.when and any(mark.kind == "t_hours" for mark in marks):
        # Hours that span the night, with no day, are meant for every night.
        nightly = period_of(marks, now, replace(leaning, recurs=True))
        period = nightly if nightly.when and nightly.when[0].is_night and not nightly.until else period
    if not period and wish.has_cue("occupied", "for_the_night") and not _DAYBREAK <= now.time() < _BEDTIME:
        return Period(until=times.next_moment({"hour": MORNING.hour, "exact": True}, now))
    if period.since and not (period.until or period.when):
        return replace(period, until=period.since + times.DAY, is_guessed=True)
    return _to_the_morning(period, marks, now)


def _both_edges(wish: Wish, marks: Sequence[Mark]) -> list[Mark]:
    """As in "I'm never in bed before one, and never up before nine"."""
    clocks = [mark for mark in wish.times if mark.kind in ("t_at", "t_before", "t_from")]
    is_of_the_night = wish.cues("night_word") or wish.has_cue("occupied", "sleep") or wish.has_flag("nightly", "quiet")
    if len(clocks) != 2 or not is_of_the_night or all(mark.kind == "t_from" for mark in clocks):
        return []
    start, end = (mark["at"] or mark["start"] or mark["end"] for mark in clocks)
    hours = Mark("t_hours", clocks[0].start, clocks[1].end, {"start": start, "end": end})
    return [hours, *(mark for mark in marks if mark.kind not in (*CLOCKS, "t_at"))]


def _is_a_habit(wish: Wish, marks: Sequence[Mark], now: datetime) -> bool:
    """For hours with no day: "never between 12 and 1", "quiet hours", "I sleep from 2 to 4"."""
    kinds = {mark.kind for mark in marks}
    if any(mark["habit"] or mark["nightly"] for mark in wish.marks("not_word", "constantly", "quiet")):
        return not kinds.isdisjoint(("t_hours", "t_from", "t_before", "t_till"))
    if "t_hours" in kinds:
        return wish.has_cue("occupied", "habit")
    return any(mark["onward"] or mark.kind == "t_before" for mark in marks) and not _is_of_today(wish, marks, now)


def _is_of_today(wish: Wish, marks: Sequence[Mark], now: datetime) -> bool:
    """A wish for "nothing before two" is for every day, unless it comes with the story of this one."""
    if wish.cues("of_today") or any(cue.get("firm") and not cue.get("sleep") for cue in wish.cues("occupied")):
        return True
    if wish.has_cue("occupied", "habit"):
        return False
    ends = [times.next_moment(mark["end"], now) for mark in marks if mark.kind == "t_before"]
    if any(end and end.date() == now.date() and end.hour < _EVENING_HOUR for end in ends):
        return any(part.clause.first(WORD) for part in wish.remarks)
    return wish.is_wordy and not (wish.force is Force.PLAIN or wish.cues("request"))


def _to_the_morning(period: Period, marks: Sequence[Mark], now: datetime) -> Period:
    """Whole days of quiet that have begun, or a weekend that is about to, last until the morning after."""
    if period.when or period.until is None or period.until.time() != MIDNIGHT or _has_an_end(marks):
        return period
    is_weekend = any(mark["more_days"] or mark.kind == "t_days" for mark in marks)
    if period.since and not (is_weekend and period.since - now < times.DAY):
        return period
    return replace(period, since=None, until=period.until.replace(hour=MORNING.hour))


def _without_a_time(wish: Wish, ask: Ask | None, now: datetime) -> Reading | None:
    if ask is Ask.ONLY_URGENT or (ask is Ask.DIGEST and wish.marks("everything_word")):
        return Reading(rule(wish, _HOWS[ask], Period()), not speaks_of_a_time(wish))
    is_known = any(word.known.weight for word in wish.marks(WORD)) or any(one.topic for one in wish.exceptions)
    if wish.exceptions and is_known:
        is_brief = len(wish.parts) <= _FEW_CLAUSES and not wish.is_wordy
        return Reading(rule(wish, How.HOLD, Period(until=times.elapse(now, times.DAY))), is_brief)
    is_conditional = any(mark["recurs"] for part in wish.asking for mark in part.clause.all("condition"))
    return unkeepable("condition") if is_conditional and not wish.marks("t_open") else None


def _as_quiet_hours(wish: Wish, period: Period) -> QuietHours | None:
    """Daily hours are quiet hours, and one edge alone moves the night's."""
    if len(period.when) != 1 or period.since or period.until or period.when[0].during or adds(wish):
        return None
    window, is_named = period.when[0], wish.has_flag("nightly", "quiet")
    if window.days not in ((), WEEKDAYS[:5], WEEKDAYS[5:]) or not window.has_hours:
        return None
    is_an_edge = {"start": window.end <= time(12), "end": not time(3) < window.start < _BEDTIME}
    if period.open_end and not (is_named or is_an_edge[period.open_end]):
        return None
    edges = {"start": f"{window.start:%H:%M}", "end": f"{window.end:%H:%M}"}
    days = {WEEKDAYS[:5]: "weekdays", WEEKDAYS[5:]: "weekends"}.get(window.days)
    instead = is_named and adds(wish) is False and not window.is_night
    said = {end: at for end, at in edges.items() if end != period.open_end}
    return QuietHours.model_validate(said | {"days": days, "instead": instead})
