"""Neither way of asking what waits leaves a kind of thing out."""

import pytest

from commands.types import Missed, Plain
from tests.bot.chat.rules.helpers import do


async def request(world):
    risk = {"financial_cents": 1200, "reversibility": "moderate"}
    await world.offer("Renew the domain", source="agent", action={"summary": "Renew the domain"}, risk=risk)
    return "Renew the domain"


async def snoozed(world):
    await world.offer("Parcel is here", scheduled=True)
    await world.say("snooze 1h")
    return "Parcel is here"


async def held(world):
    await world.say("quiet until 5pm")
    await world.offer("Backup failed", topic="backups", benefit="high")
    return "Backup failed"


@pytest.mark.parametrize("question", [Plain(intent="waiting"), Missed()], ids=["waiting", "missed"])
@pytest.mark.parametrize("kinds", [[request], [snoozed], [held], [request, snoozed, held], [held, request]])
async def test_all_that_waits_is_named_once(world, question, kinds):
    assert (await do(world, question)).startswith("Nothing")
    texts = [await kind(world) for kind in kinds]
    answer = await do(world, question)
    assert "Nothing" not in answer
    assert [answer.count(text) for text in texts] == [1] * len(texts)
