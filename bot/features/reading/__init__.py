"""With `model.reading`, the language model reads what the grammar missed. Its reading is only ever a guess."""

from bot.chat.exchange import ChatRegistry
from bot.chat.feature import Feature
from bot.core.background import AfterCommitTasks
from bot.core.people import Hooks, People
from bot.features.drafting.model import MeteredModel
from bot.features.reading import reader


def feature(people: People, model: MeteredModel | None) -> Feature:
    """Without a model it still ends what an earlier run left open."""
    background = AfterCommitTasks()
    missed = [reader.Reader(people, model, background).take] if model and model.settings.reading else []
    return Feature(
        hooks=Hooks(timers={reader.TIMER: reader.give_up}),
        registry=ChatRegistry(missed=[*missed]),
        idle=background.idle,
        stop=background.stop,
    )
