"""A message in ntfy's publish API."""

import re
from collections.abc import Mapping
from email.errors import HeaderParseError
from email.header import decode_header

from pydantic import Field

from bot.formats.notice import Lenient, Notice, Text
from bot.sources.refusal import RefusalError
from bot.voice.words import Words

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


def with_body(publication: Publication, body: bytes, words: Words) -> tuple[Publication, tuple[str, ...]]:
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
