import pytest

from tests.support.family import CLEO, family, rung_for
from tests.support.world import ANN, BERLIN, BOB, SHARED_ROOM

SOURCES = {"homelab": {"token": "homelab", "critical": True, "settle": "0", "users": [ANN]}}


def escalate(to=BOB, minutes=10, **fields):
    return {"how": "escalate", "to": to, "after_minutes": minutes} | fields


async def home(make_world, *rules, **users):
    return await make_world(users=family(rules=list(rules or [escalate()])) | users, sources=SOURCES)


def leak(world, **fields):
    return world.offer(**{"text": "Water leak", "topic": "water", "key": "leak", "benefit": "critical"} | fields)


def rings(world, user):
    return [f"{one.at.astimezone(BERLIN):%H:%M}" for one in rung_for(world, user)]


async def test_an_unanswered_emergency_goes_on_in_steps_across_a_restart_and_the_all_clear_follows(make_world):
    world = await home(make_world, escalate(), escalate(CLEO, 20))
    await leak(world)
    await world.wait(minutes=5)
    await world.restart()
    await world.wait(hours=1)
    anns, bobs, cleos = world.rung
    assert [rings(world, user) for user in (ANN, BOB, CLEO)] == [["10:00"], ["10:10"], ["10:20"]]
    assert bobs.text == "🚨 Water leak\n(Ann hasn't answered this for 10 min, and asked me to pass it on.)"
    assert anns.text.endswith("(You hadn't answered, so I told Bob and Cleo.)")
    assert "It went to Bob at 10:10." in await world.say("why?", reply_to=anns)
    await leak(world, resolved=True)
    assert all(one.text.startswith("✅") for one in (anns, bobs, cleos))


async def test_what_fell_due_while_the_bot_was_down_goes_when_it_is_back(make_world):
    world = await home(make_world)
    await leak(world)
    await world.restart("10:45")
    assert rings(world, BOB) == ["10:45"]


@pytest.mark.parametrize("answer", ["👍", "👎", "⏰", "ok", "done", "all-clear", "drop"])
async def test_an_answer_an_all_clear_or_dropping_the_rule_calls_it_off(make_world, answer):
    world = await home(make_world)
    await leak(world)
    await world.wait(minutes=9)
    if answer == "all-clear":
        await leak(world, resolved=True)
    elif answer == "drop":
        await world.request("PATCH", f"/v1/users/{ANN}/preferences", "admin", json={"rules": []})
    else:
        await (world.say(answer) if answer.isalpha() else world.react(world.last, answer))
    await world.wait(minutes=50)
    assert rings(world, BOB) == []


async def test_a_reply_that_is_not_understood_is_told_that_the_clock_still_runs(make_world):
    world = await home(make_world)
    await leak(world)
    assert "I'll tell Bob about “Water leak” at 10:10" in await world.say(
        "the blue valve behind it", reply_to=world.last
    )
    await world.wait(minutes=10)
    assert rings(world, BOB) == ["10:10"]


@pytest.mark.parametrize(("then", "expected"), [("hm", ["10:12"]), ("ack", []), ("👍", [])])
async def test_a_rule_that_is_made_just_after_a_ring_covers_that_one_too_and_says_so(make_world, then, expected):
    world = await make_world(users=family(), sources=SOURCES)
    await leak(world)
    await world.wait(minutes=2)
    assert "I'll tell Bob about “Water leak” at 10:12" in await world.say("if I don't answer in 10 minutes, tell Bob")
    await (world.say(then) if then.isalpha() else world.react(world.rung[0], then))
    await world.wait(hours=1)
    assert rings(world, BOB) == expected


async def test_worse_news_does_not_put_it_off_and_is_what_is_passed_on(make_world):
    world = await home(make_world)
    await leak(world, text="2 litres have leaked")
    await world.wait(minutes=8)
    await leak(world, text="20 litres have leaked")
    await world.wait(minutes=30)
    assert rings(world, BOB) == ["10:10"]
    assert "20 litres" in rung_for(world, BOB)[0].text


async def test_the_receivers_acknowledgement_stops_the_next_step_and_shows_to_the_first(make_world):
    world = await home(make_world, escalate(), escalate(CLEO, 20))
    await leak(world)
    await world.wait(minutes=12)
    await world.react(world.last, "👍", BOB)
    await world.wait(hours=1)
    assert rings(world, CLEO) == []
    assert "(Bob acknowledged this at 10:12.)" in world.rung[0].text


async def test_the_person_is_not_left_to_think_that_someone_was_told(make_world):
    world = await home(make_world)
    await world.say("never message me first", BOB)
    await leak(world)
    await world.wait(minutes=15)
    assert rings(world, BOB) == []
    assert world.rung[0].text.endswith("(You hadn't answered, but I couldn't tell Bob.)")


async def test_a_copy_is_open_for_its_receiver_once_and_only_if_they_took_it(make_world):
    world = await make_world(
        users=family(rules=[escalate(), escalate(CLEO)]), sources={"homelab": {"token": "homelab", "critical": True}}
    )
    await world.say("never message me first", CLEO)
    for user in (ANN, BOB):
        await leak(world, user=user)
    await world.wait(minutes=15)
    assert (await world.say("what's firing?", BOB)).startswith("1 alert is open")
    assert "leak" not in await world.say("what's firing?", CLEO)


async def test_what_is_no_emergency_waits_out_the_receivers_night_and_is_not_called_told_until_then(make_world):
    world = await home(make_world)
    await world.until("22:55")
    await leak(world, benefit="high")
    await world.until("06:00")
    assert "told" not in world.rung[0].text
    await world.until("08:00")
    assert (rings(world, BOB), "I told Bob" in world.rung[0].text) == (["07:00"], True)


async def test_a_subject_and_a_window_narrow_it(make_world):
    world = await home(make_world, escalate(what={"benefit": "critical"}, when={"start": "22:00", "end": "07:00"}))
    await leak(world, key="by day")
    await world.until("22:10")
    await leak(world, key="lesser", benefit="high")
    await world.until("03:00")
    await leak(world)
    await world.wait(hours=1)
    assert rings(world, BOB) == ["03:10"]


async def test_it_can_go_to_the_shared_room(make_world):
    world = await home(make_world, escalate(SHARED_ROOM))
    await leak(world)
    await world.wait(minutes=10)
    assert (world.last.post.room_id, "Ann hasn't answered" in world.last.text) == (SHARED_ROOM, True)


async def test_a_pill_that_is_not_taken_is_passed_on_and_one_that_is_taken_is_not(make_world):
    world = await home(make_world, escalate(minutes=30, what={"reminder": "pill"}))
    await world.say("remind me every day at 11 to take my pill")
    await world.until("11:20")
    await world.say("took it")
    await world.until("Tue 12:00")
    (bobs,) = rung_for(world, BOB)
    assert (bobs.at, "take my pill" in bobs.text) == (world.rung[1].at + (world.moment("12:30") - world.now), True)
    await world.react(bobs, "👍", BOB)
    assert "acknowledged" not in world.rung[1].text


async def test_what_comes_again_is_escalated_again(make_world):
    world = await home(make_world)
    await leak(world)
    await world.wait(minutes=15)
    await world.say("done", reply_to=world.rung[0])
    await world.wait(hours=2)
    await leak(world)
    await world.wait(hours=1)
    assert rings(world, BOB) == ["10:10", "12:25"]


@pytest.mark.parametrize(("answer", "expected"), [(None, ["10:11"]), ("ack all", [])])
async def test_what_joins_a_storm_is_escalated_unless_the_storm_was_answered(make_world, answer, expected):
    world = await home(make_world)
    for key in "abcd":
        await leak(world, key=key)
    if answer:
        await world.say(answer)
    await world.wait(minutes=1)
    await leak(world, key="e")
    for key in "abcd":
        await leak(world, key=key, resolved=True)
    await world.wait(hours=1)
    assert rings(world, BOB) == expected


async def test_a_rule_that_is_changed_meanwhile_counts_from_the_same_ring(make_world):
    world = await make_world(users=family(), sources=SOURCES)
    await world.say("if I don't answer an emergency in 30 minutes, tell Bob")
    await leak(world)
    await world.wait(minutes=20)
    await world.say("if I don't answer an emergency in 25 minutes, tell Bob")
    await world.wait(hours=1)
    assert rings(world, BOB) == ["10:25"]


async def test_a_snoozed_message_whose_alert_has_cleared_goes_no_further(make_world):
    world = await home(make_world)
    await leak(world)
    await leak(world, resolved=True)
    await world.react(world.last, "⏰")
    await world.wait(hours=2)
    assert rings(world, BOB) == []


@pytest.mark.parametrize("answer", ["👍", "👎"])
async def test_a_copy_that_the_receivers_quiet_time_holds_is_taken_back_by_an_answer(make_world, answer):
    world = await home(make_world)
    await world.say("quiet for 2 hours", user=BOB)
    await leak(world, benefit="high")
    await world.wait(minutes=20)
    await world.react(world.rung[0], answer)
    await world.wait(hours=3)
    assert rings(world, BOB) == []


async def test_worse_news_follows_to_whoever_has_taken_it_over(make_world):
    world = await home(make_world)
    await leak(world, text="2 litres leaked")
    await world.wait(minutes=11)
    await world.say("on it", user=BOB)
    await leak(world, text="200 litres leaked")
    assert rings(world, BOB) == ["10:10", "10:11"]
    assert "200 litres" in rung_for(world, BOB)[-1].text


async def test_an_answer_to_the_first_of_two_same_texts_counts_for_both(make_world):
    world = await home(make_world)
    await leak(world, key=None)
    await world.wait(minutes=9)
    await leak(world, key=None)
    await world.react(world.rung[0], "👍")
    await world.wait(hours=1)
    assert rings(world, BOB) == []


@pytest.mark.parametrize(
    "text",
    ["don't tell Bob about this", "no need to tell Bob", "tell me when Bob is back", "let me know when Bob is home"],
)
async def test_words_that_are_not_for_the_receiver_neither_reach_him_nor_drop_the_rule(make_world, text):
    world = await home(make_world)
    await leak(world)
    await world.say(text)
    assert rings(world, BOB) == []
    assert "Bob after 10 min" in await world.say("my rules")


async def test_dont_forget_to_tell_him_is_a_message_and_drops_no_rule(make_world):
    world = await home(make_world)
    assert "Sent to Bob: “I'm late”" in await world.say("don't forget to tell Bob I'm late")
    assert "Bob after 10 min" in await world.say("my rules")
