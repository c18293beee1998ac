"""Help: on the subject that was asked about, or else on one screen."""

from bot.base.transport import Said
from bot.chat.exchange import Exchange
from bot.language.files import catalogue, language_codes
from commands.talk import gist
from commands.types import Command

_NEED_A_CALENDAR = ("calendar", "events", "briefing")


async def answer(exchange: Exchange, _: Command) -> None:
    about = gist(exchange.event.text if isinstance(exchange.event, Said) else "")
    if not about.subjects or exchange.lines:
        exchange.say("help.overview")
        return
    subject, configured = about.subjects[0], exchange.person.configured
    exchange.say(f"help.about_{subject}", languages=languages(exchange))
    if subject in _NEED_A_CALENDAR and not configured.calendars:
        exchange.say("help.no_calendar")
    if subject == "mail" and not configured.mail:
        exchange.say("help.no_mail")
    if about.may_be_a_wish:
        exchange.refuse("help.nothing_changed")
    # "How do I snooze?" may be followed by "not now", which is about the nudge before it.
    exchange.details.aside = True


def languages(exchange: Exchange) -> str:
    """Each in its own words, for whoever cannot read the rest."""
    return exchange.words.listing([catalogue(code)["help.language"] for code in language_codes()])
