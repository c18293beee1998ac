"""The bot as its own process, on a real Synapse."""

import asyncio
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.e2e.running import TACTFUL, TOKEN, RunningBot, command
from tests.e2e.talking import Talk, awake, until

ROOT = Path(__file__).parents[2]


async def test_a_person_opts_in_teaches_it_and_steers_it(tmp_path, homeserver, new_account, new_person):
    ann = await new_person("ann")
    async with RunningBot(tmp_path, homeserver.url, await new_account("bot"), awake(ann, enabled=False)) as bot:

        async def has_outcome(answer, outcome):
            return (await bot.standing(answer))["outcome"] == outcome

        async def next_score():
            asked = await bot.http.post("/v1/candidates?dry_run=true", json={"text": "Again", "class": "backups"})
            return asked.json()["score"]

        talk = await Talk.opened_by_the_bot(ann)
        assert "Shall I start?" in talk.greeting.body
        assert (await talk.ask("yes")).startswith("Nudges are on.")

        untaught = await next_score()
        backup = await bot.offer("Backup failed", "backups", benefit="high")
        nudge = await talk.next()
        assert (nudge.body, nudge.rings) == ("Backup failed", True)
        await ann.react(talk.room, nudge.event_id, "👍")
        await until(lambda: has_outcome(backup, "accepted"))
        assert await next_score() > untaught
        await ann.say(talk.room, "irrelevant", reply_to=nudge.event_id)
        await until(lambda: has_outcome(backup, "irrelevant"))
        assert await next_score() < untaught

        assert (await talk.ask("quiet mode")).startswith("I'll keep quiet until tomorrow")
        parcel = await bot.offer("Parcel is here", "parcels")
        assert (parcel["verdict"], parcel["reason"]) == ("hold", "quiet_mode")
        assert (await talk.ask("remind me in 2 seconds to stretch")).startswith("Got it")
        await bot.kill()
        await bot.start()
        assert (await talk.next()).body == "⏰ stretch"
        assert (await bot.standing(parcel))["reason"] == "quiet_mode"
        said, status = await command(TACTFUL, "send", "Smoke!", "--benefit", "critical", "--config", bot.config)
        assert (status, said[:5], (await talk.next()).body) == (0, "fire:", "🚨 Smoke!")

        assert "keep to urgent things" in await talk.ask("only urgent stuff")
        assert (await bot.offer("A new podcast episode"))["reason"] == "urgent_only"
        why = await talk.ask("why?")
        bodies = [event.body for event in await talk.from_the_bot()]
        assert why.startswith("I'm holding “A new podcast episode” because you asked for urgent things only")
        assert len(set(bodies)) == len(bodies) == 9

        report, _ = await command(TACTFUL, "report", "--config", bot.config)
        assert re.search(r"backups +1 +1 +0 +0 +0 +1 +0\n.*\nbackups +▒\n", report, re.S), report
        assert re.search(r"people opted in +100%", report)
        (trace := tmp_path / "mine.jsonl").write_text((await command(TACTFUL, "export", "--config", bot.config))[0])
        replayed, _ = await command(TACTFUL, "replay", trace, "--config", bot.config, "--summary")
        assert replayed.startswith("Candidates: 4. ")
        assert replayed.endswith("Would have gone otherwise: 0.\n")
        second, status = await command(TACTFUL, "run", "--config", bot.config)
        assert (status, second.count("\n")) == (2, 1)
        assert "another Tactful is already running" in second
        assert await bot.stop() == 0
        assert "Traceback" not in bot.log
        assert not any(secret in bot.log for secret in (TOKEN, "correct horse", "Backup failed", "stretch"))


async def test_a_rule_is_set_by_message_holds_what_it_names_and_is_listed_and_dropped(
    tmp_path, homeserver, new_account, new_person
):
    ann = await new_person("ann")
    async with RunningBot(tmp_path, homeserver.url, await new_account("bot"), awake(ann)) as bot:
        talk = await Talk.opened_by_the_bot(ann)
        await bot.offer("A tip about backups", "backups", benefit="low")
        assert (await talk.ask("hold backups for 2 hours")).startswith("I'll hold “backups” until")
        held = await bot.offer("Backup failed", "backups", benefit="high")
        assert (held["verdict"], held["reason"]) == ("hold", "rule")
        assert "\n1. Hold “backups” until" in await talk.ask("my rules")
        assert (await talk.ask("drop rule 1")).startswith("I've dropped your rule to hold “backups”")
        nudge = await talk.next()
        assert "Backup failed" in nudge.body
        assert nudge.rings


async def test_the_example_agent_goes_on_when_approved_and_stops_when_refused(
    tmp_path, homeserver, new_account, new_person
):
    ann = await new_person("ann")
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/agents.md").read_text(), re.S)
    async with RunningBot(tmp_path, homeserver.url, await new_account("bot"), awake(ann)) as bot:
        talk = await Talk.opened_by_the_bot(ann)
        agent = asyncio.create_task(
            command(sys.executable, "-c", code, env={"TACTFUL_URL": bot.url, "TACTFUL_TOKEN": TOKEN})
        )
        for key in "✅❌":
            async with asyncio.timeout(30):
                request = await ann.next_event(lambda event: event.rings and not event.relation)
            await ann.react(talk.room, request.event_id, key)
        assert await agent == ("Doing it: Renew example.org\nNot allowed: Delete the old site\n", 0)


def project_copy(folder):
    for name in ("bot", "commands", "gate"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, folder)
    return folder


def uv(*words):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", "--system-certs", *words], check=True)


def as_wheel(folder):
    uv("build", "--wheel", "--out-dir", folder / "dist", folder)
    return next(folder.glob("dist/*.whl"))


def as_git_url(folder):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy"]):
        subprocess.run(["git", *identity, *words], cwd=folder, check=True)
    return f"git+{folder.as_uri()}"


@pytest.fixture(params=[as_wheel, pytest.param(as_git_url, marks=pytest.mark.external)])
def installed(request, tmp_path):
    source = request.param(project_copy(tmp_path / "source"))
    uv("venv", "--python", sys.executable, tmp_path / "venv")
    uv("pip", "install", "--python", tmp_path / "venv/bin/python", "--constraint", ROOT / "constraints.txt", source)
    shutil.rmtree(tmp_path / "source")
    return tmp_path / "venv/bin/tactful"


async def test_installed_outside_the_checkout_it_does_the_main_job(
    tmp_path, installed, homeserver, new_account, new_person
):
    ann = await new_person("ann")
    async with RunningBot(
        tmp_path / "home", homeserver.url, await new_account("bot"), awake(ann), command=installed
    ) as bot:
        talk = await Talk.opened_by_the_bot(ann)
        await bot.offer("Backup failed")
        assert (await talk.next()).body == "Backup failed"
        assert (await talk.ask("тихий режим")).startswith("Договорились: молчать")
