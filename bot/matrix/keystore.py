"""nio's store of private keys: one file for each device, readable by its owner alone."""

import hashlib
import logging
import secrets
from pathlib import Path

import peewee  # type: ignore[import-untyped]
import vodozemac
from nio.crypto import Olm
from nio.store import SqliteStore

from bot.matrix.shelf import Shelf

log = logging.getLogger(__name__)


async def store_file(keys_dir: Path, shelf: Shelf, device_id: str) -> Path:
    """Named after the pickle key too, so that a file whose key was lost is never opened."""
    name = hashlib.sha256(f"{device_id} {await shelf.get('pickle key')}".encode()).hexdigest()[:16]
    return keys_dir / f"{name}.db"


async def open_keys(keys_dir: Path, shelf: Shelf, user_id: str, device_id: str) -> Olm:
    """The device's keys, or new ones if its store is missing or ruined."""
    pickle_key = await shelf.get("pickle key")
    if pickle_key is None:
        await shelf.put("pickle key", pickle_key := secrets.token_hex())
    file = await store_file(keys_dir, shelf, device_id)
    try:
        return _load(file, pickle_key, user_id, device_id)
    except peewee.OperationalError:
        raise  # A full or read-only disk: the keys themselves are fine.
    except (peewee.DatabaseError, vodozemac.PickleException, vodozemac.LibolmPickleException):
        log.warning("The key store %s is damaged; setting it aside.", file)
        file.replace(file.with_suffix(".damaged"))
        return _load(file, pickle_key, user_id, device_id)


def _load(file: Path, pickle_key: str, user_id: str, device_id: str) -> Olm:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    file.parent.chmod(0o700)
    # SQLite would create it readable by all. Its journals take the mode of this file.
    file.touch(mode=0o600)
    return Olm(user_id, device_id, SqliteStore(user_id, device_id, str(file.parent), pickle_key, file.name))
