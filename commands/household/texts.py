"""The texts of new reminders, and which pieces of the schedule go with each."""

from collections.abc import Sequence
from itertools import dropwhile, groupby, pairwise, takewhile

from commands.followups.marks import WORD, Mark
from commands.grammar.fields import Phrase
from commands.household.marks import HOURS, PIECES, cues_of, sentences_of
from commands.household.taken import Taken

_SHORT_MESSAGE, _WHOLE_MESSAGE = 12, 200
_EDGES = ("f_small", "f_link", "f_and", "f_break", "h_closing", "f_article")
_AROUND_A_TEXT = ("h_asks", "h_closing", "f_and", "f_break", "h_nag", "f_leads_to_a_text")
_LEAST_AFTER, _LEAST_BEFORE, _SURELY_TEXT = -0.75, -0.45, 0.3


def texts_of(taken: Taken) -> list[list[Mark]]:
    """Stretches are errands of their own only if each has an hour. Otherwise the likeliest is the text."""
    texts, sentences = taken.texts, sentences_of(taken.said.chart)
    timed_sentences = {sentences[one.start] for one in taken.pieces}
    texts = [one for one in texts if sentences[one[0].start] in timed_sentences] or texts
    texts = [one for one in texts if any(mark.start in taken.message.words for mark in one)] or texts
    zones = [one.start for one in zones_named(taken)]
    texts = [one for one in texts if one[0].start not in zones] or texts
    if led_to := _led_to(taken):
        # It outweighs an aside before the order, and the model knows better where it ends.
        later = [[mark for mark in one if mark.start >= led_to[0].start] for one in texts]
        own = next((one for one in later if one and one[0].start < led_to[-1].end), led_to)
        texts = [own, *(one for one in later if one and one[0].start >= own[-1].end)]
    texts += _overlooked(taken, texts[-1][-1].end) if texts else []
    if not texts[1:]:
        return texts or [[]]
    timed = [
        any(one.kind in (*HOURS, "h_in", "h_length", "h_lead", "h_shift", "h_date") for one in share)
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
        one.start < texts[0][0].start and one.kind in (*HOURS, "h_in", "h_length") for one in pieces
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
    """Where no order leads to them, a few words picked out of a long message may say too little."""
    said, chart, text = taken.said, taken.said.chart, _wording(taken, marks)
    sentences, led_to = sentences_of(chart), _led_to(taken)
    if not (marks and is_alone) or len(said.marks) <= _SHORT_MESSAGE or (led_to and marks[0].start < led_to[-1].end):
        return text
    own = sentences[marks[0].start]
    orders = [sentences[one.start] for one in cues_of(chart, "h_asks")]
    telling = [one for one in marks if one.start in taken.message.words]
    is_sure = all(taken.scores[one.start]["text"] > _SURELY_TEXT for one in telling)
    if orders and is_sure and _says_enough(taken, marks):
        return text
    if len(chart.text) <= _WHOLE_MESSAGE:
        return chart.text.rstrip(". ")
    first, last = own - 1, max([own, *orders[:1]])
    return taken.source([one for one in said.marks if first <= sentences[one.start] <= last])


def _says_enough(taken: Taken, marks: Sequence[Mark]) -> bool:
    """As "water them" does not."""
    said, telling = taken.said, [one for one in marks if one.start in taken.message.words]
    points_back = any({"f_it", "h_him"} & set(said.chart.starting(one.start)) for one in marks[1:])
    return len(telling) > 1 or (not points_back and any(not said.is_a_verb(one.start) for one in telling))


def _led_to(taken: Taken) -> list[Mark]:
    """What follows "remind me", past its times and people, if a "to" or a verb opens it."""
    said, chart = taken.said, taken.said.chart
    nagging = {one.start for one in cues_of(chart, "h_nag")}
    order = next(
        (one for one in (*cues_of(chart, "remind_verb"), *cues_of(chart, "h_asks")) if one.start not in nagging), None
    )
    sentences, marks = sentences_of(chart), said.marks
    after = [
        one for one in marks if order and one.start >= order.end and sentences[one.start] == sentences[order.start]
    ]
    for index, mark in enumerate(after):
        following = after[index + 1] if after[index + 1 :] else None
        is_a_link = (
            "h_leads_on" in chart.starting(mark.start) and following is not None and following.kind not in PIECES
        )
        if is_a_link or (
            mark.kind == WORD and said.is_a_verb(mark.start) and not chart.has(mark.start, mark.end + 1, "h_closing")
        ):
            rest = after[index + is_a_link :]
            own = (one for one in rest if one.clause == rest[0].clause)
            words = list(takewhile(lambda one: one not in taken.pieces, own))
            return words if _says_enough(taken, words) and not nagging & {one.start for one in words} else []
        is_passed = (
            mark.kind in PIECES or mark.start in taken.people_at or chart.has(mark.start, mark.start + 1, "h_closing")
        )
        if (
            mark.start in nagging
            or (mark.start in taken.message.words and not is_passed)
            or "h_he" in chart.starting(mark.start)
        ):
            break
    return []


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
        if more.kind in ("h_number", "h_part") and more.clause == edge.clause and more in taken.passed_over:
            return more.start == edge.end and more.end == more.start + 1  # "Chapter six."
        return is_a_word and taken.scores[more.start]["text"] >= least

    while (
        own
        and (more := said.after(own[-1].end))
        and belongs(more, own[-1], _LEAST_AFTER * (2 if said.is_a_verb(own[-1].start) else 1))
    ):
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
    said, timed = taken.said, {one.start for one in taken.pieces}
    for piece in (
        one for one in taken.pieces if one.start > start and one.kind in (*HOURS[:2], "h_in", "h_shift", "h_lead")
    ):
        rest = dropwhile(
            lambda one: one.start in timed or "h_him" in said.chart.starting(one.start),
            (one for one in said.marks if one.start >= piece.end),
        )
        words = list(next(groupby(rest, lambda one: (one.clause, one.start in timed)), (None, ()))[1])
        is_led_to = bool(words) and "h_leads_on" in said.chart.starting(words[0].start)
        is_an_errand = is_led_to or any(said.is_a_verb(one.start) for one in words[:1])
        telling = [one for one in words if one.start in taken.message.words]
        is_an_aside = taken.wanted.nags and any("h_nag" in said.chart.starting(one.start) for one in words)
        if said.chart.has(start, piece.start, "h_and") and is_an_errand and telling and not is_an_aside:
            return [words[is_led_to:]]
    return []
