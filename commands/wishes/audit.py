"""Accounting for every word that could matter. What a rule has no place for makes it a guess, and never an act."""

from collections.abc import Sequence

from commands.vocabulary import NAMED
from commands.wishes.effects import Force
from commands.wishes.marks import WORD, Mark
from commands.wishes.parts import Wish, are_the_same
from commands.wishes.readings import by_event
from commands.wishes.slots import CLOCKS, DAYS
from commands.wishes.subjects import LOOSE, Phrase


def has_unused_times(wish: Wish, used: Sequence[Mark], *, has_event: bool) -> bool:
    """An end or a day that the rule has no place for. Whoever said it may well have meant it."""
    kinds = {mark.kind for mark in used}
    unused = [
        mark
        for part in wish.parts
        if not part.is_past
        for mark in part.times
        if mark.start not in {one.start for one in used}
    ]
    if (
        any(mark["until"] for mark in wish.marks("t_then"))
        and kinds.isdisjoint((*CLOCKS, "t_till_date"))
        and not has_event
    ):
        return True
    if any(mark.kind == "t_soon" for mark in unused) and "t_length" in kinds:
        return True
    if any(number.start == mark.end for number in wish.marks("t_number") for mark in used):
        return True
    if _has_an_unread_time(wish, has_event=has_event):
        return True
    if kinds.isdisjoint((*CLOCKS, *DAYS)):
        return any(mark.kind in ("t_hours", "t_till", "t_before", "t_from", *DAYS) for mark in unused)
    is_another_day = kinds.isdisjoint(DAYS) and any(
        one.kind in DAYS and (one["first"] or {}).get("ahead") != 0 for one in unused
    )
    return is_another_day or any(mark.kind in ("t_hours", "t_dates") for mark in unused)


def has_unused_clocks(wish: Wish, used: Sequence[Mark]) -> bool:
    clocks = [mark for part in wish.parts if not part.is_past for mark in part.times if mark.kind in (*CLOCKS, "t_at")]
    return any(mark not in used for mark in clocks)


def speaks_of_a_time(wish: Wish) -> bool:
    parts = [part for part in wish.parts if not part.is_past]
    return any(
        part.clause.first(*CLOCKS, "t_till_event") or part.clause.cues("time_word_alone") for part in parts
    ) and not wish.marks("t_open")


def _has_an_unread_time(wish: Wish, *, has_event: bool) -> bool:
    """In the asking clause: "until the kids are asleep", "for the next few lessons"."""
    main = wish.main
    if main is None or main.force < Force.EVERYDAY:
        return False
    is_relative = main.clause.first("t_till_event") is not None and not has_event
    chart, words = main.clause.chart, main.clause.all(WORD, "small_word", "t_number")
    return is_relative or any(
        chart.longest(mark.start, "time_word_alone") and not mark.known.weight
        for mark in words
        if mark.start > main.effects[0].mark.start - 2
    )


def what_is_unread(wish: Wish, about: Sequence[Phrase], used: Sequence[Mark]) -> str | None:
    """In "mute laundry when it rains" and "mute laundry until yesterday", to leave the rest out would be another wish."""
    if (
        wish.main is None
        or wish.exceptions
        or any(mark.kind != "t_till_event" for mark in used)
        or by_event(wish)
        or wish.marks("t_open")
    ):
        return None
    clause, end = wish.main.clause, max(phrase.end for phrase in about)
    start = max(end, wish.main.effects[0].mark.end) if wish.main.effects else end
    if any(mark.start >= start and clause.after(mark) for mark in clause.all("t_till_event")):
        return "time"
    opened = next(
        (
            mark
            for mark in clause.all("condition")
            if mark.start >= start
            and clause.after(mark, passing=("small_word", "courtesy", "it_word", "i_word", "tell"))
        ),
        None,
    )
    return "condition" if opened and not any(phrase.named.news for phrase in about) else None


def has_unused_names(wish: Wish, about: Sequence[Phrase]) -> bool:
    """One of the person's topics or events that is neither the subject nor an exception."""
    excepted = [Phrase(named, 0, 0, 0, LOOSE) for named in wish.exceptions]
    is_general = not about
    for part in wish.asking if is_general else (*wish.parts, *wish.kept):
        for phrase in part.phrases:
            is_named = phrase.weight > NAMED and not (is_general and (phrase.place < LOOSE or phrase.has("is_event")))
            is_named |= not is_general and phrase.weight == NAMED and phrase.has("is_event") and part in wish.kept
            is_beside = phrase.has("is_latest") and not phrase.has("is_name")
            if is_named and not is_beside and phrase.named.name and not are_the_same([phrase], [*about, *excepted]):
                return not (part in wish.kept and (part.clause.first("rest_word") or phrase.has("is_place")))
    return False


def has_unused_limits(wish: Wish) -> bool:
    """An "only", or a word of failure, beside a wish to hear nothing of a subject."""
    if wish.exceptions or wish.marks("t_once"):
        return False
    asking = [
        part.clause for part in (*wish.parts, *wish.kept) if part not in wish.remarks or not part.clause.first("i_word")
    ]
    has_only = any(
        not mark["faint"] and not _is_of_a_time(clause.after(mark), clause.before(mark))
        for clause in asking
        for mark in clause.all("only_word")
    )
    return has_only or any(
        clause.cues("exception_word") for clause in (part.clause for part in (*wish.parts, *wish.kept))
    )


def keeps_the_rest_of(wish: Wish, about: Sequence[Phrase]) -> bool:
    """ "Leave the rest about backups" shows that only some of them were meant."""
    rests = (part for part in wish.kept if part.clause.first("rest_word"))
    return any(are_the_same(part.phrases, about) for part in rests) and not any(one.named.news for one in about)


def _is_of_a_time(*neighbours: Mark | None) -> bool:
    return any(mark and (mark.kind.startswith("t_") or mark.kind == "digest") for mark in neighbours)
