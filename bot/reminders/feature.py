"""Reminders, as a part of the bot."""

from bot.conversation.repertoire import Repertoire
from bot.core.hooks import Hooks
from bot.core.people import People
from bot.feature import Feature
from bot.reminders import changing, managing, schedule, setting


def feature(_: People) -> Feature:
    return Feature(
        hooks=Hooks(timers={schedule.TIMER: schedule.fire}, preferences_changed=[schedule.follow_zone]),
        repertoire=Repertoire(
            handlers={
                "remind": setting.remind,
                "reminders": managing.show,
                "cancel": managing.cancel,
                "move_reminder": managing.move,
            },
            reverters={changing.REMINDER: changing.revert},
            interceptors=[setting.take_as_time],
        ),
    )
