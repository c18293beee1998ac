"""What sources need of the clock."""

from functools import partial

from bot.core.hooks import Hooks
from bot.core.people import People
from bot.feature import Feature
from bot.sources import delays, silence


def feature(people: People) -> Feature:
    return Feature(
        hooks=Hooks(timers={silence.TIMER: silence.report, delays.TIMER: delays.release}),
        start=partial(people.database.transact, partial(silence.start, people)),
    )
