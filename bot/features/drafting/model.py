"""The language model as the rest of the bot sees it: metered, and kept within its ceilings."""

import asyncio
import logging
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any

from bot.config.language_model import Ceilings, LanguageModel
from bot.core.people import People, Person
from bot.store import drafts
from bot.store.drafts import REFLECTION, Call, DraftResult
from bot.store.engine.tx import Tx

log = logging.getLogger(__name__)

REST = timedelta(minutes=1)
LONGEST_REST = timedelta(hours=1)
# For an endpoint that reports no usage. English has about 4 bytes to a token, so this errs toward more.
_BYTES_A_TOKEN = 3


class NoAnswerError(Exception):
    def __init__(self, result: DraftResult) -> None:
        self.result = result


@dataclass
class Job:
    """Requests that share a deadline and a bill."""

    user: str
    purpose: str
    deadline: float
    """On the event loop's clock."""
    calls: list[Call] = field(default_factory=list)


class MeteredModel:
    def __init__(self, people: People, settings: LanguageModel) -> None:
        from bot.features.drafting.endpoint import Endpoint  # httpx is slow to load, and most bots have no model.

        self.settings = settings
        self.meter = Meter(settings.ceilings)
        self._people = people
        self._endpoint = Endpoint(settings)
        self._rests_until: datetime | None = None

    async def start(self) -> None:
        await self._people.database.transact(lambda tx: self.meter.restore(tx, self._people.clock()))

    async def stop(self) -> None:
        await self._endpoint.close()

    def job(self, user: str, purpose: str, since: datetime) -> Job:
        left = since + self.settings.timeout - self._people.clock()
        return Job(user, purpose, asyncio.get_running_loop().time() + left.total_seconds())

    def is_under_pressure(self, user: str, purpose: str) -> bool:
        people, now = self._people, self._people.clock()
        of_quota = people.quota.pressure(now, people.config.gate) if people.quota else 0
        return max(of_quota, self.meter.share(user, now, purpose)) >= self.settings.max_pressure

    def is_available(self, user: str, purpose: str) -> bool:
        return not (self.is_under_pressure(user, purpose) or self._is_resting())

    def _is_resting(self) -> bool:
        return self._rests_until is not None and self._people.clock() < self._rests_until

    async def ask(self, job: Job, messages: list[dict[str, str]], schema: dict[str, Any] | None = None) -> str:
        """With a JSON `schema`, the server is asked to keep to it. It may not."""
        from bot.features.drafting.endpoint import EndpointError, TokenUsage

        if self.is_under_pressure(job.user, job.purpose):
            raise NoAnswerError(DraftResult.PRESSURE)
        if self._is_resting():
            raise NoAnswerError(DraftResult.UNAVAILABLE)
        if asyncio.get_running_loop().time() >= job.deadline:
            raise NoAnswerError(DraftResult.SLOW)
        # A request that is abandoned may well be billed.
        billed, usage, written = True, TokenUsage(), ""
        try:
            async with asyncio.timeout_at(job.deadline):
                completion = await self._endpoint.complete(messages, schema)
            usage, written = completion.usage or usage, completion.written
            return completion.text
        except TimeoutError:
            if not job.calls:
                self._rest("it did not answer in time", 0)
            raise NoAnswerError(DraftResult.SLOW) from None
        except EndpointError as error:
            billed = error.billed
            self._rest(str(error), error.retry_after_seconds)
            raise NoAnswerError(DraftResult.UNAVAILABLE) from None
        finally:
            if billed:
                sent = _estimate("".join(message["content"] for message in messages))
                self._bill(job, usage.prompt_tokens or sent, usage.completion_tokens or _estimate(written))

    def _bill(self, job: Job, prompt_tokens: int, completion_tokens: int) -> None:
        prices = self.settings.prices
        call = Call(
            user_id=job.user,
            purpose=job.purpose,
            called_at=self._people.clock(),
            prompt_tokens=prompt_tokens,
            completion_tokens=completion_tokens,
            dollars=(prompt_tokens * prices.input + completion_tokens * prices.output) / 1_000_000,
        )
        job.calls.append(call)
        self.meter.count(call)

    def _rest(self, why: str, asked_seconds: int) -> None:
        rest = max(REST, timedelta(seconds=min(asked_seconds, LONGEST_REST.seconds)))
        self._rests_until = self._people.clock() + rest
        log.warning("model.base_url: %s. The bot does without it for %d s", why, rest.seconds)


def _estimate(text: str) -> int:
    return -(-len(text.encode()) // _BYTES_A_TOKEN)


class Meter:
    """How full the ceilings are. The gate asks at every step, so the sums are kept in memory."""

    def __init__(self, ceilings: Ceilings) -> None:
        self._ceilings = ceilings
        self._by_person: dict[tuple[datetime, str], float] = defaultdict(float)
        self._by_purpose: dict[datetime, dict[str, float]] = defaultdict(lambda: defaultdict(float))

    async def restore(self, tx: Tx, now: datetime) -> None:
        for total in await drafts.call_totals(tx, _month(now)):
            self._by_person[_month(now), total.user_id] += total.dollars
        for total in await drafts.call_totals(tx, _day(now)):
            self._by_purpose[_day(now)][total.purpose] += total.dollars

    def count(self, call: Call) -> None:
        self._by_person[_month(call.called_at), call.user_id] += call.dollars
        self._by_purpose[_day(call.called_at)][call.purpose] += call.dollars

    def share(self, user: str, now: datetime, purpose: str | None = None) -> float:
        """Of the fullest ceiling. That of reflection binds only reflection."""
        ceilings, today = self._ceilings, self._by_purpose[_day(now)]
        shares = (
            self._this_month(user, now) / ceilings.person_month,
            sum(today.values()) / ceilings.total_day,
            today[REFLECTION] / ceilings.reflection_day if purpose == REFLECTION else 0,
        )
        return min(1, max(shares))

    async def record(self, person: Person, calls: list[Call]) -> None:
        """Stores calls that have been counted."""
        await drafts.add_calls(person.tx, calls)
        if calls:
            person.log(
                "cost_per_user",
                purpose=calls[0].purpose,
                tokens=sum(call.tokens for call in calls),
                dollars=round(sum(call.dollars for call in calls), 6),
                month_dollars=round(self._this_month(person.id, person.now), 6),
            )

    def _this_month(self, user: str, now: datetime) -> float:
        return self._by_person.get((_month(now), user), 0)


def _day(now: datetime) -> datetime:
    return now.astimezone(UTC).replace(hour=0, minute=0, second=0, microsecond=0)


def _month(now: datetime) -> datetime:
    return _day(now).replace(day=1)
