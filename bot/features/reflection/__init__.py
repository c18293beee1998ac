"""Reflection: looking back, tidying memory, and proposing beliefs that the person may approve."""

from bot.chat.exchange import ChatRegistry
from bot.chat.feature import Feature, extend
from bot.core.people import Hooks, People
from bot.features.drafting import feature as drafting
from bot.features.drafting.model import MeteredModel
from bot.features.reflection import handlers
from bot.features.reflection.edits import PROPOSAL
from bot.features.reflection.runner import TIMER, UNFINISHED_TIMER, ReflectionRunner
from bot.store import reflections


def feature(people: People) -> Feature:
    """It brings drafting along, since the two share one model and its ceilings."""
    model = MeteredModel(people, people.config.model) if people.config.model else None
    runner = ReflectionRunner(people, model)

    async def stop() -> None:
        await runner.background.stop()
        if model:
            await model.stop()

    whole = Feature(
        hooks=Hooks(
            timers={TIMER: runner.on_timer, UNFINISHED_TIMER: runner.resume},
            gate_ran=[runner.gate_ran],
            prune=[reflections.prune],
        ),
        registry=ChatRegistry(
            handlers={
                "reflect": runner.on_request,
                "about_me": handlers.about_me,
                "recent_edits": handlers.recent_edits,
            },
            on_yes_no={PROPOSAL: handlers.settle},
            on_undo={handlers.EDIT: handlers.revert},
            on_revoke={handlers.EDIT: handlers.revoke},
            explainers=[handlers.explain],
        ),
        start=model.start if model else None,
        idle=runner.background.idle,
        stop=stop,
    )
    part = drafting(people, model)
    extend(whole.hooks, part.hooks)
    extend(whole.registry, part.registry)
    return whole
