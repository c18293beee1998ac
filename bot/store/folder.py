"""The data folder: private to its owner, and used by one bot at a time."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.problems import UserError

DATABASE = "tactful.db"
KEYS = "keys"
LOCK = "lock"


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        folder.chmod(0o700)
        lock = (folder / LOCK).open("a")
    except OSError as error:
        raise UserError(f"data_dir: cannot use {folder}: {error.strerror}; choose a folder that you own") from None
    with lock:
        try:
            # The system lets go of this however the process ends, so it is never stale.
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UserError(f"data_dir: another Tactful is already running on {folder}; stop it first") from None
        yield
