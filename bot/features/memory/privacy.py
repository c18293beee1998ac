"""A person's rights over all that the bot holds: "export my data" and "forget me".

An erasure happens at once. The bot then says goodbye, and erases the goodbye.
"""

import asyncio
import json
import os
from datetime import datetime, timedelta
from functools import partial
from hashlib import sha256
from pathlib import Path

from bot.chat.exchange import UNDER_WAY, Exchange
from bot.config.models import Config
from bot.core.background import AfterCommitTasks
from bot.core.people import People, Person
from bot.store import erasure, inbox, outbox, timers
from bot.store.engine import scrub
from bot.store.engine.connection import Row
from bot.store.engine.database import read_database
from bot.store.outbox import REPLY, Details, Message
from bot.store.questions import Question
from commands.types import Command

EXPORT_TIMER, EXPIRY_TIMER = "export", "export expiry"
KEPT_FOR = timedelta(days=7)
_RETRY_AFTER = timedelta(minutes=2)

QUESTION = "forget_me"
ERASURE_TIMER = "erasure"
_GOODBYE_TAKES = timedelta(seconds=2)


def file_of(config: Config, user: str) -> Path:
    # A Matrix ID may hold a slash.
    return config.data_dir / "exports" / f"tactful-{sha256(user.encode()).hexdigest()[:16]}.json"


async def export(exchange: Exchange, _: Command) -> None:
    await exchange.person.set_timer(EXPORT_TIMER, "", exchange.person.now)
    exchange.reaction = UNDER_WAY


async def begin_export(background: AfterCommitTasks, person: Person, name: str) -> None:
    await person.set_timer(EXPORT_TIMER, name, person.now + _RETRY_AFTER)
    background.after(person.tx, (EXPORT_TIMER, person.id), partial(_export, person.people, person.id))


async def remove_file(person: Person, _name: str = "") -> None:
    file_of(person.config, person.id).unlink(missing_ok=True)


async def _export(people: People, user: str) -> None:
    # Through a connection of its own, so that a long history holds nobody up.
    async with read_database(people.config.data_dir) as view:
        tables = await erasure.everything_of(view, user)
    file = file_of(people.config, user)
    await asyncio.to_thread(_write, file, user, people.clock(), tables)

    async def announce(person: Person) -> None:
        if not await erasure.has_timer(person.tx, user, EXPORT_TIMER):
            await remove_file(person)  # They have been forgotten meanwhile.
            return
        await person.set_timer(EXPORT_TIMER, "", None)
        await person.set_timer(EXPIRY_TIMER, "", person.now + KEPT_FOR)
        text = person.words(
            "memory.exported",
            n=sum(map(len, tables.values())),
            file=file.relative_to(people.config.data_dir),
            until=person.now + KEPT_FOR,
        )
        details = Details(file=file)
        await person.post(Message(user_id=user, kind=REPLY, text=text, details=details, created_at=person.now))

    await people.act(user, announce)


def _write(file: Path, user: str, now: datetime, tables: dict[str, list[Row]]) -> None:
    file.parent.mkdir(mode=0o700, exist_ok=True)
    document = {"user": user, "exported_at": now, "tables": tables}
    with open(file, "w", encoding="utf-8", opener=partial(os.open, mode=0o600)) as stream:
        json.dump(document, stream, ensure_ascii=False, indent=1, default=datetime.isoformat)


async def confirm_erasure(exchange: Exchange, _: Command) -> None:
    exchange.say("memory.forget_me")
    exchange.ask(QUESTION)


async def erase_if_yes(exchange: Exchange, _: Question, yes: bool) -> None:
    if not yes:
        exchange.say("chat.left_as_is")
        return
    person = exchange.person
    goodbye = Message(user_id=person.id, kind=REPLY, text=person.words("memory.goodbye"), created_at=person.now)
    await _erase(person)
    await person.post(goodbye)
    await person.set_timer(ERASURE_TIMER, goodbye.id, person.now + _GOODBYE_TAKES)


async def finish_erasure(background: AfterCommitTasks, person: Person, goodbye_id: str) -> None:
    goodbye = await outbox.get(person.tx, goodbye_id)
    if goodbye and goodbye.sent_revision == 0:
        # The homeserver is slow or down. Each look waits as long again.
        await person.set_timer(
            ERASURE_TIMER, goodbye_id, person.now + max(_GOODBYE_TAKES, person.now - goodbye.created_at)
        )
        return
    if goodbye and not await inbox.since(person.tx, person.id, goodbye.created_at):
        # They have not begun anew, so whatever else is there was left by work that was under way.
        await _erase(person)
    await erasure.remove_message(person.tx, goodbye_id)
    await person.set_timer(ERASURE_TIMER, goodbye_id, person.now + _RETRY_AFTER)
    background.after(person.tx, goodbye_id, partial(_scrub, person.people, person.id, goodbye_id))


async def welcome_back(person: Person, changed: set[str]) -> None:
    if "enabled" in changed and person.prefs.enabled:
        await erasure.welcome_back(person.tx, person.id)


async def _erase(person: Person) -> None:
    await erasure.erase(person.tx, person.id)
    await remove_file(person)
    person.people.unload(person.id)


async def _scrub(people: People, user: str, goodbye_id: str) -> None:
    database = people.database
    if await database.between_transactions(scrub.scrub):
        await database.transact(lambda tx: timers.cancel(tx, user, ERASURE_TIMER, goodbye_id))
        # That timer was the last row to name them.
        await database.between_transactions(scrub.empty_log)
