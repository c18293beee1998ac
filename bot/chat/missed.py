"""What has come in: "what did I miss?", "what did the backup say?"."""

from datetime import timedelta

from bot.chat import recalling, references, waiting
from bot.chat.exchange import Exchange
from bot.core.gatekeeper import standing
from bot.language.fit import numbered, one_line
from bot.language.translator import Translator
from bot.render.alerts import with_its_state
from bot.render.reasons import held_because
from bot.store import decisions
from bot.store.decisions import Entry
from commands.types import ITEM, THIS, Command, Missed, ShowMessages
from gate import State, Status, Verdict

MISSED_WINDOW = timedelta(days=7)
# Whoever asks for more than the first page wants to get through the list.
FIRST_PAGE, LATER_PAGES = 10, 30
MISSED_CHARACTERS = 80
_MOST_SHOWN, _TOGETHER = 3, timedelta(hours=24)


async def missed(exchange: Exchange, command: Missed) -> None:
    topic = (await references.this(exchange)).item.topic if command.topic == THIS else command.topic
    is_any = await _list_missed(exchange, topic, unlisted=False, limit=FIRST_PAGE)
    rest = [] if topic else [*await waiting.unanswered(exchange), *await waiting.coming_back(exchange)]
    if not is_any:
        exchange.say("missed.nothing_on" if topic else "missed.all_shown" if rest else "missed.nothing", topic=topic)
    exchange.lines += rest


async def show_messages(exchange: Exchange, command: ShowMessages) -> None:
    """The latest that fit, whole, whether or not they were sent. A matter is shown as it stands now."""
    person, entries = exchange.person, await recalling.from_others(exchange.person)
    if command.text:
        entries, _ = recalling.best_fits(entries, command.text, recalling.searched)
    if not entries:
        exchange.say("missed.none_about" if command.text else "missed.none_at_all", text=command.text)
        return
    lately = [one for one in entries if one.item.arrived_at > entries[0].item.arrived_at - _TOGETHER]
    shown = lately[: _MOST_SHOWN if command.text else 1]
    state = await person.state()
    lines = [_as_it_stands(exchange.words, state, one) for one in shown]
    exchange.lines += numbered(lines) if lines[1:] else lines
    if lately[len(shown) :] and command.text:
        exchange.say("missed.earlier", n=len(lately) - len(shown))
    exchange.item_ids = [one.id for one in shown]
    if not shown[1:]:
        exchange.speak_of(ITEM, shown[0].id)
    await decisions.mark_listed(person.tx, exchange.item_ids, person.now)


async def next_page(exchange: Exchange, _: Command) -> None:
    talk = exchange.conversation
    asked = (turn.command for turn in ([talk.target] if talk.target else talk.turns))
    topic = next((command.topic for command in asked if isinstance(command, Missed)), None)
    if not await _list_missed(exchange, topic, unlisted=True, limit=LATER_PAGES):
        exchange.say("missed.no_more")


async def _list_missed(exchange: Exchange, topic: str | None, *, unlisted: bool, limit: int) -> bool:
    person, words = exchange.person, exchange.words
    since = person.now - MISSED_WINDOW
    entries, more = await decisions.missed(person.tx, person.id, since, topic=topic, unlisted=unlisted, limit=limit)
    if not entries:
        return False
    lines, last_because, state = [], None, await person.state()
    for entry in entries:
        decision = await standing(person, entry)
        held = decision.verdict is Verdict.HOLD
        because = held_because(words, entry.item, decision.reason, past=not held)
        key = "missed.same" if because == last_because else "missed.held" if held else "missed.ended"
        text = with_its_state(words, state, entry, one_line(entry.text, MISSED_CHARACTERS))
        lines.append(words(key, text=text, at=entry.item.arrived_at, because=because))
        last_because = because
    exchange.lines += [words("missed.heading"), *numbered(lines)]
    if more:
        exchange.say("missed.more", n=more)
    exchange.say("missed.teach")
    exchange.item_ids = [entry.id for entry in entries]
    exchange.details.command = Missed(topic=topic)
    await decisions.mark_listed(person.tx, exchange.item_ids, person.now)
    return True


def _as_it_stands(words: Translator, state: State, entry: Entry) -> str:
    """An all-clear or a new report is no item of its own, but changes the first."""
    key = f"missed.said_{entry.status}" if entry.status in (Status.CLEARED, Status.UPDATED) else "missed.said"
    first = entry.item.candidate.text if key != "missed.said" else entry.text
    line = words(key, at=entry.item.arrived_at, text=first, then=entry.status_at, news=entry.text)
    return with_its_state(words, state, entry, line)
