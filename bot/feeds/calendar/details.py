"""What an entry says, wherever Google, Apple, Outlook or Nextcloud put it."""

import html
import re
from collections.abc import Collection
from typing import Any

from bot.feeds.calendar.entries import FeedEntry

TITLE_CHARACTERS, NOTES_CHARACTERS = 120, 600
_READ_CHARACTERS = 10_000

# Outlook leaves a cancelled meeting in the feed, at times with nothing but this to show for it.
_CANCELLED = re.compile(r"(?:cancell?ed(?: event)?|отменено|отменена|abgesagt|annulé)\s?:\s*", re.IGNORECASE)
_DECLINED = re.compile(r'PARTSTAT="?DECLINED', re.IGNORECASE)
_URL = re.compile(r"""https?://[^\s<>"']+[^\s<>"'.,;)\]]""")
_CALL = re.compile(r"//[^/]*(?:zoom\.|meet\.|teams\.|webex\.|whereby\.|jitsi|facetime\.|telemost\.|call\.)|/call/")
_CALL_PROPERTIES = ("CONFERENCE", "X-GOOGLE-CONFERENCE", "X-MICROSOFT-SKYPETEAMSMEETINGURL")
# Google, Teams and Zoom append their joining instructions after a rule of signs, or under such a heading.
_BOILERPLATE = re.compile(r"-::~:~|_{10}|[-─—]{10}|^Join (?:with|Zoom|on) |^.*is inviting you to", re.MULTILINE)
_COORDINATES = re.compile(r"(?:geo:)?(-?\d{1,2}(?:\.\d+)?)\\?[;,](-?\d{1,3}(?:\.\d+)?)")


def details(entry: FeedEntry, own_addresses: Collection[str]) -> dict[str, Any]:
    """The fields of an `Event` that all occurrences of the entry share."""
    title = _one_line(entry.text("SUMMARY"))
    struck_out = _CANCELLED.match(title)
    guests = {address.lower().removeprefix("mailto:"): given for given, address in entry.all("ATTENDEE")}
    location, description = entry.text("LOCATION"), entry.text("DESCRIPTION")[:_READ_CHARACTERS]
    busy_status = entry.raw("X-MICROSOFT-CDO-BUSYSTATUS").upper()
    return {
        "title": title[struck_out.end() :] if struck_out else title,
        "cancelled": bool(struck_out) or entry.raw("STATUS").upper() == "CANCELLED",
        "declined": any(_DECLINED.search(guests.get(address, "")) for address in own_addresses),
        "free": entry.raw("TRANSP").upper() == "TRANSPARENT" or busy_status == "FREE",
        "shared": any(address not in own_addresses for address in guests),
        "organised": entry.raw("ORGANIZER").lower().removeprefix("mailto:") in own_addresses,
        "place": _one_line(_URL.sub("", location).replace("\n", ", ")).strip(" ,;"),
        "coordinates": _coordinates(entry),
        "link": _link(entry, location, description),
        "notes": _notes(description),
    }


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= TITLE_CHARACTERS else line[: TITLE_CHARACTERS - 1] + "…"


def _link(entry: FeedEntry, location: str, description: str) -> str:
    """Where to join the call."""
    named = _URL.findall(" ".join([*map(entry.text, _CALL_PROPERTIES), location]))
    mentioned = filter(_CALL.search, _URL.findall(f"{entry.text('URL')} {description}".replace("&amp;", "&")))
    return next((url for url in (*named, *mentioned) if len(url) <= 2000), "")


def _notes(description: str) -> str:
    # Google writes descriptions in HTML.
    text = re.sub(r"(?i)<(?:br|/p|/li|/div)\s*/?>", "\n", description)
    text = html.unescape(re.sub(r"(?i)</?(?:a|b|i|u|p|ul|ol|li|div|span|html-blob)(?: [^<>]*)?>", "", text))
    return _BOILERPLATE.split(text, maxsplit=1)[0].strip()[:NOTES_CHARACTERS]


def _coordinates(entry: FeedEntry) -> tuple[float, float] | None:
    match = _COORDINATES.match(entry.raw("GEO") or entry.raw("X-APPLE-STRUCTURED-LOCATION"))
    return (float(match[1]), float(match[2])) if match else None
