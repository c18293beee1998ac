"""Memory, as a part of the bot."""

from functools import partial

from bot.conversation.repertoire import Repertoire
from bot.core.errands import Errands
from bot.core.hooks import Hooks
from bot.core.people import People
from bot.feature import Feature
from bot.memory import chat, erasing, exporting, keeping, remarks


def feature(_: People) -> Feature:
    errands = Errands()
    return Feature(
        hooks=Hooks(
            timers={
                keeping.TIMER: keeping.erase_for_good,
                exporting.TIMER: partial(exporting.begin, errands),
                exporting.EXPIRY_TIMER: exporting.remove_file,
                erasing.TIMER: partial(erasing.finish, errands),
            },
            preferences_changed=[erasing.welcome_back],
        ),
        repertoire=Repertoire(
            handlers={
                "remember": chat.remember,
                "forget": chat.forget,
                "export": exporting.export,
                "forget_me": erasing.ask,
            },
            settlers={erasing.QUESTION: erasing.settle},
            reverters={chat.FACT: chat.revert, remarks.REMARK: remarks.revert},
            revokers={chat.FACT: chat.revoke},
            interceptors=[remarks.overhear],
            finders=[chat.find],
            known=[chat.names],
        ),
        idle=errands.idle,
        stop=errands.stop,
    )
