"""Readings of the token quota, pushed to the bot or polled by it."""

import asyncio
import logging

from pydantic import ValidationError

from bot.base.errors import describe
from bot.config.models import QuotaConfig
from bot.core import gatekeeper
from bot.core.people import People
from bot.store import gate_state
from bot.store.engine.database import StoreError
from bot.store.engine.tx import Tx
from gate import Quota, Usage

log = logging.getLogger(__name__)

POLL_TIMEOUT_SECONDS = 10


async def restore(people: People) -> None:
    people.quota = await people.database.transact(gate_state.latest_reading) or (
        Quota() if people.config.quota else None
    )


async def take_reading(people: People, reading: Usage) -> Quota:
    async def work(tx: Tx) -> Quota:
        before, now = people.quota, people.clock()
        await gate_state.add_reading(tx, reading, now)
        people.quota = Quota(reading, now)
        tx.on_rollback(lambda: setattr(people, "quota", before))
        if people.quota.is_easier_than(before, now, people.config.gate):
            await review_held_items(people, tx)
        return people.quota

    return await people.database.transact(work)


async def review_held_items(people: People, tx: Tx) -> None:
    for user in await gate_state.people_with_held_items(tx):
        if user in people.config.users:
            person = await people.within(tx, user)
            await person.set_timer(gatekeeper.TIMER, "", person.now)


async def poll(people: People, url: str, settings: QuotaConfig) -> None:
    import httpx  # Slow to load, and most bots never call out.

    headers = {"Authorization": f"Bearer {settings.token.get_secret_value()}"} if settings.token else {}
    async with httpx.AsyncClient(headers=headers, timeout=POLL_TIMEOUT_SECONDS) as client:
        while True:
            try:
                response = (await client.get(url)).raise_for_status()
                await take_reading(people, Usage.model_validate_json(response.content, extra="ignore"))
            except ValidationError as error:
                log.warning("quota.url did not answer with a reading: %s", describe(error, Usage))
            except (httpx.HTTPError, StoreError) as error:
                # Not the error's text, which holds the URL and so perhaps a secret.
                log.warning("quota.url could not be read (%s). An old reading counts as full", type(error).__name__)
            await asyncio.sleep(settings.poll_every.total_seconds())
