"""The skills, which answer on request: calendar, mail, habits and mood. Every use counts toward a tier."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.chat.exchange import ChatRegistry, Exchange
from bot.core.background import AfterCommitTasks
from bot.core.people import Hooks, People
from bot.features.workflows.catalogue import Need
from bot.features.workflows.runner import WorkflowRunner
from bot.features.workflows.skills import calendar, deferred, event, habits, mail, mood
from bot.store import skills
from bot.store.changes import Change

Handler = Callable[[Exchange, Any], Awaitable[None]]
Reverter = Callable[[Exchange, list[Change]], Awaitable[list[str]]]

_CHANGES = {"habits": Need.HABITS, "mood": Need.MOODS}


class Skills:
    def __init__(self, people: People, background: AfterCommitTasks, runner: WorkflowRunner) -> None:
        self._runner = runner
        answers = deferred.DeferredAnswers(
            people, background, {"calendar": calendar.look_it_up, "mail": mail.look_it_up}
        )
        self.hooks = Hooks(timers={deferred.TIMER: answers.on_timer})
        self.registry = ChatRegistry(
            handlers={
                "calendar": self._counted("calendar", calendar.show),
                "mail": self._counted("mail", mail.show),
                "habits": self._counted("habits", habits.show),
                "track_habit": self._counted("habits", habits.track),
                "did_habit": self._counted("habits", habits.check_in),
                "drop_habit": self._counted("habits", habits.drop),
                "mood": self._counted("mood", mood.note),
                "moods": self._counted("mood", mood.show),
            },
            on_undo={
                habits.TRACKED: self._followed("habits", habits.revert_tracking),
                habits.CHECK_IN: self._followed("habits", habits.revert_check_ins),
                mood.MOOD: self._followed("mood", mood.revert),
            },
            habits=[habits.names],
            plan_titles=[event.titles],
            events=[event.coming],
        )

    def _counted(self, skill: str, handler: Handler) -> Handler:
        async def handle(exchange: Exchange, command: Any) -> None:
            person = exchange.person
            if skill == "calendar" and not person.configured.calendars:
                await handler(exchange, command)  # Reminders are all that it can tell of, which earns no tier.
                return
            if skill == "mail" and not person.configured.mail:
                exchange.refuse("feeds.no_mailbox")
                return
            uses = await skills.count_use(person.tx, person.id, skill, person.now)
            await handler(exchange, command)
            promoted = Need.USES if uses.promoted_at == person.now else Need(0)
            await self._runner.follow_soon(person, promoted | _CHANGES.get(skill, Need(0)))

        return handle

    def _followed(self, skill: str, reverter: Reverter) -> Reverter:
        async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
            await self._runner.follow_soon(exchange.person, _CHANGES[skill])
            return await reverter(exchange, reverted)

        return revert
