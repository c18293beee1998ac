"""The clock of a replay: trace lines, the gate's own timers and people's answers, in time order."""

import heapq
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from pydantic import ValidationError

from bot.base.errors import UserError, describe
from bot.simulation.replay import trace
from bot.simulation.replay.person import Simulated
from bot.simulation.replay.trace import CandidateLine, Line
from gate import (
    BY_THE_BOT,
    OWN,
    Answer,
    Context,
    Decision,
    Event,
    Item,
    JoinStorm,
    Kind,
    Offer,
    OfferTerms,
    Outcome,
    Policy,
    Preferences,
    Quota,
    Show,
    Tick,
    Tuning,
    UserSeen,
    Values,
    patched,
)

if TYPE_CHECKING:
    from bot.config.models import Config

RUNS_ON_FOR = timedelta(hours=48)


@dataclass(frozen=True)
class Sent:
    at: datetime
    user: str
    kind: Kind
    ids: list[str]


class Simulation:
    def __init__(self, policy: Callable[[], Policy], config: "Config | None" = None) -> None:
        self.lines: dict[str, CandidateLine] = {}
        """By the ID that the gate knows. Those sort as the live bot's do: in order of arrival."""
        self.decisions: dict[str, Decision] = {}
        self.messages: list[Sent] = []
        self._policy, self._config = policy, config
        self._tuning = config.gate if config else Tuning()
        self._quota = Quota() if config and config.quota else None
        self._people: dict[str, Simulated] = {}
        self._agenda: list[tuple[datetime, int, Callable[[], None]]] = []
        self._serials = count()
        self._now = datetime.min.replace(tzinfo=UTC)

    def run(self, lines: Iterable[tuple[int, Line]]) -> None:
        for number, line in lines:
            self._advance(line.at)
            try:
                self._take(line)
            except ValidationError as error:
                raise UserError(f"line {number}: preferences.{describe(error, Preferences)}") from None
            except UserError as error:
                raise UserError(f"line {number}: {error}") from None
        self._advance(self._now + RUNS_ON_FOR)

    def _advance(self, end: datetime) -> None:
        while self._agenda and self._agenda[0][0] <= end:
            self._now, _, act = heapq.heappop(self._agenda)
            act()
        self._now = end

    def _take(self, line: Line) -> None:
        match line:
            case CandidateLine():
                item_id = f"{len(self.lines):09}"
                self.lines[item_id] = line
                self._step(self._person(line.candidate.user), Offer(self._source(line), {item_id: line.candidate}))
            case trace.UsageLine():
                earlier, self._quota = self._quota, Quota(line.usage, self._now)
                if self._quota.is_easier_than(earlier, self._now, self._tuning):
                    for person in self._people.values():
                        self._step(person, Tick())
            case trace.SayLine():
                person = self._person(line.user)
                self._step(person, UserSeen())
                for command in person.commands_in(line.say, self._now):
                    self._step(person, person.obey(command, self._now) or Tick())
            case trace.SignLine():
                self._step(self._person(line.user), UserSeen(read=line.sign == "read"))
            case trace.ZoneLine():
                self._patch(self._person(line.user), {"timezone": line.timezone}).undoable.pop()
            case trace.PreferencesLine():
                self._patch(self._person(line.user), line.preferences)

    def _patch(self, person: Simulated, patch: Values) -> Simulated:
        person.change(patched(person.prefs, patch))
        self._step(person, Tick())
        return person

    def _step(self, person: Simulated, event: Event) -> None:
        policy, before = person.policy, person.policy.wake_at
        effects = policy.handle(event, Context(person.prefs, self._tuning, self._quota), self._now)
        # An item's decision is on record before any message that shows it, as it is in the store.
        for effect in sorted(effects, key=lambda effect: not isinstance(effect, Decision)):
            person.note(effect, self._now)
            if isinstance(effect, Decision):
                self.decisions[effect.item.id] = effect
            elif isinstance(effect, Show | JoinStorm):
                self._show(person, effect)
        if policy.wake_at and policy.wake_at != before:
            self._later(policy.wake_at, partial(self._wake, person))

    def _wake(self, person: Simulated) -> None:
        if person.policy.wake_at == self._now:
            self._step(person, Tick())

    def _show(self, person: Simulated, effect: Show | JoinStorm) -> None:
        in_digest = isinstance(effect, Show) and effect.kind is Kind.DIGEST
        if isinstance(effect, Show) and effect.items:
            ids = [self.lines[item.id].id for item in effect.items]
            at = self._now.astimezone(person.prefs.zone)
            self.messages.append(Sent(at, person.id, Kind.DIGEST if in_digest else Kind.NUDGE, ids))
        for item in effect.items:
            self._plan_answer(person, item, in_digest=in_digest)

    def _plan_answer(self, person: Simulated, item: Item, *, in_digest: bool) -> None:
        habit, due_at = self.lines[item.id].if_shown, item.candidate.due_at
        if habit is None or habit.outcome == "ignored" or item.repeating or (due_at and due_at < self._now):
            return
        if not in_digest or (habit.in_digest and habit.outcome == "accepted"):
            answer = partial(self._answer, person, item.id, Outcome(habit.outcome))
            self._later(self._now + timedelta(minutes=habit.after_minutes), answer)

    def _answer(self, person: Simulated, item_id: str, outcome: Outcome) -> None:
        self._step(person, UserSeen())
        self._step(person, Answer((person.told[item_id],), outcome))

    def _later(self, at: datetime, act: Callable[[], None]) -> None:
        heapq.heappush(self._agenda, (at, next(self._serials), act))

    def _person(self, user: str | None) -> Simulated:
        if user is None:
            if len(self._people) != 1:
                raise UserError("user: is required, unless earlier lines have named exactly one person")
            (user,) = self._people
        if user not in self._people:
            configured = self._config.users.get(user) if self._config else None
            starting = (configured or Preferences()).model_copy(update={"enabled": True})
            self._people[user] = Simulated(user, self._policy(), starting, starting)
        return self._people[user]

    def _source(self, line: CandidateLine) -> OfferTerms:
        name = line.source or "trace"
        if self._config and name in self._config.sources:
            return self._config.sources[name].terms(name)
        return BY_THE_BOT if name == OWN else OfferTerms(name=name, critical=True, scheduled=True)
