"""Which commands, said in a shared room, are about that room's rules and not the speaker's."""

from bot.config.rules import ONLY_FOR_PEOPLE
from bot.core.people import Person
from bot.store import changes, rooms
from commands.types import BUILT_IN_TOPICS, RULE, Command, Named, Revoke

_OF_RULES = {"rule", "change_rule", "drop_rule", "show_rules", "mute", "unmute", "always", "emergency"}
_OF_QUIET = {"quiet", "urgent_only", "quiet_hours", "quiet_hours_off", "resume", "normal"}


async def is_for_the_room(speaker: Person, room_id: str, command: Command) -> bool:
    if command.intent == "undo":
        return not await _has_own_to_undo(speaker, room_id)
    if isinstance(command, Revoke):
        return any(thing.kind == RULE for thing in command.things)
    fields = dict(command)
    hows = fields.get("hows") or [fields.get("how")]
    names = [*fields.get("what", ()), *fields.get("of", ())]
    is_personal = all(how in ONLY_FOR_PEOPLE for how in hows) or fields.get("topic") in BUILT_IN_TOPICS
    return command.intent in _OF_RULES | _OF_QUIET and not is_personal and not any(map(_is_personal, names))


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
