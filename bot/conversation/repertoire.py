"""What the bot can do in a conversation. Each feature adds its part."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from bot.core.people import Person
from bot.store.changes import Change
from bot.store.decisions import Entry
from bot.store.questions import Question

if TYPE_CHECKING:
    from bot.conversation.exchange import Exchange

Names = Callable[[Person], Awaitable[list[str]]]


@dataclass(kw_only=True)
class Repertoire:
    handlers: dict[str, Callable[["Exchange", Any], Awaitable[None]]] = field(default_factory=dict)
    """By intent."""
    settlers: dict[str, Callable[["Exchange", Question, bool], Awaitable[None]]] = field(default_factory=dict)
    """By the kind of question: what a yes or a no does. The question is closed already."""
    reverters: dict[str, Callable[["Exchange", list[Change]], Awaitable[list[str]]]] = field(default_factory=dict)
    """By the kind of change: takes changes back, newest first, and says how things then stand."""
    revokers: dict[str, Callable[["Exchange", str], Awaitable[None]]] = field(default_factory=dict)
    """By the kind of line in a revocable list: takes back the one with this ID, and says so."""
    interceptors: list[Callable[["Exchange", str], Awaitable[bool]]] = field(default_factory=list)
    """Each may take a text as the answer to a question of its own that is not one of yes or no."""
    answered: list[Callable[["Exchange", list[Entry], bool], Awaitable[None]]] = field(default_factory=list)
    """Hears that items got feedback, and whether that was "done"."""
    replied: list[Callable[[Person, list[Entry], str], Awaitable[None]]] = field(default_factory=list)
    """Hears the text of a reply to a message that shows these items."""
    explainers: list[Callable[[Person, Entry], Awaitable[list[str]]]] = field(default_factory=list)
    """More for the answer to "why?"."""
    finders: list[Callable[["Exchange", str], Awaitable[None]]] = field(default_factory=list)
    """Each adds what it finds to the answer to "find …"."""
    habits: list[Names] = field(default_factory=list)
    known: list[Names] = field(default_factory=list)
    """Tasks and remembered facts, which the parser may find named in a message."""
