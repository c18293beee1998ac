import json
import random
import subprocess
from datetime import timedelta

import pytest

from bot.base.errors import UserError
from bot.cli.replay import output
from bot.simulation import trace
from bot.simulation.export import as_trace
from bot.simulation.replay import Replay
from bot.simulation.summary import summary
from gate.policies import POLICIES
from tests.bot.feeds.samples import event, feed
from tests.e2e.running import TACTFUL
from tests.support.rules import add_rule, drop_rule
from tests.support.world import ANN, START, World

ZONE = {"at": "2027-03-01T00:00:00+01:00", "user": ANN, "timezone": "Europe/Berlin"}


def at(clock, day=1):
    return f"2027-03-{day:02}T{clock}:00+01:00"


def offered(name, clock, day=1, if_shown=None, **fields):
    return {"at": at(clock, day), "id": name, "candidate": {"user": ANN, "text": name, **fields}, "if_shown": if_shown}


async def simulated(lines, policy="tactful", config=None):
    replay = Replay(POLICIES[policy], config)
    await replay.run(trace.read(line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines))
    return replay


async def replayed(*lines, **options):
    printed = list(output(await simulated([ZONE, *lines], **options)))
    messages = [(one["at"][8:16], one["kind"], one["ids"]) for one in printed if one["type"] == "message"]
    return messages, {one["id"]: one for one in printed if one["type"] == "decision"}


def test_the_command_prints_messages_and_decisions_from_a_file_as_people_save_it(tmp_path):
    lines = [ZONE, offered("c1", "09:12", benefit="High")]
    (path := tmp_path / "t.jsonl").write_bytes("\r\n\r\n".join(map(json.dumps, lines)).encode("utf-8-sig"))
    printed = subprocess.run([TACTFUL, "replay", path], capture_output=True, check=True).stdout
    assert [json.loads(line) for line in printed.splitlines()] == [
        {"type": "message", "at": at("09:12"), "user": ANN, "kind": "nudge", "ids": ["c1"]},
        {"type": "decision", "id": "c1", "verdict": "fire", "reason": "worth_it", "score": 1.4, "threshold": 0.3},
    ]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (b'{"at": ', "line 3: is not JSON"),
        (b"\xff", "line 3: 'utf-8' codec"),
        ([1], "line 3: must be an object with one of candidate, usage, say"),
        (offered("c1", "10:00"), "line 3: id: c1 is used twice"),
        (offered("c2", "08:00"), "line 3: at: is earlier than the line before"),
        (offered("c2", "10:00", benfit="high"), "line 3: candidate.benfit: unknown field; did you mean benefit?"),
        ({"at": "2027-03-02 10:00", "say": "hi"}, "line 3: at: '2027-03-02 10:00' needs a UTC offset"),
        ({"at": at("10:00"), "preferences": {"daily_limt": 2}}, "line 3: preferences.daily_limt: unknown field"),
    ],
)
async def test_a_malformed_line_is_named_by_its_number(line, complaint):
    with pytest.raises(UserError) as raised:
        await replayed(offered("c1", "09:00"), line)
    assert str(raised.value).startswith(complaint)


async def test_what_is_said_steers_the_gate():
    said = [{"at": at(clock), "user": ANN, "say": text} for clock, text in [("09:00", "quiet mode"), ("12:00", "undo")]]
    messages, _ = await replayed(said[0], offered("c1", "10:00"), said[1])
    assert messages == [("01T12:00", "nudge", ["c1"])]


async def test_what_is_said_makes_and_drops_rules():
    def backup(name, clock, text):
        return offered(name, clock, text=text, scheduled=True, **{"class": "backups"})

    _, decided = await replayed(
        backup("first", "08:00", "Backup OK: nas"),
        {"at": at("09:00"), "user": ANN, "say": "mute the backup OK messages"},
        backup("good", "10:00", "Backup OK: web"),
        backup("bad", "11:00", "Backup FAILED: db"),
        {"at": at("12:00"), "user": ANN, "say": "drop rule 2"},
        backup("later", "13:00", "Backup OK: mail"),
    )
    assert [decided[name]["reason"] for name in ("good", "bad", "later")] == ["muted", "requested", "requested"]


async def test_an_answer_teaches_only_after_its_candidate_was_shown():
    liked = {"outcome": "accepted", "after_minutes": 12}
    _, decided = await replayed(
        offered("unshown", "08:00", if_shown=liked, benefit="low", due_at=at("08:01"), cost_tokens=3000),
        offered("shown", "09:00", if_shown=liked),
        offered("before", "09:11", scheduled=True),
        offered("after", "09:13", scheduled=True),
    )
    assert decided["shown"]["score"] == decided["before"]["score"] == 0.8 < decided["after"]["score"]


async def test_what_is_still_held_at_the_end_has_a_last_verdict_too():
    _, decided = await replayed(offered("c1", "09:00", benefit="low", due_at="2028-01-01T00:00:00Z"))
    assert (decided["c1"]["verdict"], decided["c1"]["reason"]) == ("expired", "minor")


@pytest.mark.parametrize(
    ("policy", "sent"),
    [("all", ["night", "costly", "strong", "soon"]), ("rules", ["strong"]), ("score", ["night", "strong", "soon"])],
)
async def test_the_baselines(policy, sent):
    messages, decided = await replayed(
        offered("night", "03:00", key="k", signals=["travel_day"]),
        offered("clear", "04:00", key="k", resolved=True),
        offered("costly", "09:00", cost_tokens=3000),
        offered("strong", "10:00", signals=["travel_day"]),
        offered("soon", "10:10", scheduled=True),
        policy=policy,
    )
    assert [ids[0] for _, _, ids in messages] == sent
    assert len(decided) == 5


async def live_a_week(world, seed):
    rng = random.Random(seed)
    for number in range(110):
        await world.wait(minutes=rng.choice([1, 10, 50, 250]), seconds=1)
        roll = rng.random()
        if roll < 0.65:
            key = rng.choice([None, None, "a", "b"])
            await world.offer(
                f"Text {number}",
                source=rng.choice(["homelab", "agent"]),
                topic=rng.choice("xyz"),
                benefit=rng.choices(["low", "medium", "high", "critical"], [2, 5, 3, 1])[0],
                due_at=rng.choice([None, timedelta(hours=rng.uniform(1, 40))]),
                cost_tokens=rng.choice([0, 300]),
                key=key,
                resolved=bool(key) and rng.random() < 0.3,
            )
        elif roll < 0.8:
            if fresh := [one for one in world.rung if not hasattr(one, "answered")]:
                fresh[-1].answered = True
                await world.react(fresh[-1], rng.choice("👍👍👎"))
        elif roll < 0.85:
            await world.say(rng.choice(["quiet for 3 hours", "only urgent stuff today", "be more proactive", "undo"]))
        elif roll < 0.9:
            await world.request("PUT", "/v1/usage", json={"weekly": {"pct": rng.randint(0, 100)}})
        elif roll < 0.94:
            await world.read()
        else:
            await world.restart()
    await world.wait(days=3)


async def exported(world):
    lines = await world.app.people.database.transact(lambda tx: as_trace(tx, world.config, ANN, START))
    return [line.model_dump_json(exclude_defaults=True, by_alias=True).encode() for line in lines]


@pytest.mark.parametrize("seed", [1, 2])
async def test_a_story_gives_the_same_decisions_live_with_restarts_and_in_replay(world, seed):
    await live_a_week(world, seed)
    replay = await simulated(await exported(world), config=world.config)
    live = await world.rows("SELECT id, verdict, reason, score FROM decisions ORDER BY id")
    decided = [one for one in output(replay) if one["type"] == "decision"]
    assert [{name: one[name] for name in live[0]} for one in decided] == live
    assert [message.at for message in replay.messages if message.kind == "nudge"] == [one.at for one in world.rung]
    assert len({one["reason"] for one in live}) > 6


async def test_a_changed_config_is_tried_on_ones_own_history(world, tmp_path):
    await world.offer("Parcel is here", topic="parcels")
    await world.say("+")
    muted = World(tmp_path, ann={"topics": {"parcels": {"muted": True}}}).config
    assert "\n".join(summary(await simulated(await exported(world), config=muted))).endswith(
        "Would have gone otherwise: 1.\n"
        "  2027-03-01 parcels: Parcel is here\n"
        "    was nudged, and you liked it; would be not shown (muted)"
    )


async def test_no_greeting_is_open_and_a_language_need_not_be_installed():
    off = {"at": at("08:00"), "user": ANN, "preferences": {"enabled": False, "language": "xx"}}
    said = [{"at": at("08:01"), "user": ANN, "say": text} for text in ("hello", "yes")]
    _, decided = await replayed(off, *said, offered("c1", "09:00"))
    assert decided["c1"]["reason"] == "not_opted_in"


async def test_a_trace_carries_rule_changes_and_the_configs_rules_come_on_top(make_world, tmp_path):
    (tmp_path / "work.ics").write_bytes(feed(event("Standup", "1 12:00")))
    calendars = {"calendars": [{"ics": str(tmp_path / "work.ics"), "name": "Work"}]}
    world = await make_world(ann=calendars | {"topics": {"morning_calendar": {"muted": True}}})
    rule = await add_rule(world, what={"labels": {"host": "nas"}}, how="never")
    await world.wait(minutes=1)
    await world.offer("One", labels={"host": "nas"}, benefit="high")
    await world.wait(minutes=1)
    await drop_rule(world, rule)
    await world.offer("Two", labels={"host": "nas"}, benefit="high")
    await world.until("12:00")
    tried = World(tmp_path, ann=calendars | {"rules": [{"what": {"calendar": "Work"}, "how": "never"}]}).config
    for config, last in ((None, "requested"), (tried, "muted")):
        decided = [one for one in output(await simulated(await exported(world), config=config)) if "reason" in one]
        assert [one["reason"] for one in decided] == ["muted", "worth_it", last]


async def test_a_zone_rule_in_the_config_is_replayed(tmp_path):
    tokyo = {"how": "zone", "timezone": "Asia/Tokyo", "from": at("09:00")}
    config = World(tmp_path, ann={"rules": [tokyo]}).config
    messages, _ = await replayed(offered("c1", "16:00", benefit="high"), config=config)
    assert messages == [("02T07:00", "nudge", ["c1"])]
