"""Changing preferences by message, and showing them."""

from bot.chat import references
from bot.chat.exchange import Exchange
from bot.chat.plans import SETTINGS, InvalidSettingError, Situation
from bot.core.preferences import change_preferences, revert_preferences
from bot.render import preferences
from bot.store.changes import Change
from commands.types import THIS, AllowReminders, Cancel, Command, Quiet
from gate import within_range


async def change(exchange: Exchange, command: Command) -> None:
    person = exchange.person
    if getattr(command, "topic", None) == THIS:
        entry = await references.this(exchange)
        if entry.item.is_reminder and command.intent == "mute":
            await exchange.run([Cancel()])
            return
        command = command.model_copy(update={"topic": entry.item.topic})
    if isinstance(command, AllowReminders):
        command = command.model_copy(update={"person": references.other_people(person)[command.person]})
    try:
        wanted = SETTINGS[command.intent](command, Situation(person.prefs, person.configured, person.now))
    except InvalidSettingError as error:
        exchange.refuse(error.text_key, topic=getattr(command, "topic", ""))
        return
    values, overstepped = within_range(wanted)
    await change_preferences(person, values, exchange.cause)

    words, prefs = exchange.words, person.prefs
    sentences = preferences.sentences(words, prefs, values, person.config)
    sentences += [words(f"settings.range_{field}", low=low, high=high) for field, (low, high) in overstepped.items()]
    if isinstance(command, Quiet) and command.bare_stop:
        sentences.append(words("settings.stop_for_good"))
    elif command.intent in ("enable", "resume", "normal", "more"):
        sentences += preferences.what_still_holds(words, prefs, besides=values)
    exchange.lines.append(" ".join(sentences))
    for listener in exchange.registry.setting_changed:
        await listener(exchange, command)


async def show(exchange: Exchange, _: Command) -> None:
    person = exchange.person
    exchange.lines += preferences.everything(exchange.words, person.prefs, person.config)


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    person = exchange.person
    await revert_preferences(person, reverted)
    return preferences.sentences(exchange.words, person.prefs, [one.subject for one in reverted[::-1]], person.config)
