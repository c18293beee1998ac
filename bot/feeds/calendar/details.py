"""What an entry says, wherever Google, Apple, Outlook or Nextcloud put it."""

import html
import re
from collections.abc import Collection
from typing import Any

from bot.feeds.calendar.entries import FeedEntry
from bot.feeds.keywords import any_of
from bot.language.fit import one_line

TITLE_CHARACTERS, NOTES_CHARACTERS = 120, 600
_READ_CHARACTERS = 10_000

_DECLINED = re.compile(r'PARTSTAT="?DECLINED', re.IGNORECASE)
_URL = re.compile(r"""https?://[^\s<>"']+[^\s<>"'.,;)\]]""")
_CALL = re.compile(r"//[^/]*(?:zoom\.|meet\.|teams\.|webex\.|whereby\.|jitsi|facetime\.|telemost\.|call\.)|/call/")
_CALL_PROPERTIES = ("CONFERENCE", "X-GOOGLE-CONFERENCE", "X-MICROSOFT-SKYPETEAMSMEETINGURL")
_COORDINATES = re.compile(r"(?:geo:)?(-?\d{1,2}(?:\.\d+)?)\\?[;,](-?\d{1,3}(?:\.\d+)?)")


def details(entry: FeedEntry, own_addresses: Collection[str]) -> dict[str, Any]:
    """The fields of an `Event` that all occurrences of the entry share."""
    title = one_line(entry.text("SUMMARY"), TITLE_CHARACTERS)
    # Outlook leaves a cancelled meeting in the feed, at times with nothing but this to show for it.
    struck_out = re.match(rf"{any_of('struck_out')}\s?:\s*", title, re.IGNORECASE)
    guests = {address.lower().removeprefix("mailto:"): given for given, address in entry.all("ATTENDEE")}
    location, description = entry.text("LOCATION"), entry.text("DESCRIPTION")[:_READ_CHARACTERS]
    busy_status = entry.raw("X-MICROSOFT-CDO-BUSYSTATUS").upper()
    organiser = entry.raw("ORGANIZER").lower().removeprefix("mailto:")
    return {
        "title": title[struck_out.end() :] if struck_out else title,
        "cancelled": bool(struck_out) or entry.raw("STATUS").upper() == "CANCELLED",
        "declined": any(_DECLINED.search(guests.get(address, "")) for address in own_addresses),
        "free": entry.raw("TRANSP").upper() == "TRANSPARENT" or busy_status == "FREE",
        "shared": bool(guests) and any(address and address not in own_addresses for address in (*guests, organiser)),
        "organised": organiser in own_addresses,
        "place": one_line(_URL.sub("", location).replace("\n", ", "), TITLE_CHARACTERS).strip(" ,;"),
        "coordinates": _coordinates(entry),
        "link": _link(entry, location, description),
        "notes": _notes(description),
    }


def _link(entry: FeedEntry, location: str, description: str) -> str:
    """Where to join the call."""
    named = _URL.findall(" ".join([*map(entry.text, _CALL_PROPERTIES), location]))
    mentioned = filter(_CALL.search, _URL.findall(f"{entry.text('URL')} {description}".replace("&amp;", "&")))
    return next((url for url in (*named, *mentioned) if len(url) <= 2000), "")


def _notes(description: str) -> str:
    # Google writes descriptions in HTML.
    text = re.sub(r"(?i)<(?:br|/p|/li|/div)\s*/?>", "\n", description)
    text = html.unescape(re.sub(r"(?i)</?(?:a|b|i|u|p|ul|ol|li|div|span|html-blob)(?: [^<>]*)?>", "", text))
    # Google, Teams and Zoom append their joining instructions after a rule of signs, or under a heading.
    boilerplate = re.compile(f"-::~:~|_{{10}}|[-─—]{{10}}|{any_of('joining')}", re.MULTILINE)
    return boilerplate.split(text, maxsplit=1)[0].strip()[:NOTES_CHARACTERS]


def _coordinates(entry: FeedEntry) -> tuple[float, float] | None:
    match = _COORDINATES.match(entry.raw("GEO") or entry.raw("X-APPLE-STRUCTURED-LOCATION"))
    return (float(match[1]), float(match[2])) if match else None
