"""One thing that a person said or did, the answer to it as it takes shape, and the registry of who handles what."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from pydantic_core import to_jsonable_python

from bot.base.ids import new_id
from bot.base.transport import RoomEvent, Said
from bot.chat.conversation import Conversation
from bot.chat.room_commands import is_for_the_room
from bot.core.people import Person
from bot.core.rooms import Room
from bot.language.fit import MESSAGE_BYTES, numbered, shortened
from bot.language.translator import Translator
from bot.store import changes, questions
from bot.store.changes import Change
from bot.store.decisions import Entry
from bot.store.outbox import REACTION, REPLY, Details, Message, ReplyKind
from bot.store.questions import Question
from commands.followups.context import Known
from commands.lists.context import KnownList
from commands.types import Command, Parsed, Thing

DONE, UNDER_WAY, HEARD = "👌", "⏳", "🙂"
"""The bot's reactions. The last answers a "thanks" or an "ok", and claims nothing."""
GUESS = "guess"
"""The kind of question whose "yes" runs what the bot took a message to mean."""
PASSING_FOR = timedelta(hours=1)
# In a shared room these are answered on the spot, as are its own rules. All else goes to the person's direct room.
PUBLIC = {
    "help",
    "remind",
    "feedback",
    "acknowledge",
    "snooze",
    "unclear",
    "change_reminder",
    "show_emergency_advice",
    "tell",
    "change_list",
    "show_list",
    "close_occurrence",
    "show_record",
}


Names = Callable[[Person], Awaitable[list[str]]]


class UnclearError(Exception):
    """It is not clear what is meant. The answer already says so."""


@dataclass(kw_only=True)
class ChatRegistry:
    """What the bot can do in a conversation. Each feature adds its part."""

    handlers: dict[str, Callable[["Exchange", Any], Awaitable[None]]] = field(default_factory=dict)
    """By intent."""
    redirects: list[Callable[["Exchange", Command], Awaitable[Command]]] = field(default_factory=list)
    """Each may give another command in place of one, as "done 2" after a list of tasks is about a task."""
    on_yes_no: dict[str, Callable[["Exchange", Question, bool], Awaitable[None]]] = field(default_factory=dict)
    """By the kind of question: what a yes or a no does. The question is closed already."""
    on_undo: dict[str, Callable[["Exchange", list[Change]], Awaitable[list[str]]]] = field(default_factory=dict)
    """By the kind of change: takes changes back, newest first, and says how things then stand."""
    on_revoke: dict[str, Callable[["Exchange", str], Awaitable[None]]] = field(default_factory=dict)
    """By the kind of line in a revocable list: takes back the one with this ID, and says so."""
    on_free_text: list[Callable[["Exchange", str], Awaitable[bool]]] = field(default_factory=list)
    """Each may take a text as the answer to a question of its own that is not one of yes or no."""
    shorthands: list[Callable[[Person, str], Awaitable[str | None]]] = field(default_factory=list)
    """Each may give the text that a message stands for, which is then read in its place."""
    readers: list[Callable[["Exchange", str, Parsed, bool], Awaitable[tuple[Parsed, str] | None]]] = field(
        default_factory=list
    )
    """Given the grammar's reading and whether that is settled, each may give its own, and the text that it leaves."""
    guess_words: dict[str, Callable[["Exchange", Any], Awaitable[str]]] = field(default_factory=dict)
    """By intent: what a command would do, where its fields alone do not tell."""
    missed: list[Callable[["Exchange", str], Awaitable[bool]]] = field(default_factory=list)
    """Each hears a message that was not understood, and may answer it in place of the miss."""
    understood: list[Callable[["Exchange", str, Sequence[Command]], Awaitable[None]]] = field(default_factory=list)
    """Each hears a message whose commands have run, and may add to the answer."""
    answered: list[Callable[["Exchange", list[Entry], bool], Awaitable[None]]] = field(default_factory=list)
    """Hears that items got feedback, and whether that was "done"."""
    snoozed: list[Callable[["Exchange", list[Entry]], Awaitable[None]]] = field(default_factory=list)
    setting_changed: list[Callable[["Exchange", Command], Awaitable[None]]] = field(default_factory=list)
    """Each may add to the confirmation."""
    replied: list[Callable[[Person, list[Entry], str], Awaitable[None]]] = field(default_factory=list)
    """Hears the text of a reply to a message that shows these items."""
    explainers: list[Callable[[Person, Entry], Awaitable[list[str]]]] = field(default_factory=list)
    """More for the answer to "why?"."""
    finders: list[Callable[["Exchange", str], Awaitable[None]]] = field(default_factory=list)
    """Each adds what it finds to the answer to "find …"."""
    nameable: list[Callable[[Person], Awaitable[list[Known]]]] = field(default_factory=list)
    """The reminders and tasks that a follow-up may point at."""
    past: list[Callable[[Person], Awaitable[list[Known]]]] = field(default_factory=list)
    """The reminders that are over, and that a question may still name."""
    events: list[Callable[[Person], Awaitable[list[Known]]]] = field(default_factory=list)
    """Those to come, soonest first."""
    lists: list[Callable[[Person], Awaitable[list[KnownList]]]] = field(default_factory=list)
    facts: list[Names] = field(default_factory=list)
    """What is remembered, which a question may ask for."""
    habits: list[Names] = field(default_factory=list)
    item_titles: list[Names] = field(default_factory=list)
    """Tasks and remembered facts, which the parser may find named in a message."""
    plan_titles: list[Names] = field(default_factory=list)
    """Events and reminders, which only a question of when or where may name."""
    schedules: dict[str, Callable[["Exchange", str], None]] = field(default_factory=dict)
    """By built-in topic: says when it comes."""


@dataclass
class Exchange:
    person: Person
    """Whose things the handlers change: the speaker or, while a command about its rules runs, the shared room."""
    registry: ChatRegistry
    event: RoomEvent
    cause: str
    """The event that its changes and answers are filed under: for an edit, the message edited."""
    target: Message | None = None
    """The bot's message that it replies or reacts to."""
    thread: str | None = None
    conversation: Conversation = field(default_factory=Conversation)
    private: bool = False
    """The answer holds something that a shared room must not see."""
    confirmed: bool = False
    """Its commands come from a question to which the person has said yes."""
    kind: str = REPLY
    lines: list[str] = field(default_factory=list)
    item_ids: list[str] = field(default_factory=list)
    """The candidates that the answer lists or explains, so that "+ 2" can mean one of them."""
    details: Details = field(default_factory=Details)
    reaction: str | None = None
    """It answers the message if there is nothing to say."""
    # Taken now, so that a confirmation goes out ahead of whatever the change that it confirms lets through.
    message_id: str = field(default_factory=new_id)
    asked: list[Question] = field(default_factory=list)
    _had_questions: bool | None = None
    _room_lines: list[str] = field(default_factory=list)

    @property
    def speaker(self) -> Person:
        return self.person.member if isinstance(self.person, Room) else self.person

    @property
    def ruled(self) -> Person:
        """Whose rules hold where this was said."""
        return self.speaker if self.event.direct else Room.of(self.speaker, self.event.room_id)

    async def owner_of(self, *commands: Command) -> Person:
        """The speaker or the shared room."""
        for command in commands:
            if not await is_for_the_room(self.speaker, self.event, command):
                return self.speaker
        return self.ruled if commands else self.speaker

    @contextmanager
    def acting_for(self, owner: Person) -> Iterator[None]:
        before, prefs, first_line = self.person, owner.prefs, len(self.lines)
        self.person = owner
        try:
            yield
        finally:
            if isinstance(owner, Room) and owner.prefs != prefs:
                self.say("rooms.only_here")
                self._room_lines += self.lines[first_line:]
            self.person = before

    def keep_private(self) -> None:
        """Unless it is a room's business that is being answered."""
        self.private |= not isinstance(self.person, Room)

    @property
    def words(self) -> Translator:
        return self.person.words

    @property
    def said_at(self) -> datetime:
        """A phrase such as "in 10 minutes" counts from when it was typed, also if the bot was down then."""
        return min(self.event.at, self.person.now)

    async def had_open_questions(self) -> bool:
        """When this was first asked. Most messages meet none, and are spared being read as an answer."""
        if self._had_questions is None:
            self._had_questions = bool(await questions.still_open(self.person.tx, self.speaker.id, self.person.now))
        return self._had_questions

    async def run(self, commands: Sequence[Command]) -> None:
        for command in commands:
            self.details.command, owner = command, await self.owner_of(command)
            is_private = command.intent not in PUBLIC or not self.conversation.has_shown(getattr(command, "things", ()))
            with suppress(UnclearError):
                with self.acting_for(owner):
                    self.details.command = command = await self.redirected(command)
                owner = await self.owner_of(command)
                with self.acting_for(owner):
                    await self.registry.handlers[command.intent](self, command)
            self.private |= is_private and not isinstance(owner, Room)

    async def redirected(self, command: Command) -> Command:
        for redirect in self.registry.redirects:
            command = await redirect(self, command)
        return command

    async def setting_changed(self, command: Command) -> None:
        for listener in () if isinstance(self.person, Room) else self.registry.setting_changed:
            await listener(self, command)

    def say(self, key: str, /, **values: object) -> None:
        self.lines.append(self.words(key, **values))

    def speak_of(self, kind: str, *ids: str) -> None:
        """They are what "it" means from now on."""
        self.details.about += [thing for one in ids if (thing := Thing(kind, one)) not in self.details.about]

    def list_things(self, things: Sequence[Thing]) -> None:
        """They are what numbers mean from now on."""
        self.lines += numbered([thing.line for thing in things])
        self.details.listed = list(things)

    def refuse(self, key: str, /, **values: object) -> None:
        """Says that it was not understood, or cannot be done."""
        self.details.reply = ReplyKind.REFUSAL
        self.say(key, **values)

    def clarify(self, key: str, /, **values: object) -> None:
        """Says what more it needs to know."""
        self.details.reply = ReplyKind.QUESTION
        self.say(key, **values)

    def ask(
        self, kind: str, commands: Sequence[Command] = (), *, subject: str = "", open_for: timedelta | None = None
    ) -> None:
        """Opens a question that the lines put into words. With no `open_for`, the next message answers or closes it."""
        question = Question(
            user_id=self.speaker.id,
            subject=self.person.id if isinstance(self.person, Room) else subject,
            message_id=self.message_id,
            position=len(self.asked) + 1,
            kind=kind,
            commands=commands,
            passing=open_for is None,
            expires_at=self.person.now + (open_for or PASSING_FOR),
        )
        self.asked.append(question)
        if question.passing and self.details.reply is not ReplyKind.QUESTION:
            self.details.reply = ReplyKind.CONFIRM if len(self.asked) == 1 else ReplyKind.QUESTION

    async def changed(self, kind: str, subject: str, old: object = None, new: object = None) -> None:
        """Notes a change for "undo"."""
        person = self.person
        change = Change(
            user_id=person.id,
            cause=self.cause,
            kind=kind,
            subject=subject,
            old_value=to_jsonable_python(old),
            new_value=to_jsonable_python(new),
            changed_at=person.now,
        )
        await changes.add(person.tx, change)

    async def finish(self) -> None:
        elsewhere = self.private and not self.event.direct
        self.details.cause = self.cause
        if self.details.reply is ReplyKind.CONFIRM and await changes.undoable(
            self.person.tx, self.person.id, self.cause
        ):
            self.details.reply = ReplyKind.QUESTION  # Another part of the message has changed something.
        if self.lines:
            text = shortened(self.words, "\n".join(dict.fromkeys(self.lines)), MESSAGE_BYTES)
            place = {} if elsewhere else self._here(thread=self.thread)
            message = self._message(id=self.message_id, kind=self.kind, text=text, details=self.details, **place)
            await self.person.post(message, self.item_ids)
            for question in self.asked:
                # In the direct room, a yes to a question about the shared one would change the person's own rules.
                if not (elsewhere and question.subject == self.event.room_id):
                    await questions.add(self.person.tx, question)
        if self.lines and elsewhere:
            text = "\n".join(dict.fromkeys([*self._room_lines, self.words("chat.answered_privately")]))
            notice = self._message(
                kind=REPLY, text=text, details=Details(cause=self.cause), **self._here(thread=self.thread)
            )
            await self.person.post(notice)
        elif self.reaction and not self.lines and isinstance(self.event, Said):
            await self.person.post(self._message(kind=REACTION, text=self.reaction, **self._here(reply_to=self.cause)))

    def _here(self, **relation: str | None) -> dict[str, Any]:
        return {"room_id": self.event.room_id, "shared": not self.event.direct, **relation}

    def _message(self, **fields: Any) -> Message:
        return Message(user_id=self.person.id, created_at=self.person.now, **fields)
