"""One attempt at a post: to the right room, encrypted if that room is, and never a second time."""

import asyncio
import logging
import mimetypes
from dataclasses import replace
from datetime import datetime, timedelta
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from nio.crypto.attachments import encrypt_attachment

from bot.base.transport import NotNowError, Post, Posted, RateLimitedError, RefusedError
from bot.matrix.crypto.room_keys import RoomKeys
from bot.matrix.invitations import Invitations
from bot.matrix.outgoing import POST_ID, compose
from bot.matrix.rooms import Room, Rooms
from bot.matrix.server import BYTES, Json, Server, ServerError, path

CLOCK_SKEW = timedelta(minutes=15)
"""How far the homeserver's clock may be behind ours without a sent post being overlooked."""
SYNC_CATCH_UP_SECONDS = 1

log = logging.getLogger(__name__)


class _Search(NamedTuple):
    since: datetime
    found: dict[str, Posted]


class Sender:
    def __init__(self, server: Server, rooms: Rooms, room_keys: RoomKeys, invitations: Invitations) -> None:
        self._server = server
        self._rooms = rooms
        self._room_keys = room_keys
        self._invitations = invitations
        self._searches: dict[str, _Search] = {}
        """By person, for as long as they are sure to be complete. A backlog would otherwise search once a post."""

    async def post(self, post: Post, *, just_synced: bool) -> Posted:
        if post.user not in self._rooms.people:
            raise RefusedError(f"{post.user} is not a configured person")
        # Put back only if this attempt ends well, since one that fails may have been sent all the same.
        search, since = self._searches.pop(post.user, None), post.uncertain_since
        try:
            if since and (search is None or since < search.since):
                search = await self._search(post.user, since)
            posted = search.found.get(post.id) if since and search else None
            if posted is None:
                room, post = self._route(post)
                # A silent sync may be a dead one. An answer, which follows a sync at once, is spared the extra request.
                posted = await self._send(room if just_synced else await self._as_it_is_now(room, post), post)
        except ServerError as error:
            not_now = RateLimitedError if error.status == HTTPStatus.TOO_MANY_REQUESTS else NotNowError
            raise not_now(f"the homeserver failed: {error}", error.retry_after_seconds) from None
        if since and search:
            search.found[post.id] = posted
            self._searches[post.user] = search
        return posted

    async def _search(self, user: str, since: datetime) -> _Search:
        """In every room that the person still reads, since their direct room may have been another one then."""
        oldest_ms, found = (since - CLOCK_SKEW).timestamp() * 1000, {}
        for room in self._rooms.of(user):
            if room.memberships.get(user) != "join":
                continue
            async for event in self._server.history(room.id, {"senders": [self._rooms.bot]}, None, None):
                if post_id := event["content"].get(POST_ID):
                    found[post_id] = Posted(room.id, event["event_id"])
                if event["origin_server_ts"] < oldest_ms:
                    break
        return _Search(since, found)

    def _route(self, post: Post) -> tuple[Room, Post]:
        room = self._rooms.latest(post.room_id) if post.room_id else None
        if room is None or not room.reaches(post.user, shared=post.shared):
            room = self._rooms.direct(post.user)
        if post.room_id and (room is None or room.id != post.room_id):
            if post.replaces or post.reacts_to:
                raise RefusedError("the message that it belongs to is in a room that can no longer be used")
            post = replace(post, reply_to=None, thread=None)
        if room is None:
            self._invitations.post_is_waiting(post.user)
            raise NotNowError(f"{post.user} has not joined a direct room with the bot")
        return room, post

    async def _as_it_is_now(self, known: Room, post: Post) -> Room:
        room = Room(known.id, known.bot, encrypted=known.encrypted)
        room.apply(await self._server.call("GET", path("rooms", room.id, "state")))
        if not room.reaches(post.user, shared=post.shared):
            raise NotNowError("the room has just changed", SYNC_CATCH_UP_SECONDS)
        return room

    async def _send(self, room: Room, post: Post) -> Posted:
        event_type, content = compose(post)
        if post.file and not post.replaces:
            content |= await attach(self._server, post.file, encrypted=room.encrypted)
        # A reaction is nothing but its relation, which the server has to see in any case.
        if room.encrypted and not post.reacts_to:
            # The ID stays readable so that a new device, without the old keys, can still find the post.
            in_the_clear = {name: content[name] for name in ("m.relates_to", POST_ID) if name in content}
            content = in_the_clear | await self._room_keys.encrypt(room, post.user, event_type, content)
            event_type = "m.room.encrypted"
        try:
            sent = await self._server.call("PUT", path("rooms", room.id, "send", event_type, post.id), content)
        except ServerError as error:
            return await self._after_failure(room, post, error)
        return Posted(room.id, sent["event_id"])

    async def _after_failure(self, room: Room, post: Post, error: ServerError) -> Posted:
        if error.code == "M_DUPLICATE_ANNOTATION":
            return Posted(room.id, None)
        if error.code == "M_FORBIDDEN":
            # Being thrown out a moment ago is no reason to lose the post.
            await self._as_it_is_now(room, post)
        elif error.status == HTTPStatus.BAD_REQUEST and error.refused and post.thread:
            # Not every event can start a thread, and the words matter more than their place.
            return await self._send(room, replace(post, thread=None))
        elif not error.refused or error.status not in (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE):
            raise error
        raise RefusedError(f"the homeserver refused it: {error}") from None


async def attach(server: Server, file: Path, *, encrypted: bool) -> Json:
    """What turns a message into that file with a caption. Nothing if it cannot be uploaded: the words still go."""
    try:
        data = await asyncio.to_thread(file.read_bytes)
        uploaded, secrets = await asyncio.to_thread(encrypt_attachment, data) if encrypted else (data, None)
        url = await server.upload(uploaded)
    except (OSError, ServerError) as error:
        # Any other failure may be for good: Synapse answers a file that is too large by hanging up.
        if isinstance(error, ServerError) and error.retry_after_seconds:
            raise
        log.warning("Could not attach %s (%s). Sending the message without it.", file.name, error)
        return {}
    info = {"mimetype": mimetypes.guess_type(file)[0] or BYTES, "size": len(data)}
    place = {"file": secrets | {"url": url}} if secrets else {"url": url}
    return {"msgtype": "m.file", "filename": file.name, "info": info} | place
