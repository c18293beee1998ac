"""Everything that is built on the core."""

from collections.abc import Callable

from bot.actions.feature import feature as actions
from bot.core.people import People
from bot.events.feature import feature as events
from bot.feature import Feature
from bot.memory.feature import feature as memory
from bot.reflection.feature import feature as reflection
from bot.reminders.feature import feature as reminders
from bot.sources.feature import feature as sources
from bot.tasks.feature import feature as tasks
from bot.workflows.feature import feature as workflows

FEATURES: list[Callable[[People], Feature]] = [
    reminders,
    actions,
    tasks,
    sources,
    events,
    workflows,
    memory,
    reflection,
]
