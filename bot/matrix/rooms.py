"""What the bot knows of each room, and which room is whose. No I/O."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from bot.matrix.server import Json

STRANGERS_INVITATIONS = 20

MEGOLM = "m.megolm.v1.aes-sha2"
STATE_TYPES = ["m.room.create", "m.room.member", "m.room.encryption", "m.room.tombstone"]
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
    members: set[str] = field(default_factory=set)
    """Everyone who can read it, or could by accepting an invitation."""

    def apply(self, events: Iterable[Json]) -> set[str]:
        """Take in the state events among these, and say whose direct room that may have changed."""
        state = [event for event in events if "state_key" in event]
        concerned = self._owners()
        for event in state:
            content = event["content"]
            match event["type"], event["state_key"]:
                case "m.room.member", user:
                    concerned.add(user)
                    self.memberships[user] = membership = content.get("membership")
                    (self.members.add if membership in ("join", "invite") else self.members.discard)(user)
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
        return concerned | self._owners() if state else set()

    def _owners(self) -> set[str]:
        """Those whose direct room it is, or is meant to be."""
        return (self.members if len(self.members) <= 2 else set()) | ({self.opened_for} if self.opened_for else set())

    def is_private_to(self, person: str) -> bool:
        return self.members <= {self.bot, person}

    def reaches(self, person: str, *, shared: bool = False) -> bool:
        """Whether the person would see a message here and, unless it is `shared`, nobody else would."""
        both_joined = self.memberships.get(person) == self.memberships.get(self.bot) == "join"
        # Clients hide an upgraded room, although sending to it may still succeed.
        return both_joined and self.successor is None and (shared or self.is_private_to(person))


class Rooms:
    """A sync costs time for what it brings, however many rooms and people there are."""

    def __init__(self, bot: str, people: Collection[str]) -> None:
        self.bot = bot
        self.people = frozenset(people) - {bot}
        self.joined: dict[str, Room] = {}
        self.invitations: dict[str, str] = {}
        """Who invited the bot, by room. A stranger's is kept, unanswered, in case they are configured later."""
        self.are_known = False
        """A sync has shown the state of them all, so that later ones need show only what changed."""
        self._by_person: defaultdict[str, set[str]] = defaultdict(set)
        """IDs of the rooms that each has had to do with. Some may be gone."""

    def forget(self) -> None:
        self.joined.clear()
        self.are_known = False

    def apply(self, update: Json) -> set[str]:
        """Take in the `rooms` of a sync, and say whose direct room or invitations may have changed."""
        concerned: set[str] = set()
        for room_id in [*update.get("leave", {}), *update.get("invite", {})]:
            concerned.add(self.invitations.pop(room_id, ""))
            if room := self.joined.pop(room_id, None):
                concerned.update(room.memberships)
        if invited := {room_id: self._inviter(news) for room_id, news in update.get("invite", {}).items()}:
            self.note_invitations(invited)
            concerned.update(invited.values())
        for room_id, news in update.get("join", {}).items():
            concerned.add(self.invitations.pop(room_id, ""))
            room = self.joined.setdefault(room_id, Room(room_id, self.bot))
            events = news.get("state", {}).get("events", []) + news.get("timeline", {}).get("events", [])
            for person in room.apply(events) & self.people:
                self._by_person[person].add(room_id)
                concerned.add(person)
        self.are_known = True
        return concerned & self.people

    def note_invitations(self, inviters: dict[str, str]) -> None:
        self.invitations |= inviters
        for room_id, inviter in inviters.items():
            if inviter in self.people:
                self._by_person[inviter].add(room_id)
        from_strangers = [room_id for room_id, inviter in self.invitations.items() if inviter not in self.people]
        for oldest in from_strangers[:-STRANGERS_INVITATIONS]:
            del self.invitations[oldest]

    def invited_by(self, person: str) -> list[str]:
        return [room_id for room_id in self._by_person[person] if self.invitations.get(room_id) == person]

    def of(self, person: str) -> list[Room]:
        """The bot's rooms that the person is in, was in, or was meant to be in."""
        return [self.joined[room_id] for room_id in self._by_person[person] if room_id in self.joined]

    def direct(self, person: str) -> Room | None:
        private = (room for room in self.of(person) if room.reaches(person))
        return max(private, key=lambda room: (room.created_ms, room.id), default=None)

    def latest(self, room_id: str) -> Room | None:
        """That room or, after upgrades, what it has become; None if the bot is not in it."""
        room = self.joined.get(room_id)
        for _ in self.joined:  # Bounded, since upgrades can be made to form a circle.
            if room is None or room.successor is None:
                break
            room = self.joined.get(room.successor)
        return room

    def _inviter(self, invited: Json) -> str:
        for event in reversed(invited.get("invite_state", {}).get("events", [])):
            if (event.get("type"), event.get("state_key")) == ("m.room.member", self.bot):
                return str(event.get("sender"))
        return ""
