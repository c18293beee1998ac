"""The free text of a reminder, task or fact, as it was typed."""

from commands.grammar.chart import Chart, Phrase

_EDGE_MARKS = " \t\n,.;:!?-–—"
_QUOTES = ('""', "''", "«»", "“”")


def without_closing(chart: Chart, start: int, end: int) -> int:
    """The end of the text, short of any "please" or "thanks"."""
    for position in range(max(start, end - 8), end):
        if any(phrase.end == end for phrase in chart.at(position, "closing")):
            return position
    return end


def text_between(chart: Chart, start: int, end: int, taken: list[Phrase]) -> tuple[str, int]:
    """The words that remain, as typed, and how many tokens they are."""
    pieces, size = [], 0
    for cut_start, cut_end in (*sorted((phrase.start, phrase.end) for phrase in taken), (end, end)):
        if start < cut_start:
            # Up to the next token, so that a closing bracket or quote is kept.
            typed = chart.text[chart.tokens[start - 1].end if start else 0 : chart.tokens[cut_start].start]
            mark = chart.source(cut_start, cut_start + 1) if chart.is_pause(cut_start) else ""
            pieces.append((typed + (mark if mark == ")" and "(" in typed else "")).strip(_EDGE_MARKS))
            size += cut_start - start
        start = cut_end
    text = " ".join(filter(None, pieces))
    return (text[1:-1] if len(text) > 1 and text[0] + text[-1] in _QUOTES else text), size
