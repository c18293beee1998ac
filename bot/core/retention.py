"""Log rows are kept for 180 days."""

import asyncio
from contextlib import suppress
from datetime import timedelta
from functools import partial

from bot.core.people import People
from bot.store.engine.database import StoreError
from bot.store.engine.tx import Tx
from bot.store.retention import OLD_ROWS, prune_batch

KEPT_FOR = timedelta(days=180)
# Not at once: a machine that has just started may not have its clock right yet.
FIRST_AFTER, EVERY = timedelta(hours=1), timedelta(days=1)


async def prune(people: People) -> None:
    before = people.clock() - KEPT_FOR
    for table in OLD_ROWS:
        while await people.database.transact(partial(prune_batch, table=table, before=before)):
            pass

    async def prune_features(tx: Tx) -> None:
        for prune_own in people.hooks.prune:
            await prune_own(tx, before)

    await people.database.transact(prune_features)


async def prune_daily(people: People) -> None:
    await asyncio.sleep(FIRST_AFTER.total_seconds())
    while True:
        with suppress(StoreError):
            await prune(people)
        await asyncio.sleep(EVERY.total_seconds())
