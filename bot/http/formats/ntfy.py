"""A message in ntfy's publish API."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from email.errors import HeaderParseError
from email.header import decode_header
from zoneinfo import ZoneInfo

from pydantic import Field, ValidationError

from bot.base.codec import codec
from bot.base.errors import RefusalError
from bot.http.formats.notice import Lenient, Notice, Text, tag_labels
from bot.language.translator import Translator
from gate import DEFAULT_LANGUAGE, Duration

NAME = r"[-_A-Za-z0-9]{1,64}"
"""Of a topic or a sequence."""

_PRIORITIES = {"": 3, "0": 3, "min": 1, "low": 2, "default": 3, "high": 4, "max": 5, "urgent": 5}
_PRIORITIES |= {str(number): number for number in range(1, 6)}
_SPELLINGS = {
    "message": ("x-message", "message", "m"),
    "title": ("x-title", "title", "t"),
    "priority": ("x-priority", "priority", "prio", "p"),
    "tags": ("x-tags", "tags", "tag", "ta"),
    "click": ("x-click", "click"),
    "attach": ("x-attach", "attach", "a"),
    "filename": ("x-filename", "filename", "file", "f"),
    "delay": ("x-delay", "delay", "x-at", "at", "x-in", "in"),
    "sequence_id": ("x-sequence-id", "sequence-id", "sid"),
}
# Browsers and proxies add a `Priority` header of their own (RFC 9218).
_HTTP_PRIORITY = re.compile(r"u=\d.*|i")
_ENCODED_WORDS = re.compile(r"=\?[^?\s]+\?[BQ]\?[^?\s]*\?=(?:\s+=\?[^?\s]+\?[BQ]\?[^?\s]*\?=)*", re.IGNORECASE)

LONGEST_DELAY = timedelta(days=3)
"""As in ntfy."""
_PHRASE_CHARACTERS = 60


class Publication(Lenient):
    topic: Text
    message: Text = ""
    title: Text = ""
    priority: Text = Field(default="", json_schema_extra={"type": ["integer", "string"]})
    tags: list[Text] | Text = ""
    click: Text = ""
    attach: Text = ""
    filename: Text = ""
    delay: Text = ""
    sequence_id: Text = ""

    @property
    def rank(self) -> int:
        rank = _PRIORITIES.get(self.priority.lower())
        if rank is None:
            raise RefusalError(400, "bad_priority", "priority: must be 1 to 5, or min, low, default, high, max, urgent")
        return rank

    @property
    def tag_list(self) -> list[str]:
        return [tag.strip() for tag in (self.tags.split(",") if isinstance(self.tags, str) else self.tags) if tag]


def options(headers: Mapping[str, str], query: Mapping[str, str]) -> dict[str, str]:
    """What is said in headers, which must match in any letter case, or else in the query."""
    said = {}
    for field, names in _SPELLINGS.items():
        values = [_decoded(headers[name]) for name in names if name in headers]
        if field == "priority":
            values = [value for value in values if not _HTTP_PRIORITY.fullmatch(value)]
        if value := next(filter(None, [*values, *(query.get(name) for name in names)]), None):
            said[field] = value.replace("\\n", "\n") if field == "message" else value
    return said


def with_body(publication: Publication, body: bytes, words: Translator) -> tuple[Publication, tuple[str, ...]]:
    """The body is the message, unless it is a file. Of a file there is only a note."""
    text = body.decode("utf-8-sig", errors="replace").strip()
    # Apprise sends a long text as a file, so a file that is text stands in for a missing message.
    is_file = "\0" in text or (publication.filename and (publication.message or "\ufffd" in text))
    if text and is_file:
        name = publication.filename
        return publication, (words("sources.file", name=name) if name else words("sources.unnamed_file"),)
    return publication.model_copy(update={"message": text or publication.message}), ()


def notice(publication: Publication, notes: tuple[str, ...] = ()) -> Notice:
    if not re.fullmatch(NAME, publication.topic):
        raise RefusalError(400, "bad_topic", "topic: must be 1 to 64 letters, digits, - or _")
    return Notice(
        topic=publication.topic,
        title=publication.title,
        text=publication.message or ("" if notes else "triggered"),
        notes=(*notes, publication.attach),
        level=str(publication.rank),
        key=publication.sequence_id and key_of(publication.topic, publication.sequence_id),
        link=publication.click,
        labels=tag_labels(publication.tag_list),
    )


def key_of(topic: str, sequence_id: str) -> str:
    return f"{topic}/{sequence_id}"


def _decoded(header: str) -> str:
    return _ENCODED_WORDS.sub(_decoded_words, header).strip()


def _decoded_words(words: re.Match[str]) -> str:
    try:
        return "".join(part.decode(charset or "ascii") for part, charset in decode_header(words[0]))
    except (HeaderParseError, LookupError, ValueError):
        return words[0]


def delayed_until(delay: str, now: datetime, zone: ZoneInfo) -> datetime:
    """From a Unix time, a duration, or words such as "tomorrow, 10am". Words are slow: call it in a thread."""
    span = _span(delay)
    until = now + span if span is not None else _unix_time(delay) or _from_words(delay, now, zone)
    if until is None:
        raise RefusalError(400, "bad_delay", "delay: must be a Unix time, a duration such as 30min, or as in 9am")
    if until > now + LONGEST_DELAY:
        raise RefusalError(400, "delay_too_long", f"delay: the limit is {LONGEST_DELAY.days} days")
    return max(now, until)


def since(start: str, now: datetime) -> datetime:
    """From `all`, a Unix time or a duration."""
    span = _span(start)
    moment = now - span if span is not None else _unix_time("0" if start == "all" else start)
    if moment is None:
        raise RefusalError(400, "bad_since", "since: must be all, a reply's ID, a Unix time or a duration such as 10m")
    return moment


def _unix_time(text: str) -> datetime | None:
    return datetime.fromtimestamp(int(text), UTC) if re.fullmatch(r"[0-9]{1,11}", text) else None


def _span(text: str) -> timedelta | None:
    try:
        span: timedelta = codec(Duration).validate_python(text)
    except (ValidationError, OverflowError):
        return None
    return span


def _from_words(text: str, now: datetime, zone: ZoneInfo) -> datetime | None:
    if len(text) > _PHRASE_CHARACTERS:
        return None
    import dateparser  # Slow to load, and seldom needed here.

    # On the wall clock alone, since dateparser compares a zoned time with its base as if that were in UTC.
    local_now = now.astimezone(zone).replace(tzinfo=None)
    settings = {"RELATIVE_BASE": local_now, "PREFER_DATES_FROM": "future", "TIMEZONE": "UTC"}
    try:
        found = dateparser.parse(text, languages=[DEFAULT_LANGUAGE], settings=settings)
    except (OverflowError, ValueError):
        return None
    return found and found.replace(tzinfo=found.tzinfo or zone)
