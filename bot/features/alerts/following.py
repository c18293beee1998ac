"""The rule that waits for one all-clear: "tell me when the nas is back"."""

from bot.base.ids import new_id
from bot.core.people import Person
from bot.core.preferences import change_preferences
from bot.core.rooms import Room
from gate import Alert, Effect, Event, Rule, Show, rule_field


async def drop_spent_rules(person: Person, _: Event, effects: list[Effect]) -> None:
    """One stays while anything that it covers is still open."""
    shown = [item for one in effects if isinstance(one, Show) for item in one.items]
    for item in shown:
        owner = Room.of(person, item.room) if item.room and item.sent_under else person
        if not (item.sent_under and item.sent_under.once and item.sent_under in owner.prefs.rules):
            continue
        if all(alert.cleared_at for alert in await _covered(person, item.sent_under)):
            await change_preferences(owner, {rule_field(item.sent_under.id): None}, new_id(), undoable=False)


async def _covered(person: Person, rule: Rule) -> list[Alert]:
    context, known = person.context, (await person.state()).alerts.values()
    return [
        one for one in known if any(rule == own for _, own in context.book_in(one.item.room).of_item(one.item).rules)
    ]
