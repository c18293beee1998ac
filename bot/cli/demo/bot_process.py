"""The real bot in its own process, and a program that offers it candidates."""

import asyncio
import json
import secrets
import subprocess
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Self

import httpx

from bot.base.errors import UserError
from bot.cli.demo.client import Json
from bot.cli.demo.homeserver import STOP_TIMEOUT_SECONDS, free_port
from bot.store import inbox, outbox
from bot.store.engine.database import read_database

POLL_SECONDS = 0.05
SETTLE_TIMEOUT_SECONDS = 20
_TACTFUL = (sys.executable, "-P", "-c", "import sys; from bot.cli.main import main; sys.exit(main())")


class BotProcess:
    """Serves one person. `account` and `preferences` are as in a config, which is written in `folder`."""

    def __init__(self, folder: Path, account: Json, person: str, preferences: Json, sources: list[str]) -> None:
        self._folder = folder
        self._person = person
        self._tokens = {name: secrets.token_hex(16) for name in sources}
        address = f"127.0.0.1:{free_port()}"
        self._http = httpx.AsyncClient(base_url=f"http://{address}", timeout=30, trust_env=False, verify=False)
        self._config = folder / "config.yaml"
        self._log = folder / "tactful.log"
        terms = {name: {"token": token, "critical": True, "scheduled": True} for name, token in self._tokens.items()}
        config = {"matrix": account, "http": {"listen": address}, "users": {person: preferences}, "sources": terms}
        self._config.write_text(json.dumps(config), encoding="utf-8")

    async def __aenter__(self) -> Self:
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *_TACTFUL, "run", "--config", self._config, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        return self

    async def __aexit__(self, *_: object) -> None:
        try:
            with suppress(ProcessLookupError, TimeoutError):
                self._process.terminate()
                await asyncio.wait_for(self._process.wait(), STOP_TIMEOUT_SECONDS)
        finally:
            if self._process.returncode is None:
                self._process.kill()
                await self._process.wait()
            await self._http.aclose()

    async def watch(self) -> None:
        """Raises when the bot ends, which it should not."""
        await self._process.wait()
        raise UserError(f"the bot has stopped:\n{self._log.read_text(errors='replace')[-2000:]}")

    async def offer(self, source: str, candidate: Json) -> Json:
        headers = {"Authorization": f"Bearer {self._tokens[source]}"}
        return dict((await self._http.post("/v1/candidates", json=candidate, headers=headers)).json())

    async def preview(self, topic: str, now: datetime) -> list[Json]:
        """The candidates that a workflow would offer then."""
        command = (*_TACTFUL, "preview", topic, "--config", str(self._config), "--now", now.isoformat())
        # A thread is waited for at exit, so not even Ctrl-C leaves this process behind.
        result = await asyncio.to_thread(subprocess.run, command, stdin=subprocess.DEVNULL, capture_output=True)
        if result.returncode:
            raise UserError(f"the preview of {topic} failed:\n{result.stderr.decode(errors='replace')[-2000:]}")
        return [json.loads(line) for line in result.stdout.splitlines()]

    async def settle(self, event_id: str | None = None) -> None:
        """Returns once the bot has dealt with that event, which need not get an answer, and has sent all it has."""
        with suppress(TimeoutError):
            async with asyncio.timeout(SETTLE_TIMEOUT_SECONDS):
                while await self._is_busy(event_id):  # noqa: ASYNC110 - another process has no event to wait on
                    await asyncio.sleep(POLL_SECONDS)

    async def _is_busy(self, event_id: str | None) -> bool:
        async with read_database(self._folder / "data") as tx:
            is_unheard = event_id is not None and await inbox.get(tx, event_id) is None
            return is_unheard or await outbox.has_waiting(tx, self._person)
