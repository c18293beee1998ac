"""Who is in which room, and which room is whose. No I/O."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from bot.matrix.server import Json

MEGOLM = "m.megolm.v1.aes-sha2"
STATE_TYPES = ["m.room.create", "m.room.member", "m.room.encryption", "m.room.tombstone"]
STRANGERS_INVITATIONS = 20
OPENED_FOR = "tactful.opened_for"
"""In the creation event of a room that the bot opened: proof, after any crash, that it did."""


@dataclass
class Room:
    id: str
    bot: str
    created_ms: int = 0
    opened_for: str | None = None
    encrypted: bool = False
    replaced_ms: int | None = None
    successor: str | None = None
    bot_name: str | None = None
    memberships: dict[str, str] = field(default_factory=dict)

    def apply(self, events: Iterable[Json]) -> bool:
        """Take in the state events among these, and say whether there were any."""
        state = [event for event in events if "state_key" in event]
        for event in state:
            content = event["content"]
            match event["type"], event["state_key"]:
                case "m.room.member", user:
                    self.memberships[user] = content.get("membership")
                    if user == self.bot and isinstance(content.get("displayname"), str):
                        self.bot_name = content["displayname"]
                case "m.room.create", "":
                    self.created_ms = event["origin_server_ts"]
                    self.opened_for = content.get(OPENED_FOR) if event["sender"] == self.bot else None
                case "m.room.encryption", "":
                    # Whatever the content: encryption cannot be turned off again.
                    self.encrypted = True
                case "m.room.tombstone", "" if isinstance(content.get("replacement_room"), str):
                    self.replaced_ms, self.successor = event["origin_server_ts"], content["replacement_room"]
        return bool(state)

    @property
    def members(self) -> set[str]:
        """Everyone who can read it, or could by accepting an invitation."""
        return {user for user, membership in self.memberships.items() if membership in ("join", "invite")}

    def is_private_to(self, person: str) -> bool:
        return self.members <= {self.bot, person}

    def reaches(self, person: str, *, shared: bool = False) -> bool:
        """Whether the person would see a message here and, unless it is `shared`, nobody else would."""
        both_joined = self.memberships.get(person) == self.memberships.get(self.bot) == "join"
        # Clients hide an upgraded room, although sending to it may still succeed.
        return both_joined and self.successor is None and (shared or self.is_private_to(person))


def direct_room(rooms: Iterable[Room], person: str) -> Room | None:
    private = (room for room in rooms if room.reaches(person))
    return max(private, key=lambda room: (room.created_ms, room.id), default=None)


class Rooms:
    def __init__(self, bot: str, people: Collection[str]) -> None:
        self.bot = bot
        self.people = frozenset(people) - {bot}
        self.joined: dict[str, Room] = {}
        self.invitations: dict[str, str] = {}
        """Who invited the bot, by room. A stranger's is kept, unanswered, in case they are configured later."""
        self._by_person: dict[str, list[Room]] = {}

    def apply(self, update: Json) -> bool:
        """Take in the `rooms` of a sync, and say whether any room's state changed."""
        changed = bool(update.get("leave") or update.get("invite"))
        for room_id in update.get("leave", {}):
            self.joined.pop(room_id, None)
            self.invitations.pop(room_id, None)
        for room_id, invited in update.get("invite", {}).items():
            self.joined.pop(room_id, None)
            self._note_invitation(room_id, self._inviter(invited))
        for room_id, news in update.get("join", {}).items():
            self.invitations.pop(room_id, None)
            room = self.joined.setdefault(room_id, Room(room_id, self.bot))
            changed |= room.apply(news.get("state", {}).get("events", []) + news.get("timeline", {}).get("events", []))
        if changed:
            self._index()
        return changed

    def of(self, person: str) -> list[Room]:
        """The bot's rooms that the person is in, was in, or was meant to be in."""
        return self._by_person.get(person, [])

    def direct(self, person: str) -> Room | None:
        return direct_room(self.of(person), person)

    def latest(self, room_id: str) -> Room | None:
        """That room or, after upgrades, what it has become; None if the bot is not in it."""
        room = self.joined.get(room_id)
        for _ in self.joined:  # Bounded, since upgrades can be made to form a circle.
            if room is None or room.successor is None:
                break
            room = self.joined.get(room.successor)
        return room

    def _note_invitation(self, room_id: str, inviter: str) -> None:
        self.invitations[room_id] = inviter
        from_strangers = [room_id for room_id, inviter in self.invitations.items() if inviter not in self.people]
        for oldest in from_strangers[:-STRANGERS_INVITATIONS]:
            del self.invitations[oldest]

    def _inviter(self, invited: Json) -> str:
        for event in reversed(invited.get("invite_state", {}).get("events", [])):
            if (event.get("type"), event.get("state_key")) == ("m.room.member", self.bot):
                return str(event.get("sender"))
        return ""

    def _index(self) -> None:
        self._by_person = {person: [] for person in self.people}
        for room in self.joined.values():
            for person in self.people.intersection([*room.memberships, room.opened_for]):
                self._by_person[person].append(room)
