"""What can be told of a message that holds no command: its subject, that it is small talk, or that it asks too much.

The wordings are in each language's `talk/`. A concept's name there begins with its sort, so a new one needs no Python.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from commands.grammar.chart import Chart, ChartParser, TooAmbiguousError
from commands.grammar.fields import Phrase
from commands.grammar.language import languages_of, talk_lexicon
from commands.grammar.lexer import Token

NOD = "nod"
"""Small talk that needs no words in return."""
KNOWLEDGE = "knowledge"
_SUBJECT, _CHAT, _BEYOND = "subject_", "chat_", "beyond_"
# A cue that costs this much is an everyday word.
_FAINT_COST = 2
_WORTH_OF_A_WORD = 0.5
_LONGEST_SMALL_TALK = 14
_GREETINGS = ("hello", "night", "bye", "how_are_you")
_DRAWN_OUT = re.compile(r"([^\W\d])\1{2,}\b")


class Gist(NamedTuple):
    subjects: tuple[str, ...] = ()
    """What the bot does that it may be about, the likeliest first."""
    small_talk: str | None = None
    beyond: str | None = None
    """The sort of wish, if it is one that the bot cannot grant."""
    may_be_a_wish: bool = False
    """It is not plainly a question, so whoever asked may take an answer for "done"."""


def gist(text: str) -> Gist:
    codes = languages_of(text)
    if not codes:
        is_a_sign = not any(map(str.isalnum, text))
        return Gist(
            small_talk=("puzzled" if "?" in text else "hello" if "👋" in text or not text else NOD)
            if is_a_sign
            else None
        )
    text = _DRAWN_OUT.sub(r"\1", text)
    found = (_gist(talk_chart(text, talk_lexicon(code)[1].tokens(text), code)) for code in codes)
    return next(filter(any, found), Gist())


def talk_chart(text: str, tokens: list[Token], code: str) -> Chart:
    chart = Chart(text, tokens, code)
    with suppress(TooAmbiguousError):
        ChartParser(chart, *talk_lexicon(code)).fill([])
    return chart


def subjects_in(chart: Chart, *, faint: bool) -> tuple[str, ...]:
    """The likeliest first. Of two that are as likely, the one that is named first."""
    cues = [
        cue for start in range(chart.size) for cue in _at(chart, start, _SUBJECT) if faint or cue.cost < _FAINT_COST
    ]
    whole = [cue for cue in cues if not any(_is_inside(cue, other) for other in cues)]
    whole.sort(key=lambda cue: cue.cost - _WORTH_OF_A_WORD * (cue.end - cue.start))
    return tuple(dict.fromkeys(cue.concept.removeprefix(_SUBJECT) for cue in whole))


def beyond_in(chart: Chart) -> str | None:
    wishes = [wish for start in _openings(chart) for wish in _at(chart, start, _BEYOND) if not _is_a_slip(wish)]
    return max(wishes, key=lambda wish: wish.end).concept.removeprefix(_BEYOND) if wishes else None


def _gist(chart: Chart) -> Gist:
    if small_talk := _small_talk(chart):
        return Gist(small_talk=small_talk)
    is_of_the_world = any(chart.longest(start, "asks_the_world") for start in _openings(chart)) and not (
        "between_us" in chart.concepts or subjects_in(chart, faint=True)
    )
    beyond = beyond_in(chart) or (KNOWLEDGE if is_of_the_world else None)
    is_one_clause = not any(map(chart.is_pause, range(chart.size - 1)))
    only_asks = is_one_clause and any(chart.longest(start, "only_asks") for start in _openings(chart))
    return Gist(subjects_in(chart, faint=True), beyond=beyond, may_be_a_wish=not only_asks)


def _small_talk(chart: Chart) -> str | None:
    if chart.size > _LONGEST_SMALL_TALK:
        return None
    # By how far the message is explained: in how many pieces, and the kind that it is so far.
    reached: dict[int, tuple[int, str]] = {0: (0, "")}
    for start in range(chart.size):
        if start not in reached:
            continue
        pieces, kind = reached[start]
        # A last word that nobody listed is a pet name: "good morning sunshine".
        is_a_name = kind in _GREETINGS and not chart.starting(start) and start == chart.size - 2
        steps = [(start + 1, "")] if chart.is_pause(start) or (is_a_name and not chart.is_pause(start - 1)) else []
        steps += [(phrase.end, "") for phrase in chart.at(start, "padding")]
        steps += [(phrase.end, phrase.concept.removeprefix(_CHAT)) for phrase in _at(chart, start, _CHAT)]
        for end, said in steps:
            if end not in reached or pieces + 1 < reached[end][0]:
                reached[end] = (pieces + 1, kind if said in ("", NOD) and kind else said)
    return (reached[chart.size][1] or NOD) if chart.size in reached else None


def _openings(chart: Chart) -> list[int]:
    """Where a clause may really begin: after "hey", "please" and "can you"."""
    starts = {0, *(position + 1 for position in range(chart.size - 1) if chart.is_pause(position))}
    for start in range(chart.size):
        if start in starts:
            starts.update(phrase.end for phrase in chart.at(start, "lead_in"))
    return sorted(starts)


def _at(chart: Chart, start: int, sort: str) -> Iterator[Phrase]:
    return (
        phrase for concept in chart.starting(start) if concept.startswith(sort) for phrase in chart.at(start, concept)
    )


def _is_inside(cue: Phrase, other: Phrase) -> bool:
    return other.start <= cue.start and cue.end <= other.end and other.end - other.start > cue.end - cue.start


def _is_a_slip(phrase: Phrase) -> bool:
    return phrase.cost > 0 and phrase.end - phrase.start == 1
