import asyncio
import contextlib
import os
import re
import signal
from datetime import UTC, datetime

import pytest

from tests.e2e.running import TACTFUL
from tests.support.matrix_user import MatrixUser


@contextlib.asynccontextmanager
async def demo(folder, **environment):
    """In a process group of its own, which must be empty afterwards, like the folder for temporary files."""
    pipe = asyncio.subprocess.PIPE
    environment = os.environ | {"TMPDIR": str(folder)} | environment
    process = await asyncio.create_subprocess_exec(
        TACTFUL, "demo", stdin=pipe, stdout=pipe, stderr=pipe, env=environment, process_group=0
    )
    try:
        async with asyncio.timeout(120):
            yield process
            assert (await process.communicate())[1] == b""
        with pytest.raises(ProcessLookupError):
            os.killpg(process.pid, 0)
        assert list(folder.iterdir()) == []
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


async def read_until(process, text):
    return (await process.stdout.readuntil(text.encode())).decode()


async def test_at_night_it_shows_a_briefing_a_nudge_and_something_held_and_answers_both_the_pipe_and_a_client(tmp_path):
    hours_east = (3 - datetime.now(UTC).hour + 12) % 24 - 12
    async with demo(tmp_path, TZ=f"Etc/GMT{-hours_east:+d}") as process:
        opening = await read_until(process, "ends the demo.")
        assert opening.count("18:30–20:00 Choir") == 1
        assert "🔔 Last night's backup" in opening
        assert "→ hold: It is held, because" in opening

        login = re.search(r"homeserver +(http\S+)\s+user +(\S+)\s+password +(\S+)", opening).groups()
        async with MatrixUser(*login) as app:
            (room,) = (await app.request("GET", "/joined_rooms"))["joined_rooms"]
            await app.say(room, "quiet mode")
        await read_until(process, "keep quiet until")

        process.stdin.write(
            b"\xef\xbb\xbfWHY DID YOU SEND THAT?\r\n\r\n" + b"x" * 70_000 + b"\n/high\n/critical Smoke in the attic"
        )
        process.stdin.close()
        rest = (await process.stdout.read()).decode()
        assert re.search("tactful> .*because.*refused that.*quiet mode is on.*🔔 🚨 Smoke in the attic", rest, re.S)
        assert await process.wait() == 0


async def test_a_signal_leaves_nothing_behind(tmp_path):
    async with demo(tmp_path) as process:
        await read_until(process, "tactful>")
        process.terminate()
        assert await process.wait() == 128 + signal.SIGTERM
