"""Programs that offer candidates, and the events that go back to them: outcomes, replies and approvals."""

from dataclasses import dataclass
from functools import partial

from bot.chat.exchange import ChatRegistry
from bot.chat.feature import Feature
from bot.core.people import Hooks, People
from bot.features.sources import intake, silence
from bot.features.sources.callbacks import TIMER, Callbacks
from bot.features.sources.events import EventWaiter, Recorder
from bot.store import events


@dataclass(frozen=True, kw_only=True)
class SourceEvents(Feature):
    news: EventWaiter


def feature(people: People) -> SourceEvents:
    news, callbacks = EventWaiter(), Callbacks(people)
    recorder = Recorder((news.announce, callbacks.wake))

    async def start() -> None:
        await people.database.transact(partial(silence.start, people))
        await callbacks.start()

    return SourceEvents(
        news=news,
        hooks=Hooks(
            timers={TIMER: callbacks.on_timer, silence.TIMER: silence.report, intake.DELAY_TIMER: intake.release},
            gate_ran=[recorder.outcomes],
            approval_changed=[recorder.approval],
            prune=[events.prune],
        ),
        registry=ChatRegistry(replied=[recorder.replies]),
        start=start,
        idle=callbacks.idle,
        stop=callbacks.stop,
    )
