"""Rules about alerts, from the sentence to what is stored and said."""

import pytest

from gate import How, Subject
from tests.bot.chat.rules.helpers import rules, stored
from tests.support.world import ANN, BOB, SHARED_ROOM, World

GALINA, KIM = "@galina:example.org", "@kim:example.org"
USUAL = {"enabled": True, "timezone": "Europe/Berlin", "quiet_hours": None}
USERS = {ANN: USUAL, KIM: USUAL} | {user: USUAL | {"reminders_from": [ANN]} for user in (BOB, GALINA)}
SOURCE = {"token": "homelab", "users": [ANN], "critical": True, "scheduled": True, "settle": 0}
EMERGENCY, ALERTS = {"benefit": "critical"}, [{"benefit": "critical"}, {"benefit": "high"}]


@pytest.fixture
async def house(tmp_path):
    async with World(tmp_path, users=USERS, sources={"homelab": SOURCE}) as world:
        await world.offer("Backup failed", topic="backups", scheduled=True)
        for name in ("wiki", "nas"):
            await world.offer(f"{name} is down", topic="uptime", key=name, benefit="critical")
        yield world


def step(to, minutes, what=ALERTS, **fields):
    return stored(How.ESCALATE, what, to=to, after_minutes=minutes, **fields)


async def test_an_escalation_is_stored_read_back_and_undone_and_nobody_is_told_now(house):
    answer = await house.say("if I don't answer an emergency in 10 minutes, tell Bob")
    assert "pass any emergency on to Bob after 10 min" in answer
    assert await rules(house) == [step(BOB, 10, EMERGENCY)]
    assert {message.user for message in house.shown} == {ANN}
    assert "to Bob after 10 min" in await house.say("my rules")
    await house.say("undo")
    assert await rules(house) == []


async def test_steps_add_up_and_each_is_changed_and_dropped_alone(house):
    assert "emergency or important alert" in await house.say("if I don't answer in 10 min tell Bob and Galina")
    await house.say("if I don't answer in 20 minutes, tell Galina")
    assert await rules(house) == [step(BOB, 10), step(GALINA, 20)]
    await house.say("make it 25")
    await house.say("stop telling Bob")
    assert await rules(house) == [step(GALINA, 25)]
    await house.say("don't escalate backups")
    await house.say("Bob instead")
    assert await rules(house) == [step(BOB, 25, unless={"topic": "backups"})]


@pytest.mark.parametrize(("answer", "minutes"), [("yes", 10), ("no, 20 minutes", 20)])
async def test_with_no_time_it_guesses_one(house, answer, minutes):
    assert "after 10 min with no answer from you?" in await house.say("if I don't answer, tell Bob")
    assert await rules(house) == []
    await house.say(answer)
    assert await rules(house) == [step(BOB, minutes)]


@pytest.mark.parametrize("text", ["if I haven't taken my pill within 30 minutes", "if I don't answer in 30 minutes"])
async def test_a_reminder_is_escalated_by_name_or_as_the_one_just_set(house, text):
    await house.say("remind me every day at 8 to take my pill")
    await house.say(f"{text}, tell Bob")
    assert await rules(house) == [step(BOB, 30, {"reminder": "take my pill"})]


async def test_said_in_a_shared_room_it_is_the_speakers_own(house):
    await house.say("if I don't answer in 10 minutes, post it here", room_id=SHARED_ROOM, direct=False, mentioned=True)
    assert await rules(house) == [step(SHARED_ROOM, 10)]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("if I don't answer in 10 minutes, tell Kim", "doesn't accept"),
        ("if I don't answer in 10 minutes, tell my wife", "don't know anyone"),
        ("if I don't answer the morning briefing in 10 minutes, tell Bob", "not mail, calendars"),
        ("if I haven't taken my pill within 30 minutes, tell Bob", "no reminder about"),
        ("only tell me about the wiki if it lasts 3 days", "24 hours"),
    ],
)
async def test_what_cannot_be_kept_is_not_stored(house, text, why):
    assert why in await house.say(text)
    assert await rules(house) == []


@pytest.mark.parametrize(
    ("fields", "status"),
    [({"what": {"reminder": "pill"}}, 200), ({"to": KIM}, 422), ({"what": {"sender": "Kim"}}, 422)],
)
async def test_the_preferences_route_checks_consent_and_the_subject(house, fields, status):
    rule = {"how": "escalate", "to": BOB, "after_minutes": 10} | fields
    assert (await house.request("PATCH", f"/v1/users/{ANN}/preferences", "admin", json={"rules": [rule]}))[0] == status


async def test_a_wait_says_whether_emergencies_wait_and_a_new_one_replaces_it(house):
    assert "Emergencies still come" in await house.say("wait 5 minutes before telling me about outages")
    assert "emergencies too" in await house.say("only tell me about wiki if it lasts 30 minutes")
    assert "Раньше было 30 мин" in await house.say("сообщай про wiki, только если это длится 20 минут")
    assert await rules(house) == [stored(How.WAIT, after_minutes=5), stored(How.WAIT, "wiki", after_minutes=20)]


@pytest.mark.parametrize(
    ("fields", "subject"),
    [
        ({"key": "a1", "labels": {"host": "pve"}}, {"labels": {"host": "pve"}}),
        ({"key": "pool"}, {"topic": "disks", "words": "pool"}),
        ({"key": "a1"}, {"topic": "disks", "words": "data pool"}),
    ],
)
async def test_it_is_one_matter_and_not_its_topic(house, fields, subject):
    await house.offer("The data pool is 85% full", topic="disks", benefit="critical", **fields)
    await house.say("tell me when it's back")
    assert await rules(house) == [stored(How.ALL_CLEAR, Subject(**subject), once=True)]


async def test_they_end_no_other_kind_and_a_mute_comes_first(house):
    await house.say("always tell me about the nas")
    await house.say("ping me whenever the nas alert changes")
    await house.say("always tell me when the nas is back")
    assert {rule.how for rule in await rules(house)} == {How.ALWAYS, How.CHANGES, How.ALL_CLEAR}
    await house.say("stop pinging me on every change")
    await house.say("mute the wiki")
    assert "still comes first" in await house.say("tell me when the wiki is back")
    assert How.CHANGES not in {rule.how for rule in await rules(house)}


async def test_it_says_when_there_is_nothing_to_wait_for(house):
    assert "can't tell how long" in await house.say("only tell me about backups if it lasts 30 minutes")
    await house.offer("nas is up", topic="uptime", key="nas", resolved=True)
    assert "cleared already" in await house.say("tell me when the nas is back")
    assert "cleared already" not in await house.say("tell me when the wiki is back")
