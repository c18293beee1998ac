"""A quota that the bot fetches itself."""

import asyncio

from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.bot.stories.helpers import fate


async def test_a_missing_reading_is_full_pressure_and_a_polled_one_lifts_it(make_world, caplog):
    answers = [web.Response(status=500), web.Response(text="<html>"), {"weekly": {"pct": 5}, "plan": "unknown field"}]
    tokens, all_given = [], asyncio.Event()

    async def usage(request):
        tokens.append(request.headers["Authorization"])
        if not answers:
            all_given.set()
            await asyncio.Event().wait()
        answer = answers.pop(0)
        return web.json_response(answer) if isinstance(answer, dict) else answer

    application = web.Application()
    application.router.add_get("/usage", usage)
    async with TestServer(application) as server:
        world = await make_world(
            quota={"url": str(server.make_url("/usage")), "token": "s3cret", "poll_every": "0.01s"}
        )
        assert fate(await world.offer("Idea", cost_tokens=100)) == ("hold", "quota")
        running = asyncio.create_task(world.app.run())
        await asyncio.wait_for(all_given.wait(), 30)
        running.cancel()
        await asyncio.wait([running])
    await world.settle()
    assert world.nudges == [("10:00", "Idea")]
    assert set(tokens) == {"Bearer s3cret"}
    assert "could not be read (HTTPStatusError)" in caplog.text
    assert "did not answer with a reading" in caplog.text
