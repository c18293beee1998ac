"""The shape of everything that is built on the core."""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bot.chat.exchange import ChatRegistry
from bot.core.people import Hooks

Table = TypeVar("Table", Hooks, ChatRegistry)


@dataclass(frozen=True, kw_only=True)
class Feature:
    hooks: Hooks = field(default_factory=Hooks)
    registry: ChatRegistry = field(default_factory=ChatRegistry)
    start: Callable[[], Awaitable[None]] | None = None
    """Once, before anything is heard or sent."""
    run: Callable[[], Coroutine[Any, Any, None]] | None = None
    """Until it is cancelled."""
    idle: Callable[[], Awaitable[None]] | None = None
    """Returns once what it began outside a transaction has ended."""
    stop: Callable[[], Awaitable[None]] | None = None


def extend(table: Table, more: Table) -> None:
    """Raises if both have an entry of one name, since either would silently lose."""
    for name, entries in vars(more).items():
        existing = getattr(table, name)
        if isinstance(entries, list):
            existing.extend(entries)
        elif twice := existing.keys() & entries.keys():
            raise ValueError(f"registered twice under {name}: {', '.join(sorted(twice))}")
        else:
            existing.update(entries)
