"""Reflection: looking back, tidying memory, and proposing beliefs that the person may approve."""

from bot.chat.exchange import ChatRegistry
from bot.chat.feature import Feature, extend
from bot.core.people import Hooks, People
from bot.features.drafting import feature as drafting
from bot.features.drafting.model import MeteredModel
from bot.features.reading import feature as reading
from bot.features.reflection import handlers
from bot.features.reflection.edits import PROPOSAL
from bot.features.reflection.runner import TIMER, UNFINISHED_TIMER, ReflectionRunner
from bot.store import reflections


def feature(people: People) -> Feature:
    """It brings drafting and reading along, since they share one model and its ceilings."""
    model = MeteredModel(people, people.config.model) if people.config.model else None
    runner = ReflectionRunner(people, model)
    parts = [drafting(people, model), reading(people, model)]

    async def idle() -> None:
        for wait in filter(None, (runner.background.idle, *(part.idle for part in parts))):
            await wait()

    async def stop() -> None:
        for end in filter(None, (runner.background.stop, *(part.stop for part in parts))):
            await end()
        if model:
            await model.stop()

    whole = Feature(
        hooks=Hooks(
            timers={TIMER: runner.on_timer, UNFINISHED_TIMER: runner.resume},
            rerunnable=[TIMER],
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
        idle=idle,
        stop=stop,
    )
    for part in parts:
        extend(whole.hooks, part.hooks)
        extend(whole.registry, part.registry)
    return whole
