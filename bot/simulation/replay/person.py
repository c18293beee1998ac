"""One person in a replay: what the store would keep of them, and what their words do."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from pydantic_core import to_jsonable_python

import gate
from bot.chat.plans import SETTINGS, InvalidSettingError, Situation
from commands import parse
from commands.types import THIS, Command, Feedback, Snooze
from gate import (
    Answer,
    Decision,
    Effect,
    Event,
    ItemRecord,
    JoinStorm,
    Kind,
    Learned,
    Outcome,
    Policy,
    Preferences,
    Show,
    Tick,
    Values,
    effective,
    within_range,
)

_RECENT = timedelta(hours=24)


@dataclass
class Simulated:
    id: str
    policy: Policy
    configured: Preferences
    prefs: Preferences
    stated: Values = field(default_factory=dict)
    undoable: list[Values | tuple[str, ...]] = field(default_factory=list)
    """For each change what was stated before it, and for each typed answer its items."""
    told: dict[str, ItemRecord] = field(default_factory=dict)
    shown: list[tuple[datetime, Show]] = field(default_factory=list)

    def note(self, effect: Effect, now: datetime) -> None:
        match effect:
            case Decision(item):
                told = self.told.get(item.id) or ItemRecord(item, None, Outcome.NOT_SENT, None)
                self.told[item.id] = ItemRecord(item, told.nudged_at, told.outcome, told.outcome_at)
            case Learned(item_id, outcome):
                self.told[item_id] = replace(self.told[item_id], outcome=outcome, outcome_at=now if outcome else None)
            case Show() | JoinStorm():
                is_digest = isinstance(effect, Show) and effect.kind is Kind.DIGEST
                for item in effect.items:
                    told = self.told[item.id]
                    outcome = None if told.outcome is Outcome.NOT_SENT else told.outcome
                    self.told[item.id] = replace(told, nudged_at=None if is_digest else now, outcome=outcome)
                if isinstance(effect, Show) and effect.items:
                    self.shown.append((now, effect))

    def change(self, values: Values) -> None:
        self.undoable.append(self.stated)
        self._state(self.stated | to_jsonable_python(within_range(values)[0]))

    def commands_in(self, text: str, now: datetime) -> tuple[Command, ...]:
        topics = dict.fromkeys([*self.prefs.topics, *(told.item.topic for told in self.told.values())])
        return parse(text, now, self.prefs.zone, topics=list(topics)).commands

    def obey(self, command: Command, now: datetime) -> Event | None:
        """What the gate must hear of it. Questions and reminders leave the gate alone."""
        if isinstance(command, Feedback | Snooze):
            about = self._meant(command.items, now)
            if isinstance(command, Snooze):
                return gate.Snooze(about, command.until)
            self.undoable += [tuple(told.item.id for told in about)] if about else []
            return Answer(about, Outcome(command.outcome), command.done)
        if command.intent == "undo" and self.undoable:
            if isinstance(last := self.undoable.pop(), tuple):
                return Answer(tuple(self.told[item_id] for item_id in last), None)
            self._state(last)
        elif command.intent in SETTINGS:
            if getattr(command, "topic", None) == THIS:
                topics = {item.topic for _, show in self.shown[-1:] for item in show.items}
                if len(topics) != 1:
                    return None
                command = command.model_copy(update={"topic": topics.pop()})
            with suppress(InvalidSettingError):
                self.change(SETTINGS[command.intent](command, Situation(self.prefs, self.configured, now)))
        return Tick()

    def _state(self, stated: Values) -> None:
        self.prefs, self.stated = effective(self.configured, stated), stated

    def _meant(self, numbers: tuple[int, ...], now: datetime) -> tuple[ItemRecord, ...]:
        """With numbers the latest list, and without them the latest nudge that has no answer."""
        recent = [show for at, show in self.shown if now - at <= _RECENT]
        if not recent:
            return ()
        if numbers:
            return tuple(self.told[item.id] for number, item in enumerate(recent[-1].items, 1) if number in numbers)
        nudges = [[self.told[item.id] for item in show.items] for show in recent if show.kind is not Kind.DIGEST]
        unanswered = [items for items in nudges if any(told.outcome in (None, Outcome.IGNORED) for told in items)]
        return tuple((unanswered or nudges or [[]])[-1])
