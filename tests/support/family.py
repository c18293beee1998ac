"""Three people, who accept each other's reminders unless a test says otherwise."""

from tests.support.world import ANN, BOB, SHARED_ROOM

CLEO = "@cleo:example.org"
IN_THE_ROOM = {"room_id": SHARED_ROOM, "direct": False, "mentioned": True}


def family(**ann):
    """The config's `users`."""
    everyone = (ANN, BOB, CLEO)
    usual = {"enabled": True, "timezone": "Europe/Berlin"}
    users = {user: usual | {"reminders_from": [one for one in everyone if one != user]} for user in everyone}
    return users | {ANN: users[ANN] | ann}


def seen_by(world, user, since=0):
    """In their direct room."""
    return "\n".join(one.text for one in world.shown[since:] if one.user == user and not one.post.shared)


def rung_for(world, user):
    return [one for one in world.rung if one.user == user]
