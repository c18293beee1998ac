"""Turning what the gate says to show into rows of the outbox. Only the gatekeeper starts a message here."""

import logging
from dataclasses import replace
from datetime import datetime

from bot.core.people import Person
from bot.language.fit import one_line
from bot.render.nudges import write
from bot.store import decisions, outbox
from bot.store.decisions import Entry
from bot.store.outbox import Details, Message, Priority
from gate import LATE, Amend, JoinStorm, Kind, Show, Status

log = logging.getLogger(__name__)


async def show(person: Person, effect: Show) -> None:
    items, ids = effect.items, [item.id for item in effect.items]
    again = bool(items) and all(item.repeating and item.repeat_every for item in items)
    if again and await is_undelivered(person, ids[0]):
        return
    await decisions.mark_shown(person.tx, ids, person.now, nudged=effect.kind is not Kind.DIGEST)
    entries = [entry for item_id in ids if (entry := await decisions.get(person.tx, item_id))]
    details = Details(left_out=effect.left_out, rest=effect.rest, away=effect.away, again=again, late_for=_late(effect))
    room_id = items[0].candidate.room if items and effect.kind is not Kind.DIGEST else None
    message = Message(
        user_id=person.id,
        kind=effect.kind,
        text=_written(person, effect.kind, entries, details),
        details=details,
        priority=Priority.EMERGENCY if effect.is_emergency else Priority.NORMAL,
        rings=effect.rings,
        waits_out_quiet=effect.waits_out_quiet,
        room_id=room_id,
        shared=room_id is not None,
        created_at=person.now,
    )
    await person.post(message, ids)


async def join_storm(person: Person, effect: JoinStorm) -> None:
    ids = [item.id for item in effect.items]
    message = next(one for one in await outbox.showing(person.tx, effect.lead_id) if one.kind == Kind.STORM)
    if ids:
        await decisions.mark_shown(person.tx, ids, person.now, nudged=True)
        await outbox.add_items(person.tx, message.id, ids, after=len(await decisions.of_message(person.tx, message.id)))
    await rewrite(person, message, left_out=message.details.left_out + effect.left_out)


async def amend(person: Person, news: Amend) -> None:
    await decisions.amend(person.tx, news, person.now)
    # Of an emergency that was repeated all night, the first and the last message are the ones that people look at.
    messages = await outbox.showing(person.tx, news.item_id)
    for message in messages[:1] + messages[1:][-1:]:
        await rewrite(person, message)


async def rewrite(person: Person, message: Message, **changed: object) -> Message:
    """Brings a message up to date with its items. If it has been sent, that is an edit."""
    entries = await decisions.of_message(person.tx, message.id)
    details = message.details.model_copy(update=changed)
    is_open = any(entry.status not in (Status.CLEARED, Status.EXPIRED) for entry in entries)
    revised = replace(
        message,
        text=_written(person, message.kind, entries, details),
        details=details,
        # If it is still waiting, it need not wake anyone for what is already over.
        rings=message.rings and (is_open or (message.kind == Kind.STORM and details.left_out > 0)),
    )
    if revised != message:
        await outbox.revise(person.tx, revised, is_edit=changed.keys().isdisjoint(("late_for", "folded")))
        person.wake_outbox()
    return revised


async def is_undelivered(person: Person, item_id: str) -> bool:
    return any(message.sent_revision == 0 for message in await outbox.showing(person.tx, item_id))


def _written(person: Person, kind: str, entries: list[Entry], details: Details) -> str:
    try:
        return write(person.words, kind, entries, details)
    except Exception:
        # Failing here would undo the whole step, again and again, and hold up all else that the person is due.
        log.exception("A message for %s could not be worded, so its bare texts are sent", person.id)
        return "\n".join(one_line(entry.text) for entry in entries) or person.words("nudges.digest")


def _late(effect: Show) -> datetime | None:
    """A reminder carries the time that it was set for. It arrives after that if the bot was down."""
    for item in effect.items:
        due_at = item.candidate.due_at
        if item.is_reminder and item.shown_at is None and due_at and item.arrived_at - due_at > LATE:
            return due_at
    return None
