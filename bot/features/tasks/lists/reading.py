"""Giving the reader of lists what it needs, weighing its reading against the grammar's, and wording its guesses."""

from bot.chat import references
from bot.chat.exchange import Exchange
from bot.core.people import Person
from bot.features.tasks.lists import access
from bot.features.tasks.lists.entries import listing
from bot.store import tasks
from commands.lists.context import KnownList, Lists, fitting
from commands.lists.reader import Found, read_lists
from commands.talk import gist
from commands.types import EVERYONE, LIST, LIST_ENTRY, ChangeList, Command, Parsed, Unclear

# What the grammar makes of words that may as well be about a list.
_RIVALS = {"add_task", "tasks", "change_task", "feedback", "cancel", "forget", "revoke", "unclear", "show_item", "find"}
_LOOKALIKES = {"calendar", "reminders"}


async def read(exchange: Exchange, text: str, alone: Parsed, is_settled: bool) -> tuple[Parsed, str] | None:
    """With the rest of the message, if that is a wish of another kind."""
    intents = {command.intent for command in alone.commands}
    if is_settled and intents.isdisjoint((*_RIVALS, "tell", "show_emergency_advice")):
        return None
    found = read_lists(text, await _lists(exchange))
    if found is None or not (found.names_a_list or _is_likelier(exchange, text, found, alone)):
        return None
    advice = tuple(command for command in alone.commands if command.intent == "show_emergency_advice")
    commands = (*advice, *(_as_said_here(exchange, command) for command in found.commands))
    return Parsed(commands=commands, language=found.language), found.rest


def _is_likelier(exchange: Exchange, text: str, found: Found, alone: Parsed) -> bool:
    """Right after "buy milk" has rung or been set, "got the milk" is about that."""
    if found.is_faint:
        return not (alone.commands or (about := gist(text)).small_talk or about.beyond)
    focus, first = exchange.conversation.focus, found.commands[0]
    if isinstance(first, ChangeList) and first.people:
        return True  # "Share it with Bob" passes no message on.
    if focus and focus.is_fresh and not focus.ids(LIST) and isinstance(first, ChangeList) and first.change != "add":
        return not (first.all and focus.is_a_nudge) and not any(
            fitting(one, [focus.message.text]) for one in first.entries
        )
    return bool(found.rest) or all(command.intent in (*_RIVALS, *_LOOKALIKES) for command in alone.commands)


def _as_said_here(exchange: Exchange, command: Command) -> Command:
    """A guess is put in private, and must still mean the household's list."""
    if exchange.event.direct or not isinstance(command, Unclear):
        return command
    guesses = (
        one.model_copy(update={"whose": one.whose or "our"}) if isinstance(one, ChangeList) and not one.list_id else one
        for one in command.guesses
    )
    return command.model_copy(update={"guesses": tuple(guesses)})


async def known_lists(person: Person) -> list[KnownList]:
    """The household's first."""
    visible = sorted(await access.visible(person), key=lambda one: (not one.is_household, not one.is_shared))
    return [
        KnownList(
            one.id,
            one.name,
            [entry.text for entry in await tasks.on_list(person.tx, one.id)],
            access.title(person.words, one.name),
        )
        for one in visible
    ]


async def _lists(exchange: Exchange) -> Lists:
    person, talk = exchange.person, exchange.conversation
    known = {one.id: one for one in await known_lists(person)}
    focus = known.get(access.in_focus(exchange) or "")
    last = talk.focus.command if focus and talk.focus else None
    shown = [thing for thing in talk.listed if thing.kind == LIST_ENTRY]
    entry = await tasks.get(person.tx, shown[0].id) if shown else None
    numbered = known.get(entry.list_id or "") if entry else None
    return Lists(
        list(known.values()),
        people=list(references.other_people(person)),
        has_tasks=exchange.event.direct and bool(await tasks.latest_texts(person.tx, person.id, 1)),
        focus=focus,
        last=last if isinstance(last, ChangeList) else None,
        awaits_entries=isinstance(last, ChangeList)
        and last.change == "add"
        and bool(talk.focus and talk.focus.is_open),
        numbered=numbered and numbered._replace(entries=[thing.line for thing in shown]),
    )


async def in_words(exchange: Exchange, command: ChangeList) -> str:
    person, words, named = exchange.person, exchange.words, await access.meant(exchange, command)
    is_another = named is None or (command.whose == "our" and not named.is_shared and command.change == "add")
    new = words("lists.shared" if command.whose == "our" else "lists.own", list=access.title(words, command.name or ""))
    known = references.other_people(person)
    names = [
        words("lists.everyone") if name == EVERYONE else person.config.name_of(known[name]) if name in known else name
        for name in command.people
    ]
    variant = "_all" * command.all + "_named" * bool(command.entries or names)
    return words(
        f"lists.guess_{command.change}{variant}",
        list=access.called(person, named) if named and not is_another else new,
        entries=listing(command.entries),
        names=words.listing(names),
    )
