"""Three people and their shared room, on a real Synapse."""

import asyncio

from tests.e2e.running import RunningBot
from tests.e2e.talking import TIMEOUT_SECONDS, Talk, awake, is_new_message, until


async def hears(talk, words):
    """The bot's oldest unread message in that room with these words."""

    def is_it(event):
        return event.room_id == talk.room and is_new_message(event) and words in event.body

    async with asyncio.timeout(TIMEOUT_SECONDS):
        return await talk.person.next_event(is_it)


async def says(talk, text, answer, **relation):
    await talk.person.say(talk.room, text, **relation)
    return await hears(talk, answer)


async def test_a_household_of_three(tmp_path, homeserver, new_account, new_person):
    people = {name: await new_person(name.lower()) for name in ("Ann", "Bob", "Cleo")}
    users = {user: settings for name, one in people.items() for user, settings in awake(one, name=name).items()}
    account = await new_account("bot")
    async with RunningBot(tmp_path, homeserver.url, account, users) as bot:
        ann, bob, cleo = await asyncio.gather(*map(Talk.opened_by_the_bot, people.values()))
        room = await ann.person.create_room(bob.person.user_id, cleo.person.user_id, account)
        await bob.person.join(room)
        await cleo.person.join(room)
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await ann.person.wait_for_join(room, account)
        ann_in_the_room = Talk(ann.person, room)

        await says(ann, "tell Bob the cake is gone", "nobody has been told")
        for talk, name in ((bob, "Ann"), (cleo, "Ann"), (ann, "Bob")):
            await says(talk, f"{name} may send me reminders", f"{name} may send you")
        await says(ann, "tell Bob dinner is ready", "Sent to Bob")
        assert (await hears(bob, "From Ann: dinner is ready")).rings

        await says(ann, "remind us all in 2 seconds to take the bins out", "Bob, Cleo and you")
        for talk in (ann, bob, cleo):
            assert (await hears(talk, "⏰")).rings
        await cleo.person.say(cleo.room, "done")

        async def bob_sees_it_done():
            return any("Cleo has done it" in event.body for event in await bob.person.timeline(bob.room))

        await until(bob_sees_it_done)
        await says(ann, "did Bob do it?", "Cleo marked")

        await says(ann_in_the_room, f"{account}: add milk to the shopping list", "shared shopping list: milk")
        await says(bob, "show the shopping list", "1. milk")

        await bot.offer("Backup of the diary is OK", "backups", user=ann.person.user_id, scheduled=True)
        await hears(ann, "diary")
        if (await says(ann, "forward backup alerts to Bob", "to Bob instead of you")).body.endswith("?"):
            await says(ann, "yes", "I'll forward")
        await bot.offer("Backup failed", "backups", user=ann.person.user_id, scheduled=True)
        assert "Ann asked me" in (await hears(bob, "Backup failed")).body

        await says(ann_in_the_room, f"{account}: what did the backup say?", "in our direct chat")
        await hears(ann, "Backup of the diary is OK (came")

        await says(ann, "I fell and can't get up", "Shall I send your words to Bob and Cleo")
        await says(ann, "yes", "Sent to Bob and Cleo")
        calls = [await hears(talk, "🚨 From Ann: I fell") for talk in (bob, cleo)]
        await says(bob, "on my way", "Sent to Ann", reply_to=calls[0].event_id)
        assert (await hears(ann, "From Bob: on my way")).rings

        for talk in (bob, cleo, Talk(cleo.person, room)):
            said = "\n".join(event.body for event in await talk.from_the_bot())
            assert "diary" not in said
            assert "cake" not in said
