"""Commands are given to the chat's handlers as they are, so that these tests do not depend on the grammar."""

from bot.base.transport import Said
from bot.chat.conversation import Conversation
from bot.chat.exchange import Exchange
from bot.chat.rules.life import current_rules
from bot.store.outbox import by_event
from commands.types import Named, SetRule
from gate import Rule, Window
from tests.support.world import ANN

SEEN = [
    ("backups", "Backup OK: web"),
    ("backups", "Backup FAILED: db"),
    ("logins", "SSH login by deploy on hermes"),
    ("laundry", "Laundry is done"),
]


async def do(world, *commands, text="", user=ANN, room=None, reply_to=None):
    """Gives the text of the bot's answers."""
    event, before = Said(text=text, **world.event(user, room)), len(world.shown)

    async def work(person):
        from_store = reply_to and await by_event(person.tx, reply_to.event_id)
        talk = await Conversation.of(person, event, from_store, cause=event.event_id)
        exchange = Exchange(person, world.app.registry, event, event.event_id, from_store, conversation=talk)
        await exchange.run(commands)
        await exchange.finish()

    await world.act(work, user)
    return "\n".join(message.text for message in world.shown[before:] if not message.rings)


async def rules(world):
    """Without the moment at which each was made."""

    async def read(person):
        return [rule.model_copy(update={"made_at": None}) for rule in current_rules(person)]

    return await world.act(read)


def named(*names, **fields):
    return tuple(Named(name=name, **fields) for name in names)


def rule_for(name, how, **fields):
    return SetRule(how=how, what=named(name), **fields)


def hours(start, end, **fields):
    return (Window(start=start, end=end, **fields),)


def stored(how, what=(), **fields):
    return Rule(how=how, what=what, **fields)


async def rings(world, text, topic, **fields):
    """Offers what comes at once unless a rule stops it."""
    await world.offer(text, topic=topic, **({"scheduled": True} | fields))
    return any(text in message.text for message in world.rung)
