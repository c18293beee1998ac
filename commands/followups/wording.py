"""A reminder's or a task's text from the few words that differ: "and the electrician", "Marta, not Priya"."""

import re
from typing import NamedTuple

from commands.followups.marks import TIMES, Marks, Run
from commands.languages import languages
from commands.words import are_alike, fold, words_of

_MOST_BARE_WORDS, _MOST_CHARACTERS = 4, 200
_AROUND_A_TEXT = ("f_also", "f_remind", "f_verdict", "f_correct", "f_not", "f_break", "f_as_task", *TIMES)
_TRAILING = ("f_small", "f_link", "f_and", "f_article", "f_propose")


class Wording(NamedTuple):
    text: str
    is_whole: bool
    """It has a verb of its own, and needs nothing of the old text."""
    clause: int


def wording_in(said: Marks, clause: int | None = None) -> Wording | None:
    """The words that could be a text. A remark ("the weather is awful") is none."""
    for run in sorted(said.runs, key=lambda run: (run.clause, not run.is_linked and not said.is_a_verb(run.start))):
        if run.is_negated or clause not in (None, run.clause):
            continue
        start = _start(said, run)
        end = _end(said, start, run)
        has_a_verb = any(
            map(said.is_a_verb, range(start, end if languages()[said.chart.language].verb_endings else start + 1))
        )
        is_whole = has_a_verb or (run.is_linked and said.chart.has(run.start - 1, run.start, "f_to"))
        is_a_remark = said.chart.has(
            start if is_whole or run.is_linked else said.span(run.clause)[0], end, "f_statement"
        )
        is_meant = is_whole and (run.is_linked or not is_a_remark)
        if is_meant or (not is_a_remark and len(run.words) <= _MOST_BARE_WORDS):
            return Wording(said.chart.source(start, end), is_whole, run.clause)
    return None


def errand_in(said: Marks) -> Wording | None:
    """The first wording that has a verb, in whichever clause."""
    found = (wording_in(said, clause) for clause in dict.fromkeys(run.clause for run in said.runs))
    return next((one for one in found if one and one.is_whole), None)


def _start(said: Marks, run: Run) -> int:
    """A text may begin with a verb that is also a cue: "put the bins out"."""
    last = said.before(run.start)
    is_own = last is not None and last.kind in ("f_move", "f_show", "f_propose") and last.clause == run.clause
    return last.start if last and is_own and said.is_a_verb(last.start) else run.start


def _end(said: Marks, start: int, run: Run) -> int:
    rest = [mark for mark in said.marks if mark.clause == run.clause and mark.start >= start]
    stop = next(
        (index for index, mark in enumerate(rest) if mark.start >= run.end and mark.kind in _AROUND_A_TEXT), None
    )
    rest = rest[:stop]
    while rest[-1].kind in _TRAILING and not said.chart.has(rest[-1].start, rest[-1].end, "f_verb_end"):
        rest.pop()
    return rest[-1].end


def like(old: str, new: Wording, said: Marks) -> str:
    """The old text with its object replaced: after "call the plumber", "the electrician" is to be called too."""
    words, added = old.split(), new.text.split()
    if new.is_whole and words[1:] and added[1:] and _is_a_pronoun(added[-1], said):
        return " ".join([*added[:-1], *old.partition(",")[0].split()[1:]])  # "Open the vents", "and shut them".
    is_long = len(added) > _MOST_BARE_WORDS // 2 and not any(mark.kind == "f_article" for mark in said.marks)
    if new.is_whole or not words or (is_long and not languages()[said.chart.language].verb_endings):
        return new.text
    names = [index for index, word in enumerate(words) if index and word[0].isupper()]
    if len(added) == 1 and added[0][0].isupper() and len(names) == 1:
        return " ".join([*words[: names[0]], *added, *words[names[0] + 1 :]])
    shared = next((index for index, word in enumerate(words) if fold(word) == fold(added[0])), None)
    if shared is not None and added[1:]:
        return " ".join([*words[:shared], *added])
    return " ".join([words[0], *added]) if words[1:] and _opens_with_a_verb(old, said.chart.language) else new.text


def replaced(old: str, said: Marks) -> str | None:
    """As in "not the plumber, the electrician". None if it refuses nothing that the old text has."""
    words = list(re.finditer(r"\w+", old))
    for refused in (run for run in said.runs if run.is_negated):
        spans = [word.span() for word in words if any(are_alike(fold(word[0]), one) for one in refused.words)]
        others = [run for run in said.runs if not run.is_negated and abs(run.clause - refused.clause) <= 2]
        others = [run for run in others if not set(run.words) <= set(words_of(old))]
        if spans and others:
            new = min(
                others,
                key=lambda run: run.start - refused.end if run.start > refused.start else refused.start - run.end + 1.5,
            )
            before, added = old[: spans[0][0]], new.text.split()
            repeated = next((count for count in (2, 1) if words_of(before)[-count:] == words_of(new.text)[:count]), 0)
            return before + " ".join(added[repeated:] or added) + old[spans[-1][1] :]
    return None


def first_line(text: str) -> str:
    return text.partition("\n")[0][:_MOST_CHARACTERS]


def shares_words(one: str, other: str) -> bool:
    """Whether two texts are of one errand."""
    shorter, longer = sorted(([word for word in words_of(text) if len(word) > 3] for text in (one, other)), key=len)
    return 2 * sum(any(are_alike(word, own) for own in longer) for word in shorter) > len(shorter)


def _is_a_pronoun(word: str, said: Marks) -> bool:
    pronouns = said.chart.within(0, said.chart.size, "pronoun")
    return any(said.chart.source(one.start, one.end) == word for one in pronouns)


def _opens_with_a_verb(text: str, code: str) -> bool:
    """In a language whose verbs have no ending, a text that is more than a name is taken to."""
    endings = tuple(languages()[code].verb_endings)
    return (
        words_of(text)[0].endswith(endings) if endings else text[0].islower() and text.split()[0] not in ("the", "my")
    )


def without_cues(said: Marks, text: str) -> str:
    """A request's text, less the "too" or "instead" that it ends on."""
    for mark in reversed(said.marks):
        cue = said.chart.source(mark.start, mark.end)
        if mark.kind in ("f_also", "f_correct") and text.endswith(f" {cue}"):
            text = text.removesuffix(cue).rstrip(" ,")
    return text
