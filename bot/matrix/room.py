"""What the bot knows of one room. No I/O."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.matrix.server import Json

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
