"""Which commands, said in a shared room, are about that room's rules and not the speaker's."""

import re
from functools import cache

from bot.base.transport import RoomEvent, Said
from bot.config.rules import ONLY_FOR_PEOPLE
from bot.core.people import Person
from bot.language.files import catalogue, language_codes
from bot.store import changes, rooms
from commands.parser import settings_asked_about
from commands.types import BUILT_IN_TOPICS, RULE, Command, Named, Revoke

_OF_RULES = {"rule", "change_rule", "drop_rule", "show_rules", "mute", "unmute", "always", "emergency"}
_OF_QUIET = {"quiet", "urgent_only", "quiet_hours", "quiet_hours_off", "resume", "normal"}
_ASKED_OF_A_ROOM = {"rules", "muted", "quiet", "quiet_hours", "urgent_only"}


async def is_for_the_room(speaker: Person, event: RoomEvent, command: Command) -> bool:
    if event.direct:
        return False
    if command.intent == "undo":
        return not await _has_own_to_undo(speaker, event.room_id)
    if command.intent == "settings":
        asked = settings_asked_about(without_the_place(event.text) if isinstance(event, Said) else "", ())
        return bool(asked.settings) and _ASKED_OF_A_ROOM.issuperset(asked.settings) and not asked.topics
    if isinstance(command, Revoke):
        return any(thing.kind == RULE for thing in command.things)
    fields = dict(command)
    hows = fields.get("hows") or [fields.get("how")]
    names = [*fields.get("what", ()), *fields.get("of", ())]
    is_personal = all(how in ONLY_FOR_PEOPLE for how in hows) or fields.get("topic") in BUILT_IN_TOPICS
    return command.intent in _OF_RULES | _OF_QUIET and not is_personal and not any(map(_is_personal, names))


def without_the_place(text: str) -> str:
    """A rule is for the room that it is said in, so "in this room" adds nothing, and its "this" is no message."""
    return _places().sub("", text).strip()


@cache
def _places() -> re.Pattern[str]:
    phrases = (phrase for code in language_codes() for phrase in catalogue(code)["rooms.places"])
    return re.compile(rf"\s*\b(?:{'|'.join(map(re.escape, phrases))})\b", re.IGNORECASE)


def _is_personal(named: Named) -> bool:
    """Briefings, mail and calendars never come to a room, so a wish about them can only be the speaker's."""
    return named.topic in BUILT_IN_TOPICS or named.kind in ("mail", "sender", "calendar", "reminder")


async def _has_own_to_undo(speaker: Person, room_id: str) -> bool:
    """They did something of their own here, such as setting a reminder, after the room's last change."""
    own = await changes.latest_undoable(speaker.tx, speaker.id, 1)
    shared = await changes.latest_undoable(speaker.tx, room_id, 1)
    if not own or (shared and shared[0].id > own[0].id):
        return False
    return await rooms.has_answer_to(speaker.tx, room_id, speaker.id, own[0].cause)
