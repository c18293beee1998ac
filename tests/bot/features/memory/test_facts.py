import pytest

from bot.store import memories
from tests.support.world import ANN, BOB, SHARED_ROOM

CODE = "the gate code is 4711"


async def birthdays(world):
    found = await world.act(lambda person: memories.birthdays(person.tx, ANN))
    return [(one.person, one.month, one.day) for one in found]


async def test_a_fact_survives_a_restart_and_is_only_its_owners(world):
    assert CODE in await world.say(f"remember: {CODE}")
    assert "already" in await world.say("remember: The Gate Code is 4711")
    await world.restart()
    assert f"1. {CODE}\nTo drop" in await world.say("what do you know about me?")
    assert CODE in await world.say("find gate")
    assert CODE not in await world.say("find gate", user=BOB) + await world.say("what do you know about me?", user=BOB)


async def test_memory_never_appears_in_a_shared_room(world):
    await world.say(f"remember: {CODE}")
    for text in ("what do you know about me?", "find gate", "reflect now", "export my data", "forget the gate code"):
        await world.say(text, room_id=SHARED_ROOM, direct=False, mentioned=True)
    assert {one.text for one in world.shown if one.room_id == SHARED_ROOM} == {"I've answered in our direct chat."}


@pytest.mark.parametrize(
    ("fact", "search"),
    [
        ("my spare keys are with Zoë", "search my memory for KEY zoe"),
        ("my passport is in the drawer", "search my memory for pasport"),
        ("ключи от дачи лежат у Алёны", "найди алена ключ"),
        ('the "NOT" gate (x*) is OR owner:1', 'search my memory for "NOT" gate (x* OR owner:'),
    ],
)
async def test_a_search_takes_words_as_people_type_them(world, fact, search):
    await world.say("remember: nothing to do with it")
    await world.say(f"remember: {fact}")
    assert (await world.say(search)).endswith(f":\n• {fact}")


async def test_forgetting_is_at_once_and_can_be_undone_for_a_day(world):
    await world.say(f"remember: {CODE}")
    assert "Forgotten" in await world.say("forget the gate code")
    assert CODE not in await world.say("find gate")
    await world.say("undo")
    assert CODE in await world.say("find gate")
    await world.say("forget the gate code")
    await world.wait(hours=25)
    assert await world.rows("SELECT 1 FROM memories UNION ALL SELECT 1 FROM memory_index") == []
    await world.say("undo")
    assert "for good" in await world.say("yes")


async def test_when_several_facts_fit_none_is_forgotten_by_a_guess(world):
    await world.say(f"remember: {CODE}")
    await world.say("remember: the bike code is 12")
    listed = await world.say("forget the code")
    number = next(line[0] for line in listed.splitlines() if "bike" in line)
    await world.say(f"forget {number}")
    known = await world.say("what do you know about me?")
    assert CODE in known
    assert "bike" not in known


async def test_a_new_birthday_corrects_the_old_and_undo_restores_it(world):
    await world.say("remember that Sam's birthday is on 3 May")
    await world.say("remember that Sam's birthday is on 2 March")
    assert await birthdays(world) == [("Sam", 3, 2)]
    await world.say("undo")
    assert await birthdays(world) == [("Sam", 5, 3)]


async def test_editing_the_message_replaces_the_fact(world):
    await world.say("remember: the gate code is 4712")
    await world.say(f"remember: {CODE}", replaces=world.last_event_id)
    assert (await world.say("find gate")).endswith(f":\n• {CODE}")


async def test_past_the_limit_a_fact_is_refused(world, monkeypatch):
    monkeypatch.setattr("bot.features.memory.service.MOST_KEPT", 1)
    await world.say(f"remember: {CODE}")
    assert "can't keep more" in await world.say("remember: the bike code is 12")
