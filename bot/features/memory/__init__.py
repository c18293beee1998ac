"""What a person asks the bot to remember, and their rights over all that it holds."""

from functools import partial

from bot.chat.exchange import ChatRegistry
from bot.chat.feature import Feature
from bot.core.background import AfterCommitTasks
from bot.core.people import Hooks, People
from bot.features.memory import handlers, privacy, service


def feature(_: People) -> Feature:
    background = AfterCommitTasks()
    return Feature(
        hooks=Hooks(
            timers={
                service.TIMER: service.erase_for_good,
                privacy.EXPORT_TIMER: partial(privacy.begin_export, background),
                privacy.EXPIRY_TIMER: privacy.remove_file,
                privacy.ERASURE_TIMER: partial(privacy.finish_erasure, background),
            },
            preferences_changed=[privacy.welcome_back],
        ),
        registry=ChatRegistry(
            handlers={
                "remember": handlers.remember,
                "show_facts": handlers.show,
                "forget": handlers.forget,
                "export": privacy.export,
                "forget_me": privacy.confirm_erasure,
            },
            on_yes_no={privacy.QUESTION: privacy.erase_if_yes},
            on_undo={handlers.FACT: handlers.revert, handlers.REMARK: handlers.revert_remark},
            on_revoke={handlers.FACT: handlers.revoke},
            on_free_text=[handlers.overhear],
            finders=[handlers.find],
            facts=[handlers.names],
            item_titles=[handlers.names],
        ),
        idle=background.idle,
        stop=background.stop,
    )
