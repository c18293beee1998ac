"""A person's own phrases: a few words that stand for a message that the bot understands."""

from bot.chat.exchange import ChatRegistry
from bot.chat.feature import Feature
from bot.core.people import Hooks, People
from bot.features.phrases import handlers, meanings, offers


def feature(_: People) -> Feature:
    return Feature(
        hooks=Hooks(timers={offers.TIMER: offers.drop_miss}),
        registry=ChatRegistry(
            handlers={"teach_phrase": handlers.teach, "forget_phrase": handlers.forget, "show_phrases": handlers.show},
            on_yes_no={offers.QUESTION: offers.settle},
            on_free_text=[offers.take_in_other_words],
            on_undo={handlers.PHRASE: handlers.revert},
            on_revoke={handlers.PHRASE: handlers.revoke},
            shorthands=[meanings.spell_out],
            missed=[handlers.forget_by_its_words, offers.note_miss],
            understood=[offers.offer],
        ),
    )
