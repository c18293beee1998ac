"""The bot as its own process."""

import asyncio
import json
import signal
import subprocess
import sys
from pathlib import Path

import httpx

from bot.cli.demo.homeserver import free_port
from tests.e2e.conftest import PASSWORD

TACTFUL = Path(sys.executable).with_name("tactful")
TOKEN = "homelab-token"


class RunningBot:
    """`async with RunningBot(...) as bot` has it logged in and syncing. `matrix` and `sections` go over the usual."""

    def __init__(self, folder, homeserver_url, account, users, *, matrix=None, command=TACTFUL, **sections):
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.config = folder / "config.yaml"
        self.process = None
        self.http = httpx.AsyncClient(
            base_url=self.url, headers={"Authorization": f"Bearer {TOKEN}"}, trust_env=False, verify=False, timeout=30
        )
        self._command, self._log = command, folder / "bot.log"
        login = {"homeserver": homeserver_url, "user": account, "password": PASSWORD, "encrypt": False}
        usual = {
            "matrix": login | (matrix or {}),
            "http": {"listen": f"127.0.0.1:{port}"},
            "users": users,
            "sources": {"homelab": {"token": TOKEN, "critical": True, "scheduled": True, "actions": True}},
        }
        folder.mkdir(parents=True, exist_ok=True)
        self.config.write_text(json.dumps(usual | sections))

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_):
        await self.kill()
        await self.http.aclose()

    @property
    def log(self):
        return self._log.read_text()

    async def start(self, *flags, status=200):
        """Returns once `/health` gives `status`; with None, at once."""
        with self._log.open("ab") as log:
            command = (self._command, "run", "--config", self.config, *flags)
            self.process = await asyncio.create_subprocess_exec(*command, cwd=self.config.parent, stderr=log)
        if status:
            await self.until_health(status)

    async def until_health(self, status):
        async with asyncio.timeout(60):
            while await self.health() != status:
                assert self.process.returncode is None, self.log
                await asyncio.sleep(0.05)

    async def health(self):
        try:
            return (await self.http.get("/health")).status_code
        except httpx.TransportError:
            return None

    async def stop(self, how=signal.SIGTERM):
        """Gives its exit status."""
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.process.wait()

    async def kill(self):
        if self.process:
            await self.stop(signal.SIGKILL)

    async def offer(self, text, topic=None, **fields):
        response = await self.http.post("/v1/candidates", json={"text": text, "class": topic, **fields})
        assert response.status_code == 200, response.text
        return response.json()

    async def standing(self, answer):
        return (await self.http.get(f"/v1/candidates/{answer['id']}")).raise_for_status().json()


async def command(*words, **options):
    """Gives what it printed, and its exit status."""
    process = await asyncio.create_subprocess_exec(*words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
    return (await process.communicate())[0].decode(), process.returncode
