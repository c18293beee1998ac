"""The text of a reminder or a task, from the words that the model has picked out."""

from commands.followups.marks import TIMES, WORD, Marks

_BETWEEN = ("f_and", "f_break")


def errand_at(said: Marks, span: range, *, is_exact: bool) -> str:
    """It must still make sense when it rings, so in doubt it is longer: at worst, the whole message."""
    chart = said.chart
    own = [mark for mark in said.marks if mark.start < span.stop and span.start < mark.end]
    if is_exact or not any(mark.kind in (WORD, "person") for mark in own):
        return chart.source(span.start, span.stop) if is_exact else ""
    start, end = _start(said, span.start, own[0].clause), _end(said, span.stop, own[-1].clause)
    words = [mark for mark in said.all(WORD, "person") if start <= mark.start < end]
    is_a_bare_verb = len(words) == 1 and said.is_a_verb(words[0].start)
    has_more = any(mark.start < start and not said.is_common(mark.start) for mark in said.all(WORD))
    return chart.text.strip() if is_a_bare_verb and has_more else chart.source(start, end)


def errands_in(said: Marks, span: range, text: str) -> list[str]:
    """Errands in a row, most with a verb of their own, are several."""
    colon = next((at for at in range(span.start) if "colon" in said.chart.starting(at)), None)
    if colon is not None and said.chart.is_pause(colon) and not said.all(*TIMES):
        span = range(colon + 1, said.chart.size - 1)
        text = said.chart.source(span.start, span.stop)
    joints = [at for at in span if said.chart.is_pause(at) or "f_and" in said.chart.starting(at)]
    pieces = [range(start + 1, end) for start, end in zip([span.start - 1, *joints], [*joints, span.stop], strict=True)]
    pieces = list(filter(None, pieces))
    if any(map(said.chart.is_pause, joints)) and sum(any(map(said.is_a_verb, one)) for one in pieces) > len(pieces) / 2:
        return [said.chart.source(piece.start, piece.stop) for piece in pieces]
    return [text] if text else []


def _start(said: Marks, start: int, clause: int) -> int:
    """With the subject of its clause, so that "the violin has to go in the car" keeps the violin."""
    before = [mark for mark in said.marks if mark.clause == clause and mark.start < start]
    for index in reversed(range(len(before))):
        mark = before[index]
        if mark.kind in (*TIMES, *_BETWEEN) or said.chart.has(mark.start, mark.end, "f_leads_to_a_text"):
            # After "remind me" or "I have to", the model has found the very start.
            before = before[index + 1 :] if mark.kind in (*TIMES, *_BETWEEN) else []
            break
    start = next((mark.start for mark in before if mark.kind in (WORD, "f_article")), start)
    return start - (bool(start) and said.chart.has(start - 1, start, "f_preposition"))


def _end(said: Marks, end: int, clause: int) -> int:
    """With the last word of a noun, or the object of a preposition, that was cut off."""
    rest = [mark for mark in said.marks if mark.clause == clause and mark.start >= end]
    is_cut_off = 0 < len(rest) <= 2 and all(mark.kind in (WORD, "f_article", "f_it") for mark in rest)
    return rest[-1].end if is_cut_off and rest[-1].kind == WORD and not said.is_common(rest[-1].start) else end


def first_clause(said: Marks) -> str:
    """The first that has words of its own, unless it speaks of the list."""
    clause = next((run.clause for run in said.runs if len(run.words) > 1), None)
    return "" if clause is None or said.all("f_as_task", clause=clause) else said.chart.source(*said.span(clause))
