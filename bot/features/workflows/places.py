"""What an event says of where it is, or of where it goes."""

import math
import re
from datetime import UTC, datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

import commands
from bot.config.feeds import Place
from bot.feeds.calendar.events import CalendarEvent
from bot.feeds.keywords import any_of, says
from bot.language.files import catalogue, in_any_language, language_codes
from commands.types import Timezone
from commands.words import CAPITAL, SMALL, forms
from gate import mentions

_PLACE_NAME = rf"{CAPITAL}[\w'’-]+(?: {CAPITAL}{SMALL}+(?!\d))?"
_KM_A_DEGREE = 111
_ANY_TIME = datetime(2000, 1, 1, tzinfo=UTC)
_MOST_PLACES, _PLACE_CHARACTERS = 6, 40


def is_leg(event: CalendarEvent) -> bool:
    return says("flight", event.title) or says("ride", event.title) or "✈" in event.title


def is_flight(event: CalendarEvent) -> bool:
    return is_leg(event) and not says("ride", event.title)


def is_travel(event: CalendarEvent) -> bool:
    return is_leg(event) or says("trip", event.title)


def is_part_of_a_trip(event: CalendarEvent) -> bool:
    return is_travel(event) or says("stay", event.title)


def is_own(event: CalendarEvent) -> bool:
    return not all(says("others_calendar", name) for name in event.calendars)


def is_leave(event: CalendarEvent) -> bool:
    # An invitation to "Vacation" is to somebody else's.
    return says("leave", event.title) and (event.organised or not event.shared)


def is_in_person(event: CalendarEvent) -> bool:
    return bool(event.place) and not says("online", event.place)


def place_of(event: CalendarEvent) -> Place | None:
    latitude, longitude = event.coordinates or (91, 0)
    return Place(latitude=latitude, longitude=longitude) if abs(latitude) <= 90 and abs(longitude) <= 180 else None


def distance_km(one: Place, other: Place) -> float:
    east = (one.longitude - other.longitude) * math.cos(math.radians(one.latitude))
    return _KM_A_DEGREE * math.hypot(one.latitude - other.latitude, east)


def destination(event: CalendarEvent) -> str | None:
    match = re.search(rf"(?:\b{any_of('towards')} |(?:→|->|–|—| - ) ?)({_PLACE_NAME})", event.title)
    return match[1] if match else None


def town_of(event: CalendarEvent) -> str | None:
    """Where its title says that it goes, or else the first part of its address that is on the map."""
    if is_travel(event) and (named := destination(event)):
        # An airport's code would be taken for some village of that name.
        return None if named.isupper() else named
    # The address of a leg is where it leaves from.
    return None if is_leg(event) else next(filter(zone_named, _names(event)), None)


def zone_of(event: CalendarEvent) -> str | None:
    return next(filter(None, map(zone_named, _names(event))), None)


@lru_cache(maxsize=1024)
def zone_named(place: str) -> str | None:
    """As the chat would read it, which knows the places of every language."""
    for wording in in_any_language("mail", "asking_for_a_zone"):
        match commands.parse(wording.replace("PLACE", place), _ANY_TIME, ZoneInfo("UTC")).commands:
            case (Timezone(zone=zone),):
                return zone
    return None


def city_of(zone: str) -> str | None:
    return zone.rpartition("/")[2].replace("_", " ") if "/" in zone and not zone.startswith("Etc/") else None


def names_city(text: str, zone: str) -> bool:
    """Whether it has the very city that the zone is called after, in any language."""
    city = city_of(zone)
    names = {catalogue(code)["grammar.cities"].get(city, city) for code in language_codes()} if city else ()
    return any(mentions(text, name, forms) for name in names)


def _names(event: CalendarEvent) -> list[str]:
    """Where its title says that it goes, and then the parts of its address: Atlanta before Georgia."""
    named = re.findall(rf"(?:\b{any_of('there')} |[:→–—-] ?)({_PLACE_NAME})", event.title)
    parts = (re.sub(r"\d", "", part).strip() for part in event.place.split(","))
    # A state's or an airport's code would be taken for a zone's.
    places = [one for one in (*named, *parts) if one and not one.isupper() and len(one) <= _PLACE_CHARACTERS]
    return places[:_MOST_PLACES]
