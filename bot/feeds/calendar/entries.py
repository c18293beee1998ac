"""Cutting a feed into its events, so that each is read, or fails, by itself.

icalendar reads the values. It is not given the whole feed, because it refuses all of it for one broken line, and
because it takes over a millisecond an event to decode properties that are mostly never looked at.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, tzinfo
from functools import lru_cache
from hashlib import sha256
from typing import cast
from zoneinfo import ZoneInfo

from icalendar import Parameters, Timezone, vDDDTypes
from icalendar.parser import unescape_backslash
from icalendar.timezone import tzp

from bot.feeds.errors import FeedError, Trouble

_FOLD = re.compile(rb"\n\n*[ \t]")
_PROPERTY = re.compile(r'^([\w-]+)(?:;((?:"[^"\n]*+"|[^:"\n]++)*+))?:(.*)', re.MULTILINE)


class Zones:
    """The time zones of one feed. A time without one is in the feed's own zone, or else in the person's."""

    def __init__(self, person: ZoneInfo) -> None:
        self.person = person
        self.of_feed: tzinfo | None = None
        self._definitions: dict[str, str] = {}
        self._known: dict[str, tzinfo | None] = {}

    def define(self, definition: str) -> None:
        self._definitions[FeedEntry(definition, self).text("TZID")] = definition

    def named(self, name: str) -> tzinfo | None:
        if name not in self._known:
            self._known[name] = None
            with suppress(ValueError, LookupError, OSError):
                self._known[name] = tzp.timezone(name) or _defined(self._definitions[name])
        return self._known[name]


class FeedEntry:
    """The properties of one component, decoded when they are asked for."""

    def __init__(self, block: str, zones: Zones) -> None:
        self.zones = zones
        self.unknown_zone: str | None = None
        self._properties: dict[str, list[tuple[str, str]]] = {}
        for name, parameters, value in _PROPERTY.findall(block):
            self._properties.setdefault(name.upper(), []).append((parameters, value.strip()))

    def all(self, name: str) -> list[tuple[str, str]]:
        """Each such property's parameters and value, as written."""
        return self._properties.get(name, [])

    def raw(self, name: str) -> str:
        return self._properties[name][0][1] if name in self._properties else ""

    def text(self, name: str) -> str:
        return str(unescape_backslash(self.raw(name)))

    def times(self, name: str) -> list[object]:
        """Dates, moments and periods. Raises `ValueError` if one cannot be read."""
        return [
            self._placed(vDDDTypes.from_ical(value.strip().upper()), _zone_name(parameters))  # type: ignore[no-untyped-call]
            for parameters, values in self.all(name)
            for value in values.split(",")
            if value
        ]

    def time(self, name: str) -> date | None:
        found = next(iter(self.times(name)), None)
        if found is not None and not isinstance(found, date):
            raise ValueError(f"{name} is not a date or a time")
        return found

    def _placed(self, value: object, zone_name: str) -> object:
        if isinstance(value, tuple):
            return tuple(self._placed(part, zone_name) for part in value)
        if not isinstance(value, datetime):
            return value
        if value.tzinfo:
            # Google writes times in UTC that are meant to repeat by the clock of the feed's zone.
            return value.astimezone(self.zones.of_feed) if self.zones.of_feed else value
        zone = self.zones.named(zone_name) if zone_name else None
        if zone_name and zone is None:
            self.unknown_zone = zone_name
        return value.replace(tzinfo=zone or self.zones.of_feed or self.zones.person)


def split(body: bytes, zone: ZoneInfo) -> tuple[FeedEntry, list[FeedEntry]]:
    """The calendar's own properties, and its events."""
    # Lines are joined before decoding, because a fold can fall inside a character.
    text = _FOLD.sub(b"", body.replace(b"\r\n", b"\n").replace(b"\r", b"\n")).decode("utf-8-sig", "replace")
    # A download that broke off must not pass for a calendar with fewer events.
    if not re.match(r"\s*BEGIN:VCALENDAR", text, re.IGNORECASE) or "END:VCALENDAR" not in text[-2000:].upper():
        raise FeedError(Trouble.NOT_A_CALENDAR)
    zones = Zones(zone)
    for definition in _components("VTIMEZONE", text):
        zones.define(definition)
    head = FeedEntry(re.split(r"(?i)\nBEGIN:V(?:EVENT|TODO)", text, maxsplit=1)[0], zones)
    if name := head.text("X-WR-TIMEZONE"):
        zones.of_feed = zones.named(name)
    # An alarm has a DESCRIPTION, a DURATION and an ATTENDEE of its own.
    alarm = re.compile(r"\nBEGIN:VALARM.*?(?:\nEND:VALARM|\Z)", re.IGNORECASE | re.DOTALL)
    return head, [FeedEntry(alarm.sub("", block), zones) for block in _components("VEVENT", text)]


def _components(name: str, text: str) -> Iterator[str]:
    end = re.compile(rf"\nEND:{name}", re.IGNORECASE)
    for rest in re.split(rf"\nBEGIN:{name}", text, flags=re.IGNORECASE)[1:]:
        yield end.split(rest, maxsplit=1)[0]


@lru_cache(maxsize=256)
def _zone_name(parameters: str) -> str:
    return str(Parameters.from_ical(parameters).get("TZID", "")) if parameters else ""  # type: ignore[no-untyped-call]


@lru_cache(maxsize=256)
def _defined(definition: str) -> tzinfo:
    # icalendar remembers zones by name for the whole process, and every Outlook feed has its "Customized Time Zone".
    name = sha256(definition.encode()).hexdigest()
    rules = re.sub(r"(?im)^TZID[;:].*", f"TZID:{name}", definition)
    zone: Timezone = Timezone.from_ical(f"BEGIN:VTIMEZONE{rules}\nEND:VTIMEZONE\n".encode())  # type: ignore[assignment]
    return cast("tzinfo", zone.to_tz())
