"""Tasks, as a part of the bot."""

from bot.conversation.repertoire import Repertoire
from bot.core.hooks import Hooks
from bot.core.people import People
from bot.feature import Feature
from bot.tasks import chat, surfacing


def feature(_: People) -> Feature:
    return Feature(
        hooks=Hooks(timers={surfacing.TIMER: surfacing.resurface}),
        repertoire=Repertoire(
            handlers={
                "add_task": chat.add,
                "tasks": chat.show,
                "change_task": chat.change,
                "feedback": chat.answer,
                "snooze": chat.snooze,
            },
            reverters={chat.TASK: chat.revert},
            answered=[chat.note_answer],
            finders=[chat.find],
            known=[chat.names],
        ),
    )
