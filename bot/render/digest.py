"""The text of a digest: what is still open, what is new, and the rest in a line."""

from collections.abc import Sequence

from bot.language.fit import numbered, one_line
from bot.language.translator import Translator
from bot.store.outbox import Details

_TOPICS_NAMED, _QUOTED_CHARACTERS = 5, 60


def digest(words: Translator, lines: Sequence[str], details: Details) -> str:
    """`lines` begin with those of the open alerts."""
    rest, count = the_rest(words, details), len(details.still_open)
    listed = numbered([*lines, *filter(None, [rest])])
    parts = [words("nudges.digest_open"), *listed[:count]] if count else []
    parts += [words("nudges.more_open", n=details.left_out)] if details.left_out else []
    parts += [words("nudges.digest"), *listed[count:]] if listed[count:] else []
    parts += [words("nudges.open_the_rest", n=len(listed))] if rest else []
    return "\n".join(filter(None, [*parts, words("nudges.away") if details.away else ""]))


def the_rest(words: Translator, details: Details) -> str:
    """Empty if there is none."""
    named = [_topic(words, topic, count, details) for topic, count in list(details.rest.items())[:_TOPICS_NAMED]]
    if others := sum(list(details.rest.values())[_TOPICS_NAMED:]):
        named.append(words("nudges.other_topics", n=others))
    parts = [words("nudges.rest", things="; ".join(named))] if named else []
    if blips := details.blips:
        key, text = "nudges.blips" if blips.count > 1 else "nudges.blip", one_line(blips.text, _QUOTED_CHARACTERS)
        parts.append(words(key, text=text, span=blips.lasted, n=blips.count - 1))
    return " ".join(parts)


def _topic(words: Translator, topic: str, count: int, details: Details) -> str:
    name, text = words.topic(one_line(topic, 40)), one_line(details.rest_texts.get(topic, ""), _QUOTED_CHARACTERS)
    if not text:
        return words("nudges.topic_count", topic=name, n=count)
    return words("nudges.quoted_and_more" if count > 1 else "missed.quoted", text=text, topic=name, n=count - 1)
