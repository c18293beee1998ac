"""The way back, as a part of the bot."""

from dataclasses import dataclass

from bot.conversation.repertoire import Repertoire
from bot.core.hooks import Hooks
from bot.core.people import People
from bot.events.callbacks import TIMER, Callbacks
from bot.events.news import News
from bot.events.recording import Recorder
from bot.feature import Feature
from bot.store import events


@dataclass(frozen=True, kw_only=True)
class WayBack(Feature):
    news: News


def feature(people: People) -> WayBack:
    news, callbacks = News(), Callbacks(people)
    recorder = Recorder((news.announce, callbacks.wake))
    return WayBack(
        news=news,
        hooks=Hooks(
            timers={TIMER: callbacks.on_timer},
            gate_ran=[recorder.outcomes],
            approval_changed=[recorder.approval],
            prune=[events.prune],
        ),
        repertoire=Repertoire(replied=[recorder.replies]),
        start=callbacks.start,
        idle=callbacks.idle,
        stop=callbacks.stop,
    )
