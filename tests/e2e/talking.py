"""A person in their direct room with a running bot."""

import asyncio

TIMEOUT_SECONDS = 30


class Talk:
    def __init__(self, person, room):
        self.person, self.room = person, room

    @classmethod
    async def opened_by_the_bot(cls, person):
        """Returns after the greeting."""
        async with asyncio.timeout(TIMEOUT_SECONDS):
            talk = cls(person, await person.accept_invitation())
        talk.greeting = await talk.next()
        return talk

    async def next(self):
        """The bot's next message that is not an edit."""
        async with asyncio.timeout(TIMEOUT_SECONDS):
            return await self.person.next_event(is_new_message)

    async def ask(self, text, **relation):
        await self.person.say(self.room, text, **relation)
        return (await self.next()).body

    async def from_the_bot(self):
        timeline = await self.person.timeline(self.room)
        return [event for event in timeline if event.sender != self.person.user_id and is_new_message(event)]


def is_new_message(event):
    return event.type == "m.room.message" and event.relation.get("rel_type") != "m.replace"


async def until(condition, seconds=TIMEOUT_SECONDS):
    """`condition` is a coroutine function."""
    async with asyncio.timeout(seconds):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


def awake(person, **settings):
    """The `users` section for someone with no quiet hours, since these tests run at any hour."""
    return {person.user_id: {"enabled": True, "quiet_hours": None} | settings}
