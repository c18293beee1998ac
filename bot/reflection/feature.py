"""Reflection, as a part of the bot. It brings drafting along, since the two share one model and its ceilings."""

from bot.conversation.repertoire import Repertoire
from bot.core.hooks import Hooks
from bot.core.people import People
from bot.drafting.feature import feature as drafting
from bot.drafting.model import Model
from bot.feature import Feature, extend
from bot.reflection import chat, running
from bot.reflection.concluding import PROPOSAL
from bot.store import reflections


def feature(people: People) -> Feature:
    model = Model(people, people.config.model) if people.config.model else None
    runner = running.Runner(people, model)

    async def stop() -> None:
        await runner.errands.stop()
        if model:
            await model.stop()

    whole = Feature(
        hooks=Hooks(
            timers={running.TIMER: runner.on_timer, running.UNFINISHED_TIMER: runner.resume},
            gate_ran=[runner.gate_ran],
            prune=[reflections.prune],
        ),
        repertoire=Repertoire(
            handlers={"reflect": runner.on_request, "about_me": chat.about_me, "recent_edits": chat.recent_edits},
            settlers={PROPOSAL: chat.settle},
            reverters={chat.EDIT: chat.revert},
            revokers={chat.EDIT: chat.revoke},
            explainers=[chat.explain],
        ),
        start=model.start if model else None,
        idle=runner.errands.idle,
        stop=stop,
    )
    part = drafting(people, model)
    extend(whole.hooks, part.hooks)
    extend(whole.repertoire, part.repertoire)
    return whole
