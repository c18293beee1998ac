"""Commands that are run as if they had been read, so that these tests do not hang on a wording."""

from bot.base.transport import Said
from bot.chat.conversation import Conversation
from bot.chat.exchange import Exchange
from bot.features.reminders import listing
from commands.series.edits import Editor
from commands.types import ChangeReminder, CloseOccurrence
from tests.support.world import ANN, BERLIN


def rings(world):
    """As in "2 08:00", in Berlin."""
    return [f"{(at := message.at.astimezone(BERLIN)).day} {at:%H:%M}" for message in world.rung]


async def run(world, command, user=ANN, room=None):
    """Gives the answer."""
    event, before = Said(text="", **world.event(user, room)), len(world.shown)

    async def work(person):
        talk = await Conversation.of(person, event, None, cause=event.event_id)
        exchange = Exchange(person, world.app.registry, event, event.event_id, conversation=talk)
        await exchange.run([command])
        await exchange.finish()

    await world.act(work, user)
    return "\n".join(message.text for message in world.shown[before:])


async def the_one(world):
    """Ann's reminder, and not its ring that was snoozed."""
    return (await world.act(listing.nameable))[-1]


async def edit(world, change):
    """`change` is given an `Editor`, and gives the new series."""
    known = await the_one(world)
    now = await world.act(_local_time)
    to = known.reminder.model_copy(update={"series": change(Editor(known.schedule, now))})
    return await run(world, ChangeReminder(things=(known.thing,), to=to))


async def take(world, **which):
    return await run(world, CloseOccurrence(things=((await the_one(world)).thing,), **which))


async def _local_time(person):
    return person.now.astimezone(person.prefs.zone)
