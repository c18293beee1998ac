"""Acknowledging a matter: it stops repeating for all who got it, and their messages say who has it."""

from collections.abc import Sequence
from datetime import timedelta

from bot.chat import feedback, questions, recalling, references
from bot.chat.exchange import DONE, Exchange
from bot.core import proactive
from bot.core.consent import accepts
from bot.core.gatekeeper import run_gate
from bot.core.people import Person
from bot.features.alerts.status import searched
from bot.render.reasons import quoted
from bot.store import alerts, decisions
from bot.store.changes import Change
from bot.store.decisions import Acknowledgement, Entry
from commands.types import ITEM, Acknowledge, Command, Feedback, Thing
from gate import DAY, Answer, AnsweredElsewhere, Effect, Event, Item, Outcome, Status, open_alerts

IN_THE_ROOM = "acknowledged in a room"

# A source tells several people of one thing in requests of their own, so not at quite the same moment.
_TOGETHER = timedelta(minutes=5)
_MOST_QUOTED, _MOST_CHOICES = 3, 10


async def share(person: Person, event: Event, _: list[Effect]) -> None:
    """Any answer that is no 👍 takes an earlier one back."""
    if isinstance(event, Answer):
        stands = event.outcome is Outcome.ACCEPTED
        changed = [record.item for record in event.about if stands or record.outcome is Outcome.ACCEPTED]
        others = [entry for item in changed for entry in await _of_others(person, item)]
        await _pass_on(person, others, stands=stands, acknowledges=event.acknowledges)
        # What somebody else has acknowledged stays in hand.
        own = filter(None, [await decisions.get(person.tx, item.id) for item in changed if not stands])
        if in_hand := tuple(entry.record for entry in own if entry.marks.acknowledged.keys() - {person.id}):
            await run_gate(person, AnsweredElsewhere(in_hand))


async def _of_others(person: Person, item: Item) -> list[Entry]:
    """The same matter, as it went to other people or into a room."""
    root = await decisions.get(person.tx, item.origin.item_id if item.origin else item.id)
    if root is None or (root.item.is_reminder and item.origin):
        return []  # Somebody else cannot take one's pill.
    found = [root, *await _from_the_same_source(person, root)]
    copies = (copy.item_id for entry in found for copy in entry.item.copies if copy.item_id)
    found += filter(None, [await decisions.get(person.tx, copy_id) for copy_id in copies])
    return [one for one in found if one.id != item.id and one.user in person.config.users]


async def _from_the_same_source(person: Person, root: Entry) -> list[Entry]:
    """Strangers who share a source learn nothing of each other."""
    item, source = root.item, person.config.sources.get(root.item.source)
    if source is None or not item.is_an_alert or root.status is Status.CLEARED:
        return []
    everyone = list(person.config.users) if len(person.config.users) <= references.NAMEABLE_PEOPLE else []
    users = [user for user in source.users or everyone if user != root.user]
    entries = await alerts.same_matter(person.tx, item, users, (item.since or item.arrived_at) - _TOGETHER)
    latest = {one.user: one for one in entries if item.since or one.item.arrived_at < item.arrived_at + _TOGETHER}
    return [
        entry
        for entry in latest.values()
        if entry.status is not Status.CLEARED and entry.item.is_an_alert
        if source.users or await accepts(person, entry.user, root.user)
    ]


async def _pass_on(person: Person, entries: Sequence[Entry], *, stands: bool, acknowledges: bool = False) -> None:
    own = Acknowledgement(name=person.config.name_of(person.id), at=person.now)
    for user in dict.fromkeys(entry.user for entry in entries):
        other, marked, records = await person.other(user), {}, []
        for entry in (one for one in entries if one.user == user):
            before = {name: one for name, one in entry.marks.acknowledged.items() if name != person.id}
            after = {person.id: own} | entry.marks.acknowledged if stands else before
            marked[entry.id] = entry.marks.model_copy(update={"acknowledged": after})
            records += [entry.record] if stands or (not before and entry.marks.acknowledged) else []
        await proactive.mark(other, marked)
        await run_gate(other, AnsweredElsewhere(tuple(records), stands, acknowledges))


async def redirect(exchange: Exchange, command: Command) -> Command:
    """An "on it" that points at nothing of the speaker's own."""
    if not (isinstance(command, Feedback) and command.outcome == "accepted"):
        return command
    if await _in_the_room(exchange):
        return Acknowledge()
    is_adrift = command.acknowledges and not (command.items or await references.entries_of(exchange, command.things))
    return Acknowledge() if is_adrift else command


async def _in_the_room(exchange: Exchange) -> list[Entry]:
    """The alerts in the message answered, if it was posted in a shared room for another member."""
    target = exchange.target
    if target is None or target.user_id == exchange.speaker.id or target.user_id not in exchange.person.config.users:
        return []
    return [entry for entry in await decisions.of_message(exchange.person.tx, target.id) if entry.item.is_an_alert]


async def acknowledge(exchange: Exchange, command: Acknowledge) -> None:
    person = exchange.person
    if not command.text and (theirs := await _in_the_room(exchange)):
        await _pass_on(person, await _with_the_others(person, theirs), stands=True, acknowledges=True)
        for entry in theirs:
            await exchange.changed(IN_THE_ROOM, entry.id)
        exchange.reaction = DONE
        return
    entries, is_sure = await _open_entries(person), True
    exchange.keep_private()
    if command.text:
        entries, is_sure = recalling.best_fits(entries, command.text, _searched)
    elif not command.all:
        entries = [entry for entry in entries if entry.outcome is not Outcome.ACCEPTED] or entries
    things = [Thing(ITEM, entry.id, quoted(entry)) for entry in entries]
    on_it = Feedback(outcome="accepted", acknowledges=True)
    if not entries:
        exchange.refuse("alerts.none_to_take_about" if command.text else "alerts.none_to_take", text=command.text)
    elif entries[1:] and not (command.all or (command.text and is_sure)):
        questions.offer_choice(exchange, on_it, things[:_MOST_CHOICES])
    elif not is_sure:
        await questions.put_as_guesses(exchange, [on_it.model_copy(update={"things": tuple(things)})])
    else:
        await feedback.record(exchange, entries, Outcome.ACCEPTED, acknowledges=True)


def _searched(entry: Entry) -> str:
    return searched(entry.item.candidate.model_copy(update={"text": entry.text}), entry.item.source)


async def _with_the_others(person: Person, entries: Sequence[Entry]) -> list[Entry]:
    return [*entries, *[other for entry in entries for other in await _of_others(person, entry.item)]]


async def _open_entries(person: Person) -> list[Entry]:
    """The open alerts, and the day's grave messages that have no key."""
    found = [await decisions.get(person.tx, one.item.id) for one in open_alerts(await person.state(), person.now)]
    lately = (one for one in await recalling.from_others(person) if one.nudged_at and one.nudged_at > person.now - DAY)
    unkeyed = (one for one in lately if one.item.candidate.key is None and one.outcome is None and one.item.is_an_alert)
    return [*filter(None, found), *unkeyed]


async def confirm(exchange: Exchange, entries: list[Entry], done: bool) -> None:
    """An acknowledgement in words is told what it does."""
    command, words = exchange.details.command, exchange.words
    is_in_words = isinstance(command, Acknowledge) or (isinstance(command, Feedback) and command.acknowledges)
    if done or not is_in_words or not any(entry.item.is_an_alert for entry in entries):
        return
    texts = [words("missed.quoted", text=quoted(entry)) for entry in entries[:_MOST_QUOTED]]
    texts += [words("missed.others", n=len(entries) - _MOST_QUOTED)] if entries[_MOST_QUOTED:] else []
    others = [other for entry in entries for other in await _of_others(exchange.person, entry.item)]
    users = dict.fromkeys(one.user for one in others if one.sent_at and not one.item.room)
    names = [exchange.person.config.name_of(user) for user in users if user != exchange.speaker.id]
    seen_by = [words("alerts.shown_to", names=words.listing(names))] if names else []
    exchange.lines.append(" ".join([words("alerts.taken", what=words.listing(texts)), *seen_by]))
    exchange.speak_of(ITEM, *(entry.id for entry in entries))


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    person = exchange.person
    entries = filter(None, [await decisions.get(person.tx, change.subject) for change in reverted])
    theirs = [entry for entry in entries if entry.user in person.config.users]
    await _pass_on(person, await _with_the_others(person, theirs), stands=False)
    return [exchange.words("chat.answer_withdrawn")]
