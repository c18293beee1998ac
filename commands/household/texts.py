"""The texts of new reminders, and which pieces of the schedule go with each."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from commands.followups.marks import WORD, Mark
from commands.grammar.fields import Phrase
from commands.household.marks import HOURS, cues_of, sentences_of
from commands.household.taken import Taken

_SHORT_MESSAGE, _WHOLE_MESSAGE = 12, 200
_EDGES = ("f_small", "f_link", "f_and", "f_break", "h_closing", "f_article")
_AROUND_A_TEXT = ("h_asks", "h_closing", "f_and", "f_break", "h_nag", "f_leads_to_a_text")
_LEAST_AFTER, _LEAST_BEFORE = -0.75, -0.45


def texts_of(taken: Taken) -> list[list[Mark]]:
    """Stretches are errands of their own only if each has an hour. Otherwise the likeliest is the text."""
    texts, sentences = taken.texts, sentences_of(taken.said.chart)
    timed_sentences = {sentences[one.start] for one in taken.pieces}
    texts = [one for one in texts if sentences[one[0].start] in timed_sentences] or texts
    zones = [one.start for one in zones_named(taken)]
    texts = [one for one in texts if one[0].start not in zones] or texts
    texts += _overlooked(taken, texts[-1][-1].end) if texts else []
    if not texts[1:]:
        return texts or [[]]
    timed = [
        any(one.kind in (*HOURS, "h_in", "h_lead", "h_shift", "h_date") for one in share)
        for share in shares_of(taken, texts)
    ]
    if all(timed):
        return texts
    kept = [text for text, has_a_time in zip(texts, timed, strict=True) if has_a_time]
    if kept[1:]:
        return kept
    between = [one for one in taken.said.marks if texts[0][-1].end <= one.start < texts[-1][0].start]
    if len(between) <= 3 and not any(one in taken.pieces for one in between):
        return [[*texts[0], *between, *texts[-1]]]
    return [max(texts, key=lambda text: sum(taken.scores[one.start]["text"] for one in text))]


def shares_of(taken: Taken, texts: Sequence[Sequence[Mark]]) -> list[list[Mark]]:
    """The pieces that go with each text. They part at an "and" or a pause or, with neither, as the first did."""
    chart, pieces, edges = taken.said.chart, taken.pieces, [0]
    times_lead = bool(pieces and texts[0]) and any(
        one.start < texts[0][0].start and one.kind in (*HOURS, "h_in") for one in pieces
    )
    for text, following in pairwise(texts):
        gap = range(text[-1].end, following[0].start)
        inside = {at for one in pieces for at in range(one.start, one.end)}
        joints = [
            at
            for at in gap
            if at not in inside and (chart.is_pause(at) or {"f_and", "f_break", "sign"} & set(chart.starting(at)))
        ]
        hours = [one for one in pieces if one.start in gap and one.kind in (*HOURS, "h_in", "h_lead", "h_shift")]
        owed = [at for at in joints if times_lead or not hours or at >= hours[0].end]
        strong = [at for at in owed if not chart.is_pause(at) and (not times_lead or not hours or at < hours[-1].start)]
        edges.append((strong or owed or [gap.start if times_lead else gap.stop])[0])
    return [
        [one for one in pieces if start <= one.start < end]
        for start, end in zip(edges, [*edges[1:], chart.size], strict=True)
    ]


def text_of(taken: Taken, marks: Sequence[Mark], *, is_alone: bool) -> str:
    """Where nothing leads to the text, a few words picked out may say too little, and so their sentence is kept."""
    said, chart, text = taken.said, taken.said.chart, _wording(taken, marks)
    sentences = sentences_of(chart)
    if not (marks and is_alone) or (sentences[-1] == 0 and len(said.marks) <= _SHORT_MESSAGE):
        return text
    leads = (*(one for one in cues_of(chart, "h_asks") if one.start < marks[0].start), *cues_of(chart, "remind_verb"))
    is_led_to = any(sentences[one.start] == sentences[marks[0].start] for one in leads)
    telling = [one for one in marks if one.start in taken.message.words]
    is_sure = len(telling) > 1 and min(taken.scores[one.start]["text"] for one in telling) > 0
    if is_led_to or (is_sure and cues_of(chart, "remind_verb")):
        return text
    own = sentences[marks[0].start]
    opening = next(one for one in said.marks if sentences[one.start] == own)
    first = (
        0 if len(chart.text) <= _WHOLE_MESSAGE else own - bool({"f_it", "h_he"} & set(chart.starting(opening.start)))
    )
    return taken.source([one for one in said.marks if first <= sentences[one.start] <= own])


def zones_named(taken: Taken) -> list[Phrase]:
    """As in "New York time". A zone's letters count only as capitals, since some are a slip away from a word."""
    chart = taken.said.chart
    found = chart.within(0, chart.size, "h_zone")
    return [one for one in found if one.end > one.start + 1 or chart.source(one.start, one.end).isupper()]


def _wording(taken: Taken, marks: Sequence[Mark]) -> str:
    """With the rest of a phrase that the model has cut short, since it must make sense when it rings."""
    said, own = taken.said, list(marks)

    def is_any(mark: Mark, *cues: str) -> bool:
        return not set(cues).isdisjoint(said.chart.starting(mark.start))

    def belongs(more: Mark, edge: Mark, least: float) -> bool:
        is_a_word = more.clause == edge.clause and more.kind == WORD and not is_any(more, *_AROUND_A_TEXT)
        return is_a_word and taken.scores[more.start]["text"] >= least

    while own and (more := said.after(own[-1].end)) and belongs(more, own[-1], _LEAST_AFTER):
        own.append(more)
    while own and (more := said.before(own[0].start)) and belongs(more, own[0], _LEAST_BEFORE):
        own.insert(0, more)
    while own[1:] and own[-1].start not in taken.message.words and is_any(own[-1], *_EDGES):
        own.pop()
    while own[1:] and is_any(own[0], "f_link", "f_and", "f_to"):
        own.pop(0)
    return taken.source(own)


def _overlooked(taken: Taken, start: int) -> list[list[Mark]]:
    """Words that follow "and" and an hour are another errand, however little they read like one."""
    said = taken.said
    for piece in (one for one in taken.pieces if one.start > start and one.kind in ("h_clock", "h_in", "h_shift")):
        words = list(
            takewhile(
                lambda one: one not in taken.pieces,
                (one for one in said.all(WORD, "h_to", clause=piece.clause) if one.start >= piece.end),
            )
        )
        is_joined = said.chart.has(max(start, piece.start - 3), piece.start, "f_and")
        if (
            is_joined
            and words[1:]
            and words[0].start == piece.end
            and (words[0].kind == "h_to" or said.is_a_verb(words[0].start))
        ):
            return [words[words[0].kind == "h_to" :]]
    return []
