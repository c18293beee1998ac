"""What the talk is about: the one focus and the one last list, for all features.

Both are read from the bot's own latest messages, each of which records what it spoke of. So they outlast a restart, and
a reply to an older message brings back what that one meant.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import takewhile

from bot.base.transport import RoomEvent
from bot.core.people import Person
from bot.store import outbox
from bot.store.outbox import NUDGES, PROACTIVE, Message, ReplyKind
from commands.types import ITEM, Command, Thing
from gate import Kind

JUST_NOW = timedelta(minutes=15)
RECENT = timedelta(hours=24)
_LOOK_BACK_MESSAGES = 25


@dataclass(frozen=True)
class Turn:
    """A message of the bot's."""

    message: Message
    about: Sequence[Thing]
    listed: Sequence[Thing]
    is_fresh: bool
    """It has only just been said, or is being replied to."""

    @classmethod
    def of(cls, message: Message, item_ids: Sequence[str], *, is_fresh: bool) -> "Turn":
        details, items = message.details, [Thing(ITEM, item_id) for item_id in item_ids]
        is_a_list = len(items) > 1 or message.kind not in NUDGES
        listed = details.listed or (items if is_a_list and not details.about else [])
        return cls(message, details.about or listed or items, listed, is_fresh)

    @property
    def is_an_answer(self) -> bool:
        return self.message.kind not in PROACTIVE

    @property
    def is_a_nudge(self) -> bool:
        return self.message.kind in NUDGES

    @property
    def command(self) -> Command | None:
        return self.message.details.command

    @property
    def is_open(self) -> bool:
        """Its command has not been carried out: it asks for more, or for a yes."""
        return self.message.details.reply in (ReplyKind.QUESTION, ReplyKind.CONFIRM)

    def ids(self, kind: str) -> list[str]:
        return [thing.id for thing in self.about if thing.kind == kind]


@dataclass(frozen=True)
class Conversation:
    turns: Sequence[Turn] = ()
    """Those of the past day in this room, newest first. Misses and hellos change no subject, and are left out."""
    target: Turn | None = None
    has_just_missed: bool = False

    @classmethod
    async def of(cls, person: Person, event: RoomEvent, target: Message | None, *, cause: str) -> "Conversation":
        """As it stood when `cause` was written, which for an edit is some time ago."""
        recent = await outbox.recent(person.tx, person.id, _LOOK_BACK_MESSAGES)
        answered = [message.id for message in recent if message.details.cause == cause]
        messages = [
            message
            for message in recent
            if is_in_the_room(event, message) and not message.details.aside
            if _shown_at(message) > person.now - RECENT and all(message.id < one for one in answered)
        ]
        items = await outbox.items_of(person.tx, [message.id for message in (*messages, *filter(None, [target]))])
        turns = [
            Turn.of(one, items.get(one.id, ()), is_fresh=_shown_at(one) > person.now - JUST_NOW) for one in messages
        ]
        is_pointed_at = target is not None and not (target.details.aside and not target.details.about)
        replied_to = Turn.of(target, items.get(target.id, ()), is_fresh=True) if target and is_pointed_at else None
        last = next((one for one in recent if all(one.id < answer for answer in answered)), None)
        return cls(
            turns, replied_to, last is not None and last.details.aside and last.details.reply is ReplyKind.REFUSAL
        )

    @property
    def focus(self) -> Turn | None:
        """What "it" means: the message replied to, or else the last thing in the room."""
        last, answer = next(iter(self.turns), None), self.last_answer
        # A digest arrives unheard, and does not break into a talk.
        return self.target or (
            answer if last and last.message.kind == Kind.DIGEST and answer and answer.is_fresh else last
        )

    @property
    def last_answer(self) -> Turn | None:
        """What a correction is about, even if a nudge has come in between."""
        return self.target or next((turn for turn in self.turns if turn.is_an_answer), None)

    @property
    def listed(self) -> Sequence[Thing]:
        """What numbers mean: the lines of the last list, whatever has come or gone since."""
        if self.target and (self.target.listed or self.target.is_a_nudge):
            return self.target.listed or self.target.about
        return next((turn.listed for turn in self.turns if turn.listed), self.focus.about if self.focus else ())

    def has_shown(self, things: Sequence[Thing]) -> bool:
        """Each of them has come up in this room."""
        turns = [*self.turns, *filter(None, [self.target])]
        return {thing.id for thing in things} <= {thing.id for turn in turns for thing in (*turn.about, *turn.listed)}

    @property
    def just_now(self) -> list[Turn]:
        """The answers of the talk that is going on, newest first."""
        return [turn for turn in takewhile(lambda turn: turn.is_fresh, self.turns) if turn.is_an_answer]


def is_in_the_room(event: RoomEvent, message: Message) -> bool:
    return message.room_id == event.room_id if message.shared else event.direct


def _shown_at(message: Message) -> datetime:
    return message.sent_at or message.created_at
