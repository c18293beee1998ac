"""Exporting, and being forgotten."""

import asyncio
import json
import stat

import pytest

from bot.base.transport import Reachable
from bot.store import erasure
from bot.store.engine import scrub
from bot.store.engine.database import read_database
from tests.bot.features.drafting.stand_in import HANG, composing, serving
from tests.support.world import ANN, BOB

# Tables that say nothing of any person. A new table must either belong here or be found by the erasure.
IMPERSONAL = {"vault", "usage_readings", "event_serials", "watched_sources"}


async def live(world, user, word):
    """Leaves the word in every kind of place."""
    other = "Bob" if user == ANN else "Ann"
    await world.say(f"{other} may send me reminders", user=user)
    for text in (
        f"remember: my safe word is {word}",
        f"remember: My safe word is {word}!",
        f"I'm allergic to {word}",
        "reflect now",
        f"my favourite animal is the {word}",
        f"remind me on Friday at 9 to buy {word}",
        f"add task: sell {word}",
        f"track habit: {word}",
        "mood 2/5",
        f"remember: the {word} is gone",
        f"forget that the {word} is gone",
        "two a day at most",
    ):
        await world.say(text, user=user)
    await world.offer(f"The {word} is burning", benefit="critical", topic=word, user=user)
    alarm = world.last
    await world.say(f"look at the {word} news", user=user, reply_to=alarm)
    await world.say("thanks", user=user, reply_to=alarm)
    await world.offer(f"The {word} is dull", benefit="low", user=user)
    await world.act(composing(f"You have “{word}” at 14:00. Want a reminder?", (word, "14:00")), user=user)


@pytest.fixture
async def lived(make_world):
    async with serving("A draft that leaves the word out.") as (_, model):
        world = await make_world(model=model)
        await live(world, BOB, "wombat")
        await live(world, ANN, "quokka")
        yield world


async def everything_of(world, user):
    return await world.app.people.database.transact(lambda tx: erasure.everything_of(tx, user))


async def forget(world):
    await world.say("forget me")
    goodbye = await world.say("yes")
    await world.read()
    await world.wait(seconds=5)
    return goodbye


def on_disk(world):
    return b"".join(file.read_bytes() for file in world.config.data_dir.rglob("*") if file.is_file()).lower()


async def test_the_export_is_one_private_file_with_everything_of_theirs_and_nothing_else(lived):
    await lived.say("export my data")
    file = lived.last.post.file
    tables = json.loads(file.read_bytes())["tables"]
    assert {"memories", "edits", "reminders", "tasks", "decisions", "answers", "drafts", "moods"} <= set(tables)
    assert "my safe word is quokka" in [row["text"] for row in tables["memories"]]
    assert "wombat" not in file.read_text()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert file.name in lived.last.text
    await lived.restart(back_at="2027-03-08 11:00")
    assert not file.exists()


async def test_forget_me_leaves_nothing_on_disk_and_changes_nobody_else(lived):
    bobs = await everything_of(lived, BOB)
    await lived.say("remind Bob on Friday at 10 to feed the quokka")
    assert await everything_of(lived, BOB) != bobs
    await lived.say("export my data")
    assert b"quokka" in on_disk(lived)
    goodbye = await forget(lived)
    assert "all erased" in goodbye
    assert await everything_of(lived, ANN) == {}
    assert await everything_of(lived, BOB) == bobs
    # Bob's own setting, that Ann may send him reminders, is his.
    left = on_disk(lived).replace(f'["{ANN}"]'.encode(), b"")
    assert [word for word in (b"quokka", b"uokk", ANN.encode(), b"direct-ann", b"all erased") if word in left] == []
    assert "wombat" in await lived.say("find safe word", user=BOB)


async def test_every_table_is_either_erased_or_impersonal(world):
    async def unclaimed(tx):
        tables = await tx.all("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
        names = {row["name"] for row in tables if not row["name"].startswith("memory_index")}
        return names - {table async for table, _ in scrub.personal_tables(tx)}

    assert await world.app.people.database.transact(unclaimed) <= IMPERSONAL


async def test_nothing_is_erased_without_a_yes_to_that_very_question(world):
    await world.say("remember: the gate code is 4711")
    for answers in (["no"], ["settings", "yes"], ["I'm vegan", "yes"]):
        await world.say("forget me")
        for answer in answers:
            await world.say(answer)
        assert "4711" in await world.say("find gate")


async def test_afterwards_the_bot_does_not_write_first_until_they_opt_in(world):
    await forget(world)
    shown = len(world.shown)
    await world.restart()
    await world.hear(Reachable(sender=ANN))
    assert (await world.offer("Fire", benefit="critical"))["reason"] == "not_opted_in"
    await world.wait(days=2)
    assert len(world.shown) == shown
    await world.say("start")
    await world.restart()
    assert (await world.offer("Flood", benefit="critical"))["verdict"] == "fire"
    assert await world.rows("SELECT 1 FROM vault WHERE name LIKE 'forgotten%'") == []


async def test_the_goodbye_outlasts_an_outage_and_a_restart_and_is_then_erased_too(world):
    await world.say("forget me")
    world.rooms.healthy = False
    await world.say("yes")
    await world.wait(seconds=20)
    await world.restart()
    world.rooms.healthy = True
    await world.wait(minutes=2)
    assert "all erased" in world.last.text
    assert await everything_of(world, ANN) == {}


async def test_a_reader_of_the_database_only_delays_the_wiping(world):
    await world.say("remember: my safe word is quokka")
    async with read_database(world.config.data_dir) as view:
        await view.all("SELECT * FROM memories")
        await forget(world)
    await world.wait(minutes=3)
    assert b"quokka" not in on_disk(world)


async def test_a_draft_under_way_is_neither_sent_nor_stored_after_forget_me(make_world):
    async with serving(HANG) as (stand_in, model):
        world = await make_world(model=model | {"timeout": "60s"})
        await world.say("forget me")
        question = world.last
        await world.app.people.act(ANN, composing())
        await stand_in.asked.wait()
        async with asyncio.timeout(20):
            await world.say("yes", reply_to=question)
        await world.wait(seconds=5)
    assert world.nudges == []
    assert await everything_of(world, ANN) == {}
