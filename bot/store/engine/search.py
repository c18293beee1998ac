"""Full-text search of memory."""

import re
from hashlib import sha256

from bot.store.engine.tx import Tx
from commands.words import plain, search_prefix

# Words this short ("my", "the") are left out of a search that finds nothing with them.
_SHORT_WORD = 3
_MOST_WORDS = 20


async def put(tx: Tx, user: str, memory_id: str, text: str | None) -> None:
    """A None text takes it out of the index."""
    await tx.run("DELETE FROM memory_index WHERE memory_index MATCH ?", f'memory: "{memory_id}"')
    if text is not None:
        await tx.insert("memory_index", {"memory": memory_id, "owner": _owner(user), "words": _folded(text)})


async def find(tx: Tx, user: str, text: str, limit: int) -> list[str]:
    """The IDs of what has every word of the text or, failing that, something close to every telling word."""
    words = re.findall(r"[^\W_]+", _folded(text))[:_MOST_WORDS]
    telling = [word for word in words if len(word) > _SHORT_WORD] or words
    # Only letters and digits get between the quotes, so nothing that was typed can act as an operator.
    for terms in ([f'"{word}"' for word in words], [f'"{search_prefix(word)}"*' for word in telling]) if words else ():
        query = f"{_of(user)} AND words: ({' AND '.join(terms)})"
        sql = "SELECT memory FROM memory_index WHERE memory_index MATCH ? ORDER BY rank LIMIT ?"
        if rows := await tx.all(sql, query, limit):
            return [row["memory"] for row in rows]
    return []


async def indexed(tx: Tx, user: str) -> set[str]:
    return {row["memory"] for row in await tx.all("SELECT memory FROM memory_index(?)", _of(user))}


async def erase(tx: Tx, user: str) -> None:
    await tx.run("DELETE FROM memory_index WHERE memory_index MATCH ?", _of(user))
    await compact(tx)


async def compact(tx: Tx) -> None:
    """A deletion only marks its words as deleted. Building the index again is what takes them off the disk."""
    await tx.run("INSERT INTO memory_index (memory_index) VALUES ('rebuild')")


def _of(user: str) -> str:
    return f'owner: "{_owner(user)}"'


def _owner(user: str) -> str:
    """One token, which no part of another Matrix ID can match."""
    return sha256(user.encode()).hexdigest()[:32]


def _folded(text: str) -> str:
    # Not `fold`, which spells some letters out: a query has to be in the form that is already in the index.
    return plain(text.lower())
