from datetime import timedelta

import pytest
from pydantic import ValidationError

from bot.config.models import Config
from commands.types import EVERYONE, THE_ROOM, THIS, Named, SetRule
from gate import How
from tests.bot.chat.rules.helpers import do, hours, named, rules
from tests.support.world import ANN, BOB, SHARED_ROOM, World, settings

GALINA = "@galina:example.org"
USUAL = {"enabled": True, "timezone": "Europe/Berlin", "daily_limit": 10, "min_gap_minutes": 30}
USERS = {
    ANN: USUAL | {"reminders_from": [BOB]},
    BOB: USUAL | {"reminders_from": [ANN]},
    GALINA: USUAL | {"language": "ru"},
}
SOURCE = {"token": "homelab", "users": [ANN, BOB], "critical": True, "scheduled": True, "actions": True, "settle": 0}


@pytest.fixture
async def house(tmp_path):
    async with World(tmp_path, users=USERS, sources={"homelab": SOURCE}) as world:
        await world.offer("Backup OK", topic="backups", benefit="low")
        yield world


def forward(*to, name="backups", **fields):
    return SetRule(how=How.FORWARD, what=named(name), to=to, **fields)


async def fail(world, text="Backup failed", **fields):
    return await world.offer(text, topic="backups", **{"scheduled": True} | fields)


def got(world, word="failed"):
    return [one.room_id if one.post.shared else one.user for one in world.rung if word in one.text]


async def test_a_message_goes_to_the_receiver_instead_and_names_who_asked(house):
    assert "to Bob instead of you" in await do(house, forward("bob"))
    assert (await fail(house, dry_run=True))["reason"] == "forwarded"
    assert not house.rung
    answer = await fail(house)
    assert (got(house), answer["verdict"], answer["reason"]) == ([BOB], "suppress", "forwarded")
    assert "Ann asked me" in house.last.text
    assert "Ann" in await house.say("why?", user=BOB)
    assert "It went to Bob" in await house.say("why didn't you tell me about backups?")
    assert "to Bob" in await house.say("my rules")


async def test_as_well_sends_to_both_and_only_within_its_window(house):
    await do(house, forward("bob", adds=True, when=hours("09:00", "12:00")))
    await fail(house)
    await house.until("13:00")
    await fail(house, "Backup broke")
    assert (sorted(got(house)), got(house, "broke")) == ([ANN, BOB], [ANN])


async def test_an_emergency_and_its_all_clear_follow_even_after_the_rule_has_gone(house):
    await do(house, forward("bob"))
    await house.until("03:00")
    await fail(house, benefit="critical", key="db", scheduled=False)
    alarm = house.last
    await fail(house, benefit="critical", key="db", scheduled=False)
    assert got(house) == [BOB]
    await house.say("undo")
    await house.restart()
    await house.offer(key="db", resolved=True)
    assert (alarm.user, "Cleared" in alarm.text) == (BOB, True)


@pytest.mark.parametrize("to", ["galina", "nobody", THE_ROOM])
async def test_no_rule_is_made_without_a_willing_receiver(house, to):
    before = await rules(house)
    assert "nothing has changed" in await do(house, forward(to))
    assert await rules(house) == before


@pytest.mark.parametrize("refusal", ["Ann may not send me reminders", "never message me first", "mute backups"])
@pytest.mark.parametrize("is_held_first", [False, True])
async def test_what_the_receiver_will_not_take_comes_to_the_owner(house, refusal, is_held_first):
    await do(house, forward("bob"))
    await fail(house, "Backup done")
    if is_held_first:
        await house.say("quiet until 5pm", user=BOB)
        await fail(house)
        assert "hasn't reached Bob yet" in await house.say("why didn't you tell me about backups?")
    await house.say(refusal, user=BOB)
    if not is_held_first:
        await fail(house)
    await house.until("18:00")
    assert got(house) == [ANN]


async def test_the_owner_s_own_quiet_and_mute_do_not_hold_the_copy(house):
    await house.say("mute backups")
    await house.say("quiet until 5pm")
    await do(house, forward("bob"))
    await fail(house)
    assert got(house) == [BOB]


async def test_nothing_is_forwarded_twice(house):
    await do(house, forward("bob"))
    await fail(house, "Backup done")
    await do(house, forward("ann"), user=BOB)
    await fail(house)
    assert got(house) == [BOB]


async def test_requests_tasks_and_reminders_stay_with_their_owner(house):
    await do(house, SetRule(how=How.FORWARD, to=("bob",)))
    await fail(house, action={"summary": "Wipe the disk"}, risk={"reversibility": "irreversible"})
    await fail(house, "Renew the backup plan", task={})
    await house.say("remind me at 11 to check backups")
    await house.until("12:00")
    assert {one.user for one in house.shown} == {ANN}
    assert "only forward" in await do(
        house, SetRule(how=How.FORWARD, what=(Named(topic="morning_calendar"),), to=("bob",))
    )


async def test_the_source_learns_nothing_of_the_receiver(house):
    await do(house, forward("bob"))
    answer = await fail(house)
    copy = house.last
    assert "homelab" not in await house.say("the disk is in my bag", user=BOB, reply_to=copy)
    await house.react(copy, "👍", user=BOB)
    (row,) = await house.rows("SELECT id FROM decisions WHERE user_id = ?", BOB)
    assert (await house.request("GET", f"/v1/candidates/{row['id']}"))[0] == 404
    assert "bob" not in str([await house.request("GET", "/v1/events"), await house.standing(answer)]).lower()


async def test_an_unseen_word_is_a_guess_and_here_stays_the_room_that_it_was_said_in(house):
    await house.say("help", room_id="!other:example.org", direct=False, mentioned=True)
    assert "Shall I" in await do(house, forward(THE_ROOM, name="laundry"), room=SHARED_ROOM)
    await house.say("yes")
    await house.offer("The laundry is done")
    assert got(house, "laundry") == [SHARED_ROOM]
    assert "more than one" in await do(house, forward(THE_ROOM))


async def test_everyone_is_whoever_accepts_at_the_time(house):
    await fail(house, "Backup done")
    command = SetRule(how=How.FORWARD, what=(Named(topic=THIS),), to=(EVERYONE,))
    assert "that's Bob" in await do(house, command, reply_to=house.last)
    await house.request("PATCH", f"/v1/users/{GALINA}/preferences", "admin", json={"reminders_from": [ANN]})
    await fail(house)
    assert sorted(got(house)) == [BOB, GALINA]


@pytest.mark.parametrize(
    "wish", [["undo"], ["my rules", "drop rule 2"], ["unmute backups"], ["always tell me about backups"]]
)
async def test_the_rule_can_be_taken_back(house, wish):
    await do(house, forward("bob"))
    for text in wish:
        await house.say(text)
    await house.until(timedelta(hours=1))
    await fail(house)
    assert got(house) == [ANN]


async def test_the_route_and_the_config_check_the_receiver(house):
    for to, status in ((GALINA, 422), (ANN, 422), ("bob", 422), (BOB, 200)):
        rule = {"what": {"topic": "backups"}, "how": "forward", "to": to}
        assert (await house.request("PATCH", f"/v1/users/{ANN}/preferences", "admin", json={"rules": [rule]}))[
            0
        ] == status
    await fail(house)
    assert got(house) == [BOB]
    with pytest.raises(ValidationError, match=r"rules\[0\].to\[0\]"):
        Config.model_validate(settings({"rules": [{"how": "forward", "to": GALINA}]}))


async def test_what_went_back_to_its_owner_does_not_reach_the_receiver_when_their_mute_ends(house):
    await do(house, forward("bob"))
    await fail(house, "Backup done")
    await house.say("mute backups until 3pm", user=BOB)
    await fail(house, key="db")
    await house.offer(key="db", resolved=True)
    await house.until("18:00")
    assert got(house) == [ANN]


async def test_an_emergency_is_not_left_to_someone_who_has_never_joined(house):
    newcomer = "@kim:example.org"
    await house.restart(users=USERS | {newcomer: USERS[BOB]}, sources={"homelab": SOURCE})
    await do(house, forward("kim"))
    await fail(house, benefit="critical")
    assert got(house) == [ANN]
