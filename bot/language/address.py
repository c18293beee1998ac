"""The familiar and the polite form of address: picking one in a text, and telling which one a person uses."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from bot.language.files import locale_file
from commands.words import plain

_BOTH_FORMS = re.compile(r"<<([^|>]*)\|([^>]*)>>")
# In quotation marks, on a quoted line, or after a colon that is not a clock's.
_QUOTED = re.compile(r'«[^»]*»?|[„“"][^“”"]*[“”"]?|^>.*|:(?!\d)(?s:.*)', re.MULTILINE)


def in_form(value: Any, *, polite: bool) -> Any:
    """A text, or lists and tables of texts, with one side of each `<<familiar|polite>>`."""
    if isinstance(value, str):
        return _BOTH_FORMS.sub(r"\2" if polite else r"\1", value)
    if isinstance(value, list):
        return [in_form(one, polite=polite) for one in value]
    if isinstance(value, dict):
        return {key: in_form(one, polite=polite) for key, one in value.items()}
    return value


def is_polite(text: str, language: str, carried: Iterable[str] = ()) -> bool | None:
    """How a message addresses the bot. None if it does not show, or does both.

    `carried` are the parts of it that are not said to the bot, such as the text of a reminder.
    """
    markers, own = _markers(language), plain(text).casefold()
    for part in filter(None, carried):
        own = own.replace(plain(part).casefold(), " ")
    own = markers["others_words"].split(_QUOTED.sub(" ", own), maxsplit=1)[0]
    familiar, polite = markers["familiar"].search(own), markers["polite"].search(own)
    if familiar or polite:
        return None if familiar and polite else bool(polite)
    return True if markers["courtesies"].search(own) else None


@cache
def _markers(language: str) -> dict[str, re.Pattern[str]]:
    lists = locale_file(language, "address")
    orders = " ".join(lists["orders"]).split()
    words = {
        "familiar": [*lists["familiar"], *orders],
        "polite": [*lists["polite"], *(_polite(order, lists["polite_endings"]) for order in orders)],
        "courtesies": lists["courtesies"],
        "others_words": lists["others_words"],
    }
    return {
        name: re.compile("|".join(rf"(?<!\w)(?:{one})(?!\w)" for one in some) or "(?!)") for name, some in words.items()
    }


def _polite(order: str, endings: dict[str, str]) -> str:
    return next(order.removesuffix(ending) + polite for ending, polite in endings.items() if order.endswith(ending))
