"""Lists that several features share: what a search finds, and what can be revoked by its number."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.chat.exchange import Exchange
from bot.chat.references import matching
from bot.language.fit import numbered
from bot.store import outbox
from bot.store.outbox import Details, Revocable
from commands.types import Find, Revoke

T = TypeVar("T")
_LOOK_BACK_MESSAGES = 10


def list_revocable(exchange: Exchange, rows: Sequence[Revocable]) -> None:
    exchange.lines += numbered([row.line for row in rows])
    exchange.details.revocable = list(rows)


async def last_listed(exchange: Exchange, list_in: Callable[[Details], list[T] | None]) -> list[T]:
    """The list in the message answered, or else the last such list."""
    person = exchange.person
    shown = [exchange.target] if exchange.target else await outbox.recent(person.tx, person.id, _LOOK_BACK_MESSAGES)
    return next((rows for message in shown if (rows := list_in(message.details)) is not None), [])


async def revoke(exchange: Exchange, command: Revoke) -> None:
    rows = await last_listed(exchange, lambda details: details.revocable)
    if command.items:
        chosen = [row for number, row in enumerate(rows, 1) if number in command.items]
    elif command.all:
        chosen = rows
    else:
        chosen = matching(rows, command.text, lambda row: row.line)
        chosen = chosen if len(chosen) == 1 else []
    if not chosen:
        exchange.clarify("chat.revoke_which" if rows else "chat.revoke_needs_list")
    for row in chosen:
        await exchange.registry.on_revoke[row.kind](exchange, row.id)


async def find(exchange: Exchange, command: Find) -> None:
    before = len(exchange.lines)
    for finder in exchange.registry.finders:
        await finder(exchange, command.text)
    if len(exchange.lines) == before:
        exchange.say("chat.nothing_found", text=command.text)
