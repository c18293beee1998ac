"""The built-in workflows, and what runs them."""

from functools import partial

from bot.chat.exchange import ChatRegistry
from bot.chat.feature import Feature, extend
from bot.core.background import AfterCommitTasks
from bot.core.people import Hooks, People
from bot.features.workflows import handlers, poller, schedule, switches, timetable, towns
from bot.features.workflows.catalogue import WORKFLOWS, Need
from bot.features.workflows.runner import TIMER, WorkflowRunner
from bot.features.workflows.skills import Skills
from bot.store import workflows


def feature(people: People) -> Feature:
    background = AfterCommitTasks()
    runner = WorkflowRunner(people, background)
    skills = Skills(people, background, runner)

    async def start() -> None:
        await people.database.transact(partial(schedule.follow_config, people))

    hooks = Hooks(
        timers={
            TIMER: runner.on_timer,
            poller.TIMER: poller.Poller(people, background, runner).on_timer,
            schedule.TIMER: partial(schedule.plan, runner),
        },
        clock_set_back=[schedule.plan_soon],
        prune=[workflows.prune_marks],
        preferences_changed=[partial(schedule.follow_preferences, runner)],
        tasks_changed=[partial(runner.follow_soon, changed=Need.TASKS)],
        memory_changed=[partial(runner.follow_soon, changed=Need.BIRTHDAYS)],
    )
    registry = ChatRegistry(
        redirects=[switches.redirect],
        setting_changed=[switches.follow_setting],
        on_free_text=[handlers.take_as_rating],
        understood=[towns.note],
        answered=[handlers.note_done],
        schedules=dict.fromkeys(WORKFLOWS, timetable.say_when),
    )
    extend(hooks, skills.hooks)
    extend(registry, skills.registry)
    return Feature(hooks=hooks, registry=registry, start=start, idle=background.idle, stop=background.stop)
