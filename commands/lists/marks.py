"""A message cut into marks that do not overlap, with each mention of a list as one mark.

The lexicon's flags:

    bare                     names a list without the word for one: "shopping"
    name_before, name_after  on which side of that word a name stands
    after                    the want may follow its goods
    weak                     people say it of other things too
    bought                   it speaks of the shopping
    looks                    it may only ask to see
    all                      it shares with everyone
    sign                     between entries it is an "and"
    up_to                    it counts from the first line
    reports                  what follows is only reported
    same                     the usual form of an irregular word
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from commands.grammar.chart import Chart, ChartParser
from commands.grammar.fields import Fields, Phrase
from commands.grammar.language import list_lexicon
from commands.grammar.lexer import PAUSE, Token, find_figures
from commands.interpret.names import is_called
from commands.languages import languages
from commands.lists.context import Lists
from commands.words import fold

WORD, STOP, NAMED = "word", "stop", "named"
VERBS = ("l_unshare", "l_share", "l_add", "l_tick", "l_remove", "l_clear", "l_need", "l_new", "l_show")
# Of those that are equally long, the first wins.
_KINDS = (
    *("l_lists", "l_what_to_buy", "l_elsewhere", "l_list", "l_noun", *VERBS, "l_other_wish", "l_correct", "l_person"),
    *("l_whose", "l_time", "l_good", "l_ordinal", "l_all", "l_except", "l_also", "l_and", "l_it", "l_to", "l_from"),
    *("l_article", "l_not", "l_doubt", "l_break", "l_small", "l_asking", "l_statement", "l_sort"),
)
PLAIN = (WORD, "l_good", "l_sort", "l_person")
_MAY_BE_MISTYPED = ("l_list", "l_noun")
# A chart reads 48 tokens from its start, and no phrase is longer than 20.
_WINDOW, _STRIDE = 48, 28
_MOST_NAME_WORDS = 3
_INSIDE_AN_ENTRY = re.compile(r"[%(]\s*")


@dataclass(frozen=True)
class Mark:
    kind: str
    start: int
    end: int
    """Both count characters."""
    text: str
    fields: Fields
    cues: frozenset[str] = frozenset()
    """Every concept that begins here."""

    def __getitem__(self, name: str) -> Any:
        return self.fields.get(name)


def marks_of(text: str, code: str, lists: Lists) -> list[Mark]:
    marks, position = list(_cut(text, code, lists)), 0
    while position < len(marks):
        if mention := _mention(marks, position, code, lists):
            first, last, fields = mention
            start, end = marks[first].start, marks[last].end
            marks[first : last + 1], position = [Mark(NAMED, start, end, text[start:end], fields)], first
        elif marks[position].kind == "l_list":
            marks[position] = replace(marks[position], kind=WORD)
        position += 1
    return _with_entries_as_words(marks)


def _with_entries_as_words(marks: list[Mark]) -> list[Mark]:
    """Between "add" and "to the list", "clear tape" and "a calendar" are only things."""
    start = next((at for at, mark in enumerate(marks) if mark.kind == "l_add"), len(marks))
    end = next((at for at, mark in enumerate(marks) if mark.kind == NAMED and at > start), 0)
    if marks[end]["l_to"] and marks[end]["name"] and marks[end - 1].kind not in (*VERBS, "l_it"):
        for at in range(start + 1, end):
            if marks[at].kind in ("l_tick", "l_remove", "l_clear", "l_new", "l_show", "l_all", "l_elsewhere"):
                marks[at] = replace(marks[at], kind=WORD)
    is_adding = [bool(mark["sign"]) and at > start for at, mark in enumerate(marks)]
    return [replace(mark, kind="l_and") if joins else mark for mark, joins in zip(marks, is_adding, strict=True)]


def _cut(text: str, code: str, lists: Lists) -> Iterator[Mark]:
    tokens, position = list_lexicon(code)[1].tokens(text), 0
    while position < len(tokens):
        chart, at = _chart(text, tokens[position : position + _WINDOW], code, lists), 0
        while at < min(_STRIDE, chart.size):
            token = chart.tokens[at]
            if token.text in (PAUSE, "-"):
                at += 1
                yield _pause(text, token, tokens[position + at].start if tokens[position + at :] else len(text))
                continue
            found = (one for kind in _KINDS for one in chart.at(at, kind) if not one.cost or kind in _MAY_BE_MISTYPED)
            best = max(found, key=lambda one: one.end, default=Phrase(WORD, at, at + 1, {}))
            end = chart.tokens[best.end - 1].end
            yield Mark(
                best.concept, token.start, end, text[token.start : end], best.fields, frozenset(chart.starting(at))
            )
            at = best.end
        position += at


def _chart(text: str, tokens: list[Token], code: str, lists: Lists) -> Chart:
    chart = Chart(text, tokens, code)
    people = (
        Phrase("l_person", at, at + 1, {"person": person})
        for at, token in enumerate(tokens)
        for person in lists.people
        if is_called(person, token.text, code)
    )
    endings = tuple(languages()[code].verb_endings)
    verbs = (Phrase("l_errand", at, at + 1, {}) for at, token in enumerate(tokens) if token.text.endswith(endings))
    ChartParser(chart, *list_lexicon(code)).fill([*find_figures(text, tokens), *people, *verbs])
    return chart


def _pause(text: str, token: Token, end: int) -> Mark:
    signs = text[token.start : end]
    is_in_a_number = len(signs) == 1 and text[token.start - 1 : token.start].isdigit() and text[end : end + 1].isdigit()
    is_a_decimal = is_in_a_number and re.match(r"\d+ ?[^\W\d]|\d+%", text[end:]) is not None
    is_a_hyphen = signs == "-" and text[token.start - 1 : token.start].isalpha() and text[end : end + 1].isalnum()
    if is_a_decimal or is_a_hyphen or _INSIDE_AN_ENTRY.fullmatch(signs):
        return Mark("l_sort", token.start, token.end, signs, {})
    return Mark("l_and" if signs.strip() == "&" else STOP, token.start, token.end, signs, {})


def _mention(marks: list[Mark], at: int, code: str, lists: Lists) -> tuple[int, int, Fields] | None:
    """The first and last marks of "to my camping list", if its head is here."""
    head, first, last = marks[at], at, at
    fields = {"name": head["name"], "is_usual": head.kind == "l_list"}
    if head.kind == "l_noun":
        before = list(takewhile(lambda one: one.kind in PLAIN, reversed(marks[:at])))
        is_inside = len(before) < at and marks[at - len(before) - 1].kind in ("l_to", "l_from", "l_whose")
        before = before[::-1] if len(before) <= _MOST_NAME_WORDS and (head["name_before"] or is_inside) else []
        first -= len(before)
        if before and (owner := _owner(before[0], code, lists)):
            fields["owner"], before = owner, before[1:]
        name, last = (before, at) if before else _name_after(marks, at, lists)
        fields["name"] = " ".join(one.text for one in name) or None
    elif head.kind != "l_list":
        sizes = range(len(list(takewhile(lambda one: one.kind in PLAIN, marks[at : at + _MOST_NAME_WORDS]))), 0, -1)
        names = ((size, " ".join(one.text for one in marks[at : at + size])) for size in sizes)
        size, fields["name"] = next(((size, name) for size, name in names if lists.named(name)), (0, None))
        if not size or _is_before_a_noun(marks, at):
            return None
        last += size - 1
    if first and (owner := _owner(marks[first - 1], code, lists)):
        fields["owner"], first = owner, first - 1
    elif marks[last + 1].kind == "l_person" and not languages()[code].possessives and not _shares(marks):
        fields["owner"], last = marks[last + 1]["person"], last + 1
    while first and marks[first - 1].kind in ("l_whose", "l_article"):
        first -= 1
        fields["whose"] = fields.get("whose") or marks[first]["whose"]
    lead = marks[first - 1].kind if first else STOP
    if lead in ("l_to", "l_from"):
        fields[lead], first = True, first - 1
    elif head["bare"] or head.kind in PLAIN:
        following = marks[last + 1]
        opens = following.kind == "l_add" or ":" in following.text or (head["bare"] and last + 2 == len(marks))
        if not (lead in ("l_show", "l_clear", "l_share", "l_unshare") or (first == 0 and opens)):
            return None
    return first, last, fields


def _is_before_a_noun(marks: list[Mark], at: int) -> bool:
    following = next(one for one in marks[at:] if one.kind not in PLAIN)
    return following.kind == "l_noun" and bool(following["name_before"])


def _shares(marks: list[Mark]) -> bool:
    return any(one.kind in ("l_share", "l_unshare") for one in marks)


def _owner(mark: Mark, code: str, lists: Lists) -> str | None:
    word = fold(mark.text)
    names = [word.removesuffix(end.replace("'", sign)) for end in languages()[code].possessives for sign in ("'", "")]
    return next((one for one in lists.people for name in names if name != word and is_called(one, name, code)), None)


def _name_after(marks: list[Mark], at: int, lists: Lists) -> tuple[list[Mark], int]:
    """What follows the word for a list may be its name or its first entry."""
    is_called_so = "l_called" in marks[at + 1].cues and marks[at + 1].kind != "l_time"
    start = at + 1 + is_called_so
    start += is_called_so and marks[start].kind in ("l_article", "l_whose")
    words = list(takewhile(lambda one: one.kind in (WORD, "l_sort"), marks[start : start + _MOST_NAME_WORDS]))
    if not words or not (is_called_so or marks[at]["name_after"]):
        return [], at
    sizes = range(len(words), 0, -1)
    size = next((size for size in sizes if lists.named(" ".join(one.text for one in words[:size]))), 0)
    has_entries = any(one.kind in PLAIN for one in marks[:at])
    takes_entries = at > 0 and marks[at - 1].kind != "l_new" and any(one.kind == "l_add" for one in marks[:at])
    is_told_of = at == 0 and len(words) > 1 and not is_called_so
    if not size and (":" in marks[start + len(words)].text or has_entries or not (takes_entries or is_told_of)):
        size = len(words)
    size = size or int(is_called_so)
    return words[:size], start + size - 1 if size else at
