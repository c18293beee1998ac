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
    words = list(map(as_token, typed))
    letters = set("".join(words))
    if _foreign_words().isdisjoint(words) and any(letters <= set(one.alphabet) for one in languages().values()):
        return False
    foreign = accented = own = unknown = 0
    for position, (word, folded) in enumerate(zip(typed, words, strict=True)):
        codes = [code for rivals in languages_by_script(folded) for code in rivals]
        spellings = [grammar_of(code).spelling for code in codes]
        if not codes:
            # Some scripts put no space between words. A single letter is more likely part of a smiley.
            foreign += len(word) // 2
        elif _fits_an_alphabet(folded, codes) and any(spelling.known(folded) for spelling in spellings):
            own += len(folded) >= _TELLING_LETTERS and folded not in _foreign_words()
        elif folded in _foreign_words():
            foreign += 1
        elif position and word.istitle():
            continue  # A name.
        elif _fits_an_alphabet(folded, codes):
            unknown += 1
        else:
            accented += 1
    # By themselves, accents may be a loanword's.
    foreign += accented if foreign or not own else 0
    return foreign > max(own, 1) or (foreign == 1 and not own and unknown <= 1)


def _fits_an_alphabet(word: str, codes: list[str]) -> bool:
    alphabets = [languages()[code].alphabet for code in codes]
    return any(not alphabet or set(word) <= set(alphabet) for alphabet in alphabets)
