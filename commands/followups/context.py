"""What the reader of follow-ups is told of the conversation."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from commands.lists.context import KnownList
from commands.series.model import Series
from commands.types import Command, Remind, Thing


@dataclass(frozen=True)
class Known:
    """A thing, with what it can be told by."""

    thing: Thing
    text: str
    at: datetime | None = None
    """When it comes or, for an item, came."""
    reminder: Remind | None = None
    """The command that would set it, if it is a reminder or has come as one."""
    series: "Known | None" = None
    """The repeating reminder that an item has come from."""
    schedule: Series | None = None
    """All the times of a reminder."""
    ends_at: datetime | None = None
    """Of an event."""


@dataclass(frozen=True)
class Spoken:
    """A message of the bot's."""

    command: Command | None = None
    """What it carried out or, if it `is_open`, asks about."""
    things: Sequence[Known] = ()
    is_open: bool = False
    is_fresh: bool = False
    is_before_a_miss: bool = False
    """The person has since said something that was not understood, and may be going on from that."""
    is_a_nudge: bool = False
    is_a_list: bool = False
    is_replied_to: bool = False
    can_be_undone: bool = False
    """It changed something, and nothing has been changed since."""
    counted_in: str | None = None
    """The unit in which the person gave a time from now, which a bare number then has too."""


@dataclass(frozen=True)
class Context:
    focus: Spoken | None = None
    answers: Sequence[Spoken] = ()
    """Those of the talk that is going on, newest first."""
    listed: Sequence[Known] = ()
    others: Sequence[Known] = ()
    """What else can be named: reminders, tasks and the latest nudges."""
    events: Sequence[Known] = ()
    """Soonest first. Only the models' readings look among them."""
    past: Sequence[Known] = ()
    """The reminders that have come lately and are over."""
    facts: Sequence[str] = ()
    """What is remembered."""
    alerts: Sequence[str] = ()
    """What sources have offered lately, each with its topic and its source."""
    lists: Sequence[KnownList] = ()
    list_named: str | None = None
    """The one that the lists' own reader has found named."""
    people: Sequence[str] = ()
    home_zone: str | None = None

    @property
    def spoken_of(self) -> list[Known]:
        """In this talk, oldest first, as "the first one" and "both" count them."""
        things = (one for answer in reversed(self.answers) if not answer.is_a_list for one in answer.things)
        return list({one.thing.id: one for one in things}.values())

    @property
    def unanswered(self) -> Remind | None:
        """A reminder whose "when?" was passed over for another subject."""
        commands = [answer.command for answer in self.answers if isinstance(answer.command, Remind)]
        done = {command.text for command in commands if command.at}
        dropped = any(answer.command and answer.command.intent == "never_mind" for answer in self.answers)
        return None if dropped else next((one for one in commands if one.text not in done), None)
