import asyncio

from bot.base.transport import Reachable, Reacted, Read, Redacted, Said
from tests.e2e.matrix.harness import soon, until


async def test_what_a_person_does_arrives_in_order(bot, ann, room):
    nudge = (await bot.post(ann, "quiet day ahead")).event_id
    typo = await ann.say(room, "remnid me")
    await ann.say(room, "remind me", replaces=typo)
    await ann.say(room, f"> <{bot.user_id}> quiet day ahead\n\n+", reply_to=nudge)
    await ann.say(room, "not now", thread=nudge)
    reaction = await ann.react(room, nudge, "👍")
    await until(lambda: bot.got(Reacted))
    await ann.redact(room, reaction)
    await ann.mark_read(room, nudge)
    await until(lambda: bot.got(Read))

    reachable, first, edit, reply, threaded, reacted, redacted, read = bot.received
    assert reachable == Reachable(sender=ann.user_id)
    assert (first.event_id, first.room_id, first.sender, first.direct) == (typo, room, ann.user_id, True)
    assert (edit.text, edit.replaces) == ("remind me", typo)
    assert (reply.text, reply.reply_to) == ("+", nudge)
    assert (threaded.thread, threaded.reply_to) == (nudge, None)
    assert (reacted.target, reacted.key) == (nudge, "👍")
    assert (type(redacted), redacted.target) == (Redacted, reaction)
    assert read.sender == ann.user_id


async def test_notices_strangers_and_the_bots_own_account_are_not_heard(bot, ann, bob, room, as_bot):
    await ann.invite(room, bob.user_id)
    await bob.join(room)
    await bob.say(room, "help")
    notice = await ann.say(room, "help", msgtype="m.notice")
    await bob.react(room, notice, "👍")
    await ann.mark_read(room, notice)
    await (await as_bot()).say(room, "help")
    await ann.say(room, f"{bot.user_id}: settings")

    said = await bot.hears("settings")
    assert (said.mentioned, said.direct) == (True, False)
    assert bot.received[1:] == [said]


async def test_the_very_first_start_leaves_history_alone(bot, ann, as_bot):
    joined, invited = await ann.create_room(bot.user_id), await ann.create_room(bot.user_id)
    await (await as_bot()).join(joined)
    await ann.say(joined, "quiet mode")
    await ann.say(invited, "quiet mode")
    await bot.start()
    await soon(ann.wait_for_join(invited, bot.user_id))
    await bot.catch_up(ann, invited)
    assert bot.texts == []


async def test_all_that_was_said_while_it_was_down_arrives_once_and_in_order(bot, ann, room, proxy, monkeypatch):
    monkeypatch.setattr("bot.matrix.server.PAGE_EVENTS", 4)
    await ann.say(room, "before")
    await bot.hears("before")
    await bot.stop()
    missed = [f"missed {number}" for number in range(30)]
    for text in missed:
        await ann.say(room, text)
    gap = proxy.fail("/messages", times=1)
    await bot.start()
    await bot.hears(missed[-1])
    await bot.restart()
    await bot.catch_up(ann, room)
    assert gap.hits == 1
    assert bot.texts == ["before", *missed]


async def test_messages_in_two_rooms_keep_their_order_across_downtime(bot, ann, room):
    other = await bot.meet(ann)
    await bot.stop()
    for number in range(4):
        await ann.say([room, other][number % 2], str(number))
    await bot.start()
    await until(lambda: len(bot.texts) == 4)
    assert bot.texts == ["0", "1", "2", "3"]


async def test_in_a_new_room_it_hears_what_was_said_since_it_was_invited(bot, ann, room):
    await bot.stop()
    new = await ann.create_room()
    await ann.say(new, "before the invitation")
    await ann.invite(new, bot.user_id)
    since = [f"since {number}" for number in range(22)]
    for text in since:
        await ann.say(new, text)
    bot.received.clear()
    await bot.start()
    await bot.hears(since[-1])
    assert bot.texts == since
    assert [type(incoming) for incoming in bot.received[:3]] == [Reachable, Reachable, Said]


async def test_a_crash_in_the_middle_of_a_batch_loses_none_of_it(bot, ann, room):
    await bot.stop()
    for text in "abc":
        await ann.say(room, text)
    receive = bot.receive

    async def hang_at_b(incoming):
        await receive(incoming)
        if bot.texts == ["a", "b"]:
            await asyncio.Event().wait()

    bot.receive = hang_at_b
    await bot.start()
    await bot.hears("b")
    bot.receive = receive
    await bot.restart()
    await bot.hears("c")
    assert bot.texts == ["a", "b", "a", "b", "c"]


async def test_an_event_that_could_not_be_stored_is_offered_again_before_the_next(bot, ann, room):
    receive = bot.receive

    async def fail_once(incoming):
        await receive(incoming)
        if bot.texts == ["a"]:
            raise OSError("disk full")

    bot.receive = fail_once
    await ann.say(room, "a")
    await ann.say(room, "b")
    await bot.hears("b")
    assert bot.texts == ["a", "a", "b"]


async def test_a_position_that_the_homeserver_rejects_is_given_up(bot, ann, room):
    await bot.stop()
    bot.vault[f"matrix {bot.user_id} position"] = '{"first_start_ms": 0, "since": "from another server"}'
    await bot.start()
    await ann.say(room, "new")
    assert (await bot.hears("new")).room_id == room
