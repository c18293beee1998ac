"""Programs that offer candidates, and the events that go back to them: outcomes, replies and approvals."""

from dataclasses import dataclass
from functools import partial

from bot.chat.exchange import ChatRegistry
from bot.chat.feature import Feature
from bot.core.people import Hooks, People
from bot.features.sources import delays, silence
from bot.features.sources.callbacks import TIMER, Callbacks
from bot.features.sources.events import EventWaiter, Recorder
from bot.store import events


def feature(people: People) -> Feature:
    return Feature(
        hooks=Hooks(timers={silence.TIMER: silence.report, delays.TIMER: delays.release}),
        start=partial(people.database.transact, partial(silence.start, people)),
    )


@dataclass(frozen=True, kw_only=True)
class SourceEvents(Feature):
    news: EventWaiter


def events_feature(people: People) -> SourceEvents:
    news, callbacks = EventWaiter(), Callbacks(people)
    recorder = Recorder((news.announce, callbacks.wake))
    return SourceEvents(
        news=news,
        hooks=Hooks(
            timers={TIMER: callbacks.on_timer},
            gate_ran=[recorder.outcomes],
            approval_changed=[recorder.approval],
            prune=[events.prune],
        ),
        registry=ChatRegistry(replied=[recorder.replies]),
        start=callbacks.start,
        idle=callbacks.idle,
        stop=callbacks.stop,
    )
