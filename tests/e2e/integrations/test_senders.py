import asyncio
import os

import pytest
from apprise import Apprise

from tests.e2e.running import TACTFUL, TOKEN


@pytest.mark.filterwarnings("ignore:'imghdr' is deprecated")
async def test_apprise_and_the_command_line_reach_a_person_and_no_token_reaches_the_log(home):
    async def notify(url, body, **options):
        return await asyncio.to_thread(Apprise(url).notify, body, **options)

    address = home.bot.url.removeprefix("http://")
    as_ntfy = f"ntfy://{address}/backups?auth=token&token={TOKEN}&priority=high"
    async with asyncio.timeout(60):
        assert await notify(as_ntfy, "Größe: 2 TB", title="Nightly")
        assert (await home.next_with("Nightly")).body == "Nightly\nGröße: 2 TB"
        assert await notify(f"ntfy://me:{TOKEN}@{address}/backups", "x" * 9000, title="Long")
        assert (await home.next_with("Long")).body.endswith("(5,005 more characters left out)")
        assert await notify(f"json://{address}/v1/hook/{TOKEN}", "@room <b>hi</b>", notify_type="failure")
        assert (await home.next_with("<b>hi</b>")).content["m.mentions"] == {"user_ids": [home.ann.user_id]}
        assert not await notify(f"json://{address}/v1/hook/{TOKEN}-not", "Wrong token")

        command = (TACTFUL, "send", "--config", home.bot.config, "--topic", "backups", "-")
        send = await asyncio.create_subprocess_exec(*command, stdin=-1, stdout=-1, env={"PATH": os.defpath})
        assert (await send.communicate("\ufeffFrom cron\n".encode()))[0].startswith(b"fire: It goes out now")
        assert (await home.next_with("cron")).body == "From cron"

    polling = asyncio.create_task(home.bot.http.get("/v1/events?wait=300"))
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(asyncio.shield(polling), 0.3)
    assert await home.bot.stop() == 0
    assert (await polling).json()["events"] == []
    assert "proactive_sent" in home.bot.log
    assert not any(secret in home.bot.log for secret in (TOKEN, "Nightly", "From cron"))
