"""A job's handle on the database.

A time is stored as microseconds since 1970 in UTC, in a column whose name ends in `_at`. Both ways are automatic.
"""

import logging
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, cast

import aiosqlite

log = logging.getLogger(__name__)
Row = dict[str, Any]

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class Tx:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._after_commit: list[Callable[[], object]] = []
        self._on_rollback: list[Callable[[], object]] = []

    async def all(self, sql: str, *values: object) -> list[Row]:
        return cast("list[Row]", await self._connection.execute_fetchall(sql, _stored(values)))

    async def one(self, sql: str, *values: object) -> Row | None:
        return next(iter(await self.all(sql, *values)), None)

    async def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, if there is one."""
        row = await self.one(sql, *values)
        return next(iter(row.values())) if row else None

    async def run(self, sql: str, *values: object) -> None:
        await self.all(sql, *values)

    async def run_many(self, sql: str, rows: Sequence[Iterable[object]]) -> None:
        if rows:
            await self._connection.executemany(sql, [_stored(row) for row in rows])

    async def insert(self, table: str, row: Mapping[str, object], *, replacing: str | None = None) -> None:
        """With `replacing`, a row that has the same values in those columns is overwritten."""
        sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks(row)})"
        if replacing:
            sql += f" ON CONFLICT ({replacing}) DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in row)}"
        await self.run(sql, *row.values())

    def after_commit(self, action: Callable[[], object]) -> None:
        self._after_commit.append(action)

    def on_rollback(self, action: Callable[[], object]) -> None:
        self._on_rollback.append(action)

    def committed(self) -> None:
        _call_each(self._after_commit)

    def rolled_back(self) -> None:
        _call_each(self._on_rollback)


def marks(values: Iterable[object]) -> str:
    return ", ".join("?" for _ in values)


def read_row(cursor: sqlite3.Cursor, values: tuple[Any, ...]) -> Row:
    return {
        name: _EPOCH + value * _MICROSECOND if value is not None and name.endswith("_at") else value
        for (name, *_), value in zip(cursor.description, values, strict=True)
    }


def _stored(values: Iterable[object]) -> list[object]:
    return [(value - _EPOCH) // _MICROSECOND if isinstance(value, datetime) else value for value in values]


def _call_each(actions: list[Callable[[], object]]) -> None:
    for action in actions:
        try:
            action()
        except Exception:
            log.exception("A follow-up to a transaction failed")
