"""Reminders that people set."""

from bot.chat.exchange import ChatRegistry
from bot.chat.feature import Feature
from bot.core.people import Hooks, People
from bot.features.reminders import handlers, schedule
from commands.types import REMINDER


def feature(_: People) -> Feature:
    return Feature(
        hooks=Hooks(timers={schedule.TIMER: schedule.fire}, preferences_changed=[schedule.follow_zone]),
        registry=ChatRegistry(
            handlers={
                "remind": handlers.remind,
                "reminders": handlers.show,
                "change_reminder": handlers.change,
                "cancel": handlers.cancel,
                "move_reminder": handlers.move,
            },
            nameable=[handlers.nameable],
            on_undo={REMINDER: handlers.revert},
        ),
    )
