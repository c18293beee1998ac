"""The preferences of all shared rooms, kept in memory so that any person's gate can read them."""

from bot.config.models import Config, SharedRoom, User
from bot.store import rooms
from bot.store.engine.tx import Tx
from gate import Preferences, Values, effective


class RoomRules:
    """`zone` is that of the person concerned. It counts until the config or a member has given the room one."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._stated: dict[str, Values] | None = None
        self._prefs: dict[tuple[str, str], Preferences] = {}

    async def load(self, tx: Tx) -> None:
        if self._stated is None:
            self._stated = await rooms.stated(tx)

    def unload(self) -> None:
        self._stated, self._prefs = None, {}

    def configured(self, room: str, zone: str) -> User:
        own = self._config.rooms.get(room) or SharedRoom()
        return User(enabled=True, quiet_hours=own.quiet_hours, rules=own.rules, timezone=own.timezone or zone)

    def stated(self, room: str) -> Values:
        assert self._stated is not None
        stated, own = dict(self._stated.get(room, {})), self._config.rooms.get(room)
        if own and own.timezone:
            stated.pop("timezone", None)
        return stated

    def prefs(self, room: str, zone: str) -> Preferences:
        if (room, zone) not in self._prefs:
            self._prefs[room, zone] = effective(self.configured(room, zone), self.stated(room))
        return self._prefs[room, zone]
