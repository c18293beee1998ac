"""Playing a trace to the bot. Only its core runs, so that no reminder, workflow or reflection adds candidates."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache, partial
from itertools import chain

from pydantic import ValidationError

from bot.base.errors import UserError, describe
from bot.base.ids import new_id
from bot.base.transport import Reachable, Said
from bot.chat.exchange import Exchange
from bot.chat.feature import Feature
from bot.config.models import Config, MatrixAccount, User
from bot.core import quota
from bot.core.gatekeeper import offer, run_gate
from bot.core.people import Hooks, People, Person
from bot.core.preferences import TooManyRulesError, change_preferences
from bot.features import zones
from bot.simulation import trace
from bot.simulation.runner import SimulatedBot
from bot.simulation.trace import CandidateLine, Line
from bot.store import decisions
from commands.types import Command
from gate import (
    BY_THE_BOT,
    OWN,
    Answer,
    Decision,
    Effect,
    Event,
    Item,
    JoinStorm,
    Kind,
    Offer,
    OfferTerms,
    Outcome,
    Policy,
    PreferencesPatch,
    Show,
    UserSeen,
    patched,
    within_range,
)

RUNS_ON_FOR = timedelta(hours=48)
_NO_ACCOUNT = MatrixAccount.model_construct(homeserver="", user="")
_ANSWER_TIMER = "answer in a trace"


@dataclass(frozen=True)
class Sent:
    at: datetime
    user: str
    kind: Kind
    ids: list[str]


class Replay:
    def __init__(self, policy: Callable[[], Policy], config: Config | None = None) -> None:
        self.lines: dict[str, CandidateLine] = {}
        """By the ID that the gate knows."""
        self.decisions: dict[str, Decision] = {}
        self.messages: list[Sent] = []
        self._policy = policy
        self._given = config or Config.model_construct(matrix=_NO_ACCOUNT, users={})
        self._users: dict[str, User] = {}
        """Those that the trace has named so far."""
        self._offered: CandidateLine | None = None

    async def run(self, lines: Iterable[tuple[int, Line]]) -> None:
        lines = iter(lines)
        if (first := next(lines, None)) is None:
            return
        config = self._given.model_copy(update={"users": self._users})
        async with SimulatedBot(config, first[1].at).running(features=[self._feature, zones.feature]) as bot:
            bot.app.people.policy_for = cache(lambda user: self._policy())
            bot.app.registry.handlers = defaultdict(lambda: _pass_over, bot.app.registry.handlers)
            for number, line in chain([first], lines):
                await bot.run_until(line.at)
                try:
                    await self._take(bot, line)
                except ValidationError as error:
                    raise UserError(f"line {number}: preferences.{describe(error, PreferencesPatch)}") from None
                except (UserError, TooManyRulesError) as error:
                    raise UserError(f"line {number}: {error}") from None
            await bot.run_until(bot.now + RUNS_ON_FOR)

    def _feature(self, _: People) -> Feature:
        return Feature(hooks=Hooks(gate_ran=[self._note], timers={_ANSWER_TIMER: self._answer}))

    async def _take(self, bot: SimulatedBot, line: Line) -> None:
        people = bot.app.people
        match line:
            case CandidateLine():
                self._offered = line
                work = partial(offer, source=self._terms(line), candidates=[line.candidate])
                await people.act(await self._user(bot, line.candidate.user), work)
            case trace.UsageLine():
                await quota.take_reading(people, line.usage)
            case trace.SayLine():
                await bot.take(Said(text=line.say, **bot.event(await self._user(bot, line.user))))
            case trace.SignLine():
                await people.act(
                    await self._user(bot, line.user), partial(run_gate, event=UserSeen(read=line.sign == "read"))
                )
            case trace.ZoneLine():
                await people.act(
                    await self._user(bot, line.user), partial(_patch, {"timezone": line.timezone}, undoable=False)
                )
            case trace.PreferencesLine():
                await people.act(await self._user(bot, line.user), partial(_patch, line.preferences, undoable=True))

    async def _note(self, person: Person, event: Event, effects: list[Effect]) -> None:
        if isinstance(event, Offer) and self._offered:
            self.lines |= dict.fromkeys(event.candidates, self._offered)
        for effect in effects:
            if isinstance(effect, Decision):
                self.decisions[effect.item.id] = effect
            elif isinstance(effect, Show | JoinStorm):
                in_digest = isinstance(effect, Show) and effect.kind is Kind.DIGEST
                if isinstance(effect, Show) and effect.items:
                    at, ids = person.now.astimezone(person.prefs.zone), [self.lines[one.id].id for one in effect.items]
                    self.messages.append(Sent(at, person.id, Kind.DIGEST if in_digest else Kind.NUDGE, ids))
                for item in effect.items:
                    await self._plan_answer(person, item, in_digest=in_digest)

    async def _plan_answer(self, person: Person, item: Item, *, in_digest: bool) -> None:
        habit, due_at = self.lines[item.id].if_shown, item.candidate.due_at
        if habit is None or habit.outcome == "ignored" or item.repeating or (due_at and due_at < person.now):
            return
        if not in_digest or (habit.in_digest and habit.outcome == "accepted"):
            await person.set_timer(_ANSWER_TIMER, item.id, person.now + timedelta(minutes=habit.after_minutes))

    async def _answer(self, person: Person, item_id: str) -> None:
        await run_gate(person, UserSeen())
        habit, entry = self.lines[item_id].if_shown, await decisions.get(person.tx, item_id)
        if habit and entry:
            await run_gate(person, Answer((entry.record,), Outcome(habit.outcome)))

    async def _user(self, bot: SimulatedBot, user: str | None) -> str:
        if user is None:
            if len(self._users) != 1:
                raise UserError("user: is required, unless earlier lines have named exactly one person")
            (user,) = self._users
        if user not in self._users:
            configured = self._given.users.get(user) or User(name=user)
            self._users[user] = configured.model_copy(update={"enabled": True, "one_tap": False})
            await bot.take(Reachable(sender=user))  # Greeted now, or a later "yes" could answer the greeting.
            await bot.app.people.act(user, zones.follow)
        return user

    def _terms(self, line: CandidateLine) -> OfferTerms:
        name = line.source or "trace"
        if name in self._given.sources:
            return self._given.sources[name].terms(name)
        return BY_THE_BOT if name == OWN else OfferTerms(name=name, critical=True, scheduled=True)


async def _patch(patch: dict[str, object], person: Person, *, undoable: bool) -> None:
    # The gate does not read the language, and the trace may be from a bot that has more of them.
    patch = {name: value for name, value in patch.items() if name != "language"}
    await change_preferences(
        person, within_range(patched(person.prefs, patch, person.now))[0], new_id(), undoable=undoable
    )


async def _pass_over(_exchange: Exchange, _command: Command) -> None:
    """A command for a feature that a replay leaves out."""
