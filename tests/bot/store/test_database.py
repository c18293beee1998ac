import asyncio
import sqlite3
import stat
from contextlib import closing

import pytest

from bot.base.errors import UserError
from bot.store import kv
from bot.store.engine.database import open_database
from bot.store.engine.folder import DATABASE
from bot.store.engine.schema import LATEST, MIGRATIONS


def test_migrations_are_numbered_without_gaps():
    assert sorted(MIGRATIONS) == list(range(1, LATEST + 1))


async def test_the_folder_is_private_and_takes_one_bot_at_a_time(tmp_path):
    async with open_database(tmp_path / "data"):
        assert stat.S_IMODE((tmp_path / "data").stat().st_mode) == 0o700
        with pytest.raises(UserError, match="another Tactful is already running"):
            await open_database(tmp_path / "data").__aenter__()


async def test_a_newer_schema_is_refused_and_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as newer:
        newer.execute(f"PRAGMA user_version = {LATEST + 1}")
    before = (tmp_path / DATABASE).read_bytes()
    with pytest.raises(UserError, match="from a newer Tactful"):
        await open_database(tmp_path).__aenter__()
    assert (tmp_path / DATABASE).read_bytes() == before


async def test_a_file_that_is_no_database_gets_a_plain_message(tmp_path):
    (tmp_path / DATABASE).write_text("not a database " * 100)
    with pytest.raises(UserError, match="restore a backup"):
        await open_database(tmp_path).__aenter__()


async def test_a_job_that_fails_takes_nothing_else_in_its_commit_with_it(tmp_path):
    async def put(tx, name):
        await kv.put(tx, name, "x")
        if name == "b":
            raise ValueError(name)

    async with open_database(tmp_path) as database:
        jobs = (database.transact(lambda tx, name=name: put(tx, name)) for name in "abc")
        results = await asyncio.gather(*jobs, return_exceptions=True)
        assert [type(result) for result in results] == [type(None), ValueError, type(None)]
        assert await database.transact(lambda tx: tx.all("SELECT name FROM vault")) == [{"name": "a"}, {"name": "c"}]


async def test_a_write_through_a_finished_transaction_raises(world):
    async def keep(tx):
        return tx

    tx = await world.app.people.database.transact(keep)
    with pytest.raises(RuntimeError, match="is over"):
        await tx.insert("vault", {"name": "late", "value": "lost"})
    with pytest.raises(RuntimeError, match="is over"):
        tx.after_commit(print)


def test_no_two_migrations_share_a_number():
    assert len(list(MIGRATIONS[1].parent.glob("*.sql"))) == len(MIGRATIONS) == max(MIGRATIONS)
