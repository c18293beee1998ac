"""Accounting for every word that could matter. What a rule has no place for makes it a guess, and never an act."""

from collections.abc import Sequence

from commands.vocabulary import NAMED
from commands.wishes.message.clauses import Clause
from commands.wishes.message.effects import Force
from commands.wishes.message.marks import CLOCKS, DAYS, TIMES, WORD, Mark
from commands.wishes.message.subjects import GOVERNED, LOOSE, Phrase, are_the_same
from commands.wishes.message.wish import Wish
from commands.wishes.rules.readings import by_event


def has_unused_times(wish: Wish, used: Sequence[Mark], *, has_event: bool) -> bool:
    """An end or a day that the rule has no place for. Whoever said it may well have meant it."""
    kinds, starts = {mark.kind for mark in used}, {mark.start for mark in used}
    unused = [mark for mark in wish.times if mark.start not in starts]
    left = {mark.kind for mark in unused}
    has_no_end = wish.has_flag("until", "t_then") and kinds.isdisjoint((*CLOCKS, "t_till_date")) and not has_event
    has_no_start = "t_soon" in left and "t_length" in kinds
    is_cut_short = any(number.start == mark.end for number in wish.marks("t_number") for mark in used)
    timed = [part for part in wish.parts if any(mark.kind in CLOCKS and mark.start in starts for mark in part.times)]
    is_of_another_day = any(mark.kind in DAYS and mark in unused for part in timed for mark in part.times)
    if (
        has_no_end
        or has_no_start
        or is_of_another_day
        or is_cut_short
        or _has_an_unread_time(wish, has_event=has_event)
    ):
        return True
    if kinds.isdisjoint((*CLOCKS, *DAYS)):
        return not left.isdisjoint(("t_hours", "t_till", "t_before", "t_from", *DAYS))
    has_another_day = any(one.kind in DAYS and (one["first"] or {}).get("ahead") != 0 for one in unused)
    return (has_another_day and kinds.isdisjoint(DAYS)) or not left.isdisjoint(("t_hours", "t_dates"))


def has_unused_clocks(wish: Wish, used: Sequence[Mark]) -> bool:
    return any(mark.kind in (*CLOCKS, "t_at") and mark not in used for mark in wish.times)


def speaks_of_a_time(wish: Wish) -> bool:
    clauses = [part.clause for part in wish.parts if not part.is_past]
    has_one = any(clause.first(*CLOCKS, "t_till_event") or clause.cues("time_word_alone") for clause in clauses)
    return has_one and not wish.marks("t_open")


def _has_an_unread_time(wish: Wish, *, has_event: bool) -> bool:
    """In the asking clause: "until the kids are asleep", "for the next few lessons"."""
    main = wish.main
    if main is None or main.force < Force.EVERYDAY:
        return False
    if main.clause.first("t_till_event") and not has_event:
        return True
    words = (one for one in main.clause.all(WORD, "small_word", "t_number") if not one.known.weight)
    start = main.effects[0].mark.start - 1
    return any(word.start >= start and wish.chart.longest(word.start, "time_word_alone") for word in words)


def what_is_unread(wish: Wish, about: Sequence[Phrase], used: Sequence[Mark]) -> str | None:
    """To leave out the end of "mute laundry when it rains" or "mute laundry until yesterday" makes another wish."""
    is_limited = wish.exceptions or by_event(wish) or any(mark.kind != "t_till_event" for mark in used)
    if wish.main is None or is_limited or wish.marks("t_open"):
        return None
    clause = wish.main.clause
    start = max([phrase.end for phrase in about] + [effect.mark.end for effect in wish.main.effects[:1]])
    if any(mark.start >= start and clause.after(mark) for mark in clause.all("t_till_event")):
        return "time"
    idle = ("small_word", "courtesy", "it_word", "i_word", "tell")
    has_one = any(mark.start >= start and clause.after(mark, passing=idle) for mark in clause.all("condition"))
    return "condition" if has_one and not any(phrase.named.news for phrase in about) else None


def has_an_unread_exception(wish: Wish) -> bool:
    """An "unless" in the asking clause or the last sentence, with nothing after it that a rule can leave out."""
    if wish.exceptions or wish.marks("only_urgent", "rest_word") or wish.has_flag("excepted", *TIMES):
        return False
    late = (part for part in wish.parts if part is wish.main or part.clause.sentence == wish.parts[-1].clause.sentence)
    least = Force.EVERYDAY if wish.marks("message_word") else Force.PLAIN
    return any(part.clause.first("unless_word") for part in late) and any(one.force >= least for one in wish.effects)


def has_unused_names(wish: Wish, about: Sequence[Phrase]) -> bool:
    """One of the person's topics or events that is neither the subject nor an exception."""
    excepted = [Phrase(named, 0, 0, 0, LOOSE) for named in wish.exceptions]
    is_general = not about
    # A plain wish for quiet may give any reason, but one that is only inferred may as well be about what it names.
    asking = wish.asking if wish.force is Force.PLAIN and wish.main and wish.main.times else wish.parts
    for part in asking if is_general else (*wish.parts, *wish.kept):
        for phrase in part.phrases:
            is_named = phrase.weight > NAMED and not (
                is_general and (phrase.place < (LOOSE if part in wish.asking else GOVERNED) or phrase.has("is_event"))
            )
            is_named |= not is_general and phrase.weight == NAMED and phrase.has("is_event") and part in wish.kept
            is_beside = phrase.has("is_latest") and not phrase.has("is_name")
            if is_named and not is_beside and phrase.named.name and not are_the_same([phrase], [*about, *excepted]):
                return not (part in wish.kept and (part.clause.first("rest_word") or phrase.has("is_place")))
    return False


def has_unused_limits(wish: Wish) -> bool:
    """An "only", or the word "exception", beside a wish to hear nothing of a subject."""
    if wish.exceptions or wish.marks("t_once"):
        return False
    parts = (*wish.parts, *wish.kept)
    # The "only" of "I only read them at night" is part of the reason.
    clauses = [part.clause for part in parts if part not in wish.remarks or not part.clause.first("i_word")]
    has_only = any(_limits_the_subject(clause, mark) for clause in clauses for mark in clause.all("only_word"))
    return has_only or any(part.clause.cues("exception_word") for part in parts)


def keeps_the_rest_of(wish: Wish, about: Sequence[Phrase]) -> bool:
    """To add "leave the rest about backups" shows that only some of them were meant."""
    rests = (part for part in wish.kept if part.clause.first("rest_word"))
    return any(are_the_same(part.phrases, about) for part in rests) and not any(one.named.news for one in about)


def _limits_the_subject(clause: Clause, only: Mark) -> bool:
    others = clause.all(*TIMES, "t_old", "digest")
    return not (only["faint"] or clause.after(only) in others or clause.before(only) in others)
