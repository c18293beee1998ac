"""`tactful simulate`, as a program and as a person use it."""

import json
import os
import pty
import subprocess
from contextlib import AsyncExitStack
from datetime import timedelta

import pytest

from bot.config.loading import load
from bot.simulation.lines import parse_line
from bot.simulation.mailboxes import SimulatedMailboxes
from bot.simulation.runner import SimulatedBot
from bot.simulation.script import LINES, Script, offline
from tests.e2e.running import TACTFUL
from tests.support.household import GALINA, calendar_of, household
from tests.support.world import ANN, BOB, SHARED_ROOM, START


def at(clock, day=1):
    return f"2027-03-{day:02}T{clock}:00+01:00"


@pytest.fixture
async def play(tmp_path):
    async with AsyncExitStack() as running:
        script = Script(load(household(tmp_path)), running)

        async def line(**fields):
            return await script.play(parse_line(json.dumps(fields).encode(), LINES))

        assert await line(start=at("12:00")) == []
        yield line


def test_each_line_gets_its_rows_and_then_done_and_nothing_is_left_behind(tmp_path):
    lines = [
        {"start": at("06:00")},
        {"user": BOB, "say": "remind me at 6:30 to stretch"},
        {"untill": at("06:45")},
        {"user": BOB, "say": "x" * 2**20},
        {"until": at("06:45")},
    ]
    config, before = household(tmp_path), set(tmp_path.iterdir())
    typed = "\r\n".join(map(json.dumps, lines)).encode("utf-8-sig")
    ran = subprocess.run(
        [TACTFUL, "simulate", "--config", config],
        input=typed,
        capture_output=True,
        check=True,
        env=os.environ | {"TMPDIR": str(tmp_path)},
    )
    rows = [json.loads(line) for line in ran.stdout.splitlines()]
    assert [row["type"] for row in rows] == [
        "done",
        "message",
        "done",
        "error",
        "done",
        "error",
        "done",
        "message",
        "done",
    ]
    rung = {"at": at("06:30"), "user": BOB, "text": "⏰ stretch", "rings": True, "kind": "proactive"}
    assert rows[7] == {"type": "message", "id": rows[7]["id"], **rung, "topics": ["reminders"]}
    assert (ran.stderr, set(tmp_path.iterdir())) == (b"", before)


def test_at_a_terminal_a_plain_line_is_the_first_persons_message(tmp_path):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, f'{{"start": "{at("12:00")}"}}\nremind me in 1 hour to eat\n/wait 1h\n/wait soon\n\x04'.encode())
    command = [TACTFUL, "simulate", "--config", household(tmp_path)]
    shown = subprocess.run(command, stdin=terminal, capture_output=True, text=True, check=True).stdout.splitlines()
    os.close(keyboard)
    os.close(terminal)
    assert shown[2].startswith("[Mon 12:00] Got it")
    assert shown[3:] == [
        "[Mon 13:00, rings] ⏰ eat",
        "error: say how long, as in `/wait 30m`, `/wait 8h` or `/wait 2d`",
    ]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("quiet mode", "answer"),
        ("my reminders", "answer"),
        ("let agents spend up to 20 dollars without asking", "confirm"),
        ("forget me", "confirm"),
        ("quiet for an hour and forget me", "question"),
        ("remind me to call Sam", "question"),
        ("never send me this kind of thing again", "question"),
        ("the weather is nice", "refusal"),
        ("cancel the dentist reminder", "refusal"),
        ("undo", "refusal"),
    ],
)
async def test_an_answer_says_what_kind_it_is(play, text, kind):
    assert [row["kind"] for row in await play(user=BOB, say=text)] == [kind]


async def test_a_nudge_can_be_answered_and_is_edited_when_it_clears(play):
    alert = {"user": BOB, "class": "uptime", "key": "nas"}
    [nudge] = await play(source="homelab", candidate=alert | {"text": "NAS is down", "benefit": "critical"})
    assert (nudge["kind"], nudge["topics"]) == ("proactive", ["uptime"])
    assert await play(user=BOB, say="thanks", reply_to=nudge["id"]) == [{"type": "reaction", "key": "👌"}]
    [snoozed] = await play(user=BOB, react="⏰", to=nudge["id"])
    assert "13:00" in snoozed["text"]
    [edit] = await play(source="homelab", candidate=alert | {"resolved": True})
    assert (edit["type"], edit["id"], edit["text"][0]) == ("edit", nudge["id"], "✅")


async def test_what_is_said_in_a_shared_room_is_answered_there(play):
    [answer] = await play(user=BOB, say="remind me at 12:30 to eat", room=SHARED_ROOM)
    [reminder] = await play(until=at("12:30"))
    assert (answer["room"], reminder["room"], reminder["user"]) == (SHARED_ROOM, SHARED_ROOM, BOB)


async def test_a_mail_is_noticed_at_the_next_poll_and_can_be_asked_for(play):
    await play(until=at("12:20"))
    mail = {"from": "Kim Lee <kim@example.org>", "subject": "Срочно: договор", "text": "Urgent, please sign."}
    assert await play(user=ANN, mail=mail) == []
    await play(user=ANN, mail=mail | {"subject": "Urgent sale", "headers": {"List-Unsubscribe": "<mailto:x@y.z>"}})
    [nudge] = await play(until=at("13:00"))
    assert (nudge["at"], nudge["topics"]) == (at("12:30"), ["email_urgency"])
    [answer] = await play(user=ANN, say="anything urgent in my mail?")
    assert ("Срочно: договор" in answer["text"], "sale" in answer["text"]) == (True, False)


async def test_a_calendar_file_that_is_edited_is_read_again(play, tmp_path):
    (tmp_path / "Pickup.ics").write_text(calendar_of("Dentist", "1315"))
    assert any("Dentist" in row["text"] for row in await play(until=at("13:00")))


async def test_starting_again_forgets_everything(play):
    await play(user=BOB, say="remind me at 13 to eat")
    await play(start=at("12:00"))
    assert [row for row in await play(until=at("13:05")) if row["user"] == BOB] == []


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ({"until": at("11:00")}, "until: must be from 0 to 366 days after"),
        ({"until": "2999-01-01T00:00:00Z"}, "until: must be from 0 to 366 days after"),
        ({"start": "2027-03-01 06:00"}, "needs a UTC offset"),
        ({"user": "@eve:example.org", "say": "hi"}, "user: must be one of @ann"),
        ({"user": ANN, "say": "+", "reply_to": "$none"}, "reply_to: the bot has sent no message"),
        ({"user": ANN, "react": "👍", "to": "$none"}, "to: the bot has sent no message"),
        ({"source": "nobody", "candidate": {"text": "Hi"}}, "source: is not under"),
        ({"source": "agent", "candidate": {"text": "Hi", "user": BOB}}, "is not someone that this source may write to"),
        ({"source": "agent", "candidate": {"txt": "Hi"}}, "did you mean text"),
        ({"user": GALINA, "mail": {"from": "a@b.c"}}, "has no mailbox"),
        ({"user": ANN, "mail": {"from": "a@b.c", "subject": "a\nBcc: x"}}, "may not contain linefeed"),
        ({"user": ANN, "mail": {"from": "a@"}}, "mail: `from` or one of its headers is malformed"),
        ({"user": ANN, "mail": {"from": "a@b.c", "headers": {"Message-ID": "<"}}}, "is malformed"),
    ],
)
async def test_a_wrong_line_names_its_cause_and_the_rest_goes_on(play, line, complaint):
    with pytest.raises(ValueError, match=complaint):
        await play(**line)
    assert len(await play(user=BOB, say="help")) == 1


def test_what_needs_a_network_is_left_out_and_named(tmp_path):
    users = {ANN: {"calendars": [{"ics": "https://127.0.0.1:1/a.ics"}, {"caldav": "http://127.0.0.1:1"}, {"ics": "a"}]}}
    sources = {"app": {"token": "app", "callback": {"url": "http://127.0.0.1:1", "secret": "A" * 32}}}
    config, left_out = offline(
        load(household(tmp_path, users=users, sources=sources, weather={"base_url": "http://127.0.0.1:1"}))
    )
    assert left_out == ["weather", f"users.{ANN}.calendars.0", f"users.{ANN}.calendars.1", "sources.app.callback"]
    assert (config.weather, len(config.users[ANN].calendars), config.sources["app"].callback) == (None, 1, None)


async def test_leaving_out_idle_polls_changes_no_message(play, tmp_path):
    await play(start=START.isoformat())
    end = START + timedelta(days=2)
    quick = [(row["at"], row["text"]) for row in await play(until=end.isoformat())]
    async with SimulatedBot(load(tmp_path / "config.yaml"), START).running() as bot:
        bot.app.people.mail = SimulatedMailboxes()
        await bot.settle()
        at_start = len(bot.rooms.messages)
        await bot.run_until(end)
    assert len(quick) > 8
    polled = list(bot.rooms.messages.values())[at_start:]
    assert quick == [(one.at.astimezone(START.tzinfo).isoformat(), one.text) for one in polled]


async def test_nobody_can_answer_a_message_in_anothers_direct_room(play):
    [answer] = await play(user=ANN, say="help")
    for line in ({"say": "thanks", "reply_to": answer["id"]}, {"react": "👍", "to": answer["id"]}):
        with pytest.raises(ValueError, match=f"in the direct room of {ANN}"):
            await play(user=BOB, **line)


async def test_times_follow_the_persons_zone(play):
    [answer] = await play(user=BOB, say="I'm in Tokyo now")
    assert answer["at"] == "2027-03-01T20:00:00+09:00"


async def test_a_calendar_that_cannot_be_read_is_reported_as_soon_as_it_would_be_live(play, tmp_path):
    (tmp_path / "Pickup.ics").unlink()
    [notice] = await play(until=at("13:00"))
    assert (notice["at"], notice["topics"]) == (at("12:45"), ["unreadable_source"])
