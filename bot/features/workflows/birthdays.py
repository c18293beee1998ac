"""Whose birthday it is, in words. A name is kept as it was typed, so the sentence is chosen to fit its case."""

from collections.abc import Sequence

from bot.language.files import in_any_language
from bot.language.translator import Translator
from bot.store.memories import KnownBirthday


def of_others(birthdays: Sequence[KnownBirthday]) -> list[KnownBirthday]:
    """Nobody needs to be told of their own."""
    return [one for one in birthdays if one.person.casefold() not in in_any_language("texts/dates", "oneself")]


def told(words: Translator, key: str, birthdays: Sequence[KnownBirthday], **values: object) -> list[str]:
    """A text for the names that were typed as in "Sam's birthday", and one for those as in "Sam was born"."""
    by_key: dict[str, list[str]] = {}
    for birthday in birthdays:
        is_subject = any(f"{birthday.person} {verb}" in birthday.text for verb in words.raw("dates.born"))
        by_key.setdefault(f"{key}_born" if is_subject else key, []).append(_name(words, birthday))
    return [words(key, names=words.listing(names), n=len(names), **values) for key, names in by_key.items()]


def _name(words: Translator, birthday: KnownBirthday) -> str:
    """Their "my mum" is the bot's "your mum"."""
    yours = words.raw("dates.yours")
    return " ".join(yours.get(word.casefold(), word) for word in birthday.person.split())
