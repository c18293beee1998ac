"""What the model of alerts sees of a message, and its odds. After a change here or in the lexicon, run `make train`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from commands.alerts.marks import NAME, PERSON, WORD, Clause, Mark
from commands.household.features import scale_of
from commands.paraphrase.model import has_a_model, odds_of
from commands.vocabulary import words_in

MODEL = "alerts-"
OPEN, STATE, LAST_REPORT, FLAPPING, TAKING, OTHER = "open", "state", "last_report", "flapping", "taking", "other"
QUESTIONS = (OPEN, STATE, LAST_REPORT, FLAPPING)
_STEM_LETTERS, _ENDING_LETTERS = 4, 3
_OWN_MARKS = 3
_FLAGS = ("weak", "bad", "any", "own", "needs")


def odds(code: str, clauses: Sequence[Clause]) -> dict[str, float]:
    """A language with no examples has no model, and so only the plainest acknowledgements."""
    if not (clauses and has_a_model(code, f"{MODEL}acts")):
        return {**dict.fromkeys((*QUESTIONS, TAKING), 0), OTHER: 1}
    # A long reason would drown the question.
    asking = ([one] for one in clauses if clauses[1:] and one.asks and len(one.marks) >= _OWN_MARKS)
    whole, *parts = (
        odds_of(code, seen, f"{MODEL}acts", scale_of(seen)) for seen in map(features_of, (clauses, *asking))
    )
    best = min(parts, key=lambda one: one[OTHER] + one[TAKING], default=whole)
    return {act: (chance + best[act]) / 2 for act, chance in whole.items()} if best[OTHER] < whole[OTHER] else whole


def features_of(clauses: Sequence[Clause]) -> set[str]:
    marks = [mark for clause in clauses for mark in clause.marks]
    strays = sum(mark.kind == WORD for mark in marks)
    shape = {"", f"size {len(marks).bit_length()}", f"strays {strays.bit_length()}", f"clauses {min(len(clauses), 3)}"}
    return shape.union(*map(_of_a_clause, clauses))


def _of_a_clause(clause: Clause) -> Iterator[str]:
    words = [word for mark in clause.marks for word in _words(mark)]
    kinds = [_flagged(mark.kind, mark) for mark in clause.marks if mark.kind != "a_small"]
    concepts = {_flagged(concept, mark) for mark in clause.marks if mark.kind != NAME for concept in mark.cues}
    telling = sorted({kind for kind in kinds if kind != WORD})
    end, strays = "?" if clause.has_question_mark else "$", min(len(clause.all(WORD)), 3)
    yield from (f"word {word}" for word in words)
    yield from (f"stem {word[:_STEM_LETTERS]}" for word in words)
    yield from (f"ending {word[-_ENDING_LETTERS:]}" for word in words if len(word) > _ENDING_LETTERS)
    yield from (f"pair {one[:_STEM_LETTERS]} {other[:_STEM_LETTERS]}" for one, other in pairwise(["^", *words, end]))
    yield from (f"kinds {one} {other}" for one, other in pairwise(["^", *kinds, end]))
    yield from (f"has {concept}" for concept in concepts)
    yield from (f"asks {clause.asks} {concept}" for concept in (*concepts, *telling))
    yield from (f"strays {strays} {kind}" for kind in telling)
    yield from (f"both {one} {other}" for at, one in enumerate(telling) for other in telling[:at])


def _words(mark: Mark) -> list[str]:
    """All alerts are alike, and so are all people."""
    return [mark.kind.upper()] if mark.kind in (NAME, PERSON) else words_in(mark.text)


def _flagged(concept: str, mark: Mark) -> str:
    return "+".join([concept, *(flag for flag in _FLAGS if flag in mark.cues.get(concept, ()))])
