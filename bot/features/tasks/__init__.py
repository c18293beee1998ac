"""Tasks stay open until they are done, and come back as loudly as they deserve."""

from bot.chat.exchange import ChatRegistry, Exchange
from bot.chat.feature import Feature
from bot.core.people import Hooks, People
from bot.features.tasks import handlers, schedule
from bot.features.tasks.lists import entries, reading, sharing, undo
from bot.store import lists
from commands.types import LIST, LIST_ENTRY, TASK, ChangeList

_LIST_CHANGES = {
    **dict.fromkeys(("tick", "remove", "clear"), entries.take_off),
    "add": entries.add,
    "delete": sharing.delete,
    "share": sharing.share,
    "unshare": sharing.unshare,
}


async def _change_list(exchange: Exchange, command: ChangeList) -> None:
    await _LIST_CHANGES[command.change](exchange, command)


def feature(_: People) -> Feature:
    return Feature(
        hooks=Hooks(
            timers={schedule.TIMER: schedule.resurface},
            prune=[lists.prune],
            clock_set_back=[schedule.rewind],
        ),
        registry=ChatRegistry(
            handlers={
                "add_task": handlers.add,
                "tasks": handlers.show,
                "change_task": handlers.change,
                "change_list": _change_list,
                "show_list": entries.show,
            },
            readers=[reading.read],
            lists=[reading.known_lists],
            guess_words={"change_list": reading.in_words},
            snoozed=[handlers.note_snooze],
            on_undo={TASK: handlers.revert, LIST: undo.revert_lists, LIST_ENTRY: undo.revert_entries},
            answered=[handlers.note_answer],
            nameable=[handlers.nameable],
            finders=[handlers.find],
            item_titles=[handlers.names],
        ),
    )
