"""What the person, and a source, are told of what is open."""

import json

from bot.language.fit import MESSAGE_BYTES
from bot.matrix.outgoing import compose
from tests.bot.http.test_alertmanager import alert, post
from tests.bot.stories.helpers import digests
from tests.support.family import IN_THE_ROOM
from tests.support.world import ANN, BOB, SHARED_ROOM, settings


async def down(world, name, **fields):
    return await world.offer(f"{name} is down", **{"topic": "uptime", "key": name, "benefit": "high"} | fields)


async def up(world, name):
    await world.offer(f"{name} is up", topic="uptime", key=name, resolved=True)


async def blips(world, name, *minutes):
    for length in minutes:
        await down(world, name)
        await world.wait(minutes=length)
        await up(world, name)
        await world.wait(minutes=90 - length)


async def test_what_is_firing_lists_what_is_open_even_if_it_was_muted_or_is_weeks_old(world):
    await world.say("mute anything about printer")
    await world.say("yes")
    for name in ("printer", "router"):
        await down(world, name)
    await world.wait(minutes=10)
    await up(world, "router")
    await down(world, "nas", benefit="critical")
    await world.react(world.last, "👍")
    await world.wait(days=20)
    await world.restart()
    assert (await world.say("what's firing?")).splitlines() == [
        "2 alerts are open:",
        "1. 🔴 nas is down (since 1 March 10:10, for 20 days; you acknowledged it on 1 March at 10:10)",
        "2. 🔴 printer is down (since 1 March 10:00, for 20 days 10 min)",
        "I last heard from homelab on 1 March at 10:10.",
    ]


async def test_a_question_by_name_says_how_it_stands_and_never_guesses_that_all_is_well(world):
    await down(world, "nas", benefit="critical")
    await world.wait(minutes=30)
    assert (await world.say("is the nas back?")).startswith("🔴 nas is down (since 10:00, for 30 min")
    await up(world, "nas")
    assert await world.say("is it back?") == "✅ Cleared at 10:30, after 30 min: nas is up"
    assert "so I can't tell" in await world.say("is the boiler down?")
    assert (await world.say("what's firing?")).startswith("Nothing is open, as far as I've been told.")


async def test_the_last_report_counts_repeats_all_clears_and_heartbeats(make_world):
    sources = settings()["sources"]
    sources["homelab"]["expect_every"] = "7d"
    world = await make_world(sources=sources)
    assert "Nothing" in await world.say("when did homelab last report?")
    await world.offer("Backup failed", topic="backups", key="backup", benefit="low")
    await world.wait(hours=1)
    await world.offer("Backup OK", topic="backups", key="backup", resolved=True)
    await world.wait(hours=1)
    await post(world, alert("Watchdog", None))
    assert "at 11:00, 1 h ago, from homelab: “Backup OK”" in await world.say("when did the backup last report?")
    assert "I last heard from homelab at 12:00." in await world.say("when did homelab last report?")


async def test_an_answer_that_there_is_nothing_else_names_what_is_still_open(world):
    await down(world, "nas", benefit="critical")
    for question in ("my tasks", "what did I miss?"):
        assert "Still open, though: “nas is down”" in await world.say(question)
    await up(world, "nas")
    assert "nas" not in await world.say("my tasks")


async def test_it_is_not_answered_in_a_shared_room(world):
    await down(world, "nas", benefit="critical")
    await world.say("what's firing?", **IN_THE_ROOM)
    assert ["nas" in one.text for one in world.shown if one.post.shared] == [False]


async def test_why_says_what_was_learned(world):
    await blips(world, "wiki", 3, 12, 9, 11)
    await down(world, "wiki")
    assert "It usually comes back within 12 min, so I'm waiting 19 min." in await world.say(
        "why haven't you told me about the wiki?"
    )
    await world.wait(minutes=20)
    assert "It usually comes back within 12 min, so I waited 19 min." in await world.say("why?")


async def test_what_was_missed_tells_cleared_from_open_and_counts_what_was_folded(world):
    await world.say("quiet mode")
    for name in ("wiki", "mail"):
        await down(world, name)
        await world.offer("Someone is at the door", benefit="high")
    await up(world, "wiki")
    lines = (await world.say("what did I miss?")).splitlines()[1:4]
    assert [line[3:].partition(" (")[0] for line in lines] == [
        "🔴 Still open: mail is down",
        "Someone is at the door ×2",
        "✅ Cleared: wiki is down",
    ]


async def test_the_digest_has_the_open_the_new_and_the_rest_and_each_line_opens(world):
    await world.offer("Backup OK", topic="backups", benefit="low")
    await world.until("Tue 09:00")
    await blips(world, "wiki", 2)
    await down(world, "nas")
    await world.offer("Backup OK", topic="backups", benefit="low")
    await world.offer(f"Toner is low. {'Order the black one. ' * 20}It is HP 207X.", benefit="low")
    await world.until("20:30")
    digest = digests(world)[1]
    assert [line[:37] for line in digest.text.splitlines()] == [
        "Still open:",
        "1. nas is down (since 10:30)",
        "Not worth an interruption today, but ",
        "2. Toner is low. Order the black one.",
        "3. Also kept back: “Backup OK”. ✅ Cam",
        "Say “show 3” to see those.",
    ]
    assert (await world.say("show 2")).endswith("It is HP 207X.")
    assert "✅ Cleared: wiki is down" in await world.say("show 3", reply_to=digest)
    await up(world, "nas")
    assert "1. ✅ Cleared at 20:30: nas is down" in digest.text


async def test_a_weeks_flapping_gets_one_line_with_a_rule_that_yes_applies(world):
    await blips(world, "wiki", 3, 12, 9, 11, 4, 8)
    await world.until("Sun 20:30")
    line = "“wiki is down” came up 6 times, mostly for 12 min or less, and rang 1 time."
    assert line in digests(world)[-1].text
    assert "15 min" in await world.say("yes")
    assert line in await world.say("what keeps flapping?")
    await world.wait(days=14)
    assert sum(line in digest.text for digest in digests(world)) == 1
    await down(world, "wiki", benefit="critical")
    await world.wait(minutes=15)
    assert world.nudges[-1] == ("20:45", "🚨 wiki is down")


async def test_telling_when_it_is_back_happens_once(world):
    await down(world, "nas", benefit="critical")
    await world.say("tell me when the nas is back")
    for _ in range(2):
        await world.wait(hours=2)
        await up(world, "nas")
        await down(world, "nas", benefit="critical")
    assert [at for at, text in world.nudges if "nas is up" in text] == ["12:00"]
    await up(world, "nas")
    assert "cleared already" in await world.say("tell me when the nas is back")


async def test_ten_hosts_in_one_post_are_one_message_which_says_how_many_are_left(world):
    hosts = [alert(severity="warning", instance=f"host{number}") for number in range(10)]
    await post(world, *hosts)
    await world.wait(hours=3)
    await post(world, *(one | {"status": "resolved"} for one in hosts[:3]))
    (message,) = world.shown
    assert message.text.startswith("7 of 10 alerts are still open, and 3 have cleared:\n1. ✅ Cleared at 13:00")
    assert all(f"host{number}" in message.text for number in range(10))


async def test_a_ring_for_hundreds_of_long_alerts_fits_an_event(world):
    long = {"annotations": {"summary": "Диск переполнен " * 12}}
    await post(world, *(alert(severity="warning", instance=f"{number}", **long) for number in range(210)))
    await world.wait(hours=1)
    assert len(json.dumps(compose(world.last.post)[1]["body"])) < MESSAGE_BYTES


async def test_one_persons_quiet_mode_holds_no_outage_for_the_shared_room(make_world):
    world = await make_world(sources={"homelab": {"token": "homelab", "users": [ANN], "rooms": [SHARED_ROOM]}})
    await world.say("quiet mode")
    await blips(world, "wiki", 2)
    await down(world, "nas", room=SHARED_ROOM)
    await world.wait(minutes=10)
    assert [one.post.room_id for one in world.rung] == [SHARED_ROOM]


async def test_a_source_can_list_what_it_has_that_is_held_unanswered_or_unresolved(world, monkeypatch):
    async def listed(query="", token="homelab"):
        status, answer = await world.request("GET", f"/v1/candidates?open=true{query}", token)
        assert status == 200, answer
        return answer

    for name in ("nas", "router"):
        await down(world, name, benefit="critical")
        await world.react(world.last, "👍")
    await up(world, "router")
    await world.offer("Answered", benefit="critical")
    await world.react(world.last, "👍")
    await world.offer("Unanswered", benefit="critical", user=BOB)
    await world.offer("Held", topic="tips", benefit="low")
    found = (await listed())["candidates"]
    assert [(one["text"], one["user"], one["verdict"], one["acknowledged_by"]) for one in found] == [
        ("nas is down", ANN, "fire", [ANN]),
        ("Unanswered", BOB, "fire", []),
        ("Held", ANN, "hold", []),
    ]
    assert await listed(token="agent") == {"candidates": [], "cursor": None}
    monkeypatch.setattr("bot.http.routes.candidates.OPEN_A_PAGE", 2)
    assert (await listed(f"&after={(await listed())['cursor']}")) == {"candidates": found[2:], "cursor": None}
    assert [(await world.request("GET", f"/v1/candidates{query}"))[0] for query in ("", "?open=false")] == [400, 400]


async def test_asked_how_often_it_counts_the_same_text_too(world):
    for _ in range(3):
        await world.offer("Wrong code at the side door", benefit="high")
    assert "side door ×3" in await world.say("how often has that been flapping?")
