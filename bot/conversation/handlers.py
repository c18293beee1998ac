"""What every Tactful can do in a conversation, whatever else is built on it."""

from bot.conversation import accounts, asking, feedback, greeting, lists, settings, undo
from bot.conversation.exchange import Exchange
from bot.conversation.repertoire import Repertoire
from bot.core.changing import PREFERENCE
from bot.preferences.plans import PLANS
from commands.types import Command


async def _help(exchange: Exchange, _: Command) -> None:
    exchange.say("chat.help")


def basics() -> Repertoire:
    return Repertoire(
        handlers={
            **dict.fromkeys(PLANS, settings.change),
            "settings": settings.show,
            "feedback": feedback.answer,
            "snooze": feedback.snooze,
            "why": accounts.numbers_or_why,
            "missed": accounts.missed,
            "next_page": accounts.next_page,
            "stats": accounts.stats,
            "find": lists.find,
            "revoke": lists.revoke,
            "undo": undo.undo,
            "help": _help,
            "unclear": asking.ask_what_was_meant,
        },
        settlers=dict.fromkeys((asking.COMMANDS, asking.GUESS, asking.WHEN, greeting.OPT_IN), asking.run_if_yes),
        reverters={
            PREFERENCE: settings.revert,
            feedback.ANSWER: feedback.revert_answers,
            feedback.SNOOZE: feedback.revert_snoozes,
        },
    )
