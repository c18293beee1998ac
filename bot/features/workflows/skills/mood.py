"""The mood skill: "mood 2/5"."""

from bot.base.ids import new_id
from bot.chat.exchange import Exchange
from bot.features.workflows.catalogue import Need
from bot.features.workflows.facts import Facts
from bot.features.workflows.gather import bare_facts, with_stored
from bot.features.workflows.render import one_of
from bot.features.workflows.trends import LOW_MOOD, about_mood
from bot.store import skills
from bot.store.changes import Change
from bot.store.skills import MoodEntry
from commands.types import Command, Mood

MOOD = "mood"
TOP = 5
_GOOD = 4
_LISTED = 7


async def note(exchange: Exchange, command: Mood) -> None:
    if command.out_of < 2 or not 0 <= command.score <= command.out_of:
        exchange.refuse("skills.mood_range")
        return
    entry = MoodEntry(new_id(), exchange.said_at, round(command.score * TOP / command.out_of, 1))
    await skills.add_mood(exchange.person.tx, exchange.person.id, entry)
    await exchange.changed(MOOD, entry.id)
    feeling = "low" if entry.score <= LOW_MOOD else "good" if entry.score >= _GOOD else "middling"
    facts = await _facts(exchange)
    # To someone who is low, a falling average is the last thing to say.
    trend = about_mood(facts) if facts.uses_of(MOOD).is_silver and feeling != "low" else []
    answer = one_of(exchange.words, f"skills.mood_{feeling}", score=f"{command.score}/{command.out_of}")
    exchange.lines.append(" ".join([answer, *trend]))


async def show(exchange: Exchange, _: Command) -> None:
    facts = await _facts(exchange)
    words = facts.words
    lines = [words("skills.mood_line", at=one.noted_at, score=one.score) for one in facts.moods[-_LISTED:]]
    exchange.lines.append("\n".join([words("skills.moods" if lines else "skills.no_moods"), *lines]))
    exchange.lines += about_mood(facts) if facts.uses_of(MOOD).is_silver else []


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    for change in reverted:
        await skills.remove_mood(exchange.person.tx, change.subject)
    return [exchange.words("skills.mood_removed")]


async def _facts(exchange: Exchange) -> Facts:
    person = exchange.person
    facts = bare_facts(person.prefs, person.configured, person.now)
    return await with_stored(person.tx, person.id, facts, Need.MOODS | Need.USES)
