"""Making and dropping a person's rules without the chat."""

from bot.base.ids import new_id
from bot.core.preferences import change_preferences, revert_preferences
from bot.store import changes
from gate import Rule, rule_field


async def add_rule(world, **fields):
    rule = Rule.model_validate(fields | {"made_at": world.now})
    await set_values(world, {rule_field(rule.id): rule})
    return rule


async def drop_rule(world, rule):
    await set_values(world, {rule_field(rule.id): None})


async def set_values(world, values):
    await world.act(lambda person: change_preferences(person, values, new_id()))


async def undo(world):
    async def work(person):
        last = await changes.undoable(person.tx, person.id, await changes.last_undoable_cause(person.tx, person.id))
        for change in last:
            await changes.mark_undone(person.tx, change)
        await revert_preferences(person, last)

    await world.act(work)


async def prefs_of(world):
    async def read(person):
        return person.prefs

    return await world.act(read)
