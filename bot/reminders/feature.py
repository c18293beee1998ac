"""Reminders, as a part of the bot."""

from bot.conversation.repertoire import Repertoire
from bot.core.hooks import Hooks
from bot.core.people import People
from bot.feature import Feature
from bot.reminders import chat, schedule


def feature(_: People) -> Feature:
    return Feature(
        hooks=Hooks(timers={schedule.TIMER: schedule.fire}, preferences_changed=[schedule.follow_zone]),
        repertoire=Repertoire(
            handlers={"remind": chat.remind, "reminders": chat.show, "cancel": chat.cancel, "move_reminder": chat.move},
            reverters={chat.REMINDER: chat.revert},
            interceptors=[chat.take_as_time],
        ),
    )
