"""A draft's trail in words: each attempt, and what was wrong with it."""

import re

from bot.core.people import Person
from bot.features.drafting.tokens import LINK
from bot.language.fit import one_line
from bot.language.translator import Translator
from bot.store import drafts
from bot.store.decisions import Entry
from bot.store.drafts import Draft

_DRAFT_CHARACTERS = 240


def faults_in_words(words: Translator, faults: dict[str, str]) -> str:
    return "; ".join(words(f"drafts.{kind}", words=one_line(found)) for kind, found in faults.items())


def lines(words: Translator, draft: Draft) -> list[str]:
    told = [
        words(
            "drafts.failed" if attempt.faults else "drafts.sound",
            n=number,
            text=one_line(attempt.text, _DRAFT_CHARACTERS),
            faults=faults_in_words(words, attempt.faults),
        )
        for number, attempt in enumerate(draft.trail, 1)
    ]
    # A draft that failed may have been talked into a link by a mail.
    return [re.sub(LINK, words("drafts.link"), line) for line in told]


async def explain(person: Person, entry: Entry) -> list[str]:
    draft = await drafts.get(person.tx, entry.id)
    if draft is None:
        return []
    return ["\n".join([person.words(f"drafts.result_{draft.result}"), *lines(person.words, draft)])]
