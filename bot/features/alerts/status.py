"""Questions about alerts: "what's firing?", "is the nas back?", "when did the backup last report?"."""

from collections.abc import Sequence

from bot.chat import missed, recalling, references
from bot.chat.exchange import Exchange
from bot.core.people import Person
from bot.features.alerts import calming
from bot.language.fit import numbered, one_line
from bot.render.alerts import standing
from bot.store import alerts, decisions
from commands.types import ITEM, Command, ShowAlerts, ShowMessages
from gate import OWN, Alert, Candidate, open_alerts

_MOST_LISTED, _MOST_NAMED, _MOST_SOURCES, _MOST_SEARCHED = 50, 5, 8, 1000
_SEARCHED_CHARACTERS, _QUOTED_CHARACTERS, _MOST_QUOTED = 300, 60, 3
_MAY_MEAN_ALERTS = ("tasks", "reminders", "waiting", "missed")


async def show(exchange: Exchange, command: ShowAlerts) -> None:
    if command.asks == "flapping":
        await _say_how_often(exchange)
        await calming.show(exchange)
    elif command.asks == "last_report":
        await _show_last_report(exchange, command)
    elif command.text:
        await _show_named(exchange, command.text)
    elif in_focus := await _in_focus(exchange, command):
        await _list(exchange, in_focus)
    else:
        await _show_open(exchange)


async def add_what_is_open(exchange: Exchange, _: str, commands: Sequence[Command]) -> None:
    """To "what's open?", a "no tasks" must not sound like "all is well"."""
    is_empty = exchange.lines and not (exchange.item_ids or exchange.details.listed or exchange.details.about)
    if is_empty and all(one.intent in _MAY_MEAN_ALERTS and not getattr(one, "topic", None) for one in commands):
        person, words = exchange.person, exchange.words
        found = [one for one in open_alerts(await person.state(), person.now) if one.item.is_grave and not one.done]
        named = [words("missed.quoted", text=one_line(one.text, _QUOTED_CHARACTERS)) for one in found[:_MOST_QUOTED]]
        named += [words("missed.others", n=len(found) - _MOST_QUOTED)] if found[_MOST_QUOTED:] else []
        exchange.lines += [words("alerts.meanwhile", what=words.listing(named))] if named else []


async def _say_how_often(exchange: Exchange) -> None:
    """Of the message at hand, if the same text came again and again. That is no flapping, but is asked of alike."""
    conversation = exchange.conversation
    for turn in [conversation.target] if conversation.target else conversation.turns[:1]:
        for entry in (one for one in await references.entries_of(exchange, turn.about) if one.marks.times > 1):
            exchange.say("alerts.times", text=one_line(entry.text), n=entry.marks.times)


def searched(candidate: Candidate, source: str) -> str:
    """The words by which it can be named."""
    names = (candidate.topic, candidate.key or "", "" if source == OWN else source, *candidate.labels.values())
    return " ".join([candidate.text[:_SEARCHED_CHARACTERS], *names])


async def _in_focus(exchange: Exchange, command: ShowAlerts) -> list[Alert]:
    turns = [*filter(None, [exchange.conversation.target]), *exchange.conversation.turns] if command.in_focus else []
    known = (await exchange.person.state()).alerts
    for turn in turns:
        matters = dict.fromkeys(entry.item.matter for entry in await references.entries_of(exchange, turn.about))
        if found := [known[matter] for matter in matters if matter in known]:
            return found
    return []


async def _show_open(exchange: Exchange) -> None:
    person = exchange.person
    state = await person.state()
    if found := open_alerts(state, person.now):
        exchange.say("alerts.heading", n=len(found))
        await _list(exchange, found, is_numbered=True)
    else:
        exchange.say("alerts.none_open" if state.alerts else "alerts.none_known")
    # A monitor that has died reports nothing either.
    sources = dict.fromkeys(alert.item.source for alert in (*found, *state.alerts.values()))
    await _say_last_contacts(exchange, list(sources))


async def _show_named(exchange: Exchange, text: str) -> None:
    """Those that are open, and otherwise the last to clear. A sender that gives no keys has only its messages."""
    known = sorted((await exchange.person.state()).alerts.values(), key=lambda one: one.cleared_at or one.reported_at)
    latest = known[::-1][:_MOST_SEARCHED]
    fitting, is_whole = recalling.best_fits(latest, text, lambda one: searched(one.item.candidate, one.item.source))
    unkeyed = [one for one in await recalling.from_others(exchange.person) if one.item.since is None and not is_whole]
    others, is_all_there = recalling.best_fits(unkeyed, text, recalling.searched)
    if others and (is_all_there or not fitting):
        await missed.show_messages(exchange, ShowMessages(text=text))
    elif fitting:
        still_open = [one for one in fitting if one.cleared_at is None]
        await _list(
            exchange,
            still_open + [one for one in fitting if one.cleared_at][: _MOST_NAMED - len(still_open[:_MOST_NAMED])],
        )
    else:
        exchange.say("alerts.nothing_about", text=text)


async def _list(exchange: Exchange, found: Sequence[Alert], *, is_numbered: bool = False) -> None:
    person = exchange.person
    state, listed = await person.state(), found[:_MOST_LISTED]
    entries = [await decisions.get(person.tx, alert.item.id) for alert in listed]
    lines = [standing(exchange.words, state, alert, entry) for alert, entry in zip(listed, entries, strict=True)]
    exchange.lines += numbered(lines) if (is_numbered or lines[1:]) and all(entries) else lines
    if found[_MOST_LISTED:]:
        exchange.say("alerts.more", n=len(found) - _MOST_LISTED)
    exchange.item_ids = [entry.id for entry in entries if entry]
    if len(exchange.item_ids) == 1 and not is_numbered:
        exchange.speak_of(ITEM, *exchange.item_ids)


async def _show_last_report(exchange: Exchange, command: ShowAlerts) -> None:
    person, text = exchange.person, command.text
    reports = await alerts.last_reports(person.tx, person.id, _MOST_SEARCHED)
    if text:
        fitting, _ = recalling.best_fits(reports, text, lambda one: searched(one.item.candidate, one.item.source))
    else:
        matters = {alert.item.matter for alert in await _in_focus(exchange, command)}
        fitting = [one for one in reports if one.item.matter in matters]
    sources = _sources_for(person)
    named, _ = recalling.best_fits(sources, text, str)
    if fitting:
        last = fitting[0].item
        key = "alerts.last_all_clear" if last.candidate.resolved else "alerts.last_report"
        words = one_line(last.candidate.text or last.candidate.key or "")
        exchange.say(key, source=last.source, text=words, at=last.arrived_at, span=person.now - last.arrived_at)
    # A source may have been heard since, with nothing to offer.
    await _say_last_contacts(exchange, named if text or fitting else sources)
    if not exchange.lines:
        exchange.say("missed.none_about" if text else "missed.none_at_all", text=text)


def _sources_for(person: Person) -> list[str]:
    return [name for name, source in person.config.sources.items() if person.id in (source.users or [person.id])]


async def _say_last_contacts(exchange: Exchange, sources: Sequence[str]) -> None:
    person, words = exchange.person, exchange.words
    own = [name for name in sources if name != OWN][:_MOST_SOURCES]
    heard = {name: await alerts.last_contact(person.tx, person.id, name) for name in own}
    if contacts := [words("alerts.contact", source=name, at=at) for name, at in heard.items() if at]:
        exchange.say("alerts.last_heard", contacts=words.listing(contacts))
