"""What the household's model sees of a message, and of each of its words. After a change here, run `make train`."""

from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from math import sqrt

from commands.followups.marks import WORD, Mark, Marks
from commands.household.marks import PERSON, PIECES, cues_of, sentences_of

_STEM_LETTERS, _FAR, _USUAL_FEATURES = 5, 5, 250
_CUES = ("h_asks", "h_tells", "h_nag", "f_correct", "f_story", "f_not", "f_propose", "f_move", "f_errand", "f_verdict")


def of_message(said: Marks, focus: str, named: Mapping[str, Collection[int]]) -> set[str]:
    """`named` has, for each kind of thing that the person has, the positions of the words that name one."""
    chart = said.chart
    words = [_stem(token.text) for token in chart.tokens]
    kind_at = {at: kind for kind, positions in reversed(list(named.items())) for at in positions}
    outline = ["^", *(kind_at.get(mark.start) or _outline(said, mark) for mark in said.marks), "$"]
    kinds = [mark.kind for mark in said.marks if mark.kind != WORD]
    concepts = {
        one for at in range(chart.size) for one in chart.starting(at) if any(p.cost < 1 for p in chart.at(at, one))
    }
    last = [_outline(said, mark) for mark in said.marks if mark.clause == said.marks[-1].clause]
    names = [kind for kind, positions in named.items() if positions]
    shape = {
        "",
        f"size {len(said.marks).bit_length()}",
        *(f"kind {kind}" for kind in kinds),
        *(f"has {one}" for one in concepts if one.startswith(("f_", "h_")) or one == "question_mark"),
    }
    return {
        *shape,
        *(f"{focus}: {one}" for one in (*shape, *words)),
        *(f"names {kind}: {one}" for kind in names or ["nothing"] for one in shape),
        *(f"names {kind}: {word}" for kind in names for word in words),
        *(f"word {token.text}" for token in chart.tokens if not token.text.isdigit()),
        *(f"stem {word}" for word in words),
        *(f"root {word[:4]}" for word in words),
        *(f"ending {token.text[-3:]}" for token in chart.tokens if token.text[3:]),
        *(f"pair {one} {other}" for one, other in pairwise(outline)),
        *(f"skip {one} {other}" for one, other in zip(outline, outline[2:], strict=False)),
        *(f"kinds {one} {other}" for one, other in pairwise(["^", *kinds, "$"])),
        *(f"has {concept}" for concept in concepts),
        *(f"last clause {word}" for word in last),
        *(f"with someone {word}" for word in words if PERSON in kinds),
        *_of_the_request(said, outline[1:-1]),
    }


def _of_the_request(said: Marks, outline: list[str]) -> Iterator[str]:
    """In a long message, most words are reasons and asides."""
    chart, sentences = said.chart, sentences_of(said.chart)
    requests = cues_of(chart, "h_request", "h_asks", "h_tells")
    asking = {sentences[one.start] for one in (*requests, *cues_of(chart, "question_mark"))} or {sentences[-1]}
    own = [word for word, mark in zip(outline, said.marks, strict=True) if sentences[mark.start] in asking]
    yield from (f"asked {word}" for word in own)
    yield f"asked first {own[:1]}"
    for cue in requests:
        following = [word for word, mark in zip(outline, said.marks, strict=True) if mark.start >= cue.end][:3]
        yield from (f"after {cue.concept} {word}" for word in following)
        yield from (
            f"right after {cue.concept} {one}" for one in chart.starting(cue.end) if one.startswith(("h_", PERSON))
        )


def scale_of(seen: Collection[str]) -> float:
    """A long message has more features, and is no clearer for it."""
    return sqrt(_USUAL_FEATURES / len(seen))


def of_marks(said: Marks, act: str) -> Iterator[tuple[Mark, set[str]]]:
    chart, marks = said.chart, said.marks
    outline = ["^", "^", *(_outline(said, mark) for mark in marks), "$", "$"]
    pieces = said.all(*PIECES)
    cues = [(cue, one.start) for cue in _CUES for one in chart.within(0, chart.size, cue)]
    clause_at = {at: mark.clause for mark in marks for at in range(mark.start, mark.end)}
    asking = [clause_at.get(at, 0) for cue, at in cues if cue in ("h_asks", "h_tells")]
    sentences = sentences_of(chart)
    orders = [one.start for one in cues_of(chart, "h_asks", "h_tells")]
    for index, mark in enumerate(marks):
        beside = [at < mark.start for at in orders if sentences[at] == sentences[mark.start]]
        own = [one for one in marks if one.clause == mark.clause]
        far, last, word, following, farther = outline[index : index + 5]
        kind, typed = mark.kind, chart.tokens[mark.end - 1].text
        sort = "piece" if kind in PIECES else kind
        verbs = [at for at in range(own[0].start, mark.end) if said.is_a_verb(at)]
        since, until = [one for one in own if one.start < mark.start], [one for one in own if one.start > mark.start]
        is_capital = chart.source(mark.start, mark.end)[0].isupper()
        to_asking = min((mark.clause - clause for clause in asking), key=abs, default=None)
        seen = {
            "",
            f"{act} {kind}",
            f"{act} word {word}",
            f"{act} {sort} clause {min(mark.clause, 3)} {min(marks[-1].clause - mark.clause, 3)}",
            f"{act} {sort} asked {to_asking and max(min(to_asking, 3), -3)}",
            f"{act} {sort} sentence {bool(orders)} {beside[:1]}",
            f"{sort} sentence {bool(orders)} {beside[:1]} {sentences[mark.start] == sentences[-1]}",
            f"{act} {sort} last {last}",
            f"{act} {sort} next {following}",
            f"{sort} size {len(marks).bit_length()} {len(own).bit_length()}",
            f"{sort} edges {mark is own[0]} {mark is own[-1]}",
            f"{sort} opens {_outline(said, own[0])}",
            f"{sort} verb {min(mark.start - verbs[-1], _FAR) if verbs else None}",
            f"{sort} pieces {any(one in pieces for one in since)} {any(one in pieces for one in until)}",
            *(f"{sort} beside {cue} {at < mark.start}" for cue, at in cues if clause_at.get(at) == mark.clause),
            *(
                f"{sort} near {cue} {at < mark.start}"
                for cue, at in cues
                if abs(clause_at.get(at, 0) - mark.clause) == 1
            ),
            *(f"{sort} since {_outline(said, one)}" for one in since[-_FAR:]),
            *(f"{sort} until {_outline(said, one)}" for one in until[:_FAR]),
            *(f"is {concept}" for concept in chart.starting(mark.start) if concept.startswith(("f_", "h_"))),
            f"word {word}",
            f"first {_stem(chart.tokens[mark.start].text)} {kind}",
            f"ending {typed[-2:]}",
            f"ending {typed[-3:]}",
            f"last {last}",
            f"next {following}",
            f"lasts {far} {last}",
            f"nexts {following} {farther}",
            f"pair {last} {word}",
            f"opening {word} {following}",
            f"known {mark.start not in chart.foreign} {said.is_common(mark.start)} {is_capital}",
        }
        if mark in pieces or kind == PERSON:
            alike = said.all(kind)
            seen |= {
                f"{act} {kind} {mark is alike[0]} {mark is alike[-1]}",
                f"{kind} {mark is alike[0]} {mark is alike[-1]}",
            }
            seen |= {f"{act} says {name}" for name in mark.fields} | {f"{act} {sort} of {min(len(pieces), 4)}"}
        yield mark, seen


def _stem(word: str) -> str:
    return "0" if word.isdigit() else word[:_STEM_LETTERS]


def _outline(said: Marks, mark: Mark) -> str:
    """All times of a kind are alike, and so are all people."""
    is_alike = mark.kind in PIECES or mark.kind == PERSON
    return mark.kind if is_alike else _stem(said.chart.tokens[mark.start].text)
