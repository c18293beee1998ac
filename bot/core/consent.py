"""Who has given whom leave. One "Ann may send me reminders" covers her reminders, messages, forwards and lists."""

from collections.abc import Iterable

from bot.core.people import Person


async def accepts(person: Person, user: str, sender: str) -> bool:
    """`person` is anyone in the transaction."""
    if user not in person.config.users:
        return False
    return user == sender or sender in (await person.other(user)).prefs.reminders_from


async def accepting(sender: Person, users: Iterable[str] | None = None) -> list[str]:
    """Of these people, or else of all, the others who accept what the sender sends."""
    among = sender.config.users if users is None else users
    return [user for user in among if user != sender.id and await accepts(sender, user, sender.id)]
