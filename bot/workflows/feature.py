"""The workflows and the skills, as a part of the bot."""

from functools import partial

from bot.conversation.repertoire import Repertoire
from bot.core.errands import Errands
from bot.core.hooks import Hooks
from bot.core.people import People
from bot.feature import Feature, extend
from bot.skills.skills import Skills
from bot.store import offered
from bot.workflows import chat, planning, polling, running
from bot.workflows.catalogue import Need


def feature(people: People) -> Feature:
    errands = Errands()
    runner = running.Runner(people, errands)
    poller = polling.Poller(people, errands, runner)
    skills = Skills(people, errands, runner)

    async def start() -> None:
        await people.database.transact(partial(planning.follow_config, people))

    hooks = Hooks(
        timers={
            running.TIMER: runner.on_timer,
            polling.TIMER: poller.on_timer,
            planning.TIMER: partial(planning.plan, runner),
        },
        prune=[offered.prune],
        preferences_changed=[partial(planning.follow_preferences, runner)],
        tasks_changed=[partial(runner.follow_soon, changed=Need.TASKS)],
        memory_changed=[partial(runner.follow_soon, changed=Need.BIRTHDAYS)],
    )
    repertoire = Repertoire(
        handlers=dict.fromkeys(("unmute", "reschedule", "lead_time", "interval"), chat.change),
        interceptors=[chat.take_as_rating],
        answered=[chat.note_done],
    )
    extend(hooks, skills.hooks)
    extend(repertoire, skills.repertoire)
    return Feature(hooks=hooks, repertoire=repertoire, start=start, idle=errands.idle, stop=errands.stop)
