"""The lenient hook: Slack's style, Apprise's JSON, Home Assistant, Uptime Kuma, OpenClaw, or any named text."""

from collections.abc import Mapping
from dataclasses import replace

from bot.formats import slack
from bot.formats.notice import Notice, as_text, joined
from bot.sources.refusal import RefusalError
from bot.voice.words import Words
from gate import Benefit

Fields = Mapping[str, object]

TEXT_FIELDS = ("text", "message", "msg", "summary", "content", "body")
_KUMA_LEVELS = {"0": "down", "1": "up"}


def notice(fields: Fields, source: str, words: Words) -> Notice:
    """Its topic is the source's name, unless the message has a better one."""
    found = Notice(
        topic=_first(fields, "username") or source,
        title=_first(fields, "title"),
        text=joined("" if _first(fields, "text") else _first(fields, *TEXT_FIELDS), slack.text_of(fields)),
        notes=_file_notes(fields, words),
        level=slack.level_of(fields) or _apprise_level(fields),
        link=_first(fields, "link", "url"),
    )
    found = _from_openclaw(_from_kuma(found, fields), fields)
    found = replace(
        found,
        topic=_first(fields, "class", "topic") or found.topic,
        level=_first(fields, "benefit", "severity", "priority") or found.level,
        key=_first(fields, "key") or found.key,
    )
    if found.key and _first(fields, "resolved").lower() in ("true", "yes", "1"):
        return replace(found, resolved=True)
    if not (found.text or found.title or found.resolved):
        raise RefusalError(422, "invalid", f"text: is required; put it in one of {', '.join(TEXT_FIELDS)}")
    return found


def _from_kuma(found: Notice, fields: Fields) -> Notice:
    monitor, heartbeat = _inner(fields, "monitor"), _inner(fields, "heartbeat")
    found = replace(found, topic=_first(monitor, "name") or found.topic)
    if not (heartbeat and _first(monitor, "id")):
        return found
    # The other two are "pending" and "maintenance".
    level = _KUMA_LEVELS.get(_first(heartbeat, "status"), "info")
    return replace(found, key=f"monitor {monitor['id']}", level=level, resolved=level == "up")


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


def _file_notes(fields: Fields, words: Words) -> tuple[str, ...]:
    listed = fields.get("attachments")
    names = [_first(one, "filename") for one in listed if isinstance(one, dict)] if isinstance(listed, list) else []
    return (words("sources.file", name=", ".join(filter(None, names))),) if any(names) else ()


def _first(fields: Fields, *names: str) -> str:
    return next(filter(None, (as_text(fields.get(name)) for name in names)), "")


def _inner(fields: Fields, name: str) -> Fields:
    inner = fields.get(name)
    return inner if isinstance(inner, dict) else {}
