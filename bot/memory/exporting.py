"""The answer to "export my data": one JSON file with every row that is about the person."""

import asyncio
import json
import os
from datetime import datetime, timedelta
from functools import partial
from hashlib import sha256
from pathlib import Path

from bot.config.models import Config
from bot.conversation.exchange import Exchange
from bot.core.errands import Errands
from bot.core.people import People, Person
from bot.store import erasure
from bot.store.connection import Row
from bot.store.database import read_database
from bot.store.outbox import REPLY, Message
from commands.types import Command

TIMER, EXPIRY_TIMER = "export", "export expiry"
KEPT_FOR = timedelta(days=7)
_RETRY_AFTER = timedelta(minutes=2)


def file_of(config: Config, user: str) -> Path:
    # A Matrix ID may hold a slash.
    return config.data_dir / "exports" / f"tactful-{sha256(user.encode()).hexdigest()[:16]}.json"


async def export(exchange: Exchange, _: Command) -> None:
    await exchange.person.set_timer(TIMER, "", exchange.person.now)
    exchange.noted = True


async def begin(errands: Errands, person: Person, name: str) -> None:
    await person.set_timer(TIMER, name, person.now + _RETRY_AFTER)
    errands.after(person.tx, (TIMER, person.id), partial(_export, person.people, person.id))


async def remove_file(person: Person, _name: str = "") -> None:
    file_of(person.config, person.id).unlink(missing_ok=True)


async def _export(people: People, user: str) -> None:
    # Through a connection of its own, so that a long history holds nobody up.
    async with read_database(people.config.data_dir) as view:
        tables = await erasure.everything_of(view, user)
    file = file_of(people.config, user)
    await asyncio.to_thread(_write, file, user, people.clock(), tables)

    async def announce(person: Person) -> None:
        if not await erasure.has_timer(person.tx, user, TIMER):
            await remove_file(person)  # They have been forgotten meanwhile.
            return
        await person.set_timer(TIMER, "", None)
        await person.set_timer(EXPIRY_TIMER, "", person.now + KEPT_FOR)
        text = person.words(
            "memory.exported",
            n=sum(map(len, tables.values())),
            file=file.relative_to(people.config.data_dir),
            until=person.now + KEPT_FOR,
        )
        details = {"file": str(file)}
        await person.post(Message(user_id=user, kind=REPLY, text=text, details=details, created_at=person.now))

    await people.act(user, announce)


def _write(file: Path, user: str, now: datetime, tables: dict[str, list[Row]]) -> None:
    file.parent.mkdir(mode=0o700, exist_ok=True)
    document = {"user": user, "exported_at": now, "tables": tables}
    with open(file, "w", encoding="utf-8", opener=partial(os.open, mode=0o600)) as stream:
        json.dump(document, stream, ensure_ascii=False, indent=1, default=datetime.isoformat)
