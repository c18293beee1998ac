from bot.base.transport import Said, Unreadable
from tests.support.world import ANN, BOB, SHARED_ROOM

IN_SHARED = {"room_id": SHARED_ROOM, "direct": False}


async def test_ordinary_chat_changes_nothing_and_is_always_answered(world):
    answers = [await world.say(text) for text in ("the weather is lovely", "my cat is asleep", "what a match")]
    assert [bool(answer) for answer in answers] == [True, True, True]
    assert await world.rows("SELECT * FROM changes") == []


async def test_a_guess_changes_nothing_until_yes_and_lapses_with_the_next_message(world):
    assert await world.say("mute the frobnicator") == (
        "I haven't had anything about “frobnicator” yet. Shall I mute anything that mentions “frobnicator”?"
    )
    await world.say("settings")
    await world.say("yes")
    assert await world.rows("SELECT * FROM preferences") == []
    await world.say("mute the frobnicator")
    assert "I'll mute anything that mentions “frobnicator”." in await world.say("yes")


async def test_it_answers_in_the_language_it_was_addressed_in_and_keeps_to_it(world):
    assert (await world.say("тихий режим")).startswith("Договорились: молчать до завтра, 10:00.")
    await world.offer("Smoke", benefit="critical")
    assert "сегодня в 11:00" in await world.react(world.last, "⏰")


async def test_an_event_is_handled_once_also_after_a_restart(world):
    await world.say("you ping me too much", event_id="$once")
    await world.restart()
    assert await world.say("you ping me too much", event_id="$once") == ""
    assert "At most 2" in await world.say("settings")


async def test_a_stranger_gets_no_answer_and_an_echo_does_nothing(world):
    assert await world.say("help", user="@stranger:example.org") == ""
    assert "nothing has changed" in await world.say(await world.say("help"))
    assert await world.rows("SELECT * FROM changes") == []


async def test_only_a_rate_that_no_person_reaches_stops_the_answers(world):
    answers = [await world.say(f"blorp number {number}") for number in range(105)]
    assert [bool(answer) for answer in answers] == [True] * 100 + [False] * 5
    assert "Got it" in await world.say("remind me at 18:00 to call Sam")
    await world.wait(minutes=11)
    assert await world.say("blorp")


async def test_a_long_message_is_never_a_command(world):
    await world.say("remind me at 11 to " + "call Sam " * 120)
    assert await world.rows("SELECT * FROM reminders") == []


async def test_an_edit_replaces_what_the_message_did(world):
    await world.say("remind me at 15:00 to call Sam", event_id="$typed")
    await world.say("remind me at 16:00 to call Sam", replaces="$typed")
    await world.say("remind me at 17:00 to call Sam", replaces="$typed", user=BOB)
    await world.until("18:00")
    assert world.nudges == [("16:00", "⏰ call Sam")]


async def test_editing_a_typo_into_a_command_runs_it_once(world):
    await world.say("xyzzy me at 15:00 to call Sam", event_id="$typed")
    await world.say("remind me at 15:00 to call Sam", replaces="$typed")
    assert await world.say("Remind me at 15:00 to call Sam", replaces="$typed") == ""
    await world.until("18:00")
    assert world.nudges == [("15:00", "⏰ call Sam")]


async def test_in_a_shared_room_it_answers_only_when_addressed_and_shows_nothing_private(world):
    await world.offer("A private tip", benefit="low")
    assert await world.say("what did I miss?", **IN_SHARED) == ""
    await world.say("what did I miss?", mentioned=True, **IN_SHARED)
    assert [(one.room_id == SHARED_ROOM, "private" in one.text) for one in world.shown] == [
        (False, True),
        (True, False),
    ]


async def test_a_reminder_set_in_a_shared_room_comes_there(world):
    await world.say("remind me at 11 to take the bins out", mentioned=True, **IN_SHARED)
    await world.until("11:00")
    assert (world.last.room_id, world.last.user, world.last.rings) == (SHARED_ROOM, ANN, True)


async def test_an_undecryptable_message_gets_one_answer_and_is_handled_if_its_key_comes(world):
    event = {
        "event_id": "$locked",
        "room_id": "!direct-ann:example.org",
        "sender": ANN,
        "at": world.now,
        "direct": True,
    }
    assert "couldn't decrypt" in await world.hear(Unreadable(**event))
    assert await world.hear(Unreadable(**event)) == ""
    assert "keep quiet until" in await world.hear(Said(text="quiet mode", **event))


async def test_one_tap_puts_reactions_under_a_nudge_and_can_be_switched_off(make_world):
    for one_tap, expected in [(True, ["👍", "👎", "⏰"]), (False, [])]:
        world = await make_world(ann={"one_tap": one_tap})
        await world.offer("Parcel")
        assert world.last.reactions == expected


async def test_a_huge_text_is_shortened_and_says_how_much_was_left_out(world):
    for text in ("x" * 200_000, "🎉" * 30_000):
        await world.offer(text, benefit="critical")
        kept = world.last.text.count(text[0])
        assert f"({len(text) - kept:,} more characters left out)" in world.last.text
        assert len(world.last.text.encode()) < 22_000


async def test_hello_gets_a_hello(world):
    assert (await world.say("Hi!")).startswith("Hi!")
    assert (await world.say("привет")).startswith("Привет!")


async def test_what_was_begun_in_private_is_not_finished_in_a_shared_room(world):
    await world.say("add task: buy the engagement ring")
    await world.say("my tasks")
    await world.say("remind me to call the clinic")
    for text in ("at 18:00", "done", "done 1"):
        await world.say(text, mentioned=True, **IN_SHARED)
    await world.until("19:00")
    assert not [
        one.text
        for one in world.shown
        if one.room_id == SHARED_ROOM and ("ring" in one.text.split() or "clinic" in one.text)
    ]
    assert "engagement ring" in await world.say("my tasks")


async def test_a_command_may_quote_a_nudge(world):
    await world.offer("Renew the TLS certificate on the NAS")
    assert "Got it" in await world.say("remind me tomorrow at 9 to Renew the TLS certificate on the NAS")
