"""The four checks on a composed text: its facts, its tone, the person's beliefs, and claims of action.

No list of bad words can tell a true sentence from a false one. So a draft is held against its template, which is true
by construction: it must keep every word that carries meaning, and may add only words that carry none.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from bot.drafting.comparing import addressed, is_in_order, surplus
from bot.drafting.tokens import Sort, Token, numbers_in, tokens
from bot.drafting.wordlists import Rules

Faults = dict[str, str]
"""By kind, the words at fault."""

MOST_PARAGRAPHS = 3
# Room for a greeting and a few small words, and no more.
_GROWTH, _GROWTH_CHARACTERS = 1.2, 40


@dataclass(frozen=True)
class Original:
    text: str
    facts: Sequence[str]
    rules: Rules
    brief: bool = False
    shunned: Sequence[str] = ()
    """What the topics that the person does not want are called."""

    def read(self, text: str) -> list[Token]:
        return tokens(text, self._verbatim, self.rules)

    @cached_property
    def _verbatim(self) -> list[str]:
        """The entries of its lists, and the facts but for any that is one of the template's own lines."""
        lines = self.text.splitlines()
        entries = [line.removeprefix("•") for line in lines if line.startswith("•")]
        return [*entries, *(fact for fact in self.facts if fact not in lines)]

    @cached_property
    def body(self) -> str:
        """All but the last sentence: "yes" is bound to that question or next step, so no model may touch it."""
        read = self.read(self.text)
        ends = [
            token.end
            for token in read[:-1]
            if token.text == "\n" or (token.text in ".!?" and re.match(r"\s+[^\sa-zа-я]", self.text[token.end :]))
        ]
        if self.text.endswith("?") or (ends and self.text.endswith((".", "!"))):
            return self.text[: ends[-1]].rstrip() if ends else ""
        return self.text

    @property
    def closing(self) -> str:
        """With the space or the line breaks before it."""
        return self.text[len(self.body) :]


def check_template(original: Original) -> Faults:
    read, facts = original.read(original.text), " ".join(original.facts)
    known = numbers_in(facts)
    invented = [token for token in read if token.sort is Sort.NUMBER and token.text[-1].isdigit()]
    invented = [token for token in invented if token.value not in known]
    invented += [token for token in _names(read, original.rules) if token.text.casefold() not in facts.casefold()]
    return _found(invented=_listed(invented)) | _manners(original, original.text, read)


def check_draft(original: Original, body: str) -> Faults:
    if not body:
        return {"empty": ""}
    rules, was, now = original.rules, original.read(original.body), original.read(body)
    added, dropped = surplus(now, was, rules), surplus(was, now, rules)
    own = [token for token in added if token.value in rules.self_words]
    invented = [token for token in added if token.sort in (Sort.NUMBER, Sort.NAME, Sort.QUOTED)]
    invented += [token for token in _names(now, rules) if token in added]
    faults = _found(
        invented=_listed(invented),
        claim=_listed(own),
        question=_listed([token for token in added if token.text == "?"]),
        added=_listed([token for token in added if token not in invented + own and token.text != "?"]),
        dropped=_listed(dropped),
        addressed=_listed(addressed(now, was, rules)),
    )
    if not faults and not is_in_order(now, was, rules):
        faults["reordered"] = ""
    if len(body) > len(original.body) * _GROWTH + _GROWTH_CHARACTERS:
        faults["long"] = ""
    elif original.brief and len(body) > len(original.body):
        faults["not_brief"] = ""
    return faults | _manners(original, body + original.closing, now)


def _manners(original: Original, text: str, read: list[Token]) -> Faults:
    """What holds for a template and a draft alike. Quoted words and names are not the bot's own."""
    rules = original.rules
    own = " ".join(token.text if token.sort in (Sort.WORD, Sort.PAUSE) else "_" for token in read).replace("’", "'")
    own = own.replace(" :", ":")
    faults = _found(
        opening=rules.opening(own),
        shunned=next((name for name in original.shunned if re.search(rf"\b{re.escape(name)}\b", own, re.I)), None),
        claim=rules.finds("claims", own),
    )
    return faults | ({"long": ""} if len(re.split(r"\n\s*\n", text)) > MOST_PARAGRAPHS else {})


def _names(read: list[Token], rules: Rules) -> list[Token]:
    """Words that have a capital in the middle of a sentence."""
    return [
        token
        for before, token in pairwise(read)
        if token.sort is Sort.WORD and token.text[0].isupper() and token.value not in rules.self_words
        if before.sort is Sort.WORD or before.text == ","
    ]


def _listed(some: list[Token]) -> str:
    return ", ".join(list(dict.fromkeys(token.text for token in some))[:8])


def _found(**words: str | None) -> Faults:
    return {kind: found for kind, found in words.items() if found}
