"""Everything that is built on the core."""

from collections.abc import Callable

from bot.actions.feature import feature as actions
from bot.core.people import People
from bot.feature import Feature
from bot.reminders.feature import feature as reminders
from bot.tasks.feature import feature as tasks

FEATURES: list[Callable[[People], Feature]] = [
    reminders,
    actions,
    tasks,
]
