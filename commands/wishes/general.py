"""A wish with no subject: quiet, only urgent things, or another time zone for a while."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time

from commands import times
from commands.types import QuietHours, SetRule
from commands.wishes.audit import has_unused_clocks, has_unused_names, has_unused_times, speaks_of_a_time
from commands.wishes.effects import Ask, Force
from commands.wishes.marks import WORD, Clause, Mark
from commands.wishes.parts import Wish
from commands.wishes.periods import MIDNIGHT, MORNING, Leaning, Period, period_of
from commands.wishes.readings import Reading, adds, by_event, rule, unkeepable
from commands.wishes.slots import CLOCKS, DAYS, times_of
from gate import WEEKDAYS, How

_HOWS = {Ask.DIGEST: How.DIGEST, Ask.ONLY_URGENT: How.URGENT_ONLY}
_OF_SOMETHING = (Ask.ALWAYS, Ask.WAKE, Ask.NO_EMERGENCY, Ask.MAINTENANCE, Ask.WANTED, Ask.TELL)
_EVENING_HOUR = 18
_FEW_STRAYS = _FEW_CLAUSES = 3
# Going to bed at any other hour is a nap, whose end nobody can guess.
_BEDTIME, _DAYBREAK = time(19), time(4)


def for_everything(wish: Wish, now: datetime) -> Reading | None:
    effect = wish.leading
    ask = effect.ask if effect and effect.force >= Force.EVERYDAY else None
    if ask in _OF_SOMETHING and effect and effect.force is Force.PLAIN:
        return None
    if (
        ask is Ask.MUTE
        and wish.main
        and wish.main.clause.cues("quiet_noun")
        and not any(one.ask is Ask.QUIET and one.force for one in wish.effects)
        and wish.main.clause.first("quiet")
    ):
        # "Skip the quiet tonight" asks for anything but quiet.
        return None
    is_asked = bool(effect and ask and ask not in _OF_SOMETHING) and (
        _is_of_the_bot(wish) or (ask is not Ask.MUTE and bool(wish.cues("occupied")))
    )
    marks = [
        mark
        for mark in times_of(wish, borrows=True)
        if not mark["bare"] or _is_beside_its_cause(wish, mark, is_asked=is_asked)
    ]
    # The hour of "my flight is at 3" is no edge of the quiet.
    marks = [
        mark
        for mark in marks
        if mark.kind != "t_at"
        or wish.marks("t_length", "t_till", "t_from", "t_till_date")
        or len(wish.marks("t_at")) == 2
    ]
    if is_asked and any(mark.kind == "t_holidays" for mark in marks):
        return unkeepable("holidays")
    if not is_asked and (zone := _zone(wish, marks, now)):
        return zone
    period, event = _period(wish, marks, now), by_event(wish)
    if not (period or event):
        return _without_a_time(wish, ask, now) if is_asked else None
    is_sure = is_asked or ((bool(event) or not marks or _has_an_end(marks)) and _is_evidently_occupied(wish))
    if not (is_sure or _may_be_occupied(wish, marks)):
        return None
    how = _HOWS.get(ask, How.HOLD) if ask else How.HOLD
    night = _as_quiet_hours(wish, period) if how is How.HOLD and not (event or wish.exceptions) else None
    is_lacking = (
        bool(period.open_end and has_unused_clocks(wish, marks))
        or has_unused_times(wish, marks, has_event=bool(event))
        or has_unused_names(wish, ())
    )
    return Reading(
        night or rule(wish, how, period, **event), is_sure and not (period.is_guessed or is_lacking), is_lacking
    )


def _is_of_the_bot(wish: Wish) -> bool:
    """ "Cancel dinner tonight" is an order too, but not about messages."""
    effect = wish.leading
    assert effect and wish.main
    says_all = wish.main.clause.first("everything_word", "nothing_word", "message_word", "tell") or wish.cues(
        "phone_word"
    )
    return effect.force is Force.PLAIN or bool(says_all) or not wish.main.clause.first(WORD)


def _has_an_end(marks: Sequence[Mark]) -> bool:
    return any(mark.kind in CLOCKS for mark in marks)


def _is_beside_its_cause(wish: Wish, length: Mark, *, is_asked: bool) -> bool:
    """A length with no "for" counts only beside a wish or an occupation: "dnd 2h", "driving 20 min"."""
    chart = wish.parts[0].clause.chart
    near = range(max(0, length.start - 3), min(chart.size, length.end + 4))
    is_wished = any(one.mark.end in near and one.force >= Force.EVERYDAY for one in wish.effects if not one.lifts)
    is_their_own = is_asked and any(length in part.times and part.clause.cues("i_am") for part in wish.parts)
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
    clocks = [
        mark
        for part in wish.parts
        if not part.is_past
        for mark in part.times
        if mark.kind in ("t_at", "t_before", "t_from")
    ]
    edges = [mark["at"] or mark["start"] or mark["end"] for mark in clocks]
    if len(edges) != 2 or not (
        wish.cues("night_word")
        or wish.has_cue("occupied", "sleep")
        or any(mark["nightly"] for mark in wish.marks("quiet"))
    ):
        return []
    hours = Mark("t_hours", clocks[0].start, clocks[1].end, {"start": edges[0], "end": edges[1]})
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
    """ "Nothing before two" is for every day, unless it comes with the story of this one."""
    if wish.cues("of_today") or any(cue.get("firm") and not cue.get("sleep") for cue in wish.cues("occupied")):
        return True
    if wish.has_cue("occupied", "habit"):
        return False
    ends = [times.next_moment(mark["end"], now) for mark in marks if mark.kind == "t_before"]
    if any(end and end.date() == now.date() and end.hour < _EVENING_HOUR for end in ends):
        return any(part.clause.first(WORD) for part in wish.remarks)
    is_plain = wish.leading is not None and wish.leading.force is Force.PLAIN
    return wish.strays > _FEW_STRAYS and not (is_plain or wish.cues("request"))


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
    if wish.exceptions and (
        any(word.known.weight for word in wish.marks(WORD)) or any(one.topic for one in wish.exceptions)
    ):
        return Reading(
            rule(wish, How.HOLD, Period(until=times.elapse(now, times.DAY))),
            len(wish.parts) <= _FEW_CLAUSES and wish.strays <= _FEW_STRAYS,
        )
    is_conditional = any(mark["recurs"] for part in wish.asking for mark in part.clause.all("condition"))
    return unkeepable("condition") if is_conditional and not wish.marks("t_open") else None


def _signs(wish: Wish) -> int:
    """Of someone who wants peace: what they are doing, a word about the phone, a word of refusal."""
    is_hinted = any(
        one.ask in (Ask.QUIET, Ask.DONT_TELL, Ask.HOLD, Ask.DONT_WAKE, Ask.UNWANTED) for one in wish.effects
    )
    return wish.has_cue("occupied", "firm") + bool(wish.cues("phone_word")) + is_hinted


def _is_evidently_occupied(wish: Wish) -> bool:
    """Whoever tells this bot that they are driving for 20 minutes wants one thing of it."""
    is_own = any(_is_of_the_writer(part.clause) for part in wish.parts if not part.is_past)
    is_plain_no = any(one.ask is Ask.DONT_TELL and one.force for one in wish.effects) and wish.strays <= _FEW_STRAYS
    return is_own or is_plain_no or (_signs(wish) > 1 and not wish.cues("telling_of"))


def _is_of_the_writer(clause: Clause) -> bool:
    """It tells what they are doing, and has no other subject: "I'm driving", or just "driving"."""
    doing = next((cue for cue in clause.cues("occupied") if cue.fields.get("firm")), None)
    if doing is None or clause.cues("telling_of", before=doing.start):
        return False
    others = [mark for mark in clause.all(WORD, "it_word", "mute", "wanted_word") if mark.end <= doing.start]
    return not others or bool(clause.cues("i_am", before=doing.end))


def _may_be_occupied(wish: Wish, marks: Sequence[Mark]) -> bool:
    kinds = {mark.kind for mark in marks}
    is_own = any(part.clause.cues("i_am") and not part.is_past for part in wish.parts)
    is_own |= "t_hours" in kinds and bool(wish.cues("phone_word") and wish.marks("i_word"))
    is_own &= not wish.cues("telling_of") or bool(wish.cues("phone_word"))
    has_clocks = not kinds.isdisjoint(("t_hours", "t_till", "t_before", "t_from"))
    if has_clocks or not kinds.isdisjoint(("t_length", "t_dates", "t_till_date")):
        return _signs(wish) > 1 or (is_own and (has_clocks or _signs(wish) > 0 or bool(wish.cues("occupied"))))
    return is_own and "t_date" in kinds and (wish.has_cue("occupied", "leave") or _signs(wish) > 1)


def _as_quiet_hours(wish: Wish, period: Period) -> QuietHours | None:
    """Daily hours are quiet hours, and one edge alone moves the night's."""
    if len(period.when) != 1 or period.since or period.until or period.when[0].during or adds(wish):
        return None
    window, is_named = period.when[0], any(mark["nightly"] for mark in wish.marks("quiet"))
    if window.days not in ((), WEEKDAYS[:5], WEEKDAYS[5:]) or not window.has_hours:
        return None
    is_an_edge = {"start": window.end <= time(12), "end": not time(3) < window.start < _BEDTIME}
    if period.open_end and not (is_named or is_an_edge[period.open_end]):
        return None
    edges = {"start": f"{window.start:%H:%M}", "end": f"{window.end:%H:%M}"}
    days = {WEEKDAYS[:5]: "weekdays", WEEKDAYS[5:]: "weekends"}.get(window.days)
    instead = is_named and adds(wish) is False and not window.is_night
    return QuietHours.model_validate(
        {end: at for end, at in edges.items() if end != period.open_end} | {"days": days, "instead": instead}
    )


def _zone(wish: Wish, marks: Sequence[Mark], now: datetime) -> Reading | None:
    """As in "I'm in New York from Wednesday to Saturday"."""
    # "New York" has York in it.
    found = [cue for part in wish.parts for cue in part.clause.cues("in_place") if "zone" in cue.fields]
    places = [
        cue.fields["zone"]
        for cue in found
        if not any(
            one.start <= cue.start and one.end - one.start > cue.end - cue.start and one.end >= cue.end for one in found
        )
    ]
    days = [mark for mark in marks if mark.kind in (*DAYS, "t_length") and (mark["first"] or {}).get("ahead") != 0]
    is_own = (wish.cues("i_will_be") or wish.cues("zone_word")) and not any(part.is_past for part in wish.parts)
    if len(places) != 1 or not days or not is_own or _signs(wish) > 1 or wish.marks("t_hours", "t_till"):
        return None
    period = period_of(days, now, Leaning())
    if period.when:
        return None
    is_a_stay = period.until is None or period.until - (period.since or now) > times.DAY
    return Reading(SetRule(how=How.ZONE, timezone=places[0], since=period.since, until=period.until), is_a_stay)
