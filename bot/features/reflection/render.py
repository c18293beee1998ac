"""Edits, proposals and a run's summary, in words."""

from datetime import datetime

from bot.core.people import Person
from bot.features.reflection import beliefs
from bot.language.fit import one_line
from bot.language.translator import Translator
from bot.store import activity, inbox, statistics
from bot.store.reflections import Edit
from gate import conversations

_FACT_CHARACTERS = 100


def told(words: Translator, edit: Edit, form: str) -> str:
    """`form` is `ask` for a proposal with its evidence, or `is` for what stands."""
    return words(f"reflection.{form}_{edit.kind}", **_values(words, edit))


def facts(words: Translator, edit: Edit) -> tuple[str, ...]:
    return tuple(str(value) for value in _values(words, edit).values() if isinstance(value, str | int))


async def summary(person: Person, since: datetime, tidied: int) -> tuple[str, tuple[str, ...]]:
    """With the facts that it is made from."""
    words, tx = person.words, person.tx
    topics = [one for one in await statistics.by_topic(tx, person.id, since) if one.topic != beliefs.TOPIC]
    messages = await activity.moments(tx, person.id, since, inbox.MESSAGE)
    values = vars(statistics.total(topics)) | await activity.tallies(tx, person.id, since)
    talks = conversations(messages, person.config.reflection)
    fates = [words(f"reflection.fate_{name}", **values) for name in ("nudged", "digested", "held") if values[name]]
    values |= {"since": words.format_field(since, "from"), "tidied": tidied, "fates": words.listing(fates)}
    # A single conversation is only the one that is going on.
    values["talks"] = talks if talks > 1 else 0
    parts = [name for name in ("talks", "offered", "answered", "requests", "drafted", "tidied") if values[name]]
    sentences = [words(f"reflection.summary_{name}", **values) for name in ("opening", *parts)]
    return " ".join(sentences), tuple(str(value) for value in values.values() if value != "")


def _values(words: Translator, edit: Edit) -> dict[str, object]:
    values = edit.details.model_dump(exclude_unset=True)
    if edit.kind in beliefs.KINDS:
        values["topic"] = words.format_field(edit.subject, "object")
    if "text" in values:
        values["text"] = one_line(values["text"], _FACT_CHARACTERS)
    if "tag" in values:
        values["tag"] = words.raw("reflection.tags")[values["tag"]]
    return values
