"""The lenient hook: Slack's style, Apprise's JSON, Home Assistant, Uptime Kuma, OpenClaw, or any named text."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from urllib.parse import urlsplit

from bot.base.errors import RefusalError
from bot.http.formats.notice import Notice, as_text, joined, tag_labels
from bot.language.translator import Translator
from gate import Benefit

Fields = Mapping[str, object]

TEXT_FIELDS = ("text", "message", "msg", "summary", "content", "body")
_KUMA_LEVELS = {"0": "down", "1": "up"}
_KUMA_BY_URL = ("http", "keyword", "json-query", "real-browser")

_LINK = re.compile(r"<((?:https?|mailto):[^\s<>|]+)(?:\|([^<>]*))?>")
_SHOWN = ("pretext", "title", "text", "value", "description", "fields", "elements", "blocks")


def notice(fields: Fields, source: str, words: Translator) -> Notice:
    """Its topic is the source's name, unless the message has a better one."""
    found = Notice(
        topic=_first(fields, "username") or source,
        title=_first(fields, "title"),
        text=joined("" if _first(fields, "text") else _first(fields, *TEXT_FIELDS), text_of(fields)),
        notes=_file_notes(fields, words),
        level=level_of(fields) or _apprise_level(fields),
        link=_first(fields, "link", "url"),
    )
    found = _from_openclaw(_from_kuma(found, fields), fields)
    found = replace(
        found,
        topic=_first(fields, "class", "topic") or found.topic,
        level=_first(fields, "benefit", "severity", "priority") or found.level,
        key=_first(fields, "key") or found.key,
        labels={**found.labels, **_labels(fields)},
    )
    if found.key and _first(fields, "resolved").lower() in ("true", "yes", "1"):
        return replace(found, resolved=True)
    if not (found.text or found.title or found.resolved):
        raise RefusalError(422, "invalid", f"text: is required; put it in one of {', '.join(TEXT_FIELDS)}")
    return found


def _from_kuma(found: Notice, fields: Fields) -> Notice:
    monitor, heartbeat = _inner(fields, "monitor"), _inner(fields, "heartbeat")
    found = replace(found, topic=_first(monitor, "name") or found.topic, labels=_kuma_labels(monitor))
    if not (heartbeat and _first(monitor, "id")):
        return found
    # The other two are "pending" and "maintenance".
    level = _KUMA_LEVELS.get(_first(heartbeat, "status"), "info")
    return replace(found, key=f"monitor {monitor['id']}", level=level, resolved=level == "up", clears=True)


def _kuma_labels(monitor: Fields) -> dict[str, str]:
    listed = monitor.get("tags")
    tags = [tag for tag in listed if isinstance(tag, dict)] if isinstance(listed, list) else []
    # A monitor keeps both fields when its type is changed, and uses only one.
    hosts = (_first(monitor, "hostname"), _host_in(_first(monitor, "url")))
    host = next(filter(None, hosts[::-1] if _first(monitor, "type") in _KUMA_BY_URL else hosts), "")
    plain = " ".join(_first(tag, "name") for tag in tags if not _first(tag, "value"))
    valued = {_first(tag, "name"): value for tag in tags if (value := _first(tag, "value"))}
    return {"monitor": _first(monitor, "name"), "host": host, "tags": plain} | valued


def _host_in(url: str) -> str:
    """The rest of a URL may hold a password."""
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _labels(fields: Fields) -> dict[str, str]:
    given = fields.get("labels")
    if isinstance(given, dict):
        labels = {as_text(name): as_text(value) for name, value in given.items()}
    else:
        labels = tag_labels(_listed(given))
    entities = " ".join(_listed(fields.get("entity_id")))
    named = {"host": _first(fields, "host", "hostname"), "entity_id": entities}
    # They come first, so that they are kept, and have the last word, since they may be the URL's.
    named = {name: value for name, value in named.items() if value}
    return named | {name: value for name, value in labels.items() if value} | named


def _listed(value: object) -> list[str]:
    """A list, or text with commas, as a form or a query has it."""
    return list(filter(None, map(as_text, value if isinstance(value, list) else as_text(value).split(","))))


def _from_openclaw(found: Notice, fields: Fields) -> Notice:
    job_id = _first(fields, "jobId")
    if not job_id:
        return found
    job = _first(_inner(fields, "job"), "name") or _first(fields, "jobName") or job_id
    if _first(fields, "status") == "error":
        return replace(found, topic=job, title=job, text=found.text or _first(fields, "error"), usual=Benefit.HIGH)
    return replace(found, topic=job, text=found.text or "NO_REPLY")


def _apprise_level(fields: Fields) -> str:
    """Apprise says `info` when nobody has chosen a type."""
    kind = _first(fields, "type").lower()
    return kind if kind in ("success", "warning", "failure") else ""


def _file_notes(fields: Fields, words: Translator) -> tuple[str, ...]:
    listed = fields.get("attachments")
    names = [_first(one, "filename") for one in listed if isinstance(one, dict)] if isinstance(listed, list) else []
    return (words("sources.file", name=", ".join(filter(None, names))),) if any(names) else ()


def _first(fields: Fields, *names: str) -> str:
    return next(filter(None, (as_text(fields.get(name)) for name in names)), "")


def _inner(fields: Fields, name: str) -> Fields:
    inner = fields.get(name)
    return inner if isinstance(inner, dict) else {}


def text_of(message: Mapping[str, object]) -> str:
    parts = [as_text(message.get("text")), *_shown(message.get("blocks"))]
    for attachment in _attachments(message):
        parts += list(_shown(attachment)) or [as_text(attachment.get("fallback"))]
    # Slack asks senders to escape these three, and no others.
    return _LINK.sub(_plain_link, joined(*parts)).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def level_of(message: Mapping[str, object]) -> str:
    colors = {as_text(attachment.get("color")) for attachment in _attachments(message)}
    return next((color for color in ("danger", "warning") if color in colors), "")


def _attachments(message: Mapping[str, object]) -> list[dict[str, object]]:
    """Discord's embeds have the same shape."""
    listed = message.get("attachments") or message.get("embeds")
    return [one for one in listed if isinstance(one, dict)] if isinstance(listed, list) else []


def _shown(part: object) -> Iterator[str]:
    if isinstance(part, list):
        for inner in part:
            yield from _shown(inner)
    elif isinstance(part, dict):
        label, value = as_text(part.get("title") or part.get("name")), as_text(part.get("value"))
        if label and value:
            yield f"{label}: {value}"
        elif part.get("type") != "actions":
            yield from _shown([part.get(name) for name in _SHOWN])
    elif text := as_text(part):
        yield text


def _plain_link(link: re.Match[str]) -> str:
    return f"{link[2]} ({link[1]})" if link[2] and link[2] != link[1] else link[1]
