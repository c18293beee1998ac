import json

import pytest

from bot.features.memory.privacy import file_of
from bot.features.tasks.lists import entries, reading, sharing
from tests.support.world import ANN, BOB, SHARED_ROOM

CY = "@cy:example.org"


@pytest.fixture
async def home(make_world):
    """Cy accepts nobody's reminders."""
    usual = {"enabled": True, "timezone": "Europe/Berlin"}
    users = {ANN: usual | {"reminders_from": [BOB]}, BOB: usual | {"reminders_from": [ANN]}, CY: usual}
    return await make_world(users=users)


async def in_the_room(world, text, user=ANN):
    """What the room then sees."""
    before = len(world.rooms.posts)
    await world.say(text, user, room_id=SHARED_ROOM, direct=False, mentioned=True)
    return "\n".join(post.text for _, post in world.rooms.posts[before:] if post.room_id == SHARED_ROOM)


async def on_the_list(world, user=ANN, name="the shopping list"):
    lines = (await world.say(f"show {name}", user)).splitlines()
    return [line.partition(". ")[2] for line in lines if line[0].isdigit()]


async def test_a_list_is_kept_by_talking_and_numbers_stay_as_they_were_shown(world):
    for text in ("milk eggs bread on shopping", "and coffee", "+ milk"):
        await world.say(text)
    assert await on_the_list(world) == ["milk", "eggs", "bread", "coffee"]
    await world.say("got 1")
    await world.restart()
    await world.say("got 3")
    assert await on_the_list(world) == ["eggs", "coffee"]


async def test_entries_are_no_tasks_and_never_come_back(world):
    await world.say("add milk to the shopping list")
    assert "milk" not in await world.say("my tasks")
    await world.say("add eggs to the shopping list")
    await world.say("got eggs")
    before = len(world.shown)
    await world.wait(days=15)
    assert [one.text for one in world.shown[before:] if "milk" in one.text or "eggs" in one.text] == []


@pytest.mark.parametrize(
    "text",
    ["add tea", "got milk", "remove eggs", "got everything but the eggs", "clear it", "delete the shopping list"],
)
async def test_a_change_can_be_undone(world, text):
    await world.say("add milk and eggs to the shopping list")
    await world.say(text)
    assert await on_the_list(world) != ["milk", "eggs"]
    await world.say("undo")
    assert await on_the_list(world) == ["milk", "eggs"]


async def test_what_fits_no_entry_or_several_is_said_and_left(world):
    await world.say("add oat milk, soy milk and eggs to the shopping list")
    assert "fits several" in await world.say("got the milk")
    assert "changed nothing" in await world.say("got everything except the rice")
    assert "Not on your private shopping list: rice" in await world.say("got eggs and rice")
    assert await on_the_list(world) == ["oat milk", "soy milk"]


async def test_a_guess_changes_nothing_until_a_yes(world):
    assert "“tomorrow”" in await world.say("add rice to the shopping list tomorrow")
    assert await world.rows("SELECT * FROM tasks") == []
    await world.say("yes")
    assert await on_the_list(world) == ["rice"]


async def test_the_question_of_what_to_add_takes_bare_words(world):
    await world.say("start a garden list")
    await world.say("seeds and gloves")
    assert await on_the_list(world, name="the garden list") == ["seeds", "gloves"]


async def test_reminders_and_tasks_keep_their_words(world):
    await world.say("add milk to the shopping list and remind me at 11am to buy milk")
    await world.say("add eggs to my tasks")
    await world.until("11:01")
    await world.say("got the milk")
    assert (await on_the_list(world), "eggs" in await world.say("my tasks")) == (["milk"], True)
    assert "buy milk" in world.rung[-1].text


async def test_a_plain_command_is_not_read_for_lists(world, monkeypatch):
    monkeypatch.delattr(reading, "read_lists")
    assert "quiet" in await world.say("quiet mode")


async def test_a_private_list_is_nobody_elses(home):
    await home.say("add a ring to the shopping list")
    for text in ("shopping list?", "what's on Ann's shopping list", "clear Ann's shopping list", "my lists"):
        assert "ring" not in await home.say(text, BOB) + await in_the_room(home, text, BOB)
    assert "hasn't shared" in await home.say("add tea to Ann's shopping list", BOB)
    for text in (
        "shopping list?",
        "my lists",
        "add tea to my shopping list",
        "got tea",
        "share the shopping list with Cy",
    ):
        assert await in_the_room(home, text) == "I've answered in our direct chat."
    assert await on_the_list(home) == ["ring"]


async def test_sharing_needs_leave_and_only_the_owner_changes_it(home):
    await home.say("add milk to the shopping list")
    answer = await home.say("share it with Bob and Cy")
    assert "is shared with Bob." in answer
    assert "haven't shared it with Cy" in answer
    await home.say("добавь хлеб в покупки", BOB)
    assert (await on_the_list(home), await on_the_list(home, CY)) == (["milk", "хлеб"], [])
    assert "only its owner" in await home.say("stop sharing the shopping list", BOB)
    assert "milk" not in await in_the_room(home, "shopping list?", BOB)
    await home.say("stop sharing the shopping list")
    assert "nothing has changed" in await home.say("undo", BOB)
    assert (await on_the_list(home), await on_the_list(home, BOB)) == (["milk", "хлеб"], [])


async def test_a_list_begun_in_the_room_is_the_households_beside_a_private_one(home):
    await home.say("add a ring to the shopping list")
    answer = await in_the_room(home, "add milk to the shopping list")
    assert ("household's, shared with Bob." in answer, "private" in answer) == (True, False)
    assert "1. milk" in await in_the_room(home, "shopping list?", BOB)
    assert await on_the_list(home, name="my shopping list") == ["ring"]
    assert await on_the_list(home, name="our shopping list") == ["milk"]


async def test_undoing_a_new_list_keeps_what_another_has_added(home):
    await home.say("add milk to our shopping list")
    await home.say("add tea to the shopping list", BOB)
    await home.say("undo")
    assert await on_the_list(home, BOB) == ["tea"]


async def test_export_and_forget_me_cover_lists(home):
    await home.say("add milk to our shopping list")
    for text in ("add anchovies to the shopping list", "add socks to the packing list", "export my data"):
        await home.say(text, BOB)
    tables = json.loads(file_of(home.config, BOB).read_text())["tables"]
    assert ([one["name"] for one in tables["lists"]], len(tables["tasks"])) == (["packing"], 2)
    await home.say("forget me", BOB)
    await home.say("yes", BOB)
    assert await on_the_list(home) == ["milk"]
    assert (len(await home.rows("SELECT * FROM tasks")), len(await home.rows("SELECT * FROM lists"))) == (1, 1)


async def test_the_limits_are_stated_and_nothing_is_half_done(world, monkeypatch):
    monkeypatch.setattr(entries, "MOST_ENTRIES", 2)
    monkeypatch.setattr(sharing, "MOST_LISTS", 1)
    await world.say("add milk to the shopping list")
    assert "2 entries at most" in await world.say("add tea and rice to the shopping list")
    assert "the most that I keep" in await world.say("add socks to the packing list")
    assert await on_the_list(world) == ["milk"]
