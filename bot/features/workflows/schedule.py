"""Keeping a person's timers in step with the config and with what they have said."""

from hashlib import sha256

from bot.config.models import User
from bot.core.people import People, Person
from bot.features.workflows import poller
from bot.features.workflows.catalogue import WORKFLOWS
from bot.features.workflows.poller import note_meetings
from bot.features.workflows.ruled import FOR_MAIL
from bot.features.workflows.runner import WorkflowRunner
from bot.features.workflows.watched import configured, watched
from bot.store import erasure, feeds, timers
from bot.store.engine.tx import Tx
from bot.store.timers import Timer
from gate import split_name

TIMER = "workflow plan"
_ABOUT_POLLING = {"enabled", "workflows", "timezone", "muted", "interval_minutes"}
_ABOUT_TIMING = {"quiet_hours", "weekend_quiet_hours", "quiet_until", "urgent_only", "urgent_only_until", "rules"}


async def follow_config(people: People, tx: Tx) -> None:
    """Leaves a timer for each person whose config has changed, so that the start waits for none of them."""
    planned = await feeds.plans(tx)
    changed = {
        name: now for name, user in people.config.users.items() if (now := _fingerprint(user)) != planned.get(name)
    }
    for name in await erasure.forgotten_among(tx, changed):
        del changed[name]
    for name in changed:
        user = people.config.users[name]
        # Someone new, with nothing in the config for a workflow to go on, needs no timer at all.
        if name in planned or user.calendars or user.mail or user.topics:
            await timers.put(tx, Timer(name, TIMER, "", people.clock()))
    await feeds.put_plans(tx, changed)


async def plan_soon(person: Person) -> None:
    await person.set_timer(TIMER, "", person.now)


async def plan(runner: WorkflowRunner, person: Person, _name: str = "") -> None:
    await feeds.keep_only(person.tx, person.id, configured(person.configured))
    await note_meetings(person)
    await _poll_now(person)
    await runner.follow(person)


async def follow_preferences(runner: WorkflowRunner, person: Person, names: set[str]) -> None:
    changed = [(field, topic) for field, topic in map(split_name, names) if topic is None or topic in WORKFLOWS]
    fields = {field for field, _ in changed}
    if fields & _ABOUT_POLLING:
        await _poll_now(person)
    if "rules" in fields:
        await note_meetings(person)
        if FOR_MAIL.is_made(person.prefs, person.now) and feeds.MAIL in watched(person):
            await person.set_timer(poller.TIMER, feeds.MAIL, person.now)
    if fields & (_ABOUT_POLLING | _ABOUT_TIMING) or any(topic for _, topic in changed):
        await runner.follow(person)


async def _poll_now(person: Person) -> None:
    polled = watched(person)
    for name in configured(person.configured):
        await person.set_timer(poller.TIMER, name, person.now if name in polled else None)


def _fingerprint(user: User) -> str:
    # The dump hides secrets, and so the addresses of feeds.
    return sha256(f"{user.model_dump_json()} {list(configured(user))}".encode()).hexdigest()
