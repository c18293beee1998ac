import asyncio
import json
import os
import re
import shlex
import stat
from datetime import UTC, datetime, timedelta

from bot.cli.demo.homeserver import free_port
from bot.cli.setup.checks import examine
from bot.config.loading import load
from tests.e2e.conftest import PASSWORD
from tests.e2e.matrix.harness import soon
from tests.e2e.running import TACTFUL


async def launch(folder, *arguments):
    pipe = asyncio.subprocess.PIPE
    environment = {name: value for name, value in os.environ.items() if not name.startswith("TACTFUL_")}
    return await asyncio.create_subprocess_exec(
        TACTFUL, *arguments, cwd=folder, env=environment, stdin=pipe, stdout=pipe, stderr=asyncio.subprocess.STDOUT
    )


async def tactful(folder, *arguments, typed=""):
    process = await launch(folder, *arguments)
    output, _ = await soon(process.communicate(typed.encode()))
    return process.returncode, output.decode()


def contents(folder):
    # SQLite's shared memory notes even a reader.
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file() and file.suffix != ".db-shm"}


async def test_the_commands_that_init_prints_lead_to_a_first_nudge(homeserver, new_account, new_person, tmp_path):
    bot_id, ann = await new_account("bot"), await new_person("ann")
    await ann.create_room(bot_id)
    typed = "\r\n".join([f"\ufeff{bot_id}", f"{homeserver.url}/", PASSWORD, ann.user_id.upper(), "europe/berlin"])
    status, output = await tactful(tmp_path, "init", "--listen", f"127.0.0.1:{free_port()}", typed=typed)
    assert status == 0, output
    assert PASSWORD not in output
    file = tmp_path / "config.yaml"
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    starting = load(file).users[ann.user_id]
    assert starting.timezone == "Europe/Berlin"
    assert timedelta(hours=23) < starting.trial_until - datetime.now(UTC) <= timedelta(days=1)

    assert [finding for finding in [one async for one in examine(file)] if not finding.ok] == []
    assert list(contents(tmp_path)) == [file]

    run, send, doctor = map(shlex.split, re.findall(r":\s+tactful (.*)", output))
    bot = await launch(tmp_path, *run)
    try:
        greeting = await soon(ann.next_event())
        await ann.say(greeting.room_id, "yes")
        await soon(ann.next_event())
        assert (await tactful(tmp_path, *send))[0] == 0
        assert "My first nudge" in (await soon(ann.next_event())).body
        status, output = await tactful(tmp_path, *doctor)
        assert status == 0, output
        assert all(part in output for part in ("is healthy", "is signed", greeting.room_id, "All is well."))
    finally:
        bot.terminate()
        await bot.communicate()

    before = contents(tmp_path)
    assert all([finding.ok async for finding in examine(file)])
    assert {file: data for file, data in contents(tmp_path).items() if data or file in before} == before


async def test_doctor_gives_a_fix_for_each_failure(homeserver, new_account, tmp_path):
    bot_id = await new_account("bot")
    config = {
        "matrix": {"homeserver": homeserver.url, "user": bot_id, "password": "hunter2"},
        "http": {"listen": f"127.0.0.1:{homeserver.port}"},
        "users": {"@ann:localhost": {"calendars": [{"ics": "missing.ics"}]}},
    }
    (tmp_path / "config.yaml").write_text(json.dumps(config))
    (tmp_path / "config.yaml").chmod(0o644)
    (tmp_path / "data").mkdir()
    (tmp_path / "data").chmod(0o755)
    (tmp_path / "data" / "tactful.db").write_text("not a database" * 100)

    status, output = await tactful(tmp_path, "doctor")
    fixes = dict(re.findall(r"FAIL  (.*?): .*\n +(.+)", output))
    assert status == 1
    assert list(fixes) == ["config", "data folder", "port", "database", "login", "calendar 1 of @ann:localhost"]
    assert fixes["config"] == "Run: chmod 600 config.yaml"
    assert "matrix.password" in fixes["login"]
    assert "hunter2" not in output
