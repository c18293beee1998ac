import asyncio
from dataclasses import dataclass

import pytest

from bot.cli.demo.client import is_message
from tests.e2e.running import RunningBot
from tests.support.matrix_user import MatrixUser


@dataclass
class Home:
    """A running bot, and Ann in her room with it."""

    bot: RunningBot
    ann: MatrixUser
    room: str

    async def next_with(self, words):
        return await self.ann.next_event(lambda event: is_message(event) and words in event.body)


@pytest.fixture
async def home(tmp_path, homeserver, new_account, new_person):
    ann = await new_person("ann")
    # These tests run at any hour, and several nudges must come within seconds.
    prefs = {
        "enabled": True,
        "quiet_hours": None,
        "topics": {name: {"always": True} for name in ("backups", "homelab")},
    }
    async with RunningBot(
        tmp_path,
        homeserver.url,
        await new_account("bot"),
        {ann.user_id: prefs},
        log_level="debug",
        gate={"least_wait": "1s"},
    ) as bot:
        async with asyncio.timeout(60):
            room = await ann.accept_invitation()
        yield Home(bot, ann, room)
