"""Every check of `tactful doctor`, in the order in which things have to be put right. They change nothing."""

import errno
import os
import shlex
import shutil
import socket
from collections.abc import AsyncIterator
from pathlib import Path

import httpx

from bot.base.errors import Finding, UserError
from bot.config.loading import load
from bot.config.models import Config
from bot.config.sources import Http
from bot.feeds import checks as feeds
from bot.language.files import check_languages, language_codes
from bot.matrix.inspect import inspect
from bot.store import kv
from bot.store.engine.database import read_database
from bot.store.engine.folder import DATABASE, KEYS
from bot.store.engine.tx import Tx
from commands.grammar.language import (
    alert_lexicon,
    alert_talk_lexicon,
    followup_lexicon,
    grammar_of,
    list_lexicon,
    plea_lexicon,
    wish_lexicon,
)
from commands.languages import LanguageFileError

LOW_SPACE_MB = 50
HEALTH_TIMEOUT_SECONDS = 5
_OWN_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class _Reading:
    """The vault as it is on disk, or an empty one before the first start."""

    def __init__(self, tx: Tx | None) -> None:
        self._tx = tx

    async def get(self, name: str) -> str | None:
        return await kv.get(self._tx, name) if self._tx else None

    async def put(self, name: str, value: str | None) -> None:
        raise AssertionError("doctor changes nothing")


async def examine(file: Path) -> AsyncIterator[Finding]:
    try:
        check_languages()
        for code in language_codes():
            grammar_of(code)
            wish_lexicon(code)
            alert_lexicon(code)
            followup_lexicon(code)
            list_lexicon(code)
            alert_talk_lexicon(code)
            plea_lexicon(code)
    except (UserError, LanguageFileError) as error:
        yield Finding("languages", False, f"{error}.", "Correct that file, or install Tactful again.")
        return
    try:
        config = load(file)
    except UserError as error:
        yield _failure("config", error, "Correct that, and run doctor again for the other checks.")
        return
    yield config_file(file, config)
    yield (folder := data_folder(config.data_dir))
    yield await port(config.http)
    for finding in await _database_and_matrix(config, is_readable=folder.ok):
        yield finding
    for finding in await feeds.check(config):
        yield finding


async def _database_and_matrix(config: Config, *, is_readable: bool) -> list[Finding]:
    async def matrix(tx: Tx | None) -> list[Finding]:
        return await inspect(config.matrix, config.users, _Reading(tx), config.data_dir / KEYS)

    # Without the bot's own records, its keys would pass for a stranger's. So only the login is reported then.
    if not os.path.exists(config.data_dir / DATABASE):  # noqa: ASYNC240, PTH110 - never raises
        return (await matrix(None))[: None if is_readable else 1]
    try:
        async with read_database(config.data_dir) as tx:
            return [Finding("database", True, "It opens, and its schema is current."), *await matrix(tx)]
    except UserError as error:
        return [_failure("database", error, "Check its owner, or restore a backup."), *(await matrix(None))[:1]]


def _failure(name: str, error: UserError, usual_fix: str) -> Finding:
    cause, _, fix = str(error).partition("; ")
    sentence = f"{fix[:1].upper()}{fix[1:]}{'' if fix.endswith('?') else '.'}"
    return Finding(name, False, f"{cause}.", sentence if fix else usual_fix)


def config_file(file: Path, config: Config) -> Finding:
    secrets = [config.matrix.password, config.matrix.access_token, *(one.token for one in config.sources.values())]
    written = file.read_bytes()
    if _is_open(file) and any(secret and secret.get_secret_value().encode() in written for secret in secrets):
        detail = f"{file} holds secrets, and other users can read it."
        return Finding("config", False, detail, f"Run: chmod 600 {shlex.quote(str(file))}")
    return Finding("config", True, f"{file} is valid.")


def data_folder(folder: Path) -> Finding:
    name = "data folder"
    nearest = next(place for place in (folder, *folder.parents) if os.path.exists(place))  # noqa: PTH110 - never raises
    if not nearest.is_dir():
        return Finding(name, False, f"{nearest} is a file.", "Set data_dir to a folder.")
    if not os.access(nearest, os.R_OK | os.W_OK | os.X_OK):
        fix = "Run doctor as the user that runs the bot, give the folder to that user, or change data_dir."
        return Finding(name, False, f"You cannot write in {nearest}.", fix)
    free_mb = shutil.disk_usage(nearest).free // 10**6
    if free_mb < LOW_SPACE_MB:
        return Finding(name, False, f"Only {free_mb} MB are free in {nearest}.", "Free some space.")
    if nearest != folder or not any(folder.iterdir()):
        return Finding(name, True, f"{folder} holds nothing yet. The bot fills it when it starts.")
    if _is_open(folder):
        return Finding(
            name, False, f"Other users can look into {folder}.", f"Run: chmod 700 {shlex.quote(str(folder))}"
        )
    return Finding(name, True, f"{folder} is private, with {free_mb:,} MB free.")


async def port(http: Http) -> Finding:
    try:
        with socket.socket(socket.AF_INET6 if ":" in http.host else socket.AF_INET) as probe:
            # Without listening, so that a bot that starts at this very moment still gets the port.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((http.host, http.port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            return await _whoever_listens(http)
        detail = f"The bot cannot listen on {http.listen}: {error.strerror}."
        return Finding("port", False, detail, "Set http.listen to an address of this machine and a port above 1023.")
    return Finding("port", True, f"{http.listen} is free, so the bot is not running. `tactful run` starts it.")


async def _whoever_listens(http: Http) -> Finding:
    url = httpx.URL(scheme="http", host=_OWN_ADDRESS.get(http.host, http.host), port=http.port, path="/health")
    try:
        async with httpx.AsyncClient(timeout=HEALTH_TIMEOUT_SECONDS, trust_env=False) as client:
            response = await client.get(url)
        answer = response.status_code, response.json()
    except (httpx.HTTPError, ValueError):
        answer = None
    match answer:
        case (200, {"status": "ok"}):
            return Finding("port", True, f"The bot is running on {http.listen}, and is healthy.")
        case (503, {"status": str(trouble)}):
            detail = f"The bot is running on {http.listen}, and reports: {trouble}."
            return Finding("port", False, detail, "Its log says why, and what to do.")
    return Finding("port", False, f"Another program is using {http.listen}.", "Stop it, or change http.listen.")


def _is_open(path: Path) -> bool:
    return bool(path.stat().st_mode & 0o077)
