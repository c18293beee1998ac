"""The rule that waits for one all-clear: "tell me when the nas is back"."""

from bot.base.ids import new_id
from bot.core.people import Person
from bot.core.preferences import change_preferences
from bot.core.rooms import Room
from gate import Effect, Event, Rule, Show, rule_field


async def drop_spent_rules(person: Person, _: Event, effects: list[Effect]) -> None:
    """One stays while anything that it covers is still open."""
    shown = (item for one in effects if isinstance(one, Show) for item in one.items)
    used = {(item.room, item.sent_under.id): item.sent_under for item in shown if item.sent_under}
    for (room, _id), rule in used.items():
        owner = Room.of(person, room) if room else person
        if rule.once and rule in owner.prefs.rules and not await _covers_an_open_alert(person, rule):
            await change_preferences(owner, {rule_field(rule.id): None}, new_id(), undoable=False)


async def _covers_an_open_alert(person: Person, rule: Rule) -> bool:
    items = (alert.item for alert in (await person.state()).alerts.values() if alert.cleared_at is None)
    return any(rule == own for item in items for _, own in person.context.book_in(item.room).of_item(item).rules)
