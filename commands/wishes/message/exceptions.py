"""The exception that a clause makes: "unless they fail", "only if it mentions Leo"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from commands.types import Named
from commands.vocabulary import NAMED
from commands.wishes.message.clauses import Clause
from commands.wishes.message.marks import TIMES, WORD
from commands.wishes.message.subjects import LOOSE, MOST_WORDS, Phrase, as_typed, phrases_in

# Beside these, "only" limits the effect and not the subject.
_OF_ANOTHER_ONLY = ("digest", "not_word", "mute", "hold", "only_urgent", "t_lead", "keep_word", "wake_word")


def exception_starts(clause: Clause) -> int | None:
    """Where the clause turns to what the wish is not to cover: at "unless", or at the "when" of "only … when"."""
    if unless := clause.first("unless_word"):
        return unless.end
    limits = [mark.end for mark in clause.all("only_word") if not mark["faint"] or clause.first("tell", "wanted_word")]
    turns = [mark.end for mark in clause.all("condition")] + [cue.end for cue in clause.cues("narrowing")]
    return min((end for end in turns if limits and end > limits[0]), default=None)


def exceptions_in(clause: Clause, start: int) -> list[Named]:
    marks = [mark for mark in clause.marks if mark.start >= start and mark.kind not in TIMES]
    parts = [list(run) for is_and, run in groupby(marks, key=lambda mark: mark.kind == "and_word") if not is_and]
    return [named for part in parts if (named := _exception(replace(clause, marks=part)))]


def _exception(part: Clause) -> Named | None:
    phrases = [phrase for phrase in phrases_in(part) if not phrase.is_bare]
    if part.first("bad_word") and not any(phrase.named.literal for phrase in phrases):
        return Named(news="bad")
    if good := part.all("good_word"):
        return Named(name=as_typed(part, good[-1:]), literal=True) if good[-1]["own"] else Named(news="good")
    if not phrases or (_is_of_the_world(part) and not any(one.weight or one.named.literal for one in phrases)):
        return None
    chosen = ([one for one in phrases if one.weight > NAMED and one.place > LOOSE] or phrases)[-1]
    # The word that has not been seen is what sets the exception apart: "if a dose is missed".
    words = [mark for mark in part.all(WORD) if chosen.start <= mark.start < chosen.end]
    is_cut = chosen.named.name and len(chosen.words) < len(words) <= MOST_WORDS
    return chosen.but(name=as_typed(part, words)).named if is_cut else chosen.named


def _is_of_the_world(part: Clause) -> bool:
    """No message shows whether it rains, or whether the person is at home."""
    first = part.marks[0]
    return first.kind == "i_word" or (bool(first["impersonal"]) and part.after(first) in part.all(WORD))


def the_only_one(clause: Clause, phrases: Sequence[Phrase]) -> tuple[Phrase, Named] | None:
    """In "of the timetable send only cancellations" and "failed jobs only", what alone is wanted."""
    only = next((mark for mark in clause.all("only_word") if not mark["faint"]), None)
    if only is None or clause.first(*_OF_ANOTHER_ONLY):
        return None
    after = clause.after(only, passing=("small_word", "about_word", "tell", "i_word", "courtesy"))
    phrase = next((one for one in phrases if (one.start == after.start if after else one.end == only.start)), None)
    if phrase is None:
        return None
    if phrase.named.news == "bad":
        return phrase.but(news=None) if phrase.weight >= NAMED else phrase, Named(news="bad")
    has_another = any(one is not phrase and one.weight >= NAMED for one in phrases)
    return (phrase, phrase.named) if has_another and phrase.named.name and not phrase.has("is_place") else None
