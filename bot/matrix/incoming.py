"""Matrix events as the bot's own types. No I/O. Content is whatever a client cared to send, so it is matched."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import TypedDict
from urllib.parse import unquote

from bot.base.transport import Echoed, Medium, Reacted, Read, Redacted, Said
from bot.matrix.outgoing import POST_ID
from bot.matrix.rooms import Room
from bot.matrix.server import Json

_QUOTE = re.compile(r"\A(?:>.*(?:\n|\Z))+")

_CAPTIONED = {"m.image": Medium.PICTURE, "m.video": Medium.VIDEO, "m.audio": Medium.AUDIO, "m.file": Medium.FILE}
_BY_MSGTYPE = {"m.location": Medium.LOCATION, "m.key.verification.request": Medium.VERIFICATION}
MEDIA_BY_TYPE = {
    "m.sticker": Medium.STICKER,
    "m.poll.start": Medium.POLL,
    "org.matrix.msc3381.poll.start": Medium.POLL,
    "m.call.invite": Medium.CALL,
}


class Origin(TypedDict):
    event_id: str
    room_id: str
    sender: str
    at: datetime
    direct: bool


def origin(room: Room, event: Json) -> Origin:
    sender = event["sender"]
    at = _moment(event["origin_server_ts"])
    return Origin(event_id=event["event_id"], room_id=room.id, sender=sender, at=at, direct=room.is_private_to(sender))


def translate(room: Room, event: Json) -> Said | Reacted | Redacted | None:
    match event:
        case {"state_key": _}:
            return None
        case {"type": str(kind)} if kind == "m.room.message" or kind in MEDIA_BY_TYPE:
            return _said(room, event)
        # A relation is never encrypted, so a reaction needs no key.
        case {
            "type": "m.reaction" | "m.room.encrypted",
            "content": {"m.relates_to": {"rel_type": "m.annotation", "event_id": str(target), "key": str(key)}},
        }:
            # A bridge sends a custom emoji as the address of its picture, with its name beside it.
            name = event["content"].get("com.beeper.reaction.shortcode")
            is_custom = key.startswith("mxc://") and isinstance(name, str)
            return Reacted(**origin(room, event), target=target, key=name if is_custom else key)
        # Room version 11 moved the target into the content.
        case {"type": "m.room.redaction"} if isinstance(
            redacts := event.get("redacts") or event["content"].get("redacts"), str
        ):
            return Redacted(**origin(room, event), target=redacts)
    return None


def echo(room: Room, own_event: Json) -> Echoed | None:
    """For a new message. Nobody answers an edit or a reaction."""
    match own_event["content"]:
        case {"m.relates_to": {"rel_type": "m.replace" | "m.annotation"}}:
            return None
        case content if isinstance(post_id := content.get(POST_ID), str):
            return Echoed(post_id=post_id, room_id=room.id, event_id=own_event["event_id"])
    return None


def receipts(event: Json) -> Iterator[Read]:
    for by_type in event["content"].values():
        for sender, receipt in by_type.get("m.read", {}).items():
            match receipt:
                case {"ts": int(at_ms)}:
                    yield Read(sender=sender, at=_moment(at_ms))


def _moment(at_ms: int) -> datetime:
    """Never in the future: the stamp is from the sender's server, whose clock may be anything."""
    return datetime.fromtimestamp(max(0, min(at_ms / 1000, datetime.now(UTC).timestamp())), UTC)


def _said(room: Room, event: Json) -> Said | None:
    content = event["content"]
    relation = content.get("m.relates_to")
    replaces: str | None = None
    thread: str | None = None
    reply_to: str | None = None
    match relation:
        case {"rel_type": "m.replace", "event_id": str(replaces)}:
            content = content.get("m.new_content")
        case {"rel_type": "m.thread", "event_id": str(thread), "is_falling_back": True}:
            pass
        case {"rel_type": "m.thread", "event_id": str(thread)}:
            reply_to = _replied_to(relation)
        case _:
            reply_to = _replied_to(relation)
    if (written := _written(event["type"], content)) is None:
        return None
    body, medium = written
    typed = _QUOTE.sub("", body) if reply_to or body.startswith(("> <@", "> * <@")) else body
    text, mentioned = _without_address(typed.strip(), room, _mentions(content, typed, room.bot))
    return Said(
        **origin(room, event),
        text=text,
        medium=medium,
        mentioned=mentioned,
        reply_to=reply_to,
        thread=thread,
        replaces=replaces,
    )


def _written(kind: str, content: object) -> tuple[str, Medium | None] | None:
    """The sender's own words, and what they came with. Any other `body` is a file's name or a client's description."""
    # Never `formatted_body`: Markdown turns a lone "+" or "-" into an empty list.
    match content:
        # A deleted event keeps its type, and loses its content.
        case dict() if content and kind in MEDIA_BY_TYPE:
            return "", MEDIA_BY_TYPE[kind]
        case {"msgtype": "m.text", "body": str(body)}:
            return body, None
        case {"msgtype": "m.emote", "body": str(body)}:
            return body, Medium.EMOTE
        # The spec forbids answering a notice, which is what keeps two bots out of a loop.
        case {"msgtype": "m.text" | "m.notice"}:
            return None
        case {"msgtype": str(msgtype), "body": str(body), "filename": str(name)} if msgtype in _CAPTIONED:
            return "" if body == name else body, _CAPTIONED[msgtype]
        case {"msgtype": str(msgtype)}:
            return "", (_CAPTIONED | _BY_MSGTYPE).get(msgtype, Medium.OTHER)
    return None


def _replied_to(relation: object) -> str | None:
    match relation:
        case {"m.in_reply_to": {"event_id": str(event_id)}}:
            return event_id
    return None


def _mentions(content: Json, typed: str, bot: str) -> bool:
    match content:
        case {"m.mentions": {"user_ids": list(mentioned)}} if bot in mentioned:
            return True
        case {"formatted_body": str(html)} if f'matrix.to/#/{bot}"' in unquote(html.rpartition("</mx-reply>")[2]):
            return True
    return re.search(rf"{re.escape(bot)}(?![\w-]|\.\w)", typed) is not None


def _without_address(text: str, room: Room, mentioned: bool) -> tuple[str, bool]:
    """Take "Tactful: " and its like off the front. A bare name needs its colon or comma, unless it was a mention."""
    names = {room.bot[1:], room.bot[1:].partition(":")[0], room.bot_name or room.bot[1:]}
    name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    # Element X writes a mention into the body as a Markdown link.
    explicit = rf"\[@?(?:{name})\]\(https://matrix\.to/[^)\s]*\)|@(?:{name})"
    bare = rf"(?:{name})" if mentioned else rf"(?:{name})(?=[:,])"
    address = re.match(rf"(?:{explicit}|{bare})[:,]?(?:\s+|\Z)", text, re.IGNORECASE)
    return (text[address.end() :], True) if address else (text, mentioned)
