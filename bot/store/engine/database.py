"""The one writer. Jobs run one at a time, each all or nothing, and those that wait together share a commit."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from bot.base import ids
from bot.base.errors import UserError
from bot.store.engine.connection import Connection, Statement, connect
from bot.store.engine.folder import DATABASE, claim
from bot.store.engine.schema import check_version, migrate
from bot.store.engine.tx import Tx

log = logging.getLogger(__name__)
T = TypeVar("T")

# Bounds how long a job, perhaps an emergency, waits for the commit of the others in its group.
GROUP_SIZE = 100


class StoreError(Exception):
    """The database could not be read or written, and the job had no effect."""


@dataclass
class _Job:
    work: Callable[[Tx], Awaitable[Any]]
    done: asyncio.Future[Any]
    tx: Tx
    result: Any = None
    error: Exception | None = None


class Database:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.healthy = True
        """The last attempt to write succeeded."""
        self._waiting: list[_Job] = []
        self._turn = asyncio.Lock()
        self._writer: asyncio.Task[None] | None = None

    async def transact(self, work: Callable[[Tx], Awaitable[T]]) -> T:
        """Returns once the work is on disk. The work must wait for nothing but its `Tx`: everyone else waits for it."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Job(work, done, Tx(self._connection)))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        return await done

    async def between_transactions(self, work: Callable[[Tx], Awaitable[T]]) -> T:
        """For what SQLite refuses inside one, such as emptying its write-ahead log."""
        async with self._turn:
            tx = Tx(self._connection)
            try:
                result = await work(tx)
                await tx.flush()
            except sqlite3.Error as error:
                raise StoreError(str(error)) from error
            finally:
                tx.finish()
        return result

    async def drain(self) -> None:
        if self._writer:
            await self._writer

    async def _write(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting[:GROUP_SIZE], self._waiting[GROUP_SIZE:]
            async with self._turn:
                await self._attempt(group)
            for job in group:
                _finish(job)

    async def _attempt(self, group: list[_Job]) -> None:
        changes = self._connection.total_changes
        try:
            await self._commit(group)
        except sqlite3.Error as error:
            if self.healthy:
                log.error("The database cannot be written (%s). Free some space; nothing taken is lost", error)
            self.healthy = False
            await self._abandon(group, error)
        else:
            if not self.healthy and self._connection.total_changes != changes:
                log.warning("The database can be written again")
                self.healthy = True

    async def _commit(self, group: list[_Job]) -> None:
        await group[0].tx.run("BEGIN")
        for job in group:
            if job is not group[0]:
                await job.tx.run("RELEASE job")
            await job.tx.run("SAVEPOINT job")
            try:
                job.result = await job.work(job.tx)
                await job.tx.flush()
            except sqlite3.OperationalError:
                raise
            except Exception as error:
                job.error = error
                job.tx.rolled_back()
                # The savepoint itself may be among the writes that wait.
                with suppress(Exception):
                    await job.tx.flush()
                await job.tx.all("ROLLBACK TO job")
            finally:
                job.tx.finish()
        await self._connection.run_all([Statement("COMMIT", ())])

    async def _abandon(self, group: list[_Job], cause: sqlite3.Error) -> None:
        for job in group:
            job.error = StoreError(str(cause))
            job.tx.rolled_back()
        try:
            if self._connection.in_transaction:
                await self._connection.run_all([Statement("ROLLBACK", ())])
        except sqlite3.Error as error:
            log.error("The database cannot roll back: %s", error)


def _finish(job: _Job) -> None:
    if job.error is None:
        job.tx.committed()
    if job.done.cancelled():
        return
    if job.error is None:
        job.done.set_result(job.result)
    else:
        job.done.set_exception(job.error)


@asynccontextmanager
async def open_database(folder: Path, *, throwaway: bool = False) -> AsyncIterator[Database]:
    """Takes the folder for itself, and brings the schema up to date. A `throwaway` one is quick, and not durable."""
    with claim(folder):
        async with connect(folder / DATABASE, "rwc", inline=throwaway) as connection:
            try:
                await check_version(connection, folder)
                # FULL, because a 200 or a confirmation promises that even a power cut loses nothing.
                await connection.run_script(
                    f"PRAGMA synchronous = {'OFF' if throwaway else 'FULL'}; PRAGMA journal_mode = WAL;"
                    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
                )
                await migrate(connection)
                for table in ("messages", "decisions", "changes"):
                    ids.continue_after(await Tx(connection).value(f"SELECT MAX(id) FROM {table}") or "0")
            except sqlite3.Error as error:
                raise UserError(f"{folder / DATABASE}: {error}; free some space, or restore a backup") from None
            database = Database(connection)
            try:
                yield database
            finally:
                await database.drain()


@asynccontextmanager
async def read_database(folder: Path) -> AsyncIterator[Tx]:
    """One consistent view, which is safe beside a running bot."""
    if not (folder / DATABASE).exists():
        raise UserError(f"{folder}: there is no data here yet; `tactful run` starts it")
    try:
        async with connect(folder / DATABASE, "ro") as connection:
            await check_version(connection, folder, current=True)
            await connection.run_all([Statement("BEGIN", ())])
            yield Tx(connection)
    except sqlite3.Error as error:
        raise UserError(f"{folder / DATABASE}: {error}") from None
