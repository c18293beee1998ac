"""How the parts that stand on the core hear from it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING

from bot.store.outbox import Message
from bot.store.tx import Tx
from gate import Effect, Event

if TYPE_CHECKING:
    from bot.core.people import Person

TimerHandler = Callable[["Person", str], Awaitable[None]]
"""Runs in the transaction that removes the timer. It is given the timer's name, and may set the timer again."""


@dataclass(kw_only=True)
class Hooks:
    timers: dict[str, TimerHandler] = field(default_factory=dict)
    """By the timer's kind."""
    preferences_changed: list[Callable[["Person", set[str]], Awaitable[None]]] = field(default_factory=list)
    gate_ran: list[Callable[["Person", Event, list[Effect]], Awaitable[None]]] = field(default_factory=list)
    approval_changed: list[Callable[["Person", str, str, str], Awaitable[None]]] = field(default_factory=list)
    """Given the source, the candidate's ID and the approval."""
    tasks_changed: list[Callable[["Person"], Awaitable[None]]] = field(default_factory=list)
    memory_changed: list[Callable[["Person"], Awaitable[None]]] = field(default_factory=list)
    before_sending: list[Callable[[Message], Awaitable[Message]]] = field(default_factory=list)
    """Outside any transaction, before each attempt at a message that has not been sent. The person's others wait."""
    spent_share: list[Callable[[str, datetime], float]] = field(default_factory=list)
    """How full a person's ceilings are."""
    prune: list[Callable[[Tx, datetime], Awaitable[None]]] = field(default_factory=list)
    """Each removes its rows from before that moment."""
    timer_set: list[Callable[[datetime], None]] = field(default_factory=list)
    outbox_changed: list[Callable[[str], None]] = field(default_factory=list)
