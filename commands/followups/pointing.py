"""Which things a follow-up points at: by number, place, time or a few of their words."""

from collections.abc import Sequence
from datetime import datetime
from itertools import chain
from typing import NamedTuple

from commands import times
from commands.followups.context import Context, Known, Spoken
from commands.followups.marks import POINTERS, TIMES, WORD, Mark, Marks, Run
from commands.grammar.fields import Fields
from commands.types import ITEM, Cancel
from commands.words import are_alike, words_of

_MOST_NAME_WORDS = 4
_SHORT_WORD, _NAME_CHARACTERS = 2, 100


class Pointed(NamedTuple):
    things: Sequence[Known] = ()
    marks: Sequence[Mark] = ()
    """The numbers and times that did the pointing, and so are no new time."""
    runs: Sequence[Run] = ()
    is_vague: bool = False
    """The words fit several, and it has not said "both"."""
    beyond: int | None = None
    """A number that the list does not have."""


def pointed_at(said: Marks, context: Context, now: datetime) -> Pointed:
    """Nothing, if it only says "it"."""
    focus = context.focus
    is_of_the_list = bool(context.listed) and (
        len(context.spoken_of) < 2 or any(one.is_a_list for one in context.answers)
    )
    among = context.listed if is_of_the_list or (focus and focus.is_a_list) else context.spoken_of
    marks = [mark for mark in said.all(*POINTERS, "f_number") if _points(said, mark, context)]
    kept = [mark for mark in marks if not _is_spared(said, mark)]
    named = _by_words(said, context)
    if named.things and any(mark.kind == "f_other" for mark in kept) and among:
        return Pointed([one for one in among if one not in named.things], marks, named.runs)
    if named.things and not any(mark["of_lines"] for mark in kept):
        # "The evening pill", "both pills".
        narrowed = [
            one for mark in kept for one in _by_mark(mark, named.things, context, now) if mark.kind != "f_number"
        ]
        is_vague = len(narrowed) > 1 and all(mark.kind == "f_which" for mark in kept)
        return Pointed(narrowed, marks, named.runs, is_vague) if narrowed else named
    numbers = [number for mark in kept for number in mark["items"] or filter(None, [mark["n"]])]
    if beyond := next((number for number in numbers if among and number > len(among)), None):
        return Pointed(marks=marks, beyond=beyond)
    found = [one for mark in kept for one in _by_mark(mark, among, context, now)]
    if not found and any(mark.kind == "f_which" for mark in kept):
        coming = [one for one in context.others if one.thing.kind != ITEM]
        found = [one for mark in kept for one in _by_mark(mark, coming, context, now)]
    spared = [one for mark in marks if mark not in kept for one in _by_mark(mark, among, context, now)]
    if any(mark.kind == "f_other" for mark in kept):
        found = [one for mark in kept if mark.kind == "f_other" for one in _by_mark(mark, among, context, now)]
        found = found if spared or len(found) < len(among) else []
    found = [one for one in found if one not in spared]
    is_vague = len(found) > 1 and [mark.kind for mark in kept] == ["f_which"]
    return Pointed(list({one.thing.id: one for one in found}.values()), marks if found else (), is_vague=is_vague)


def fitting_the_time(things: Sequence[Known], said: Fields, now: datetime) -> list[Known]:
    return [one for one in things if one.at and times.fits(one.at.astimezone(now.tzinfo), said, now)]


def _points(said: Marks, mark: Mark, context: Context) -> bool:
    """A bare number is a line's, unless it is where a time would be. So is "the 3rd"."""
    if mark.kind == "f_item" and not mark["of_lines"]:
        return int(mark["items"][0]) <= max(len(context.listed), len(context.spoken_of) * (len(context.spoken_of) > 1))
    if mark.kind != "f_number":
        following = said.after(mark.end)
        is_before_a_noun = following is not None and following.kind == WORD and following.clause == mark.clause
        return not (mark.kind == "f_last" and is_before_a_noun and mark.end - mark.start == 1)  # "Last dose done."
    if not context.listed or said.chart.has(max(mark.start - 1, 0), mark.start, "f_to"):
        return False
    last, following = said.before(mark.start, "f_small", "f_link"), said.after(mark.end, "f_small")
    if last and last.kind in ("f_it", *POINTERS):
        return False
    is_before_a_time = following is not None and following.kind in TIMES and bool(said.all("f_move", "f_remind"))
    if said.all("f_remove", "f_done", "f_show") or is_before_a_time:
        return True
    focus = context.focus or Spoken()
    is_of_this_talk = any(one.is_a_list for one in context.answers) and mark["n"] <= len(context.listed)
    has_no_time = not any(one.reminder for one in focus.things) or isinstance(focus.command, Cancel)
    return focus.is_a_list or (is_of_this_talk and (has_no_time or said.opens_with_and))


def _is_spared(said: Marks, mark: Mark | Run) -> bool:
    """As in "all but 2", "not the first" and "water, the other one is fine"."""
    return said.is_negated(mark) or said.clause_has(mark.clause, "f_stays")


def _by_mark(mark: Mark, among: Sequence[Known], context: Context, now: datetime) -> Sequence[Known]:
    timed = sorted((one for one in among if one.at), key=lambda one: (one.at or now).astimezone(now.tzinfo).time())
    match mark.kind:
        case "f_all":
            count = mark["last"] or mark["count"]
            return among[: mark["first"]] if mark["first"] else among[-count:] if count else among
        case "f_last":
            return among[-1:]
        case "f_other":
            focus = context.focus or Spoken()
            in_focus = set() if focus.is_a_list else {one.thing.id for one in focus.things}
            return [one for one in among if one.thing.id not in in_focus]
        case "f_which" if mark["when"]:
            return fitting_the_time(among, mark["when"], now)
        case "f_which":
            return timed[-1:] if mark["latest"] else timed[:1]
    return [among[number - 1] for number in mark["items"] or (mark["n"],) if 1 <= number <= len(among)]


def _by_words(said: Marks, context: Context) -> Pointed:
    """What is being spoken of goes before the rest, and a name that fits whole before one that fits in part."""
    focus = context.focus or Spoken()
    runs = [run for run in said.runs if len(run.words) <= _MOST_NAME_WORDS and not _is_spared(said, run)]
    runs = [
        run
        for run in runs
        if any(not said.is_common(mark.start) for mark in said.all(WORD, "person") if run.start <= mark.start < run.end)
    ]
    near = [*focus.things, *context.spoken_of]
    coming = [one for one in context.others if one.thing.kind != ITEM]
    is_choosing = focus.is_a_list and focus.is_open
    found: list[tuple[Run, list[Known]]] = []
    for run in runs:
        is_an_order = is_choosing or said.all("f_remove", "f_move", "f_done", clause=run.clause)
        pools = [*([] if is_an_order else [near]), [*near, *coming], context.listed, context.others]
        pools = [focus.things] if is_choosing or focus.is_replied_to else pools
        whole = (_best(run, pool, least=len(run.words)) for pool in pools)
        in_part = (_best(run, pool, least=(len(run.words) + 1) // 2) for pool in pools if is_an_order)
        found += [(run, fitting)] if (fitting := next(filter(None, chain(whole, in_part)), None)) else []
    if not found:
        return Pointed()

    def plainness(run: Run) -> tuple[bool, int]:
        return bool(said.all("f_remove", "f_move", clause=run.clause)), len(run.words) - len(
            said.all(WORD, clause=run.clause)
        )

    # A name in another clause, among other words, belongs to the reason.
    best = max(plainness(run) for run, _ in found)
    clauses = {run.clause for run, _ in found if plainness(run) == best}
    chosen = [fitting for run, fitting in found if run.clause in clauses]
    things = {one.thing.id: one for fitting in chosen for one in fitting}
    return Pointed(list(things.values()), (), [run for run, _ in found], any(fitting[1:] for fitting in chosen))


def _best(run: Run, among: Sequence[Known], *, least: int) -> list[Known]:
    asked = [word for word in run.words if len(word) > _SHORT_WORD]
    least -= len(run.words) - len(asked)
    counts = {
        one.thing.id: (
            one,
            sum(
                any(are_alike(word, own) for own in words_of(one.text.partition("\n")[0][:_NAME_CHARACTERS]))
                for word in asked
            ),
        )
        for one in among
    }
    most = max((count for _, count in counts.values()), default=0)
    return [one for one, count in counts.values() if count == most >= max(least, 1)]
