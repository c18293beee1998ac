"""The connection to SQLite, and how values cross it.

A time is stored as microseconds since 1970 in UTC, in a column whose name ends in `_at`. Both ways are automatic.
"""

import sqlite3
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite

Row = dict[str, Any]

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class Statement(NamedTuple):
    sql: str
    values: Iterable[object]


class Connection(aiosqlite.Connection):
    def __init__(self, file: Path, mode: str) -> None:
        uri = f"{file.absolute().as_uri()}?mode={mode}"
        super().__init__(lambda: sqlite3.connect(uri, uri=True, isolation_level=None, cached_statements=512), 64)

    async def run_all(self, statements: Sequence[Statement]) -> list[Row]:
        """Gives the rows of the last. They share one trip to SQLite's thread, which costs more than most of them."""
        rows: list[Row] = await self._execute(self._run_all, statements)  # type: ignore[no-untyped-call]
        return rows

    def _run_all(self, statements: Sequence[Statement]) -> list[Row]:
        cursor, found = self._conn.cursor(), []
        for sql, values in statements:
            stored = [(value - _EPOCH) // _MICROSECOND if isinstance(value, datetime) else value for value in values]
            found = cursor.execute(sql, stored).fetchall()
        names = [column[0] for column in cursor.description or ()]
        rows = [dict(zip(names, values, strict=True)) for values in found]
        for name in names:
            for row in rows if name.endswith("_at") else ():
                row[name] = None if row[name] is None else _EPOCH + row[name] * _MICROSECOND
        return rows
