"""What "this", "2", "Bob" and a few words of a text refer to."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

from bot.chat.exchange import Exchange, UnclearError
from bot.core.people import Person
from bot.store import decisions
from bot.store.decisions import Entry
from commands.types import (
    ITEM,
    REMINDER,
    TASK,
    Cancel,
    ChangeTask,
    CloseOccurrence,
    Command,
    Forget,
    MoveReminder,
    Pointing,
    Revoke,
    ShowRecord,
    Snooze,
    Thing,
)
from commands.words import are_alike, words_of

# Names are matched against every message. Beyond a household or a team they would not be unique anyway.
NAMEABLE_PEOPLE = 200

T = TypeVar("T")

# Words this short ("the") name nothing.
_SHORT_WORD = 3


def other_people(person: Person) -> dict[str, str]:
    """Matrix IDs by lower-case name. A name that two people share names neither."""
    config = person.config
    if len(config.users) > NAMEABLE_PEOPLE:
        return {}
    named = [(config.name_of(user).lower(), user) for user in config.users if user != person.id]
    names = [name for name, _ in named]
    return {name: user for name, user in named if names.count(name) == 1}


async def bind(exchange: Exchange, command: Command) -> Command:
    """With the things that it points at, and as the command that fits their kind: "cancel 2" may drop a task."""
    if not isinstance(command, Pointing) or getattr(command, "text", None) or getattr(command, "all", False):
        return command
    if isinstance(command, CloseOccurrence | ShowRecord):
        return command  # With no things, they are about whichever is nearest.
    if not command.things:
        things = pointed_at(exchange, command.items)
        command = command.model_copy(update={"things": things, "is_vague": len(things) > 1 and not command.items})
    return _for_their_kind(command) if len({thing.kind for thing in command.things}) == 1 else command


def pointed_at(exchange: Exchange, numbers: Sequence[int]) -> tuple[Thing, ...]:
    """Those lines of the last list or, with no numbers, the focus."""
    focus, listed = exchange.conversation.focus, exchange.conversation.listed
    if not numbers:
        return tuple(focus.about) if focus else ()
    if wrong := [number for number in numbers if listed and not 1 <= number <= len(listed)]:
        exchange.details.aside = True
        exchange.refuse("chat.no_such_number", number=wrong[0], n=len(listed))
        raise UnclearError
    return tuple(listed[number - 1] for number in dict.fromkeys(numbers)) if listed else ()


async def entries_of(exchange: Exchange, things: Sequence[Thing]) -> list[Entry]:
    found = [await decisions.get(exchange.person.tx, thing.id) for thing in things if thing.kind == ITEM]
    return [entry for entry in found if entry and entry.user == exchange.speaker.id]


async def these(exchange: Exchange) -> list[Entry]:
    """The items of the message answered, or of the latest with any."""
    talk = exchange.conversation
    turns = [talk.target] if talk.target and talk.target.ids(ITEM) else talk.turns
    return await entries_of(exchange, next((turn.about for turn in turns if turn.ids(ITEM)), ()))


async def this(exchange: Exchange) -> Entry:
    """The item that "this" means: one that stands for them all."""
    entries = await these(exchange)
    topics = list(dict.fromkeys(entry.item.topic for entry in entries))
    if len(topics) == 1:
        return entries[0]
    if topics:
        exchange.clarify("chat.which_topic", topics=", ".join(exchange.words.topic(topic) for topic in topics))
    else:
        exchange.clarify("chat.no_topic")
    raise UnclearError


def _for_their_kind(command: Pointing) -> Command:
    things, kind = command.things, command.things[0].kind
    pointing: dict[str, Any] = {"things": things, "items": command.items, "is_vague": command.is_vague}
    removes = isinstance(command, Cancel | Forget | Revoke) or getattr(command, "change", None) == "drop"
    is_done = getattr(command, "done", False) or getattr(command, "change", None) == "done"
    if kind == TASK and (removes or is_done):
        return ChangeTask(change="done" if is_done else "drop", **pointing)
    if kind == TASK and isinstance(command, Snooze | MoveReminder):
        return ChangeTask(
            change="snooze", until=command.until if isinstance(command, Snooze) else command.at, **pointing
        )
    if kind == REMINDER and (removes or is_done):
        return Cancel(done=is_done, **pointing)
    if kind == REMINDER and isinstance(command, Snooze) and command.until:
        return MoveReminder(at=command.until, **pointing)
    if removes and kind not in (ITEM, TASK, REMINDER):
        return Revoke(**pointing)
    return cast(Command, command)


def matching(among: Sequence[T], text: str | None, text_of: Callable[[T], str]) -> list[T]:
    """Those that have every telling word of the text."""
    asked = words_of(text or "")
    asked = [word for word in asked if len(word) > _SHORT_WORD] or asked
    worded = [(one, words_of(text_of(one))) for one in among]
    exact = [one for one, words in worded if set(asked) <= set(words)]
    return exact or [one for one, words in worded if all(any(are_alike(a, b) for b in words) for a in asked)]
