"""What a release stored opens, whole, in every later one.

Before a release, keep its database: `KEEP_RELEASE=0.2.0 pytest tests/bot/store/test_releases.py`.
"""

import json
import os
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, timedelta
from pathlib import Path

import pytest

from bot.base.transport import Said
from bot.simulation.rooms import direct_room
from bot.store import engine
from bot.store.engine.folder import DATABASE
from tests.bot.features.drafting.stand_in import SOUND, composing, serving
from tests.bot.features.reminders.helpers import rings
from tests.bot.features.workflows.life import MAIL, calendar, mailbox  # noqa: F401
from tests.bot.feeds.samples import event, mail, march
from tests.bot.stories.helpers import clock, digests
from tests.support.world import ANN, BOB, World, settings

RELEASES = Path(__file__).with_name("releases")
SAID = (
    "two a day at most",
    "remind me every day at 8 to stretch",
    "remind me and Bob at 20:00 to take the bins out",
    "add task: renew passport by 20 March",
    "add milk to the shopping list",
    "share it with Bob",
    "track habit: run",
    "did my run",
    "mood 4/5",
    "remember that Sam's birthday is on 3 May",
    "remember: my dentist is Dr. Wu",
    "reflect now",
    "recent edits",
    "revoke 1",
    "I'm allergic to penicillin",
    "the docket",
    "I mean my tasks",
    "yes",
)
COSTLY = {"source": "agent", "risk": {"financial_cents": 1200, "reversibility": "moderate"}}


def row_counts(file):
    with closing(sqlite3.connect(file)) as database:
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {name: database.execute(f"SELECT COUNT(*) FROM {name}").fetchone()[0] for name in tables}


async def live_a_sunday_evening(world, calendar, mailbox):  # noqa: F811
    mailbox.deliver(mail("Urgent: the contract", written="7 18:00"))
    calendar(event("Board", "10 11:00", "LOCATION:Room 4"))
    await world.until("19:00")
    await world.say("4/5")
    for text in SAID:
        await world.say(text)
    await world.act(composing())
    await world.offer("Milk is low", action={"summary": "Buy milk"}, **COSTLY)
    await world.say("always allow this")
    await world.say("yes")
    await world.offer("Backup failed", topic="backups", benefit="critical", key="backup")
    await world.react(world.last, "👍")
    await world.offer("Pay the rent", task={}, due_at="Tue 12:00")
    await world.request("PUT", "/v1/usage", json={"weekly": {"pct": 10}})
    await world.request("POST", "/cake", headers={"Delay": "1d"}, data="Take the cake out")
    await world.until("23:30")
    await world.offer("It expires on Friday", action={"summary": "Renew example.org"}, **COSTLY)
    await world.request(
        "POST", "/v1/candidates", headers={"Idempotency-Key": "1"}, json={"text": "NAS is down", "benefit": "high"}
    )
    # Heard, and not yet answered.
    await world.app.receive(Said(text="anything urgent in my mail?", **world.event()))
    await world.app.receive(Said(text="zork", **world.event()))


async def test_one_story_puts_every_table_to_use(make_world, calendar, mailbox):  # noqa: F811
    calendar(event("Board", "10 10:00", "LOCATION:Room 4"))
    ann = {
        "calendars": [{"ics": str(calendar.path), "name": "Work"}],
        "mail": MAIL,
        "topics": {"weekly_recap": {"muted": False}},
    }
    sources = settings()["sources"]
    sources["homelab"]["expect_every"] = "7d"
    async with serving(SOUND) as (_, model):
        world = await make_world(start=march("7 18:00"), ann=ann, sources=sources, model=model)
        await world.say("Ann may send me reminders", BOB)
        await live_a_sunday_evening(world, calendar, mailbox)
    file = world.config.data_dir / DATABASE
    assert [table for table, count in row_counts(file).items() if not count] == []
    if version := os.environ.get("KEEP_RELEASE"):
        with closing(sqlite3.connect(file)) as database:
            database.execute("PRAGMA page_size = 512")
            database.execute("VACUUM INTO ?", [str(RELEASES / f"{version}.db")])


@pytest.mark.parametrize("release", sorted(RELEASES.glob("*.db")), ids=lambda file: file.stem)
async def test_the_database_of_each_release_opens_and_goes_on_where_it_stopped(tmp_path, release):
    (tmp_path / "data").mkdir()
    before = row_counts(shutil.copy(release, tmp_path / "data" / DATABASE))
    async with World(tmp_path, start=march("7 23:31")) as world:
        after = row_counts(tmp_path / "data" / DATABASE)
        assert all(after[table] >= before[table] for table in ("decisions", "messages", "changes", "events", "moods"))
        assert world.greetings == []
        answers = {
            "settings": "At most 2 nudges",
            "my tasks": "renew passport (due on 20 March",
            "my habits": "run",
            "my permissions": "Buy milk",
            "what do you know about me?": "Sam's birthday is on 3 May",
            "search my memory for dentist": "Dr. Wu",
            "stats": "You like “backups” best",
            "what's firing?": "Backup failed (since 19:00",
        }
        for question, expected in answers.items():
            assert expected in await world.say(question)
        assert (await world.offer("Backup failed", benefit="critical", key="backup"))["reason"] == "repeat"
        await world.until("07:00")
        await world.react(next(message for message in world.rung if "Renew example.org" in message.text), "✅")
        assert "Approved" in world.last.text
        await world.until("Tue 00:00")
        for text in ("NAS is down", "⏰ stretch", "Take the cake out", "Pay the rent"):
            assert any(text in message.text and message.user == ANN for message in world.shown), text


async def test_what_the_first_release_stored_of_quiet_and_topics_is_listed_as_rules_and_in_force(tmp_path):
    stated = {
        "quiet_hours": {"start": "22:00", "end": "08:00"},
        "topics/muted/laundry": True,
        "topics/muted_until/ci": "2027-03-12T06:00:00Z",
        "topics/always/doorbell": True,
        "topics/emergency/disks": False,
        "topics/at/digest": "19:00",
    }
    (tmp_path / "data").mkdir()
    file = shutil.copy(RELEASES / "0.1.0.db", tmp_path / "data" / DATABASE)
    with closing(sqlite3.connect(file)) as database, database:
        rows = [(ANN, name, json.dumps(value)) for name, value in stated.items()]
        database.executemany("INSERT INTO preferences VALUES (?, ?, ?)", rows)
    async with World(tmp_path, start=march("7 23:31")) as world:
        assert re.findall(r"^\d\. (.*)", await world.say("my rules"), re.MULTILINE) == [
            "Keep quiet hours 22:00–08:00 (now)",
            "Mute “ci” until Friday 07:00",
            "Send the digest at 19:00",
            "Never treat “disks” as an emergency",
            "Always tell you about “doorbell”",
            "Mute “laundry”",
        ]
        await world.until("07:30")
        assert (await world.offer("Disk full", topic="disks", benefit="critical"))["reason"] == "quiet_hours"
        await world.until("08:30")
        reasons = [
            (await world.offer(one, topic=one, benefit="low"))["reason"] for one in ("laundry", "ci", "doorbell")
        ]
        assert reasons == ["muted", "muted", "requested"]
        await world.offer("A tip", benefit="low")
        await world.until("Wed 00:00")
        assert {clock(digest)[4:] for digest in digests(world)} == {"19:00"}


async def test_a_topic_that_had_an_all_clear_before_the_upgrade_has_outages(tmp_path):
    (tmp_path / "data").mkdir()
    file = shutil.copy(RELEASES / "0.1.0.db", tmp_path / "data" / DATABASE)
    then = "2027-03-07T12:00:00Z"
    episode = {"started_at": then, "cleared_at": then, "told": False}
    report = {"text": "wiki is down", "class": "uptime", "key": "wiki", "benefit": "high"}
    matter = {"report": report, "item_id": None, "started_at": then, "reported_at": then, "episodes": [episode]}
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("INSERT INTO gate_state VALUES (?, 'matters', 'wiki', ?)", (ANN, json.dumps(matter)))
        last = "SELECT MAX(id) FROM decisions WHERE source = 'homelab'"
        database.execute(f"UPDATE decisions SET item = json_set(item, '$.matter', 'wiki') WHERE id = ({last})")
    async with World(tmp_path, start=march("7 23:31")) as world:
        down = await world.offer("mail is down", topic="uptime", key="mail", benefit="high")
        await world.until("07:30")
        assert (await world.standing(down))["reason"] == "outage"


async def test_a_question_that_schema_6_left_unanswered_is_answered(tmp_path, mailbox):  # noqa: F811
    asked = {"event_id": "$asked", "room_id": direct_room(ANN), "sender": ANN, "at": "2027-03-07T22:30:00Z"}
    name = {
        "command": {"commands": [{"intent": "mail"}], "declined": "chat.left_as_is"},
        "event": asked | {"direct": True, "text": ""},
        "thread": "$root",
    }
    (tmp_path / "data").mkdir()
    with (
        closing(sqlite3.connect(shutil.copy(RELEASES / "0.1.0.db", tmp_path / "data" / DATABASE))) as database,
        database,
    ):
        database.execute("INSERT INTO timers VALUES (?, 'skill answer', ?, 0)", (ANN, json.dumps(name)))
    mailbox.deliver(mail("Urgent: the lease", written="7 23:00"))
    async with World(tmp_path, start=march("7 23:31"), ann={"mail": MAIL}) as world:
        [answer] = [message for message in world.greetings if message.post.thread == "$root"]
        assert "Urgent: the lease" in answer.text
        assert await world.rows("SELECT * FROM deferred_answers") == []


async def test_what_earlier_answers_spoke_of_and_listed_is_still_what_it_and_a_number_mean(tmp_path):
    (tmp_path / "data").mkdir()
    file = shutil.copy(RELEASES / "0.1.0.db", tmp_path / "data" / DATABASE)
    with closing(sqlite3.connect(file)) as database, database:
        ((stretch,),) = database.execute("SELECT id FROM reminders")
        ((first,), (last,)) = database.execute("SELECT id FROM messages WHERE kind = 'reply' ORDER BY id DESC LIMIT 2")
        untimed = {"commands": [{"intent": "remind", "at": None, "text": "call Sam"}], "declined": "chat.left_as_is"}
        database.execute("DELETE FROM messages WHERE id > ?", [first])
        database.execute("UPDATE messages SET details = ? WHERE id = ?", [json.dumps({"listed": [stretch]}), last])
        database.execute("UPDATE messages SET details = '{}' WHERE id = ?", [first])
        database.execute(
            "INSERT INTO questions (id, user_id, message_id, position, strict, passing, kind, payload, expires_at)"
            " VALUES ('q', ?, ?, 1, 0, 1, 'when', ?, 9e15)",
            [ANN, first, json.dumps(untimed)],
        )
    async with World(tmp_path, start=march("7 23:31")) as world:
        assert await world.say("tomorrow at 9") == "Got it: “call Sam” tomorrow at 09:00."
        assert (await world.say("cancel 1")).startswith("Cancelled: “stretch”")


def at_schema(folder, version):
    """The first release's database, as a release with that schema would have left it."""
    (folder / "data").mkdir()
    file = shutil.copy(RELEASES / "0.1.0.db", folder / "data" / DATABASE)
    with closing(sqlite3.connect(file)) as database:
        ((stored,),) = database.execute("PRAGMA user_version")
        for script in sorted(Path(engine.__file__).parents[1].glob("migrations/*.sql"))[stored:version]:
            database.executescript(script.read_text())
        database.execute(f"PRAGMA user_version = {version}")
    return file


@pytest.mark.parametrize("schema", [6, 10])
@pytest.mark.parametrize(
    ("first", "repeat", "expected"),
    [
        ("26 09:00", None, ["26 09:00"]),
        ("26 09:00", "FREQ=DAILY", ["26 09:00", "27 09:00", "28 09:00", "29 09:00"]),
        ("26 09:00", "FREQ=DAILY;COUNT=3", ["26 09:00", "27 09:00", "28 09:00"]),
        ("26 09:00", "FREQ=DAILY;INTERVAL=2", ["26 09:00", "28 09:00"]),
        ("26 09:00", "FREQ=WEEKLY;BYDAY=MO,FR", ["26 09:00", "29 09:00"]),
        ("27 20:00", "FREQ=HOURLY;INTERVAL=12", ["27 20:00", "28 09:00", "28 21:00", "29 09:00"]),
        ("28 03:30", "FREQ=DAILY;BYHOUR=2;BYMINUTE=30", ["28 03:30", "29 02:30"]),
        ("27 20:00", "FREQ=DAILY;BYHOUR=8,20;COUNT=3", ["27 20:00", "28 08:00", "28 20:00"]),
        ("28 09:00", "FREQ=MONTHLY;BYMONTHDAY=28", ["28 09:00"]),
    ],
)
async def test_a_released_reminder_rings_when_it_would_have(tmp_path, schema, first, repeat, expected):
    due_at = march(first).astimezone(UTC)
    # What goes by the hour was counted in UTC.
    on_the_wall = due_at if "HOURLY" in (repeat or "") else march(first)
    stamp, wall_clock = due_at.timestamp() * 1e6, on_the_wall.replace(tzinfo=None).isoformat()
    with closing(sqlite3.connect(at_schema(tmp_path, schema))) as database, database:
        database.execute("UPDATE reminders SET due_at = ?, repeat = ?, wall_clock = ?", [stamp, repeat, wall_clock])
        database.execute("DELETE FROM timers WHERE kind != 'reminder'")
        database.execute("UPDATE timers SET due_at = ?", [stamp])
    async with World(tmp_path, start=due_at - timedelta(hours=1)) as world:
        assert "stretch" in await world.say("my reminders")
        await world.until("2027-03-29 12:00")
        assert [at for at, one in zip(rings(world), world.rung, strict=True) if "stretch" in one.text] == expected


@pytest.mark.parametrize("schema", [6, 10])
async def test_a_released_task_comes_back_when_it_would_have(tmp_path, schema):
    with closing(sqlite3.connect(at_schema(tmp_path, schema))) as database:
        planned = dict(database.execute("SELECT name, due_at / 1e6 FROM timers WHERE kind = 'task'"))
    async with World(tmp_path, start=march("7 23:31")) as world:
        timers = await world.rows("SELECT name, due_at FROM timers WHERE kind = 'task'")
        assert {one["name"]: one["due_at"].timestamp() for one in timers} == planned != {}
        await world.until("2027-03-20 23:00")
        for text in ("Pay the rent", "renew passport"):
            assert any(text in message.text for message in world.shown), text
