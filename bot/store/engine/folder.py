"""The data folder: private to its owner, used by one bot at a time, and copied while that runs."""

import fcntl
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.base.errors import UserError
from bot.store.engine.connection import uri_of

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


def back_up(folder: Path, target: Path) -> None:
    """`target` appears whole or not at all, and is a data folder itself."""
    if not (folder / DATABASE).exists():
        raise UserError(f"{folder}: there is no data here yet; `tactful run` starts it")
    if target.exists():
        raise UserError(f"{target}: exists already; name a new folder")
    if target.resolve().is_relative_to(folder.resolve()):
        raise UserError(f"{target}: is inside the data folder; name a folder elsewhere")
    # The main database first: keys that are newer than its sync position can still read everything after that.
    files = sorted(filter(_is_kept, folder.rglob("*")), key=lambda file: file.name != DATABASE)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent, prefix=".tactful-backup-") as scratch:
            copy = Path(scratch, "data")
            copy.mkdir(mode=0o700)
            for file in files:
                _copy(file, copy / file.relative_to(folder))
            copy.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise UserError(f"{target}: the backup failed, and nothing was left behind: {error}") from None


def _is_kept(file: Path) -> bool:
    return file.is_file() and file.name != LOCK and not file.name.endswith(("-wal", "-shm", "-journal"))


def _copy(file: Path, copy: Path) -> None:
    copy.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    copy.touch(mode=0o600)
    if file.suffix != ".db":
        shutil.copyfile(file, copy)
        return
    with closing(sqlite3.connect(uri_of(file, "ro"), uri=True)) as live:
        live.execute("VACUUM INTO ?", (str(copy),))
