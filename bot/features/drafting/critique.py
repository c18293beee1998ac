"""The four checks on a composed text: its facts, its tone, the person's beliefs, and claims of action.

No list of bad words can tell a true sentence from a false one. So a draft is held against its template, which is true
by construction: it must keep every word that carries meaning, and may add only words that carry none.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from bot.features.drafting.tokens import DraftToken, Sort, numbers_in, tokens
from bot.features.drafting.wordlists import WordLists
from commands.words import SMALL, plain

Faults = dict[str, str]
"""By kind, the words at fault."""

MOST_PARAGRAPHS = 3
# Room for a greeting and a few small words, and no more.
_GROWTH, _GROWTH_CHARACTERS = 1.2, 40
_SENTENCE_START = re.compile(rf"\s+(?!{SMALL})\S")

_FRIENDLY_SIGNS = "🙂😊👋"


@dataclass(frozen=True)
class Original:
    text: str
    facts: Sequence[str]
    rules: WordLists
    brief: bool = False
    shunned: Sequence[str] = ()
    """What the topics that the person does not want are called."""

    def read(self, text: str) -> list[DraftToken]:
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
            if token.text == "\n" or (token.text in ".!?" and _SENTENCE_START.match(self.text, token.end))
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


def _manners(original: Original, text: str, read: list[DraftToken]) -> Faults:
    """What holds for a template and a draft alike. Quoted words and names are not the bot's own."""
    rules = original.rules
    own = plain(" ".join(token.text if token.sort in (Sort.WORD, Sort.PAUSE) else "_" for token in read))
    own = own.replace(" :", ":")
    shunned = (name for name in original.shunned if re.search(rf"\b{re.escape(plain(name))}\b", own, re.I))
    faults = _found(
        opening=rules.opening(own),
        shunned=next(shunned, None),
        claim=rules.finds("claims", own),
    )
    return faults | ({"long": ""} if len(re.split(r"\n\s*\n", text)) > MOST_PARAGRAPHS else {})


def _names(read: list[DraftToken], rules: WordLists) -> list[DraftToken]:
    """Words that have a capital in the middle of a sentence."""
    return [
        token
        for before, token in pairwise(read)
        if token.sort is Sort.WORD and token.text[0].isupper() and token.value not in rules.self_words
        if before.sort is Sort.WORD or before.text == ","
    ]


def _listed(some: list[DraftToken]) -> str:
    return ", ".join(list(dict.fromkeys(token.text for token in some))[:8])


def _found(**words: str | None) -> Faults:
    return {kind: found for kind, found in words.items() if found}


def surplus(these: list[DraftToken], those: list[DraftToken], rules: WordLists) -> list[DraftToken]:
    """What carries meaning in the first text, and is not in the second."""
    left, found = Counter(_meaning(token, rules) for token in those), []
    for token in these:
        if meaning := _meaning(token, rules):
            left[meaning] -= 1
            found += [token] if left[meaning] < 0 else []
    return found


def is_in_order(draft: list[DraftToken], template: list[DraftToken], rules: WordLists) -> bool:
    """For two texts with no surplus either way. Only a day or a time may move, and not out of its clause."""
    rest = [meaning for clause in _clauses(draft, rules) for meaning, _ in clause]
    for clause in _clauses(template, rules):
        wanted = [meaning for meaning, _ in clause]
        said, rest = rest[: len(wanted)], rest[len(wanted) :]
        loose = _loose(clause, rules)
        if sorted(said) != sorted(wanted) or [one for one in said if one not in loose] != [
            one for one in wanted if one not in loose
        ]:
            return False
    return True


def addressed(draft: list[DraftToken], template: list[DraftToken], rules: WordLists) -> list[DraftToken]:
    """Names that a comma has cut off from their verb: in "Hi Kim, sent you a mail" the sender is the reader."""
    acting = {one.value for one, after in pairwise(template) if after.sort is Sort.WORD and _is_name(one, rules)}
    return [one for one, after in pairwise(draft) if one.value in acting and after.sort is Sort.PAUSE]


def _is_name(token: DraftToken, rules: WordLists) -> bool:
    is_word = token.sort in (Sort.WORD, Sort.NAME) and token.value not in rules.days
    return is_word and token.text[0].isupper() and _meaning(token, rules) is not None


def _meaning(token: DraftToken, rules: WordLists) -> str | None:
    """None for what may come and go."""
    if token.sort is Sort.WORD:
        return None if token.value in rules.plain else rules.stem(token.value)
    return (
        None
        if token.sort in (Sort.PAUSE, Sort.ASIDE) or token.text in _FRIENDLY_SIGNS
        else f"{token.sort.name} {token.value}"
    )


def _clauses(read: list[DraftToken], rules: WordLists) -> Iterator[list[tuple[str, DraftToken]]]:
    """A number takes the word before it along, since "to 10:00" is not "at 10:00"."""
    clause: list[tuple[str, DraftToken]] = []
    role = ""
    for token in read:
        if token.text in ".,;!?\n":
            yield clause
            clause = []
        elif meaning := _meaning(token, rules):
            clause.append((f"{role} {meaning}" if token.sort is Sort.NUMBER else meaning, token))
        role = token.value if token.value in rules.roles else ""
    yield clause


def _loose(clause: list[tuple[str, DraftToken]], rules: WordLists) -> list[str]:
    """In a clause about one thing at one time, the day and the time may stand anywhere."""
    times = [meaning for meaning, token in clause if token.sort is Sort.NUMBER]
    days = [meaning for meaning, token in clause if token.value in rules.days]
    things = sum(token.sort is Sort.QUOTED for _, token in clause)
    is_rigid = any(token.value in rules.rigid for _, token in clause)
    if is_rigid or max(len(times), len(days), things) > 1:
        return []
    return days + [meaning for meaning, token in clause if token.sort is Sort.NUMBER and ":" in token.text]
