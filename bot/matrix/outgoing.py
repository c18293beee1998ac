"""A post as a Matrix event. No I/O."""

import html
import re

from bot.base.transport import Post
from bot.matrix.server import Json, encode

POST_ID = "tactful.post_id"
"""Outlasts the transaction ID, which a homeserver remembers for a day and for one device."""
FOLDED_BYTES = 20_000
"""An event holds 65,536 bytes. An edit carries its message twice, and encryption adds a third."""


def compose(post: Post) -> tuple[str, Json]:
    """The event's type and content."""
    if post.reacts_to:
        relation = {"rel_type": "m.annotation", "event_id": post.reacts_to, "key": post.text}
        return "m.reaction", {"m.relates_to": relation, POST_ID: post.id}
    message = {
        "msgtype": "m.text" if post.rings else "m.notice",
        "body": _harmless(post.text),
        "m.mentions": {"user_ids": [post.user]} if post.rings and not post.replaces else {},
    }
    if post.folded and len(encode(richer := message | _with_folded(post.text, *post.folded)).encode()) <= FOLDED_BYTES:
        message = richer
    return "m.room.message", message | _relation(post, message) | {POST_ID: post.id}


def _with_folded(*texts: str) -> Json:
    """The plain body goes without, since it cannot fold anything."""
    text, heading, details = (html.escape(_harmless(part), quote=False).replace("\n", "<br>") for part in texts)
    markup = f"{text}<details><summary>{heading}</summary>{details}</details>"
    return {"format": "org.matrix.custom.html", "formatted_body": markup}


def _harmless(text: str) -> str:
    # JSON input can carry half of a surrogate pair, which no event can.
    whole = text.encode(errors="replace").decode()
    # Clients from before `m.mentions` ping everyone on "@room". A word joiner breaks it up unseen.
    return re.sub("@(?=room)", "@\N{WORD JOINER}", whole, flags=re.IGNORECASE)


def _relation(post: Post, message: Json) -> Json:
    if post.replaces:
        relation = {"rel_type": "m.replace", "event_id": post.replaces}
        return {"body": f"* {message['body']}", "m.new_content": message, "m.relates_to": relation}
    if post.thread:
        reply = {"m.in_reply_to": {"event_id": post.reply_to or post.thread}, "is_falling_back": not post.reply_to}
        return {"m.relates_to": {"rel_type": "m.thread", "event_id": post.thread} | reply}
    if post.reply_to:
        return {"m.relates_to": {"m.in_reply_to": {"event_id": post.reply_to}}}
    return {}
