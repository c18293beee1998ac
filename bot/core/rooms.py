"""A shared room as the owner of rules. Its messages stay in their addressees' gates, which read those rules."""

from dataclasses import dataclass, replace

from bot.config.models import User
from bot.core.people import Loaded, Person
from bot.language.translator import Translator
from bot.render.rooms import about_a_room
from bot.store import preferences, rooms


@dataclass
class Room(Person):
    """It has preferences and a history of changes as a person does, but no calendar, mail, reminders or messages."""

    member: Person
    """Who is speaking to it."""

    @classmethod
    def of(cls, member: Person, room_id: str) -> "Room":
        loaded = Loaded(member.people.rooms.stated(room_id), member.prefs_in(room_id))
        return cls(room_id, member.people, member.tx, member.now, loaded, member)

    @property
    def configured(self) -> User:
        return self.people.rooms.configured(self.id, self.member.prefs.timezone)

    @property
    def words(self) -> Translator:
        return about_a_room(replace(self.member.words, zone=self.prefs.zone))

    async def publish(self) -> None:
        """After a change. "After 9pm" must mean the same to every member, so the room keeps the zone that it was in."""
        await preferences.put(self.tx, self.id, "timezone", self.prefs.timezone)
        self.tx.on_rollback(self.people.rooms.unload)
        self.people.rooms.unload()
        await self.people.rooms.load(self.tx)

    async def people_waiting(self) -> list[Person]:
        waiting = await rooms.people_waiting_on(self.tx, self.id)
        return [await self.people.within(self.tx, user) for user in waiting if user in self.config.users]


async def rooms_of(person: Person) -> list[str]:
    """The shared rooms that the person is known to be in or, failing that, those that the config has for them."""
    config = person.config
    sources = (config.sources[name] for name in config.nameable(person.id).sources)
    configured = [*config.rooms, *(room for source in sources for room in source.rooms)]
    return await rooms.used_by(person.tx, person.id) or list(dict.fromkeys(configured))
