"""Candidates that wait, at their sender's wish, before the gate sees them."""

import logging
from datetime import datetime

from bot.base.errors import RefusalError
from bot.base.ids import new_id
from bot.core.people import Person
from bot.features.sources import intake
from bot.store import sources
from gate import Candidate

log = logging.getLogger(__name__)

TIMER = "delayed_candidate"


async def put_off(person: Person, source: str, candidate: Candidate, until: datetime) -> None:
    intake.as_granted(person.config, source, candidate)
    await call_off(person, source, [candidate])
    if await sources.count_delayed(person.tx, person.id, source) >= intake.MOST_OPEN:
        raise intake.too_many_open()
    delay_id = new_id()
    await sources.add_delayed(person.tx, delay_id, person.id, source, candidate)
    await person.set_timer(TIMER, delay_id, until)


async def call_off(person: Person, source: str, newer: list[Candidate]) -> None:
    """A newer word on the same matter replaces one that waits. People build dead man's switches on this."""
    for delay_id in await sources.remove_delayed(person.tx, person.id, source, [one.key for one in newer if one.key]):
        await person.set_timer(TIMER, delay_id, None)


async def release(person: Person, delay_id: str) -> None:
    waiting = await sources.take_delayed(person.tx, delay_id)
    if waiting is None or waiting[0] not in person.config.sources:
        return
    source, candidate = waiting
    try:
        intake.addressee(person.config, source, person.id)
        await intake.submit(person, source, [candidate])
    except RefusalError as refusal:
        log.warning("A delayed message from %s is dropped: %s", source, refusal)
