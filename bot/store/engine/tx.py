"""A job's handle on the database."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from bot.store.engine.connection import Connection, Row, Statement

log = logging.getLogger(__name__)


class Tx:
    """A write is carried out, in its order, with the next read or at the end of the job. So is its failure."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._writes: list[Statement] = []
        self._finished = False
        self._after_commit: list[Callable[[], object]] = []
        self._on_rollback: list[Callable[[], object]] = []

    async def all(self, sql: str, *values: object) -> list[Row]:
        await self.run(sql, *values)
        return await self.flush()

    async def flush(self) -> list[Row]:
        statements, self._writes = self._writes, []
        return await self._connection.run_all(statements) if statements else []

    async def one(self, sql: str, *values: object) -> Row | None:
        return next(iter(await self.all(sql, *values)), None)

    async def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, if there is one."""
        row = await self.one(sql, *values)
        return next(iter(row.values())) if row else None

    async def run(self, sql: str, *values: object) -> None:
        await self.run_many(sql, [values])

    async def run_many(self, sql: str, rows: Sequence[Iterable[object]]) -> None:
        self._check_open()
        self._writes += [Statement(sql, row) for row in rows]

    async def insert(self, table: str, row: Mapping[str, object], *, replacing: str | None = None) -> None:
        """With `replacing`, a row that has the same values in those columns is overwritten."""
        sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks(row)})"
        if replacing:
            sql += f" ON CONFLICT ({replacing}) DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in row)}"
        await self.run(sql, *row.values())

    def after_commit(self, action: Callable[[], object]) -> None:
        self._check_open()
        self._after_commit.append(action)

    def on_rollback(self, action: Callable[[], object]) -> None:
        self._on_rollback.append(action)

    def finish(self) -> None:
        self._finished = True

    def _check_open(self) -> None:
        if self._finished:
            raise RuntimeError("this transaction is over; work that outlives it must open its own")

    def committed(self) -> None:
        _call_each(self._after_commit)

    def rolled_back(self) -> None:
        _call_each(self._on_rollback)


def marks(values: Iterable[object]) -> str:
    return ", ".join("?" for _ in values)


def _call_each(actions: list[Callable[[], object]]) -> None:
    for action in actions:
        try:
            action()
        except Exception:
            log.exception("A follow-up to a transaction failed")
