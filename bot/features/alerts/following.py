"""The rule that waits for one all-clear: "tell me when the nas is back"."""

from collections.abc import Sequence

from bot.base.ids import new_id
from bot.chat.exchange import Exchange
from bot.core.people import Person
from bot.core.preferences import change_preferences
from bot.core.rooms import Room
from bot.render.alerts import standing
from commands.types import Command, SetRule
from gate import Alert, Effect, Event, How, Rule, Show, rule_field


async def drop_spent_rules(person: Person, _: Event, effects: list[Effect]) -> None:
    """One stays while anything that it covers is still open."""
    shown = [item for one in effects if isinstance(one, Show) for item in one.items]
    for item in shown:
        owner = Room.of(person, item.room) if item.room and item.sent_under else person
        if not (item.sent_under and item.sent_under.once and item.sent_under in owner.prefs.rules):
            continue
        if all(alert.cleared_at for alert in await _covered(person, item.sent_under)):
            await change_preferences(owner, {rule_field(item.sent_under.id): None}, new_id(), undoable=False)


async def say_if_already_clear(exchange: Exchange, _: str, commands: Sequence[Command]) -> None:
    """Or the person would wait for what has already happened."""
    person = exchange.person
    if not any(isinstance(one, SetRule) and one.how is How.ALL_CLEAR and one.once for one in commands):
        return
    for rule in (rule for rule in person.prefs.rules if rule.once and rule.made_at == person.now):
        covered = await _covered(person, rule)
        if covered and all(alert.cleared_at for alert in covered):
            last = max(covered, key=lambda alert: alert.cleared_at or alert.since)
            exchange.say("alerts.already_clear", alert=standing(exchange.words, await person.state(), last, None))


async def _covered(person: Person, rule: Rule) -> list[Alert]:
    context, known = person.context, (await person.state()).alerts.values()
    return [
        one for one in known if any(rule == own for _, own in context.book_in(one.item.room).of_item(one.item).rules)
    ]
