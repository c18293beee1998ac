"""What each intent does."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

from bot.conversation import accounts, feedback, reminders, settings, undo
from bot.conversation.asking import ask_what_was_meant
from bot.conversation.exchange import Exchange
from bot.conversation.naming import UnclearError
from bot.preferences.plans import PLANS
from commands.types import Command

Handler = Callable[[Exchange, Any], Awaitable[None]]


async def _help(exchange: Exchange, _: Command) -> None:
    exchange.say("chat.help")


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys(PLANS, settings.change),
    "settings": settings.show,
    "feedback": feedback.answer,
    "snooze": feedback.snooze,
    "why": accounts.numbers_or_why,
    "missed": accounts.missed,
    "next_page": accounts.next_page,
    "stats": accounts.stats,
    "remind": reminders.remind,
    "reminders": reminders.show,
    "cancel": reminders.cancel,
    "move_reminder": reminders.move,
    "undo": undo.undo,
    "help": _help,
    "unclear": ask_what_was_meant,
}

# In a shared room these are answered on the spot. Every other answer goes to the person's direct room.
PUBLIC = {"help", "remind", "feedback", "snooze", "quiet", "unclear"}


async def run_commands(exchange: Exchange, commands: Sequence[Command]) -> None:
    for command in commands:
        exchange.private |= command.intent not in PUBLIC
        with suppress(UnclearError):
            await HANDLERS[command.intent](exchange, command)
