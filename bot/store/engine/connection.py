"""The connection to SQLite, and how values cross it.

A time is stored as microseconds since 1970 in UTC, in a column whose name ends in `_at`. Both ways are automatic.
"""

import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, cast

import aiosqlite

Row = dict[str, Any]

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class Statement(NamedTuple):
    sql: str
    values: Iterable[object]


class _Batch(tuple[Statement, ...]):
    """Statements that share one trip to SQLite's thread, which costs more than most of them."""


class _BatchingConnection(sqlite3.Connection):
    """aiosqlite takes one call to its thread at a time, so a batch travels as the parameters of an empty statement."""

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        if not isinstance(parameters, _Batch):
            return super().execute(sql, parameters)
        cursor = self.cursor()
        for statement, values in parameters:
            stored = [(value - _EPOCH) // _MICROSECOND if isinstance(value, datetime) else value for value in values]
            cursor.execute(statement, stored)
        cursor.row_factory = partial(_as_row, [column[0] for column in cursor.description or ()])
        return cursor


def _as_row(names: list[str], _cursor: sqlite3.Cursor, values: tuple[Any, ...]) -> Row:
    return {
        name: _EPOCH + value * _MICROSECOND if value is not None and name.endswith("_at") else value
        for name, value in zip(names, values, strict=True)
    }


class Connection:
    def __init__(self, link: aiosqlite.Connection | sqlite3.Connection) -> None:
        self._link = link

    @property
    def total_changes(self) -> int:
        return self._link.total_changes

    @property
    def in_transaction(self) -> bool:
        return self._link.in_transaction

    async def run_all(self, statements: Sequence[Statement]) -> list[Row]:
        """Gives the rows of the last."""
        if isinstance(self._link, sqlite3.Connection):
            return self._link.execute("", _Batch(statements)).fetchall()
        return cast("list[Row]", await self._link.execute_fetchall("", _Batch(statements)))

    async def run_script(self, script: str) -> None:
        if isinstance(self._link, sqlite3.Connection):
            self._link.executescript(script)
        else:
            await self._link.executescript(script)


def uri_of(file: Path, mode: str) -> str:
    return f"{file.absolute().as_uri()}?mode={mode}"


@asynccontextmanager
async def connect(file: Path, mode: str, *, inline: bool = False) -> AsyncIterator[Connection]:
    """An `inline` one has no thread. It blocks the event loop, which suits a simulation, where nothing else waits."""
    uri = uri_of(file, mode)
    options: dict[str, Any] = {"isolation_level": None, "cached_statements": 512, "factory": _BatchingConnection}
    if inline:
        with closing(sqlite3.connect(uri, uri=True, **options)) as link:
            yield Connection(link)
    else:
        async with aiosqlite.connect(uri, uri=True, **options) as threaded:
            yield Connection(threaded)
