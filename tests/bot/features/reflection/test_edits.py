import pytest

from bot.store import memories
from bot.store.engine import search
from tests.support.world import ANN


async def known(world):
    return [(one.text, one.tag, one.person) for one in await world.act(lambda person: memories.of(person.tx, ANN))]


async def revoke(world, words):
    listed = await world.say("recent edits")
    return await world.say(f"revoke {next(line[0] for line in listed.splitlines() if words in line)}")


@pytest.mark.parametrize(
    ("said", "again", "listed", "proposal"),
    [
        (
            ["remember: bins on Monday", "remember: the bins on monday!"],
            ["remember: tea", "remember: the tea"],
            "merged",
            "keep it once",
        ),
        (["remember: my dentist is Dr. Wu"], ["remember: my boss is Kim"], "under health", "under work"),
        (["I'm allergic to penicillin"], ["I'm vegan"], "I noted", "Shall I remember that?"),
    ],
)
async def test_revoking_a_small_edit_reverses_it_and_that_kind_is_asked_about_from_then_on(
    world, said, again, listed, proposal
):
    for text in said:
        await world.say(text)
    before = await known(world)
    assert "I made 1 small edit" in await world.say("reflect now")
    assert await known(world) != before
    assert "I'll ask" in await revoke(world, listed)
    assert await known(world) == before

    for text in again:
        await world.say(text)
    before = await known(world)
    answer = await world.say("reflect now")
    assert (proposal in answer, "\n2." in answer) == (True, False)
    assert await known(world) == before
    await world.say("yes")
    assert await known(world) != before


async def test_a_tag_makes_a_fact_findable(world):
    await world.say("remember: I take pills at night")
    await world.say("reflect now")
    assert "pills" in await world.say("find health")


async def test_only_a_stated_fact_is_kept_of_ordinary_chat(world):
    for text in (
        "what a day",
        "my head is killing me",
        "I live in hope?",
        "Sam's birthday is on 3 May",
        "мою сестру зовут Оля",
    ):
        await world.say(text)
    await world.say("reflect now")
    assert await known(world) == [
        ("Sam's birthday is on 3 May", "birthday", "Sam"),
        ("мою сестру зовут Оля", None, None),
    ]
    assert await world.rows("SELECT * FROM remarks") == []


async def test_a_command_or_a_remark_that_was_undone_is_not_noted(world):
    await world.say("remember Sam's birthday is 3 May")
    assert "when I next look back" in await world.say("I'm allergic to nuts")
    await world.say("undo")
    await world.say("reflect now")
    assert [text for text, *_ in await known(world)] == ["Sam's birthday is 3 May"]


async def test_a_hole_in_the_search_index_is_mended(world):
    await world.say("remember: bins on Monday")
    await world.act(lambda person: search.erase(person.tx, ANN))
    await world.say("reflect now")
    assert len(await world.act(lambda person: search.find(person.tx, ANN, "bins", 5))) == 1
    assert "repaired" in await world.say("recent edits")


async def test_deleting_what_is_unused_is_only_proposed_and_at_most_three_a_day(world):
    for thing in ("Sam's birthday is on 3 May", "apples", "pears", "plums", "figs", "limes"):
        await world.say(f"remember: {thing}")
    await world.restart(back_at="2027-06-01 10:00")
    await world.say("find limes")
    first = await world.say("reflect now")
    assert (first.count("Shall I forget it?"), len(await known(world))) == (3, 6)
    await world.say("yes 2")
    assert "pears" not in str(await known(world))
    assert "figs" not in await world.say("reflect now")
    await world.wait(hours=25)
    later = await world.say("reflect now")
    assert [thing for thing in ("figs", "limes", "Sam") if thing in later] == ["figs"]


async def test_two_people_are_merged_only_on_a_yes_and_edits_that_touch_them_wait_too(world):
    await world.say("remember: Sam likes jazz")
    await world.say("remember that Sam Smith's birthday is on 3 May")
    before = await known(world)
    answer = await world.say("reflect now")
    assert "1. My notes mention both Sam and Sam Smith" in answer
    assert "2. Shall I file" in answer
    assert await known(world) == before
    await world.say("yes 1")
    assert "jazz" in await world.say("what do you know about Smith?")
    await revoke(world, "one person")
    assert await known(world) == before


async def test_a_forgotten_fact_takes_its_edits_along(world):
    await world.say("remember: my dentist is Dr. Wu")
    await world.say("remember: my dentist is dr Wu!")
    await world.say("reflect now")
    await world.say("forget my dentist")
    assert "Wu" not in await world.say("recent edits")
    await world.wait(hours=25)
    assert await world.rows("SELECT * FROM edits") == []
