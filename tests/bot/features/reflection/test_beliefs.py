import re

import pytest

from gate import MOST_RULES
from tests.bot.features.reflection.simulated import Simulated, live
from tests.support.world import ANN


def asked(world, words):
    """The message that proposed it, and its number there."""
    for message in world.shown:
        if found := re.search(rf"^(\d+)\. .*{words}", message.text, re.MULTILINE):
            return message, found[1]
    return None


async def until_asked(world, words, **habit):
    for week in range(3):
        await live(world, [Simulated(ANN, week, **habit)], days=6)
        if asked(world, words):
            break
    return asked(world, words)


async def dismiss(world, topic="backups", benefit="high"):
    """Three times, among things that she likes."""
    for round_ in range(3):
        for liked in ("parcels", "bills"):
            await world.offer(f"{liked} {round_}", topic=liked, scheduled=True)
            await world.say("+")
        await world.offer(f"{topic} {round_}", topic=topic, scheduled=True, benefit=benefit)
        await world.say("-")
        await world.wait(minutes=20)


@pytest.fixture
async def proposed(world):
    await dismiss(world)
    assert "1. You turned down “backups” 3 times out of 3" in await world.say("reflect now")
    return world


async def reason_for_backups(world):
    return (await world.offer("Backups again", topic="backups", scheduled=True, dry_run=True))["reason"]


async def test_who_never_answers_before_nine_is_asked_and_then_left_alone_until_nine(world):
    digest, number = await until_asked(world, "Shall I keep quiet until 09:00", not_before=9)
    assert not digest.rings
    assert "I'll keep quiet hours 23:00–09:00" in await world.say(f"yes {number}", reply_to=digest)
    await world.until("06:00")
    await world.offer("The bins go out", scheduled=True)
    await world.until("09:30")
    nudge = next(one for one in world.rung if "bins" in one.text)
    assert ("09:00", nudge.text) in world.nudges
    assert "You don't answer before 09:00" in await world.say("why?", reply_to=nudge)

    await world.say("no messages after 22:00")
    assert "1. You don't answer before 09:00" in await world.say("what do you know about me?")
    assert "back to your rule to keep quiet hours 22:00–07:00" in await world.say("forget 1")


async def test_who_always_dismisses_a_topic_is_asked_and_then_spared_it(world):
    digest, number = await until_asked(world, "You turned down “backups”", dislikes="backups")
    assert await reason_for_backups(world) != "muted"
    await world.say(f"yes {number}", reply_to=digest)
    assert (await world.offer("Backups again", topic="backups"))["reason"] == "muted"
    assert "You don't care for “backups”" in await world.say("why didn't you tell me about the backups?")


async def test_withdrawing_a_belief_restores_what_was_before_and_it_does_not_return(proposed):
    settings = await proposed.say("settings")
    await proposed.say("yes", reply_to=asked(proposed, "backups")[0])
    await proposed.say("recent edits")
    await proposed.say("revoke 1")
    assert await proposed.say("settings") == settings
    assert "nothing to change" in await proposed.say("reflect now")
    await proposed.say("undo")
    assert await reason_for_backups(proposed) == "muted"


async def test_a_rejected_proposal_changes_nothing_and_does_not_return(proposed):
    await proposed.say("no")
    await proposed.restart(back_at="2027-04-10 10:00")
    await dismiss(proposed)
    assert "nothing to change" in await proposed.say("reflect now")
    assert await reason_for_backups(proposed) == "requested"


async def test_an_unanswered_proposal_changes_nothing_and_returns_only_after_a_month(proposed):
    await proposed.restart(back_at="2027-03-20 10:00")
    assert "nothing to change" in await proposed.say("reflect now")
    await proposed.restart(back_at="2027-04-02 10:00")
    assert "backups" in await proposed.say("reflect now")
    assert await reason_for_backups(proposed) == "requested"


async def test_undo_takes_a_yes_back(proposed):
    await proposed.say("yes")
    await proposed.say("undo")
    assert await reason_for_backups(proposed) == "requested"
    assert "backups" in await proposed.say("reflect now")


async def test_what_the_person_sets_later_wins_over_a_belief(proposed):
    await proposed.say("yes")
    await proposed.say("unmute backups")
    assert "backups" not in await proposed.say("what do you know about me?") + await proposed.say("reflect now")


async def test_a_topic_with_emergencies_is_demoted_and_never_muted(world):
    await dismiss(world, benefit="critical")
    assert "wait for a decent hour" in await world.say("reflect now")
    await world.say("yes")
    await world.until("03:00")
    assert (await world.offer("Backups failed", topic="backups", benefit="critical"))["verdict"] == "hold"


async def test_who_turns_down_long_messages_gets_the_brief_voice(world):
    for round_ in range(8):
        for text, answer in (("Short", "+"), ("Long " * 50, "-")):
            await world.offer(f"{text}{round_}", scheduled=True)
            await world.say(answer)
    assert "8 of 8 long messages" in await world.say("reflect now")
    assert "I'll keep it short" in await world.say("yes")
    assert "undo" not in await world.say("remember: tea") + await world.say("forget tea")


async def test_a_proposal_reads_as_well_in_russian(world):
    await dismiss(world)
    assert "Ты отклоняешь сообщения по теме «backups», уже 3 раза из 3" in await world.say("проведи рефлексию")
    assert "не присылать сообщения по теме «backups»" in await world.say("да 1")


async def test_a_belief_that_would_be_one_rule_too_many_is_not_adopted(make_world):
    world = await make_world(ann={"rules": [{"what": f"word{n}", "how": "never"} for n in range(MOST_RULES - 1)]})
    await dismiss(world)
    await world.say("reflect now")
    assert "that's the limit, so nothing has changed" in await world.say("yes 1")
    assert await world.rows("SELECT * FROM preferences") == []
