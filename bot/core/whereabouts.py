"""Where a person's home is, while their clock may be elsewhere."""

from bot.core.people import Person
from bot.core.preferences import PREFERENCE
from bot.store import changes


async def home_zone(person: Person) -> str:
    """The config's zone or, if that names none, the first that the person stated."""
    if "timezone" in person.configured.model_fields_set:
        return person.configured.timezone
    history = await changes.history(person.tx, person.id, PREFERENCE)
    return next((str(one.new_value) for one in history if one.subject == "timezone"), person.prefs.timezone)
