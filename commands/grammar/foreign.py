"""Whether a message is in a language that the bot lacks. In doubt it is not: a slip must not be called foreign."""

import re
from functools import cache

from commands.grammar.language import grammar_of
from commands.grammar.lexer import as_token
from commands.languages import COMMON, PHRASINGS, languages, languages_by_script, read_file

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
_LINK = re.compile(r"\S+[/@]\S+")
# Shorter words are shared by many languages: "a", "me", "no".
_TELLING_LETTERS = 3


@cache
def _foreign_words() -> frozenset[str]:
    listed = read_file(PHRASINGS / COMMON / "other_languages.yaml")
    return frozenset(as_token(word) for code in listed.keys() - languages().keys() for word in listed[code].split())


def is_foreign(text: str) -> bool:
    typed = _WORD.findall(_LINK.sub("", text))
    foreign = own = unknown = 0
    for position, word in enumerate(typed):
        folded = as_token(word)
        codes = [code for rivals in languages_by_script(folded) for code in rivals]
        if not codes:
            # Some scripts put no space between words. A single letter is more likely part of a smiley.
            foreign += len(word) // 2
        elif any(grammar_of(code).spelling.known(folded) for code in codes) and _fits_an_alphabet(folded, codes):
            own += len(folded) >= _TELLING_LETTERS
        elif position and word.istitle():
            continue  # A name.
        elif folded in _foreign_words() or not _fits_an_alphabet(folded, codes):
            foreign += 1
        else:
            unknown += 1
    return foreign >= max(own, 2) or (foreign == 1 and not own and unknown <= 1)


def _fits_an_alphabet(word: str, codes: list[str]) -> bool:
    alphabets = [languages()[code].alphabet for code in codes]
    return any(not alphabet or set(word) <= set(alphabet) for alphabet in alphabets)
