"""Drives ../jsclient/client.js: a person on matrix-js-sdk, which shares no code with the bot's side."""

import asyncio
import json
from pathlib import Path

from bot.cli.demo.client import TimelineEvent, is_message
from tests.e2e.conftest import PASSWORD
from tests.e2e.matrix.harness import soon

FOLDER = Path(__file__).parent.parent / "jsclient"


class JsPerson:
    def __init__(self, url, user_id):
        self._url = url
        self.user_id = user_id
        self.read = []
        """All that it could read from others. Each message among them came encrypted."""
        self._unread = []

    async def __aenter__(self):
        assert (FOLDER / "node_modules").is_dir(), f"run `npm ci` in {FOLDER}"
        command = ["node", FOLDER / "client.js", self._url, self.user_id, PASSWORD]
        pipe = asyncio.subprocess.PIPE
        self._process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe)
        try:
            await self._result()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_):
        if self._process.returncode is None:
            self._process.kill()
        await self._process.communicate()

    async def do(self, *command):
        self._process.stdin.write(json.dumps(command).encode() + b"\n")
        return await self._result()

    async def next_event(self, wanted=is_message):
        while (event := next(filter(wanted, self._unread), None)) is None:
            await self._line()
        self._unread.remove(event)
        return event

    async def _result(self):
        while "done" not in (line := await self._line()):
            pass
        return line["done"]

    async def _line(self):
        raw = await soon(self._process.stdout.readline())
        assert raw, "the client ended; its last words are on standard error"
        line = json.loads(raw)
        if "event" in line:
            event = TimelineEvent(**line["event"])
            assert line["encrypted"] or not is_message(event)
            self.read.append(event)
            self._unread.append(event)
        return line
