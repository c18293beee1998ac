"""Changing a rule: "until Friday instead", "another hour", "and laundry", "except the doorbell"."""

from datetime import datetime
from typing import Any

from commands import times
from commands.types import QUIET, ChangeRule
from commands.vocabulary import NAMED, Vocabulary
from commands.wishes.message.effects import Ask, Force
from commands.wishes.message.marks import DAYS, TOPIC, WORD, Mark
from commands.wishes.message.wish import Wish
from commands.wishes.rules.drops import numbers_in, ruled, takes_out_days
from commands.wishes.rules.readings import Reading
from commands.wishes.rules.timing import minutes_of
from commands.wishes.when.hours import as_time
from commands.wishes.when.periods import period_of
from commands.wishes.when.pieces import MORNING, Leaning, weekdays_of
from gate import WEEKDAYS

_EDGES = {"t_from": "starts", "t_till": "ends", "t_before": "ends", "t_at": "edge", "t_number": "edge"}
_TIMES = (*_EDGES, *DAYS, "t_hours", "t_length", "t_longer", "t_lead", "t_part", "t_habit")
_STILL_THE_SAME = (Ask.QUIET, Ask.DONT_TELL, Ask.HOLD, Ask.MUTE, Ask.UNWANTED, Ask.TELL, Ask.WANTED)


def changing(wish: Wish, vocabulary: Vocabulary, now: datetime) -> Reading | None:
    marks = [mark for part in wish.parts for mark in part.times if mark.kind in _TIMES]
    marks = marks or [mark for mark in wish.marks("t_number") if wish.cues("instead_word") or not wish.strays][-1:]
    if not marks:
        return _of_its_subject(wish) if vocabulary.rule_in_focus or numbers_in(wish) else None
    of = ruled(wish, "is_silenced", "is_lifted")[:1]
    # "And none on Thursday from 11 to 1" is one more rule.
    is_another = _is_also(wish) and any(mark.kind == "t_hours" for mark in marks)
    is_denied = any(mark.negated and mark.kind != "t_before" for mark in marks)
    is_corrected = is_denied or bool(wish.cues("instead_word") or wish.marks("t_old")) or takes_out_days(wish)
    if is_another and any(mark.negated for mark in marks):
        return None
    if not numbers_in(wish) and not _is_of_an_old_rule(wish, vocabulary, is_ruled=bool(of), is_corrected=is_corrected):
        return None
    if not (change := _new_times(wish, marks, now)):
        return None
    is_quiet = vocabulary.has_quiet and not of and bool(wish.marks("quiet") or not vocabulary.rule_in_focus)
    fields = {"items": numbers_in(wish), "of": tuple(one.named for one in of), "hows": QUIET if is_quiet else ()}
    return Reading(ChangeRule(adds=(_is_also(wish) and not is_corrected) or None, **fields | change))


def _is_of_an_old_rule(wish: Wish, vocabulary: Vocabulary, *, is_ruled: bool, is_corrected: bool) -> bool:
    orders = [one for one in wish.effects if one.force >= Force.EVERYDAY]
    is_of_the_night = wish.has_flag("nightly", "quiet") and not takes_out_days(wish)
    if is_of_the_night or _has_a_new_subject(wish) or any(one.ask not in _STILL_THE_SAME for one in orders):
        return False
    if wish.cues("longer_word") or wish.marks("t_longer"):
        return vocabulary.rule_in_focus or vocabulary.has_quiet or is_ruled
    if is_corrected:
        is_of_quiet = vocabulary.has_quiet and bool(wish.marks("quiet")) and not _is_also(wish)
        is_bare = wish.has_cue("instead_word", "plainly") and not (wish.strays or wish.marks(TOPIC))
        return vocabulary.rule_in_focus or is_of_quiet or is_ruled or is_bare
    return vocabulary.rule_in_focus and not (orders or wish.marks(WORD, "i_word", "tell", TOPIC))


def _has_a_new_subject(wish: Wish) -> bool:
    """One that the person has no rule for."""
    asked = [phrase for part in wish.parts if part.effects for phrase in part.subjects]
    new = [one for one in wish.phrases if not (one.has("is_silenced") or one.has("is_lifted"))]
    if wish.strays and any(one.named.topic in times.TOPIC_LEANS for one in new):
        return True
    return any(one.weight + one.has("is_event") > NAMED and (one.named.topic or one in asked) for one in new)


def _is_also(wish: Wish) -> bool:
    first = wish.parts[0].clause
    return (
        bool(wish.marks("also_word"))
        or first.marks[0].kind == "and_word"
        or bool(first.opener and not first.opener["contrast"])
    )


def _of_its_subject(wish: Wish) -> Reading | None:
    """As in "and laundry", "except the doorbell" and "no, just stand-up"."""
    phrases, numbers = [phrase for phrase in wish.phrases if not phrase.is_bare], numbers_in(wish)
    if any(one.force is Force.PLAIN for one in wish.effects):
        return None
    if wish.exceptions and not phrases:
        return Reading(ChangeRule(items=numbers, unless=tuple(wish.exceptions)))
    only = next(iter(wish.marks("only_word")), None)
    named = [phrase for phrase in phrases if not only or phrase.start > only.start]
    is_short = len(wish.marks(WORD)) <= sum(len(phrase.words) for phrase in named) + 1 and not wish.marks("i_word")
    is_known = all(one.weight or one.is_spelled_out for one in named) or any(
        mark["same"] for mark in wish.marks("also_word")
    )
    if (
        named
        and is_short
        and is_known
        and (only or _is_also(wish))
        and not any(one.force >= Force.EVERYDAY for one in wish.effects)
    ):
        return Reading(ChangeRule(items=numbers, what=tuple(phrase.named for phrase in named), adds=not only))
    return None


def _new_times(wish: Wish, marks: list[Mark], now: datetime) -> dict[str, Any]:
    by_kind = {mark.kind: mark for mark in marks if not mark.negated}
    if longer := by_kind.get("t_longer") or (
        wish.cues("longer_word") and "t_till" not in by_kind and by_kind.get("t_length")
    ):
        return {"longer_minutes": minutes_of(longer)}
    if lead := by_kind.get("t_lead"):
        return {"lead_minutes": minutes_of(lead)}
    days = [mark for mark in marks if mark.kind in ("t_days", "t_date")]
    out = [mark for mark in days if mark.negated or mark["excepted"] or takes_out_days(wish)]
    if out and (len(out) == len(marks) or takes_out_days(wish) or len(days) == len(marks)):
        return {"but_not_on": tuple(WEEKDAYS[day] for mark in out for day in sorted(weekdays_of(mark, now)))}
    marks = [mark for mark in marks if not mark.negated or mark.kind == "t_before"]
    clocks = _new_clocks(wish, marks, now)
    if not clocks and (length := by_kind.get("t_length")):
        clocks = {"minutes": minutes_of(length)}
    return clocks | _new_days(marks, now, has_clocks=bool(clocks))


def _new_clocks(wish: Wish, marks: list[Mark], now: datetime) -> dict[str, Any]:
    if ranges := [mark for mark in marks if mark.kind == "t_hours"]:
        (window,) = period_of(
            [ranges[-1], *(mark for mark in marks if mark.kind == "t_part")], now, Leaning(recurs=True)
        ).when
        return {"starts": (f"{window.start:%H:%M}",), "ends": (f"{window.end:%H:%M}",)}
    # The time that follows "make it" is the new one, and any other is of the reason.
    cues = [
        cue.start
        for part in wish.parts
        for concept in ("instead_word", "longer_word")
        for cue in part.clause.cues(concept)
    ]
    edges = [mark for mark in marks if mark.kind in _EDGES]
    correcting = (
        part for part in wish.parts if any(cue.fields.get("plainly") for cue in part.clause.cues("instead_word"))
    )
    instead = [mark for part in correcting for mark in part.times]
    edges = [mark for mark in edges if mark in instead] or edges
    edges = [
        mark for mark in edges if mark.start > max((start for start in cues if start < edges[-1].start), default=-1)
    ]
    chosen = [*edges[:1], *(mark for mark in edges[1:] if (edges[0].kind, mark.kind) == ("t_from", "t_till"))]
    return {_EDGES[mark.kind]: _readings(mark) for mark in chosen}


def _readings(mark: Mark) -> tuple[str, ...]:
    said = (
        mark["start"] or mark["end"] or mark["at"] or {"hour": mark["hour"] or MORNING.hour, "exact": mark["morning"]}
    )
    return tuple(f"{as_time(one):%H:%M}" for one in times.clock_readings(said))


def _new_days(marks: list[Mark], now: datetime, *, has_clocks: bool) -> dict[str, Any]:
    days = [mark for mark in marks if mark.kind in (*DAYS, "t_habit") or (mark.kind == "t_part" and not has_clocks)]
    period = period_of(days, now, Leaning())
    change: dict[str, Any] = {name: value for name in ("when", "since", "until") if (value := getattr(period, name))}
    if any(mark.kind == "t_habit" for mark in days) and not period.when:
        change["daily"] = True
    if any(mark.kind in ("t_date", "t_dates") for mark in days) and period.until:
        change["whole_days"] = True
    return change
