"""A text as the checks see it: quotations, names, numbers, words and signs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from bot.features.drafting.wordlists import WordLists
from bot.language.files import in_any_language
from commands.words import fold

LINK = r"(?:\w+://|www\.)\S*[^\s.,;:!?)”»\"]"
_QUOTATION = r"“[^\n]*?”|«[^\n]*?»|\"[^\n]*?\""
_WORD = r"[^\W\d_]+(?:['’-][^\W\d_]+)*"
_PUNCTUATION = ".,;:!—–-()•…'’"


class Sort(Enum):
    QUOTED = auto()
    NAME = auto()
    ASIDE = auto()
    NUMBER = auto()
    WORD = auto()
    SIGN = auto()
    PAUSE = auto()


@dataclass(frozen=True)
class DraftToken:
    sort: Sort
    value: str
    """The same however it is spelled: 14:00 and 2 pm, 5 and five."""
    text: str
    end: int


def tokens(text: str, facts: Sequence[str], rules: WordLists) -> list[DraftToken]:
    """A fact that has letters in it is one name, whatever it says: a mail's subject lends a draft none of its words."""
    names = sorted({fact.strip() for fact in facts if re.search(_WORD, fact)} - rules.plain, key=len, reverse=True)
    name = "|".join(map(re.escape, names)) or "(?!)"
    sorts = {
        Sort.QUOTED: rf"[“«\"](?:{name})[”»\"]|{_QUOTATION}|{LINK}",
        Sort.NAME: rf"(?<!\w)(?:{name})(?!\w)",
        Sort.ASIDE: rf"(?<!\w)(?:{rules.raw['asides']})(?!\w)",
        Sort.NUMBER: _number_pattern(),
        Sort.WORD: _WORD,
        Sort.PAUSE: rf"[{re.escape(_PUNCTUATION)}\n]",
        Sort.SIGN: r"\S",
    }
    pattern = "|".join(f"(?P<{sort.name}>{part})" for sort, part in sorts.items())
    return [_token(Sort[str(match.lastgroup)], match, rules) for match in re.finditer(pattern, text, re.IGNORECASE)]


def numbers_in(text: str) -> set[str]:
    return {_number(found.lower()) for found in re.findall(_number_pattern(), text, re.IGNORECASE)}


def _token(sort: Sort, match: re.Match[str], rules: WordLists) -> DraftToken:
    value = fold(match[0])
    if sort is Sort.QUOTED:
        value = match[0].strip('“”«»"')
    elif sort is Sort.NUMBER:
        value = _number(value)
    elif sort is Sort.WORD and value in rules.numbers:
        sort, value = Sort.NUMBER, rules.numbers[value]
    return DraftToken(sort, value, match[0], match.end())


@cache
def _any_of(key: str) -> str:
    return "|".join(in_any_language("drafting", key))


def _number_pattern() -> str:
    return rf"(?<![\w:])[-−]?\d+(?:[:.,]\d+)*(?:\s?(?:{_any_of('am')}|{_any_of('pm')})\b)?(?:{_any_of('ordinal')})?|\d+"


def _number(text: str) -> str:
    clock = re.fullmatch(rf"(\d\d?)(?::(\d\d))?\s?(?:({_any_of('am')})|({_any_of('pm')}))?", text)
    if clock is None:
        return re.sub(f"(?:{_any_of('ordinal')})$", "", text).replace("−", "-")
    hour = int(clock[1]) % 12 + 12 * bool(clock[4]) if clock[3] or clock[4] else int(clock[1])
    return str(hour) if clock[2] in (None, "00") else f"{hour}:{clock[2]}"
