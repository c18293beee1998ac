"""Memory, as a part of the bot."""

from functools import partial

from bot.conversation.repertoire import Repertoire
from bot.core.hooks import Hooks
from bot.core.people import People
from bot.feature import Feature
from bot.memory import chat, erasing, exporting, keeping
from bot.memory.background import Background


def feature(_: People) -> Feature:
    background = Background()
    return Feature(
        hooks=Hooks(
            timers={
                keeping.TIMER: keeping.erase_for_good,
                exporting.TIMER: partial(exporting.begin, background),
                exporting.EXPIRY_TIMER: exporting.remove_file,
                erasing.TIMER: partial(erasing.finish, background),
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
            reverters={chat.FACT: chat.revert},
            revokers={chat.FACT: chat.revoke},
            interceptors=[chat.overhear],
            finders=[chat.find],
            known=[chat.names],
        ),
        idle=background.idle,
        stop=background.stop,
    )
