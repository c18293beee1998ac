"""Tasks stay open until they are done, and come back as loudly as they deserve."""

from bot.chat.exchange import ChatRegistry
from bot.chat.feature import Feature
from bot.core.people import Hooks, People
from bot.features.tasks import handlers, schedule
from commands.types import TASK


def feature(_: People) -> Feature:
    return Feature(
        hooks=Hooks(timers={schedule.TIMER: schedule.resurface}),
        registry=ChatRegistry(
            handlers={"add_task": handlers.add, "tasks": handlers.show, "change_task": handlers.change},
            snoozed=[handlers.note_snooze],
            on_undo={TASK: handlers.revert},
            answered=[handlers.note_answer],
            nameable=[handlers.nameable],
            finders=[handlers.find],
            item_titles=[handlers.names],
        ),
    )
