"""What the model sees of a message, and of each of its words. After a change here, run `make train`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from commands.followups.marks import TIMES, WORD, Mark, Marks
from commands.followups.timing import score_of
from commands.types import Command

_STEM_LETTERS, _ENDING_LETTERS = 5, 3
_CLAUSE_CUES = ("f_remind", "f_move", "f_propose", "f_correct", "f_not", "f_remove", "f_done", "f_also")
_FAR = 6


def of_message(said: Marks, focus: str, alone: Sequence[Command]) -> set[str]:
    """`focus` is what has just happened, and `alone` is what the grammar makes of the message by itself."""
    chart = said.chart
    words = [_stem(token.text) for token in chart.tokens]
    # All times are alike, so that "make it 6" teaches "make it Friday".
    outline = ["^", *(word for mark in said.marks for word in _outline(said, mark)), "$"]
    kinds = ["^", *map(_kind, said.marks), "$"]
    concepts = {
        concept for start in range(chart.size) for concept in chart.starting(start) if _is_sound(said, start, concept)
    }
    shape = {
        "",
        f"size {len(said.marks).bit_length()}",
        f"strays {len(said.all(WORD, 'person')).bit_length()}",
        f"clauses {min(len({mark.clause for mark in said.marks}), 3)}",
        f"times {min(len(said.all(*TIMES)), 2)}",
        *(f"kind {kind}" for kind in kinds),
        *(f"has {concept}" for concept in concepts if concept.startswith("f_")),
        *(f"alone {command.intent}" for command in alone),
        *(f"guessed {guess.intent}" for command in alone for guess in getattr(command, "guesses", ())),
        f"read {bool(alone)}",
    }
    return {
        *shape,
        *(f"{focus}: {one}" for one in (*shape, *words)),
        *(f"word {token.text}" for token in chart.tokens if not token.text.isdigit()),
        *(f"stem {word}" for word in words),
        *(f"ending {token.text[-_ENDING_LETTERS:]}" for token in chart.tokens if len(token.text) > _ENDING_LETTERS),
        *(f"pair {one} {other}" for one, other in pairwise(outline)),
        *(f"kinds {one} {other}" for one, other in pairwise(kinds)),
        *(f"has {concept}" for concept in concepts),
        *(f"last clause {_stem(chart.tokens[mark.start].text)}" for mark in said.marks[-_FAR:] if _is_late(said, mark)),
    }


def of_words(said: Marks, act: str) -> Iterator[tuple[int, set[str]]]:
    """By position. Pauses have none."""
    chart, times = said.chart, said.all(*TIMES, "f_number")
    words = ["^", "^", *(_stem(token.text) for token in chart.tokens), "$", "$"]
    kinds = ["^", "^", *map(_kind, said.marks), "$", "$"]
    for index, mark in enumerate(said.marks):
        own = [one for one in said.marks if one.clause == mark.clause]
        kind, edges = _kind(mark), f"{mark is own[0]} {mark is own[-1]}"
        cues = {f"{one.kind} {one.start < mark.start}" for one in own if one.kind in _CLAUSE_CUES}
        shared = {
            "",
            f"{act} {kind}",
            f"{act} clause {min(mark.clause, 2)} {_is_late(said, mark)}",
            f"{kind} edges {edges}",
            f"around {kinds[index + 1]} {kind} {kinds[index + 3]}",
            f"after {kinds[index]} {kinds[index + 1]} {kind}",
            f"before {kind} {kinds[index + 3]} {kinds[index + 4]}",
            f"{kind} opens {words[own[0].start + 2]}",
            *(f"{kind} beside {cue}" for cue in cues),
            *(f"{kind} since {words[at + 2]}" for at in range(max(own[0].start, mark.start - _FAR), mark.start)),
            *(f"{kind} until {words[at + 2]}" for at in range(mark.end, min(own[-1].end, mark.end + _FAR))),
        }
        if mark in times:
            place = f"{mark is times[0]} {mark is times[-1]}"
            shared |= {f"{act} time {place}", f"time {place}", f"score {score_of(said, mark)}"}
            shared |= {f"{act} says {name}" for name in mark["when"] or ()}
        verbs = [at for at in range(own[0].start, mark.end) if said.is_a_verb(at)]
        shared.add(f"{kind} verb {min(mark.start - verbs[-1], _FAR) if verbs else None}")
        for at in range(mark.start, mark.end):
            typed, (far, last, word, following, farther) = chart.tokens[at].text, words[at : at + 5]
            yield (
                at,
                shared
                | {
                    f"word {word}",
                    f"ending {typed[-2:]}",
                    f"{act} word {word}",
                    f"last {last}",
                    f"next {following}",
                    f"lasts {far} {last}",
                    f"nexts {following} {farther}",
                    f"pair {last} {word}",
                    f"opening {word} {following}",
                    f"known {at not in chart.foreign} {said.is_common(at)}",
                },
            )


def _stem(word: str) -> str:
    return "0" if word.isdigit() else word[:_STEM_LETTERS]


def _kind(mark: Mark) -> str:
    """The examples know nobody's household."""
    return WORD if mark.kind == "person" else mark.kind


def _outline(said: Marks, mark: Mark) -> list[str]:
    tokens = said.chart.tokens[mark.start : mark.end]
    return [mark.kind] if mark.kind in TIMES else [_stem(token.text) for token in tokens]


def _is_sound(said: Marks, start: int, concept: str) -> bool:
    return any(phrase.cost < 1 for phrase in said.chart.at(start, concept))


def _is_late(said: Marks, mark: Mark) -> bool:
    return mark.clause == said.marks[-1].clause
