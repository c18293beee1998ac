import asyncio

import pytest

from bot.base.transport import NotNowError, Reachable
from tests.e2e.matrix.harness import bodies, soon, until

SETTLE_SECONDS = 0.3
"""For showing that something does not happen. A slow machine can only make such a check pass, never fail."""


async def test_it_opens_one_room_which_counts_once_the_person_joins(bot, ann, proxy):
    await bot.start()
    room = await soon(ann.next_invitation())
    await bot.restart()
    with pytest.raises(NotNowError, match="has not joined"):
        await bot.post(ann, "too early")
    assert bot.received == []

    await ann.join(room)
    await until(lambda: bot.received == [Reachable(sender=ann.user_id)])
    assert (await bot.post(ann, "hello")).room_id == room
    assert [request.json["is_direct"] for request in proxy.seen("/createRoom")] == [True]


async def test_a_crash_while_opening_a_room_does_not_open_a_second(bot, ann, proxy):
    unanswered = proxy.stall("/createRoom")
    await bot.start()
    await until(lambda: unanswered.hits)
    await bot.restart()
    await bot.catch_up(ann, await soon(ann.accept_invitation()))
    assert len(proxy.seen("/createRoom")) == 1


async def test_only_configured_people_can_invite_it(bot, ann, bob, room, proxy):
    await bob.create_room(bot.user_id)
    await bot.meet(ann)
    assert len(proxy.seen("/join")) == 2
    assert proxy.seen("/createRoom") == []

    bot.people.append(bob.user_id)
    await bot.restart()
    await until(lambda: Reachable(sender=bob.user_id) in bot.received)
    assert proxy.seen("/createRoom") == []


async def test_a_join_that_fails_is_tried_again_across_a_restart(bot, ann, proxy, monkeypatch):
    monkeypatch.setattr("bot.matrix.retry_queue.RETRY_SECONDS", 0.05)
    failing = proxy.fail("/join")
    room = await ann.create_room(bot.user_id)
    await bot.start()
    await until(lambda: failing.hits >= 2)
    await bot.stop()
    failing.end()
    await bot.start()
    assert (await bot.deliver(ann, "hello")).room_id == room


async def test_someone_who_declined_is_invited_again_only_for_a_post_and_after_a_day(bot, ann, proxy, monkeypatch):
    await bot.start()
    room = await soon(ann.next_invitation())
    await ann.leave(room)
    await until(lambda: any("invited" in name for name in bot.vault))
    await bot.restart()
    with pytest.raises(NotNowError):
        await bot.post(ann, "the same day")
    await asyncio.sleep(SETTLE_SECONDS)
    monkeypatch.setattr("bot.matrix.invitations.INVITE_AGAIN_SECONDS", 0)
    await bot.restart()
    await asyncio.sleep(SETTLE_SECONDS)
    assert len(proxy.seen("/createRoom|/invite")) == 1

    posted, again = await asyncio.gather(bot.deliver(ann, "a day later"), soon(ann.accept_invitation()))
    assert posted.room_id == again == room


@pytest.mark.parametrize("parting", ["leaves", "removes the bot"])
async def test_a_post_for_a_room_that_is_gone_waits_for_the_next(bot, ann, proxy, monkeypatch, parting):
    monkeypatch.setattr("bot.matrix.connection.JUST_SYNCED_SECONDS", 0)
    room = (await ann.request("POST", "/createRoom", {"invite": [bot.user_id]}))["room_id"]
    await bot.start()
    await bot.catch_up(ann, room)
    if parting == "leaves":
        await ann.leave(room)
    else:
        await ann.request("POST", f"/rooms/{room}/kick", {"user_id": bot.user_id})
    await asyncio.sleep(SETTLE_SECONDS)
    assert proxy.seen("/createRoom") == []

    posted, new = await asyncio.gather(bot.deliver(ann, "waiting", room_id=room), soon(ann.accept_invitation()))
    assert posted.room_id == new != room
    assert await bodies(bot, ann, new) == ["waiting"]


async def test_the_newest_room_is_the_direct_one_and_an_answer_stays_where_it_was_asked(bot, ann, room):
    newer = await bot.meet(ann)
    await bot.restart()
    assert (await bot.post(ann, "a nudge")).room_id == newer
    assert (await bot.post(ann, "an answer", room_id=room)).room_id == room

    await until(lambda: len(bot.got(Reachable)) == 3)
    await ann.leave(newer)
    await until(lambda: len(bot.got(Reachable)) == 4)
    assert (await bot.post(ann, "another nudge")).room_id == room


async def test_after_an_upgrade_posts_wait_for_the_new_room(bot, ann, room, proxy):
    new = (await ann.request("POST", f"/rooms/{room}/upgrade", {"new_version": "11"}))["replacement_room"]
    await bot.catch_up(ann, room)
    with pytest.raises(NotNowError):
        await bot.post(ann, "waiting", room_id=room)
    await ann.invite(new, bot.user_id)
    assert (await bot.deliver(ann, "waiting", room_id=room)).room_id == new
    assert proxy.seen("/createRoom") == []
