"""The chat as the terminal shows it."""

import asyncio
import os
import shutil
import sys
import textwrap
import threading
from collections.abc import AsyncIterator
from contextlib import suppress
from itertools import groupby

from bot.cli.demo.client import TimelineEvent, is_message

_MARGIN = 10
_WIDEST = 100
_BOLD, _DIM = 1, 2


class Terminal:
    def __init__(self, bot: str) -> None:
        self._bot = bot
        self._is_live = sys.stdin.isatty() and sys.stdout.isatty()
        self._is_styled = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        self._is_prompting = False
        self._shown: dict[str, str] = {}
        """Who sent each event."""

    async def lines(self) -> AsyncIterator[str]:
        queue: asyncio.Queue[str | None] = asyncio.Queue()
        # A daemon, since a read of the terminal cannot be cancelled.
        threading.Thread(target=_read_lines, args=(asyncio.get_running_loop(), queue), daemon=True).start()
        while True:
            self._is_prompting = self._is_live
            self._prompt()
            line = await queue.get()
            self._is_prompting = False
            if line is None:
                print()
                return
            if line and not self._is_live:
                self._print("you>", line)
            if line:
                yield line

    def typed_here(self, event_id: str) -> None:
        self._shown[event_id] = ""

    def aside(self, text: str, who: str = "") -> None:
        self._print(who, text, _DIM)

    def show(self, timeline: list[TimelineEvent]) -> None:
        """What has not been shown yet, which includes what was typed in another client."""
        new = [event for event in timeline if event.event_id not in self._shown]
        self._shown |= {event.event_id: event.sender for event in new}
        for (sender, kind), events in groupby(new, lambda event: (event.sender, event.type)):
            who = "tactful>" if sender == self._bot else "you>"
            if kind == "m.reaction":
                self._show_reactions(who, list(events))
            for event in filter(is_message, events):
                self._show_message(who, event)

    def _show_reactions(self, who: str, reactions: list[TimelineEvent]) -> None:
        keys = " ".join(reaction.relation.get("key", "") for reaction in reactions)
        if self._shown.get(reactions[0].relation.get("event_id", "")) == reactions[0].sender == self._bot:
            self.aside(f"{keys}  (buttons in a Matrix app)")
        else:
            self._print(who, f"(reacts {keys})")

    def _show_message(self, who: str, event: TimelineEvent) -> None:
        if edited := event.content.get("m.new_content"):
            self._print(who, f"(edits an earlier message) {edited['body']}")
        elif event.sender == self._bot and event.rings:
            self._print(who, f"🔔 {event.body}", _BOLD)
        elif event.body:
            self._print(who, event.body)

    def _print(self, who: str, text: str, style: int = 0) -> None:
        # Piped lines stay whole, for whatever searches them.
        width = min(shutil.get_terminal_size().columns, _WIDEST) - _MARGIN - 1 if sys.stdout.isatty() else len(text)
        lines = [part for line in text.splitlines() for part in textwrap.wrap(line, max(width, 20)) or [""]]
        block = who.ljust(_MARGIN) + textwrap.indent("\n".join(lines), " " * _MARGIN).lstrip()
        wipe_prompt = "\r\x1b[K" if self._is_prompting else ""
        gap = "\n" if who and not self._is_live else ""
        print(wipe_prompt + gap + (f"\x1b[{style}m{block}\x1b[0m" if self._is_styled else block), flush=True)
        self._prompt()

    def _prompt(self) -> None:
        if self._is_prompting:
            print("you>".ljust(_MARGIN), end="", flush=True)


def _read_lines(loop: asyncio.AbstractEventLoop, queue: asyncio.Queue[str | None]) -> None:
    # Unbuffered, since Python cannot shut down while a thread holds a buffer's lock. By then the loop is closed.
    with suppress(RuntimeError), os.fdopen(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as stdin:
        for line in stdin:
            loop.call_soon_threadsafe(queue.put_nowait, line.decode("utf-8-sig", errors="replace").strip())
        loop.call_soon_threadsafe(queue.put_nowait, None)
