from bot.matrix.rooms import STRANGERS_INVITATIONS, Rooms

BOT, ANN, BOB = "@bot:example.org", "@ann:example.org", "@bob:example.org"


def state(kind, content, key="", sender=ANN, at_ms=0):
    return {"type": kind, "state_key": key, "content": content, "sender": sender, "origin_server_ts": at_ms}


def member(user, membership, sender=ANN):
    return state("m.room.member", {"membership": membership}, user, sender)


def joined(room_id, *events, created_ms=0):
    start = [state("m.room.create", {}, at_ms=created_ms), member(ANN, "join"), member(BOT, "join")]
    return {"join": {room_id: {"state": {"events": start}, "timeline": {"events": list(events)}}}}


def rooms_after(*updates):
    rooms = Rooms(BOT, [ANN])
    for update in updates:
        rooms.apply(update)
    return rooms


def test_the_direct_room_is_the_newest_that_nobody_else_is_in_or_invited_to():
    rooms = rooms_after(
        joined("!guest", member(BOB, "invite"), created_ms=4),
        joined("!left", member(ANN, "leave"), created_ms=3),
        joined("!guest-gone", member(BOB, "join"), member(BOB, "leave"), created_ms=2),
        joined("!oldest", created_ms=1),
    )
    assert rooms.direct(ANN).id == "!guest-gone"
    rooms.apply({"leave": {"!guest-gone": {}}})
    assert rooms.direct(ANN).id == "!oldest"


def test_encryption_cannot_be_turned_off_or_on_by_a_lookalike():
    on, off = state("m.room.encryption", {"algorithm": "m.megolm.v1.aes-sha2"}), state("m.room.encryption", {})
    assert rooms_after(joined("!a", on, off)).direct(ANN).encrypted
    assert not rooms_after(joined("!a", {"type": "m.room.encryption", "content": {}})).direct(ANN).encrypted


def test_upgrades_are_followed_and_a_circle_of_them_leads_nowhere():
    def upgraded(old, new):
        return joined(old, state("m.room.tombstone", {"replacement_room": new}))

    assert rooms_after(upgraded("!a", "!b"), upgraded("!b", "!c"), joined("!c")).latest("!a").id == "!c"
    assert rooms_after(upgraded("!a", "!b")).latest("!a") is None
    assert not rooms_after(upgraded("!a", "!b"), upgraded("!b", "!a")).latest("!a").reaches(ANN)


def test_a_flood_of_strangers_invitations_does_not_push_out_a_persons():
    def invitation(room_id, sender):
        return {"invite": {room_id: {"invite_state": {"events": [member(BOT, "invite", sender)]}}}}

    rooms = rooms_after(invitation("!anns", ANN), *(invitation(f"!{number}", BOB) for number in range(100)))
    assert rooms.invitations["!anns"] == ANN
    assert len(rooms.invitations) == STRANGERS_INVITATIONS + 1


def test_a_sync_names_only_those_whose_direct_room_it_may_have_changed():
    def news(room_id, *events):
        return {"join": {room_id: {"timeline": {"events": list(events)}}}}

    crowd = [f"@{number}:example.org" for number in range(50)]
    rooms = Rooms(BOT, [ANN, BOB, *crowd])
    assert rooms.apply(joined("!anns")) == {ANN}
    rooms.apply(joined("!hall", *(member(person, "join") for person in crowd)))

    assert rooms.apply(news("!anns", {"type": "m.room.message"})) == set()
    assert rooms.apply(news("!hall", member(BOB, "join"))) == {BOB}
    assert rooms.apply(news("!anns", member("@guest:example.org", "invite"))) == {ANN}
    assert rooms.apply(news("!anns", member("@guest:example.org", "leave"))) == {ANN}
    assert rooms.apply({"leave": {"!anns": {}}}) == {ANN}
