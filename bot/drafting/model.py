"""The model as the rest of the bot sees it: metered, kept within its ceilings, and left alone after it fails."""

import asyncio
import logging
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.config.language_model import LanguageModel
from bot.core.people import People
from bot.drafting.meter import Meter
from bot.store.drafts import Result
from bot.store.model_calls import Call

log = logging.getLogger(__name__)

REST = timedelta(minutes=1)
LONGEST_REST = timedelta(hours=1)
# For an endpoint that reports no usage. English has about 4 bytes to a token, so this errs toward more.
_BYTES_A_TOKEN = 3


class NoAnswerError(Exception):
    def __init__(self, result: Result) -> None:
        self.result = result


@dataclass
class Job:
    """Requests that share a deadline and a bill."""

    user: str
    purpose: str
    deadline: float
    """On the event loop's clock."""
    calls: list[Call] = field(default_factory=list)


class Model:
    def __init__(self, people: People, settings: LanguageModel) -> None:
        from bot.drafting.endpoint import Endpoint  # httpx is slow to load, and most bots have no model.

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

    async def ask(self, job: Job, messages: list[dict[str, str]]) -> str:
        from bot.drafting.endpoint import EndpointError, Usage

        if self.is_under_pressure(job.user, job.purpose):
            raise NoAnswerError(Result.PRESSURE)
        if self._rests_until and self._people.clock() < self._rests_until:
            raise NoAnswerError(Result.UNAVAILABLE)
        if asyncio.get_running_loop().time() >= job.deadline:
            raise NoAnswerError(Result.SLOW)
        # A request that is abandoned may well be billed.
        billed, usage, written = True, Usage(), ""
        try:
            async with asyncio.timeout_at(job.deadline):
                completion = await self._endpoint.complete(messages)
            usage, written = completion.usage or usage, completion.written
            return completion.text
        except TimeoutError:
            if not job.calls:
                self._rest("it did not answer in time", 0)
            raise NoAnswerError(Result.SLOW) from None
        except EndpointError as error:
            billed = error.billed
            self._rest(str(error), error.retry_after_seconds)
            raise NoAnswerError(Result.UNAVAILABLE) from None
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
        log.warning("model.base_url: %s. Templates take over for %d s", why, rest.seconds)


def _estimate(text: str) -> int:
    return -(-len(text.encode()) // _BYTES_A_TOKEN)
