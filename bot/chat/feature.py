"""The shape of everything that is built on the core, and what the bot can do in chat with no feature at all."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TypeVar

from bot.chat import (
    feedback,
    lists,
    missed,
    pleas,
    questions,
    references,
    setting_questions,
    settings,
    stats,
    undo,
    why,
)
from bot.chat import help as help_
from bot.chat.exchange import GUESS, ChatRegistry, Exchange
from bot.chat.rules import making, managing
from bot.chat.settings import SETTINGS
from bot.core.people import Hooks
from bot.core.preferences import PREFERENCE
from commands.types import RULE, Command

Table = TypeVar("Table", Hooks, ChatRegistry)


@dataclass(frozen=True, kw_only=True)
class Feature:
    hooks: Hooks = field(default_factory=Hooks)
    registry: ChatRegistry = field(default_factory=ChatRegistry)
    start: Callable[[], Awaitable[None]] | None = None
    """Once, before anything is heard or sent."""
    idle: Callable[[], Awaitable[None]] | None = None
    """Returns once what it began outside a transaction has ended."""
    stop: Callable[[], Awaitable[None]] | None = None


def extend(table: Table, more: Table) -> None:
    """Raises if both have an entry of one name, since either would silently lose."""
    for name, entries in vars(more).items():
        existing = getattr(table, name)
        if isinstance(entries, list):
            existing.extend(entries)
        elif twice := existing.keys() & entries.keys():
            raise ValueError(f"registered twice under {name}: {', '.join(sorted(twice))}")
        else:
            existing.update(entries)


async def _set_or_drop(exchange: Exchange, command: Command) -> None:
    await (managing.drop_rule if managing.as_drop_rule(command) else making.set_rule)(exchange, command)


def basics() -> ChatRegistry:
    return ChatRegistry(
        handlers={
            **dict.fromkeys(SETTINGS, settings.change),
            **dict.fromkeys(("rule", "quiet", "urgent_only", "mute", "reschedule", "lead_time"), making.set_rule),
            **dict.fromkeys(("drop_rule", "unmute"), managing.drop_rule),
            **dict.fromkeys(("always", "emergency"), _set_or_drop),
            "change_rule": managing.change_rule,
            "show_rules": managing.show,
            "settings": setting_questions.show,
            "feedback": feedback.answer,
            "snooze": feedback.snooze,
            "why": why.answer,
            "missed": missed.missed,
            "show_messages": missed.show_messages,
            "next_page": missed.next_page,
            "stats": stats.stats,
            "find": lists.find,
            "revoke": lists.revoke,
            "show_item": lists.show,
            "never_mind": questions.never_mind,
            "undo": undo.undo,
            "restore": undo.restore,
            "show_emergency_advice": pleas.advise,
            "help": help_.answer,
            "unclear": questions.ask_what_was_meant,
        },
        redirects=[references.bind, settings.redirect],
        on_revoke={RULE: managing.revoke},
        on_yes_no=dict.fromkeys((questions.COMMANDS, GUESS, questions.OPT_IN), questions.run_if_yes),
        on_undo={
            PREFERENCE: settings.revert,
            feedback.ANSWER: feedback.revert_answers,
            feedback.SNOOZE: feedback.revert_snoozes,
        },
    )
