"""The new time in a follow-up: which of its times is the wanted one, and what that makes of the old."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from dateutil.rrule import rrulestr

from commands import times
from commands.followups.marks import TIMES, WORD, Mark, Marks
from commands.grammar.fields import COST, Fields, merge
from commands.types import Remind

_ASKING = ("f_move", "f_remind", "f_propose", "f_also", "f_once")
_BETWEEN = ("f_small", "f_it", "f_link", "f_article", "f_item", "f_last", "f_all", "f_which")
# A time that scores less is only mentioned.
ASKED, PLAIN = 3, 1
_NEAR, _EARLY_HOUR, _LATE_HOUR = timedelta(hours=3), 7, 22
_MOST_HOURS, _MANY_STRAYS = 24, 6
DAY_MINUTES = 24 * 60
_HOUR = timedelta(hours=1)


class NewTime(NamedTuple):
    said: Fields
    """As `commands.times` takes it. It may also have a `shift`, a bare `length` or `number`, and days `left_out`."""
    score: int
    clause: int
    more: Sequence[Fields] = ()
    """Other hours that are wanted as well: "at 1, and again at 9"."""


def new_time(said: Marks, pointers: Sequence[Mark] = (), named: int = 0) -> NewTime | None:
    """`named` words are accounted for as a thing's name."""
    marks = [mark for mark in said.all(*TIMES, "f_number", "f_item") if mark not in pointers and not mark["of_lines"]]
    refused = [mark for mark in marks if _is_refused(said, mark)]
    scores = {mark.start: score_of(said, mark, named) for mark in marks}
    wanted = [mark for mark in marks if mark not in refused]
    left_out = {"left_out": days} if (days := _days_left_out(refused)) else {}
    if left_out and not any(mark["when"] and "freq" in mark["when"] for mark in wanted):
        # "Fine today, but not at weekends" takes days out. "Tomorrow, not today" has said what it wants.
        is_plain = len(said.all(WORD, clause=refused[0].clause)) <= named + 1
        if not wanted or (
            all("freq" in one or one.get("weekday", ())[1:] for one in days)
            and max(scores[mark.start] for mark in wanted) < ASKED + 2
        ):
            return NewTime(left_out, ASKED if is_plain else 0, refused[0].clause)
    if not wanted:
        return None
    best = max(wanted, key=lambda mark: (scores[mark.start], mark.start))
    is_alone = {mark.clause for mark in wanted if not said.all(WORD, clause=mark.clause)}
    parts = [
        mark
        for mark in wanted
        if mark.clause in {best.clause, *is_alone} and (mark is best or _may_be_a_part(said, mark))
    ]
    fields: Fields = {}
    for part in sorted(
        parts, key=lambda mark: (mark.clause != best.clause, _says_little(mark), -scores[mark.start], -mark.start)
    ):
        if not _is_a_rival(fields, _fields(part)):
            fields = merge(fields, _fields(part)) or fields
    more = [_fields(mark) for mark in wanted if mark is not best and _is_joined(said, mark, best)]
    if "f_that_day" in said.chart.concepts and not times.has_day(fields):
        # "I'm paid on Friday, so that day at 9."
        day = next((_fields(mark) for mark in wanted if times.has_day(_fields(mark))), {})
        fields = {**{name: value for name, value in day.items() if name in times.DAY_FIELDS}, **fields}
    on_some_days: Fields = left_out if "freq" in fields and all("weekday" in one for one in days) else {}
    if "weekday" in fields and "freq" not in fields and days:
        on_some_days = {"in_place_of": tuple(day for one in days for day in one.get("weekday", ()))}
    score = max(scores[best.start] + 2 * bool(refused), ASKED if more else scores[best.start])
    return NewTime({**fields, **on_some_days}, score, best.clause, more)


def _is_joined(said: Marks, one: Mark, other: Mark) -> bool:
    """Both are hours, with only an "and" or the like between them."""
    first, last = sorted((one, other), key=lambda mark: mark.start)
    between = {mark.kind for mark in said.marks if first.end <= mark.start < last.start} - {"f_small"}
    are_hours = all(_fields(mark).keys() & {"hour", "number"} for mark in (one, other))
    return are_hours and bool(between) and between <= {"f_and", "f_also"}


def _may_be_a_part(said: Marks, mark: Mark) -> bool:
    """A number before a noun counts things."""
    following = said.after(mark.end)
    return mark.kind in TIMES or following is None or following.kind != WORD or following.clause != mark.clause


def _says_little(mark: Mark) -> bool:
    return _fields(mark).keys() in ({"half"}, {"length"})


def _is_refused(said: Marks, mark: Mark) -> bool:
    """As in "not at 5", "from 5 to 6" and "at weekends there is no need"."""
    last = said.before(mark.start, "f_small", "f_and", "f_link")
    if last and last.kind in TIMES and last.clause == mark.clause and said.flagged("f_not", "excepts"):
        return _is_refused(said, last)
    is_old = said.chart.has(max(mark.start - 1, 0), mark.start, "f_from") and bool(said.after(mark.end))
    is_needless = any(one.clause == mark.clause for one in said.wanted("f_take_back", "f_remove"))
    is_needless = is_needless and not any(
        one.clause == mark.clause for one in said.wanted("f_remind") if not one["as_noun"]
    )
    return said.is_negated(mark) or is_old or is_needless


def _days_left_out(refused: Sequence[Mark]) -> tuple[Fields, ...]:
    return tuple(said for mark in refused if times.has_day(said := mark["when"] or {}) and not times.has_clock(said))


def score_of(said: Marks, mark: Mark, named: int = 0) -> int:
    """How plainly the words around a time ask for it."""
    last, following = said.before(mark.start, *_BETWEEN), said.after(mark.end, "f_small", *TIMES)
    last = last if last and last.clause == mark.clause else None
    following = following if following and following.clause == mark.clause else None
    strays, all_strays = (max(len(said.all(WORD, clause=clause)) - named, 0) for clause in (mark.clause, None))
    is_asked = last is not None and (
        last.kind in _ASKING or bool(last["firm"]) or (last.kind == "f_and" and said.opens_with_and)
    )
    is_approved = following is not None and (following.kind in ("f_verdict", "f_also") or bool(following["firm"]))
    has_a_verb = bool(said.all("f_move", "f_remind", "f_propose", "f_verdict", clause=mark.clause))
    is_told = strays > 0 and said.clause_has(mark.clause, "f_story")
    is_approved = is_approved and not (is_told and following is not None and following.kind == "f_also")
    has_a_verb = has_a_verb and strays <= _MANY_STRAYS // 2
    score = 3 if is_asked or is_approved else 2 * has_a_verb
    score += (3 if strays == 0 else 1 if strays == 1 else 0) + (mark.kind == "f_shift")
    score += bool(said.all("f_correct", "f_also", clause=mark.clause))
    if is_asked or is_approved:
        return score
    if said.all("f_not", clause=mark.clause) and strays:
        score = min(score, 0)  # "I haven't got the car tomorrow" may be the very time not to take.
    is_a_limit = said.chart.has(max(mark.start - 1, 0), mark.start, "f_until") and not has_a_verb
    is_a_count = mark.kind not in TIMES and strays > 0 and not (has_a_verb and _may_be_a_part(said, mark))
    # In a long message that asks for nothing, a time between two commas is still only a part of the story.
    is_in_prose = all_strays > _MANY_STRAYS and not (has_a_verb or said.all("f_correct") or mark.kind == "f_shift")
    return score - 3 * (is_a_limit + is_told + is_a_count + is_in_prose)


def _fields(mark: Mark) -> Fields:
    if mark.kind == "f_number":
        return {"number": mark["n"]}
    if mark.kind == "f_item":
        return {"day": mark["items"][0]}
    if mark.kind == "f_shift":
        return {"shift": times.length_minutes(mark["length"]) * (-1 if mark["back"] else 1), **(mark["when"] or {})}
    if mark.kind == "f_length":
        return {"length": mark["length"]}
    return {name: value for name, value in mark["when"].items() if name not in (COST, "old", "doubtful", "same_time")}


def _is_a_rival(one: Fields, other: Fields) -> bool:
    """Two ways to say the hour, or the day, do not add up."""
    by_days = all(said.get("shift", 0) % DAY_MINUTES == 0 for said in (one, other))
    clocks = {
        "hour",
        "number",
        "length",
        "after",
        *([] if by_days and "shift" not in one.keys() & other else ["shift"]),
    }
    are_days = times.has_day(one) and times.has_day(other) and "week" not in {*one, *other}
    are_days &= not any(said.keys() <= {"freq", "interval"} for said in (one, other))  # "On 14 April, every year".
    is_a_length_and_a_day = ("length" in one and times.has_day(other)) or ("length" in other and times.has_day(one))
    return are_days or is_a_length_and_a_day or not (clocks.isdisjoint(one) or clocks.isdisjoint(other))


def from_now(said: Fields, now: datetime, counted_in: str | None, usual: datetime | None = None) -> datetime | None:
    """When to bring something back. On another day it comes at the hour of `usual`."""
    said = _with_its_unit(said, counted_in)
    if "shift" in said:
        return times.elapse(now, timedelta(minutes=said["shift"])) if said["shift"] > 0 else None
    if usual and not times.has_clock(said) and times.has_day(said):
        said = {**said, **_clock_of(usual.astimezone(now.tzinfo))}
    return None if said.keys() & {"freq", "left_out"} else times.next_moment(said, now)


def retimed(
    old: Remind, said: Fields, now: datetime, counted_in: str | None = None, *, once: bool = False
) -> Remind | None:
    """With what is said in place of what it had, and the rest as it was. None if that names no time to come."""
    said = dict(_with_its_unit(said, counted_in))
    replaced = said.pop("in_place_of", ())
    if replaced and (days_of_it := times.pattern_of(old.repeat).get("weekday")):
        said["weekday"] = (*(day for day in days_of_it if day not in replaced), *said["weekday"])
    if old.at is None:
        when = times.schedule(said, now) if said.keys() - {"shift", "left_out"} else None
        return old.model_copy(update={"at": when.at, "repeat": when.repeat or old.repeat}) if when else None
    at = old.at.astimezone(now.tzinfo)
    pattern = {} if once else times.pattern_of(old.repeat)
    if "shift" in said or said.get("after", {}).keys() & {"seconds", "minutes", "hours"}:
        moved = at + timedelta(minutes=said["shift"]) if "shift" in said else times.next_moment(said, now)
        if moved is None:
            return None
        rest = {name: value for name, value in said.items() if name not in ("shift", "after")}
        is_another_day = moved.date() != at.date()
        day = {"weekday": (moved.weekday(),)} if len(pattern.get("weekday", ())) == 1 else _day_of(moved)
        clock = {} if rest.keys() & {"hour", "part"} else _clock_of(moved)
        said = {**(day if is_another_day and not times.has_day(rest) else {}), **clock, **rest}
    if "left_out" in said and (skipping := _without_the_next(old, said, now)):
        return skipping
    days = (
        _repeating(at, pattern, said, now)
        if pattern or "freq" in said
        else _one_day(at, said, now, was_a_series=bool(old.repeat))
    )
    if days is None:
        return None
    # "Tomorrow at 8", "and every day" begins tomorrow.
    start = max(now, at.replace(hour=0, minute=0) - timedelta(seconds=1)) if "freq" in said and not pattern else now
    found = (times.schedule({**days, **clock}, start) for clock in _clocks(at, said))
    if (when := next(filter(None, found), None)) is None:
        return None
    count = [part for part in (old.repeat or "").split(";") if part.startswith("COUNT=") and "ending" not in said]
    repeat = ";".join([when.repeat, *count]) if when.repeat else None
    return old.model_copy(update={"at": when.at, "repeat": repeat})


def kept(said: Fields) -> Literal["day", "time"] | None:
    """The part of a reminder's old time that this says nothing of."""
    has_day, has_clock = times.has_day(said), bool(said.keys() & {"hour", "number", "part"})
    return None if has_day == has_clock else "time" if has_day else "day"


def _with_its_unit(said: Fields, counted_in: str | None) -> Fields:
    rest = {name: value for name, value in said.items() if name not in ("number", "length")}
    if "length" in said:
        return {**rest, "after": said["length"]}
    if "number" not in said:
        return said
    unit = counted_in if not rest else None
    unit = unit or ("minutes" if said["number"] > _MOST_HOURS else None)
    return {**rest, "after": {unit: said["number"]}} if unit else {**rest, "hour": said["number"]}


def _clock_of(at: datetime) -> Fields:
    return {"hour": at.hour, "minute": at.minute, "exact": True}


def _day_of(at: datetime) -> Fields:
    return {"year": at.year, "month": at.month, "day": at.day}


def _clocks(at: datetime, said: Fields) -> list[Fields]:
    """The likelier first. A bare "6" after "5pm" is in the evening too, and so is "8" after "in the evening"."""
    clock = {name: value for name, value in said.items() if name in times.CLOCK_FIELDS}
    if "hour" not in clock:
        flipped = at.replace(hour=(at.hour + 12) % 24, minute=clock.get("minute", at.minute))
        own = [one for one in (at.replace(minute=flipped.minute), flipped) if times.fits(one, clock, at)]
        own = [
            one for one in own if one.hour == at.hour or _EARLY_HOUR - 1 <= one.hour < _LATE_HOUR or "part" not in clock
        ]
        return [_clock_of(own[0])] if own else [clock]
    old = timedelta(hours=at.hour, minutes=at.minute)

    def is_near(reading: timedelta) -> bool:
        return abs(reading - old) <= _NEAR and (reading >= (_EARLY_HOUR - 1) * _HOUR or at.hour < _EARLY_HOUR)

    # The same hour again means the other half of the day, unless that is the dead of night.
    may_flip = not times.has_day(said) and at.hour % 12 >= _EARLY_HOUR - 1
    readings = sorted(times.clock_readings(clock), key=lambda one: (one == old and may_flip, not is_near(one)))
    return [{"hour": one // _HOUR, "minute": one % _HOUR // timedelta(minutes=1), "exact": True} for one in readings]


def _one_day(at: datetime, said: Fields, now: datetime, *, was_a_series: bool) -> Fields | None:
    days = {name: value for name, value in said.get("starting", said).items() if name not in times.CLOCK_FIELDS}
    if not times.has_day(days):
        return _day_of(at) if "left_out" not in said else None
    if days.keys() == {"week"}:
        return {**days, "weekday": (at.weekday(),)}
    if days.keys() == {"weekday"} and not was_a_series:
        # After "next Tuesday", "no, Wednesday" is next week's too.
        coming = [now + offset * times.DAY for offset in range(max((at - now).days, 0) + 8)]
        fitting = [one for one in coming if one.weekday() in days["weekday"]]
        return _day_of(
            min(fitting, key=lambda one: (one.date() == now.date() and at.time() < now.time(), abs(one - at)))
        )
    return days


def _repeating(at: datetime, pattern: Fields, said: Fields, now: datetime) -> Fields | None:
    new = {name: value for name, value in said.items() if name not in {*times.CLOCK_FIELDS, "left_out"}}
    if "freq" in new:
        implied: dict[str, Fields] = {
            "WEEKLY": {"weekday": (at.weekday(),)},
            "MONTHLY": {"day": at.day},
            "YEARLY": {"month": at.month, "day": at.day},
        }
        pattern = {**({} if times.has_day(new) else implied.get(new["freq"], {})), **new}
    elif "weekday" in new and (pattern["freq"] == "WEEKLY" or len(new["weekday"]) > 1):
        pattern = {**pattern, "weekday": new["weekday"]}
    elif "day" in new and pattern["freq"] in ("MONTHLY", "YEARLY"):
        pattern = {**pattern, **new}
    elif times.has_day(new) or "starting" in new:
        pattern = {**pattern, "starting": new.get("starting", new)}
    if "left_out" in said:
        if not all("weekday" in days for days in said["left_out"]) or pattern["freq"] not in ("DAILY", "WEEKLY"):
            return None
        out = {day for days in said["left_out"] for day in days["weekday"]}
        left = tuple(day for day in pattern.get("weekday", range(7)) if day not in out)
        return {**pattern, "weekday": left} if left else None
    return pattern


def _without_the_next(old: Remind, said: Fields, now: datetime) -> Remind | None:
    """As in "not tomorrow", of a series whose next time that is."""
    assert old.at
    at, (days, *more) = old.at.astimezone(now.tzinfo), said["left_out"]
    if more or not old.repeat or "COUNT=" in old.repeat or "ahead" not in days or not times.fits(at, days, now):
        return None
    return old.model_copy(update={"at": rrulestr(old.repeat, dtstart=at).after(at)})
