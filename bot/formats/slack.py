"""The text of a message in the style of Slack's incoming webhooks."""

import re
from collections.abc import Iterator, Mapping

from bot.formats.notice import as_text, joined

_LINK = re.compile(r"<((?:https?|mailto):[^\s<>|]+)(?:\|([^<>]*))?>")
_SHOWN = ("pretext", "title", "text", "value", "description", "fields", "elements", "blocks")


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
