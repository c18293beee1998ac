from datetime import UTC, datetime

import pytest

from bot.base.transport import NotNowError, Posted, RefusedError
from tests.e2e.matrix.harness import bodies, sent_by, soon, until


async def test_the_homeserver_takes_every_kind_of_post(bot, ann, room):
    nudge = await bot.post(ann, "Disk full", rings=True)
    await bot.post(ann, "in a thread", room_id=room, thread=nudge.event_id)
    await bot.post(ann, "a reply", room_id=room, reply_to=nudge.event_id)
    await bot.post(ann, "Disk fine", room_id=room, replaces=nudge.event_id, rings=True)
    await bot.post(ann, "👍", room_id=room, reacts_to=nudge.event_id)
    assert await bot.post(ann, "👍", room_id=room, reacts_to=nudge.event_id) == Posted(room, None)

    events = await sent_by(bot, ann, room)
    assert nudge == Posted(room, events[0].event_id)
    assert [event.relation.get("rel_type") for event in events] == [None, "m.thread", None, "m.replace", "m.annotation"]
    rung = (await ann.request("GET", "/notifications"))["notifications"]
    assert [item["event"]["event_id"] for item in rung] == [nudge.event_id]


async def test_a_post_whose_answer_was_lost_shows_once_even_after_a_restart(bot, ann, room, proxy):
    proxy.lose_answer("/send/")
    with pytest.raises(NotNowError):
        await bot.post(ann, "once", id="out/1")
    await bot.restart()
    await until(lambda: bot.echoes)
    posted = await bot.post(ann, "once", id="out/1")
    assert (bot.echoes[0].post_id, bot.echoes[0].event_id) == ("out/1", posted.event_id)
    assert [event.event_id for event in await sent_by(bot, ann, room)] == [posted.event_id]


async def test_an_uncertain_post_is_looked_for_even_in_an_earlier_direct_room(bot, ann, room, monkeypatch):
    monkeypatch.setattr("bot.matrix.server.PAGE_EVENTS", 2)
    since = datetime.now(UTC)
    first = await bot.post(ann, "once", id="1")
    for _ in range(3):
        await bot.post(ann, "later")
    newer = await bot.meet(ann)
    assert await bot.post(ann, "once", id="1", uncertain_since=since) == first
    await bot.post(ann, "never sent", id="2", uncertain_since=since)
    assert await bodies(bot, ann, newer) == ["never sent"]


async def test_a_backlog_of_uncertain_posts_searches_the_room_once(bot, ann, room, proxy):
    since = datetime.now(UTC)
    await bot.post(ann, "0", id="0")
    await bot.restart()
    searches = []
    for name in "012":
        await bot.post(ann, name, id=name, uncertain_since=since)
        searches.append(len(proxy.seen("/messages")))
    assert searches[0] == searches[-1] > 0
    assert await bodies(bot, ann, room) == ["0", "1", "2"]


async def test_trouble_at_the_homeserver_is_one_attempt_and_never_a_refusal(bot, ann, room, proxy):
    troubles = [
        (429, {"errcode": "M_LIMIT_EXCEEDED", "retry_after_ms": 4500}, {}, 4.5),
        (429, {"errcode": "M_LIMIT_EXCEEDED"}, {"Retry-After": "7"}, 7),
        (502, None, {}, None),
        (404, None, {}, None),
        (200, None, {}, None),
        (401, {"errcode": "M_UNKNOWN_TOKEN"}, {}, None),
        (403, {"errcode": "M_CONSENT_NOT_GIVEN"}, {}, None),
    ]
    for status, body, headers, wait_seconds in troubles:
        proxy.fail("/send/", status, body, headers=headers, times=1)
        with pytest.raises(NotNowError) as failure:
            await bot.post(ann, "hello")
        assert failure.value.retry_after_seconds == wait_seconds
    assert len(proxy.seen("/send/")) == len(troubles)
    proxy.drop("/send/")
    with pytest.raises(NotNowError):
        await bot.post(ann, "hello")


async def test_what_can_never_be_sent_is_refused_and_later_posts_still_go(bot, ann, bob, room):
    with pytest.raises(RefusedError, match="M_TOO_LARGE"):
        await bot.post(ann, "x" * 70_000)
    with pytest.raises(RefusedError, match="not a configured person"):
        await bot.post(bob, "hello")
    await bot.post(ann, "half an emoji \ud83d")
    await bot.post(ann, "no such thread", room_id=room, thread="$unknown")
    assert await bodies(bot, ann, room) == ["half an emoji ?", "no such thread"]

    muted = await ann.create_room()
    levels = f"/rooms/{muted}/state/m.room.power_levels"
    await ann.request("PUT", levels, await ann.request("GET", levels) | {"events_default": 50})
    await ann.invite(muted, bot.user_id)
    await soon(ann.wait_for_join(muted, bot.user_id))
    await bot.catch_up(ann, muted)
    with pytest.raises(RefusedError, match="M_FORBIDDEN"):
        await bot.post(ann, "hello", room_id=muted)


async def test_each_person_gets_their_own_posts_whatever_room_is_named(bot, ann, bob):
    bot.people.append(bob.user_id)
    bobs = await bob.create_room(bot.user_id)
    anns = await bot.meet(ann)
    await bot.catch_up(bob, bobs)
    await bot.post(ann, "for Ann")
    await bot.post(ann, "also for Ann", room_id=bobs)
    await bot.post(ann, "for Ann's shared room", room_id=bobs, shared=True)
    assert len(await bodies(bot, ann, anns)) == 3
    assert await bodies(bot, bob, bobs) == []


async def test_nothing_private_goes_to_a_room_that_someone_else_was_invited_to(bot, ann, bob, room):
    opened_up = await bot.meet(ann)
    earlier = (await bot.post(ann, "earlier")).event_id
    await ann.invite(opened_up, bob.user_id)
    await bot.catch_up(ann, opened_up)

    assert (await bot.post(ann, "private", room_id=opened_up, thread=earlier, reply_to=earlier)).room_id == room
    for relation in ("replaces", "reacts_to"):
        with pytest.raises(RefusedError):
            await bot.post(ann, "private", room_id=opened_up, **{relation: earlier})
    await bot.post(ann, "for all", room_id=opened_up, shared=True)

    assert await bodies(bot, ann, opened_up) == ["earlier", "for all"]
    assert [(event.body, event.relation) for event in await sent_by(bot, ann, room)] == [("private", {})]


@pytest.mark.parametrize("change", ["a guest", "encryption"])
async def test_a_change_that_the_sync_has_not_shown_yet_is_respected(bot, ann, bob, room, proxy, monkeypatch, change):
    monkeypatch.setattr("bot.matrix.connection.JUST_SYNCED_SECONDS", 0)
    proxy.stall("/sync")
    if change == "a guest":
        await ann.invite(room, bob.user_id)
    else:
        await ann.request("PUT", f"/rooms/{room}/state/m.room.encryption", {"algorithm": "m.megolm.v1.aes-sha2"})
    with pytest.raises(NotNowError):
        await bot.post(ann, "private")
    assert await sent_by(bot, ann, room) == []
