"""What "it" means in "tell me when it's back": one matter, and not its whole topic."""

from collections.abc import Sequence

from bot.chat.rules.life import Life
from bot.chat.rules.names import CannotError, Found, device_of
from bot.language.files import catalogue, language_codes
from bot.store.decisions import Entry
from commands.words import forms, words_of
from gate import Candidate, Message, Rule, Subject

_NAMING_WORDS = 2


def meant(life: Life, entries: Sequence[Entry]) -> list[Found]:
    """Each that a message has shown. Raises `CannotError`."""
    shown = {one.item.candidate.key or one.item.topic: one for one in entries if not one.item.is_reminder}
    if not shown:
        raise CannotError("rules.not_a_matter")
    return [Found((_subject_of(life, entry),)) for entry in shown.values()]


async def is_over_already(life: Life, rule: Rule) -> bool:
    """All that it covers has cleared, so whoever waits for its all-clear may wait long."""
    alerts = (await life.person.state()).alerts.values()
    messages = ((one, Message(one.item.candidate, one.item.source, forms)) for one in alerts)
    covered = [one for one, message in messages if any(map(message.is_covered_by, rule.what))]
    return bool(covered) and all(one.cleared_at for one in covered)


def _subject_of(life: Life, entry: Entry) -> Subject:
    """Its device, or else its topic and the words that name it. With no key of its own, it is the topic."""
    candidate = entry.item.candidate
    if candidate.key in (None, candidate.topic):
        return Subject(topic=candidate.topic)
    try:
        return device_of(entry)
    except CannotError:
        if words := _naming_words(life, candidate):
            return Subject(topic=candidate.topic, words=" ".join(words))
        raise


def _naming_words(life: Life, candidate: Candidate) -> list[str]:
    """The first that all its wordings have, and that tell no news. Those that no other matter has come before them."""
    small = {word for code in language_codes() for word in catalogue(code)["rules.small_words"]}
    alike = [one.candidate for one in life.covered(Subject(topic=candidate.topic))]
    own = [set(words_of(one.text)) for one in alike if one.key == candidate.key]
    others = {word for one in alike if one.key != candidate.key for word in words_of(one.text)}

    def tells_news(word: str) -> bool:
        return Message(Candidate(text=word), "", forms).news is not None

    lasting = (word for word in words_of(candidate.text) if all(word in words for words in own))
    naming = [word for word in dict.fromkeys(lasting) if not (word.isdigit() or word in small or tells_news(word))]
    return ([word for word in naming if word not in others] or naming)[:_NAMING_WORDS]
