"""Where a person's home is, while their clock may be elsewhere."""

from datetime import datetime
from typing import NamedTuple

from bot.core.people import Person
from bot.core.preferences import PREFERENCE
from bot.store import changes
from bot.store.engine.tx import Tx
from gate import Preferences


class Home(NamedTuple):
    zone: str
    """The config's or, if that names none, the first that the person stated."""
    left_at: datetime | None = None
    """When their clock went over to the zone that it is in now, if that is another."""


async def home_zone(person: Person) -> str:
    return (await home_of(person.tx, person.id, person.configured, person.prefs)).zone


async def home_of(tx: Tx, user: str, configured: Preferences, prefs: Preferences) -> Home:
    is_configured = "timezone" in configured.model_fields_set
    if is_configured and prefs.timezone == configured.timezone:
        return Home(configured.timezone)
    moves = [one for one in await changes.history(tx, user, PREFERENCE) if one.subject == "timezone"]
    zone = configured.timezone if is_configured else str(moves[0].new_value) if moves else prefs.timezone
    return Home(zone, moves[-1].changed_at if moves and zone != prefs.timezone else None)
