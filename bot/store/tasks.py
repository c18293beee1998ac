"""Tasks, open and finished."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from bot.base.codec import dumped
from bot.base.ids import new_id
from bot.store.engine.connection import Row
from bot.store.engine.tx import Tx
from gate import Candidate, FrozenModel, OpenTask, TaskTraits

_OWN = "user_id = ? AND list_id IS NULL"


class Task(FrozenModel):
    id: str = Field(default_factory=new_id)
    user_id: str
    source: str
    key: str
    """Its candidate's key or, with none, a digest of its text."""
    candidate: Candidate
    state: Literal["open", "done", "dropped"] = "open"
    checked: bool = False
    """The person has said to keep it, whatever doubt its source has."""
    snoozes: int = 0
    snoozed_until_at: datetime | None = None
    alerted_at: datetime | None = None
    """When it was last offered as a nudge."""
    listed_at: datetime | None = None
    """When it was last offered for a digest."""
    item_id: str | None = None
    """The candidate that it last came back as."""
    last_actor: str
    """A Matrix ID, or the name of a source."""
    last_acted_at: datetime
    list_id: str | None = None
    """The named list that it is an entry of. It is then nobody's task, and its last actor stays its writer."""

    @property
    def text(self) -> str:
        return self.candidate.text

    @property
    def due_at(self) -> datetime | None:
        return self.candidate.due_at

    @property
    def traits(self) -> TaskTraits:
        stated = self.candidate.task or TaskTraits()
        return stated.model_copy(update={"relevance": "fresh"}) if self.checked else stated

    @property
    def facts(self) -> OpenTask:
        times = (self.snoozed_until_at, self.alerted_at, self.listed_at)
        return OpenTask(self.text, self.traits, self.due_at, self.snoozes, self.candidate.link, *times)


async def put(tx: Tx, task: Task) -> None:
    await tx.insert("tasks", dict(task) | {"candidate": dumped(task.candidate)}, replacing="id")


async def link(tx: Tx, task_id: str, item_id: str) -> None:
    """Does nothing if the candidate has been pruned."""
    sql = (
        "INSERT INTO task_items (decision_id, task_id) SELECT id, ? FROM decisions WHERE id = ? ON CONFLICT DO NOTHING"
    )
    await tx.run(sql, task_id, item_id)


async def get(tx: Tx, task_id: str) -> Task | None:
    return next(iter(await _select(tx, "WHERE id = ?", task_id)), None)


async def by_key(tx: Tx, user: str, source: str, key: str) -> Task | None:
    rest = f"WHERE {_OWN} AND source = ? AND key = ? ORDER BY id DESC LIMIT 1"
    return next(iter(await _select(tx, rest, user, source, key)), None)


async def of_item(tx: Tx, item_id: str) -> Task | None:
    return next(iter(await _select(tx, "JOIN task_items ON task_id = id WHERE decision_id = ?", item_id)), None)


async def open_of(tx: Tx, user: str) -> list[Task]:
    """Soonest due first, then oldest."""
    found = await _select(tx, f"WHERE {_OWN} AND state = 'open' ORDER BY id", user)
    return sorted(found, key=lambda task: (task.due_at is None, task.due_at))


async def on_list(tx: Tx, list_id: str) -> list[Task]:
    """Its open entries, oldest first."""
    return await _select(tx, "WHERE list_id = ? AND state = 'open' ORDER BY id", list_id)


async def count_open(tx: Tx, user: str, source: str) -> int:
    sql = f"SELECT COUNT(*) FROM tasks WHERE {_OWN} AND source = ? AND state = 'open'"
    return int(await tx.value(sql, user, source))


async def latest_texts(tx: Tx, user: str, limit: int) -> list[str]:
    found = await _select(tx, f"WHERE {_OWN} AND state = 'open' ORDER BY id DESC LIMIT ?", user, limit)
    return [task.text for task in found]


async def finished_since(tx: Tx, user: str, moment: datetime) -> list[Task]:
    return await _select(tx, f"WHERE {_OWN} AND state <> 'open' AND last_acted_at >= ? ORDER BY id", user, moment)


async def _select(tx: Tx, rest: str, *values: object) -> list[Task]:
    return [_read(row) for row in await tx.all(f"SELECT tasks.* FROM tasks {rest}", *values)]


def _read(row: Row) -> Task:
    return Task(**row | {"candidate": Candidate.model_validate_json(row["candidate"])})
