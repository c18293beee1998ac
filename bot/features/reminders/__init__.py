"""Reminders that people set."""

from bot.chat.exchange import ChatRegistry
from bot.chat.feature import Feature
from bot.core.people import Hooks, People
from bot.features.reminders import handlers, schedule


def feature(_: People) -> Feature:
    return Feature(
        hooks=Hooks(timers={schedule.TIMER: schedule.fire}, preferences_changed=[schedule.follow_zone]),
        registry=ChatRegistry(
            handlers={
                "remind": handlers.remind,
                "reminders": handlers.show,
                "cancel": handlers.cancel,
                "move_reminder": handlers.move,
            },
            on_undo={handlers.REMINDER: handlers.revert},
            on_free_text=[handlers.take_as_time],
        ),
    )
