"""What every Tactful can do in a conversation, whatever else is built on it."""

from bot.chat import explain, feedback, lists, questions, settings, undo
from bot.chat.exchange import ChatRegistry, Exchange
from bot.chat.plans import SETTINGS
from bot.core.preferences import PREFERENCE
from commands.types import Command


async def _help(exchange: Exchange, _: Command) -> None:
    exchange.say("chat.help")


def basics() -> ChatRegistry:
    return ChatRegistry(
        handlers={
            **dict.fromkeys(SETTINGS, settings.change),
            "settings": settings.show,
            "feedback": feedback.answer,
            "snooze": feedback.snooze,
            "why": explain.numbers_or_why,
            "missed": explain.missed,
            "next_page": explain.next_page,
            "stats": explain.stats,
            "find": lists.find,
            "revoke": lists.revoke,
            "undo": undo.undo,
            "help": _help,
            "unclear": questions.ask_what_was_meant,
        },
        on_yes_no=dict.fromkeys(
            (questions.COMMANDS, questions.GUESS, questions.WHEN, questions.OPT_IN), questions.run_if_yes
        ),
        on_undo={
            PREFERENCE: settings.revert,
            feedback.ANSWER: feedback.revert_answers,
            feedback.SNOOZE: feedback.revert_snoozes,
        },
    )
