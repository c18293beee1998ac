"""The bot's texts, which are data: a folder of YAML files for each language.

A text is a format string, with these additions:

    {count:nudge|nudges}       the plural form for a number
    {moment:at} {moment:until} a time in the person's zone, as in "tomorrow at 09:00"; also `by` and `from`;
                               `day`, `from_day` and `since_day` leave out the clock, and `lately` a "today"
    {span}                     a timedelta, as in "1 h 30 min"
    {name:topic} {name:object} a topic, as people call it; the same as the object of a verb such as "send"
    {name:zone}                a time zone, by its city
    [[ and a warm aside]]      left out for someone who likes it brief
    <<tu|vous>>                the familiar and the polite form of address
"""

import gettext
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import cache
from string import Formatter
from typing import Any, Self
from zoneinfo import ZoneInfo

from bot.language.address import in_form
from bot.language.files import catalogue
from gate import Preferences

_ASIDE = re.compile(r"\[\[(.*?)\]\]", re.DOTALL)
_FIXED_ZONE = re.compile(r"GMT([+-]\d+)")
_SENTENCE_ENDS = (".", "…", "!", "?")
_NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}


@cache
def _plural_form(language: str) -> Callable[[int], int]:
    return gettext.c2py(catalogue(language)["grammar.plural"])


@cache
def _texts(language: str, *, polite: bool) -> Any:
    return in_form(catalogue(language), polite=polite)


@dataclass(frozen=True)
class Translator(Formatter):
    """The texts as one person should hear them now."""

    language: str
    zone: ZoneInfo
    now: datetime
    brief: bool = False
    polite: bool = False

    @classmethod
    def of(cls, prefs: Preferences, now: datetime) -> Self:
        return cls(prefs.language, prefs.zone, now, brief=prefs.voice == "brief", polite=prefs.is_polite)

    def __call__(self, key: str, /, **values: object) -> str:
        text = _ASIDE.sub("" if self.brief else r"\1", self.raw(key))
        for name, value in values.items():
            if isinstance(value, str) and value.endswith(_SENTENCE_ENDS):
                text = text.replace(f"{{{name}}}.", f"{{{name}}}")
        return self.vformat(text, (), values)

    def raw(self, key: str) -> Any:
        return _texts(self.language, polite=self.polite)[key]

    def has(self, key: str) -> bool:
        return key in catalogue(self.language)

    def listing(self, parts: list[str]) -> str:
        """As in "a, b and c"."""
        return self("grammar.and", first=", ".join(parts[:-1]), last=parts[-1]) if len(parts) > 1 else "".join(parts)

    def topic(self, name: str) -> str:
        known: str | None = self.raw("grammar.topics").get(name)
        return known or self("grammar.topic", name=name.replace("_", " "))

    def _topic_as_object(self, name: str) -> str:
        known: str | None = self.raw("grammar.objects").get(name)
        return known or self("grammar.object", topic=self.topic(name))

    def _zone(self, name: str) -> str:
        city = name.rpartition("/")[2].replace("_", " ")
        if offset := _FIXED_ZONE.fullmatch(city):
            return f"UTC{-int(offset[1]):+}"  # These zones count westwards.
        return self("grammar.zone", city=self.raw("grammar.cities").get(city, city)) if "/" in name else name

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, datetime):
            return self._moment(value, format_spec)
        if isinstance(value, time):
            return f"{value:%H:%M}"
        if isinstance(value, timedelta):
            return self._span(value)
        if named := {"topic": self.topic, "object": self._topic_as_object, "zone": self._zone}.get(format_spec):
            return named(value)
        if "|" in format_spec:
            return format_spec.split("|")[_plural_form(self.language)(value)]
        return format(value, format_spec)

    def _moment(self, moment: datetime, style: str) -> str:
        local, today = moment.astimezone(self.zone), self.now.astimezone(self.zone).date()
        days = (local.date() - today).days
        if style == "lately":
            return self("grammar.lately", clock=local.time()) if days == 0 else self._moment(moment, "at")
        far = "date" if local.year == today.year else "year"
        forms = self.raw(f"grammar.{style}")
        return self.format(
            forms[_NEAR_DAYS.get(days) or ("weekday" if 1 < days < 7 else far)],
            clock=local.time(),
            weekday=forms["weekdays"][local.weekday()],
            day=local.day,
            month=self.raw("grammar.months")[local.month - 1],
            year=local.year,
        )

    def _span(self, span: timedelta) -> str:
        hours, minutes = divmod(round(span / timedelta(minutes=1)), 60)
        days, hours = divmod(hours, 24) if hours >= 48 else (0, hours)
        counts = {"days": days, "hours": hours, "minutes": minutes}
        parts = [self(f"grammar.{unit}", n=count) for unit, count in counts.items() if count]
        return " ".join(parts) or self("grammar.minutes", n=0)
