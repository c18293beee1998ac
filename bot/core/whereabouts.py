"""Where a person's home is, while their clock may be elsewhere."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.core.people import Person
from bot.core.preferences import PREFERENCE
from bot.store import changes
from bot.store.changes import Change
from bot.store.engine.tx import Tx
from gate import Preferences

_LIVES_THERE = timedelta(days=60)


class Home(NamedTuple):
    zone: str
    """The config's or, if that names none, the first that the person stated or the last that they kept for months."""
    left_at: datetime | None = None
    """When their clock went over to the zone that it is in now, if that is another."""


async def home_zone(person: Person) -> str:
    return (await home_of(person.tx, person.id, person.configured, person.prefs, person.now)).zone


async def home_of(tx: Tx, user: str, configured: Preferences, prefs: Preferences, now: datetime) -> Home:
    is_configured = "timezone" in configured.model_fields_set
    if is_configured and prefs.timezone == configured.timezone:
        return Home(configured.timezone)
    moves = [one for one in await changes.history(tx, user, PREFERENCE) if one.subject == "timezone"]
    if not moves:
        return Home(configured.timezone if is_configured else prefs.timezone)
    zone = configured.timezone if is_configured else _lived_in(moves, now)
    return Home(zone, moves[-1].changed_at if zone != prefs.timezone else None)


def _lived_in(moves: Sequence[Change], now: datetime) -> str:
    """Old changes are pruned, so the first that is left may be the start of a trip."""
    ends = [*(move.changed_at for move in moves[1:]), now]
    long = [move.new_value for move, end in zip(moves, ends, strict=True) if end - move.changed_at >= _LIVES_THERE]
    return str(long[-1] if long else moves[0].new_value if moves[0].was_default else moves[0].old_value)
