"""The mail skill: "anything urgent in my mail?"."""

from collections.abc import Sequence
from functools import partial

from bot.chat.exchange import Exchange
from bot.core.people import Person
from bot.features.workflows.builtin.mail import about, by_when, mark, signals
from bot.features.workflows.catalogue import Need
from bot.features.workflows.facts import Facts
from bot.features.workflows.gather import bare_facts, with_stored
from bot.features.workflows.skills.deferred import Say, answer_later
from bot.features.workflows.trends import about_mail
from bot.feeds.errors import FeedError, Trouble
from bot.feeds.mail.models import Email
from bot.store import feeds, workflows
from commands.types import Command

# Each has to be downloaded while the person waits.
MOST_READ = 50
_LISTED = 8


async def show(exchange: Exchange, command: Command) -> None:
    await answer_later(exchange, command)


async def look_it_up(person: Person, _: Command) -> Say:
    assert person.configured.mail is not None
    try:
        unread, _warnings = await person.people.mail.read_unread(person.configured.mail, person.prefs.zone, MOST_READ)
    except FeedError as error:
        return partial(_apologise, error.trouble)
    return partial(_say, unread)


async def _apologise(trouble: Trouble, exchange: Exchange) -> None:
    words = exchange.words
    exchange.refuse("feeds.unread", source=words("feeds.mailbox"), trouble=words.raw("feeds.troubles")[trouble])


async def _say(unread: Sequence[Email], exchange: Exchange) -> None:
    person = exchange.person
    await feeds.learn_from_mail(person.tx, person.id, unread, person.now)
    facts = await with_stored(person.tx, person.id, bare_facts(person.prefs, person.configured, person.now), Need.MAIL)
    pressing = [letter for letter in unread[::-1] if signals(facts, letter) or letter.change]
    pressing.sort(key=lambda letter: not letter.urgent)
    # What the person has just been shown needs no nudge.
    shown = [(mark(letter), "", person.now + feeds.MAIL_KEPT_FOR) for letter in pressing[:_LISTED]]
    await workflows.add_marks(person.tx, person.id, shown)
    if pressing:
        exchange.say("skills.mail", n=len(pressing))
        exchange.lines += [_line(facts, letter) for letter in pressing[:_LISTED]]
    else:
        exchange.say("skills.mail_calm" if unread else "skills.mail_none", n=len(unread))
    if len(pressing) > _LISTED:
        exchange.say("calendar.more", n=len(pressing) - _LISTED)
    if len(unread) == MOST_READ:
        exchange.say("skills.mail_newest", n=MOST_READ)
    exchange.lines += about_mail(facts)


def _line(facts: Facts, letter: Email) -> str:
    words, deadline = facts.words, letter.deadline
    notes = [words(f"skills.mail_{letter.change}")] if letter.change else []
    notes += [words("skills.mail_urgent")] if letter.urgent else []
    notes += [words("skills.mail_due", when=by_when(words, deadline))] if deadline and deadline.at > facts.now else []
    return words("skills.mail_line", **about(words, letter), notes=", ".join(notes) or words("skills.mail_known"))
