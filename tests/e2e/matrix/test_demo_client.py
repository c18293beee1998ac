import asyncio


async def test_two_people_talk_on_the_throwaway_homeserver(new_person):
    ann, bob = await new_person("ann"), await new_person("bob")
    async with asyncio.timeout(60):
        room = await ann.create_room(bob.user_id)
        assert await bob.accept_invitation() == room
        await ann.wait_for_join(room, bob.user_id)
        hello = await ann.say(room, "hello")
        assert (await bob.next_event()).body == "hello"
        await bob.mark_read(room, hello)
        await bob.redact(room, await bob.react(room, hello, "👍"))
        await bob.say(room, "hi", thread=hello)
        assert (await ann.next_event()).relation["event_id"] == hello
    assert [event.type for event in await ann.timeline(room)][-3:] == [
        "m.reaction",
        "m.room.redaction",
        "m.room.message",
    ]
