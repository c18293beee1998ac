"""The demo from start to finish."""

import asyncio
import secrets
from datetime import datetime, time
from pathlib import Path
from zoneinfo import ZoneInfo

import httpx

from bot.cli.demo import samples
from bot.cli.demo.bot_process import BotProcess
from bot.cli.demo.client import Json, MatrixUser
from bot.cli.demo.homeserver import Homeserver
from bot.cli.demo.samples import sample_calendar
from bot.cli.demo.terminal import Terminal
from bot.cli.setup.interview import local_zone_name

_LOGIN = """\
To join from a Matrix app on this machine:
  homeserver  {url}
  user        {user}
  password    {password}
"""
_HINT = """\
Your turn. Try “why?”, “+”, “what did I miss?”, “how's my week?”, “quiet mode” or “help”.
Play a source with /send, /high or /critical, with or without a text of your own. /quit or Ctrl-D ends the demo."""


async def tour(folder: Path) -> None:
    print("Starting a throwaway homeserver and the bot. Nothing leaves this machine, and nothing is kept.", flush=True)
    zone = ZoneInfo(local_zone_name())
    now = datetime.now(zone)
    (folder / "you.ics").write_bytes(sample_calendar(now))
    async with Homeserver(folder / "synapse") as server:
        bot_password, password = secrets.token_hex(), secrets.token_hex(6)
        bot_id, you = await server.register("tactful", bot_password), await server.register("you", password)
        print(_LOGIN.format(url=server.url, user=you, password=password), flush=True)
        # The terminal cannot decrypt, and the samples should come at any hour.
        account = {"homeserver": server.url, "user": bot_id, "password": bot_password, "encrypt": False}
        preferences = {"enabled": True, "quiet_hours": None, "timezone": zone.key, "calendars": [{"ics": "you.ics"}]}
        async with (
            BotProcess(folder, account, you, preferences, [samples.HOMELAB, samples.CALENDAR]) as bot,
            MatrixUser(server.url, you, password) as person,
            asyncio.TaskGroup() as tasks,
        ):
            watching = tasks.create_task(bot.watch())
            chat = _Chat(bot, person, await person.accept_invitation(), Terminal(bot_id))
            await chat.open(datetime.combine(now, time(7), zone))
            following = tasks.create_task(chat.follow())
            await chat.converse()
            following.cancel()
            watching.cancel()


class _Chat:
    def __init__(self, bot: BotProcess, person: MatrixUser, room: str, terminal: Terminal) -> None:
        self._bot = bot
        self._person = person
        self._room = room
        self._terminal = terminal
        self._turn = asyncio.Lock()

    async def open(self, morning: datetime) -> None:
        await self._person.next_event()
        briefings = await self._bot.preview("morning_calendar", morning)
        await self._catch_up()
        # In the morning the bot has just sent it by itself.
        for briefing in [] if any(event.rings for event in await self._person.timeline(self._room)) else briefings:
            self._terminal.aside("A sample calendar is connected. This is its briefing, as it comes at 07:00.", "demo>")
            await self._bot.offer(samples.CALENDAR, {name: briefing[name] for name in ("text", "class", "scheduled")})
            await self._catch_up()
        for candidate in samples.OPENING:
            await self._offer(candidate)
        self._terminal.aside(_HINT, "demo>")

    async def follow(self) -> None:
        """Shows what comes unasked, such as a reminder."""
        while True:
            await self._person.next_event(lambda _: True)
            async with self._turn:
                await self._catch_up()

    async def converse(self) -> None:
        async for line in self._terminal.lines():
            command, _, text = line.partition(" ")
            if command.lower() in ("/quit", "/exit"):
                return
            async with self._turn:
                if sample := samples.BY_COMMAND.get(command.lower()):
                    await self._offer(sample | ({"text": text} if text else {}))
                elif command.startswith("/"):
                    self._terminal.aside(_HINT, "demo>")
                else:
                    await self._say(line)

    async def _say(self, text: str) -> None:
        try:
            event_id = await self._person.say(self._room, text)
        except httpx.HTTPStatusError as error:
            self._terminal.aside(f"The homeserver refused that: {error.response.json()['error']}", "demo>")
        else:
            self._terminal.typed_here(event_id)
            await self._catch_up(event_id)

    async def _offer(self, candidate: Json) -> None:
        self._terminal.aside(f"offers “{candidate['text']}” ({candidate['benefit']})", f"{samples.HOMELAB}>")
        answer = await self._bot.offer(samples.HOMELAB, candidate)
        error = answer.get("error")
        self._terminal.aside(error["message"] if error else f"→ {answer['verdict']}: {answer['explanation']}")
        await self._catch_up()

    async def _catch_up(self, event_id: str | None = None) -> None:
        await self._bot.settle(event_id)
        self._terminal.show(await self._person.timeline(self._room))
