"""Teaching, listing and forgetting phrases."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import guesses
from bot.chat.conversation import Conversation
from bot.chat.exchange import Exchange, UnclearError
from bot.chat.references import matching
from bot.features.phrases.meanings import is_reserved, key_of, listed, points_at_something, read_alone, words_of
from bot.language.fit import one_line
from bot.store import phrases
from bot.store.changes import Change
from bot.store.phrases import Phrase
from commands.types import Command, ForgetPhrase, TeachPhrase, Tell, Thing

PHRASE = "phrase"
MOST_PHRASES = 50
MOST_WORDS, MOST_CHARACTERS, MOST_MEANING_CHARACTERS = 8, 60, 200


async def teach(exchange: Exchange, command: TeachPhrase) -> None:
    person, key = exchange.person, key_of(command.phrase)
    known = await phrases.of(person.tx, person.id)
    old = next((one for one in known if one.key == key), None)
    if is_too_long(command):
        limits = {"words": MOST_WORDS, "characters": MOST_CHARACTERS, "meaning": MOST_MEANING_CHARACTERS}
        exchange.refuse("phrases.too_long", **limits)
    elif is_reserved(person, command.phrase):
        exchange.refuse("phrases.reserved", phrase=command.phrase)
    elif old is None and len(known) >= MOST_PHRASES:
        exchange.refuse("phrases.too_many", n=MOST_PHRASES)
    else:
        action = await _what_it_would_do(exchange, command.meaning)
        new = Phrase(user_id=person.id, key=key, phrase=command.phrase, meaning=" ".join(command.meaning.split()))
        new = replace(new, id=old.id) if old else new
        await phrases.put(person.tx, new)
        await exchange.changed(PHRASE, new.id, old, new)
        exchange.speak_of(PHRASE, new.id)
        sentences = [exchange.words("phrases.taught", phrase=new.phrase, meaning=new.meaning)]
        sentences += [exchange.words("phrases.would_do", action=action)] if action else []
        sentences += [exchange.words("phrases.replaced", meaning=old.meaning)] if old and old != new else []
        exchange.lines.append(" ".join(sentences))


def is_too_long(command: TeachPhrase) -> bool:
    is_wordy = len(command.phrase) > MOST_CHARACTERS or len(words_of(command.phrase)) > MOST_WORDS
    return is_wordy or len(command.meaning) > MOST_MEANING_CHARACTERS


async def _what_it_would_do(exchange: Exchange, meaning: str) -> str:
    """Empty if there are no better words for it than the person's. Ends the command if it would do nothing."""
    commands = await read_alone(exchange, meaning, exchange.said_at)
    if not commands or any(isinstance(command, TeachPhrase) for command in commands):
        exchange.refuse("guesses.cannot_teach_phrase")
        raise UnclearError
    if any(isinstance(command, Tell) for command in commands):
        exchange.say("pleas.cannot_tell")
        exchange.refuse("phrases.not_kept")
        raise UnclearError
    if any(map(points_at_something, commands)):
        return ""
    trial = guesses.on_trial(exchange, Conversation())
    actions = [guess.action for guess in await guesses.worded(trial, commands)]
    # That there is no rule to drop says nothing of the day on which the phrase is used.
    if trial.lines and not any(command.intent == "drop_rule" for command in commands):
        exchange.lines += trial.lines
        exchange.refuse("phrases.not_kept")
        raise UnclearError
    return exchange.words.listing(actions)


async def show(exchange: Exchange, _: Command) -> None:
    known = await phrases.of(exchange.person.tx, exchange.person.id)
    exchange.say("phrases.heading" if known else "phrases.none")
    if known:
        exchange.list_things([Thing(PHRASE, one.id, _line(exchange, one)) for one in known])
        exchange.say("phrases.how_to_forget")


async def forget(exchange: Exchange, command: ForgetPhrase) -> None:
    known = await phrases.of(exchange.person.tx, exchange.person.id)
    meant = _meant(exchange, command, known)
    for phrase in meant:
        await _forget(exchange, phrase)
    if not meant:
        exchange.refuse("phrases.which" if known else "phrases.none")
        exchange.list_things([Thing(PHRASE, one.id, _line(exchange, one)) for one in known])


async def forget_by_its_words(exchange: Exchange, text: str) -> bool:
    """The grammar cannot tell "forget gym" from chat, since it knows no phrases."""
    verb, _, rest = text.strip().partition(" ")
    phrase = await phrases.by_key(exchange.person.tx, exchange.person.id, key_of(rest))
    if phrase is None or key_of(verb) not in listed("forgetting"):
        return False
    exchange.details.aside = False
    await exchange.run([ForgetPhrase(text=phrase.phrase)])
    return True


def _meant(exchange: Exchange, command: ForgetPhrase, known: list[Phrase]) -> Sequence[Phrase]:
    if command.all:
        return known
    if command.text:
        alike = matching(known, command.text, lambda one: one.phrase)
        return [one for one in known if one.key == key_of(command.text)] or (alike if len(alike) == 1 else [])
    talk = exchange.conversation
    if command.items:
        ids = [thing.id for thing in talk.listed if thing.kind == PHRASE] or [one.id for one in known]
        ids = [ids[number - 1] for number in command.items if 1 <= number <= len(ids)]
        return [one for one in known if one.id in ids] if len(ids) == len(command.items) else []
    ids = talk.focus.ids(PHRASE) if talk.focus else []
    return [one for one in known if [one.id] == ids]


async def revoke(exchange: Exchange, phrase_id: str) -> None:
    known = await phrases.of(exchange.person.tx, exchange.person.id)
    if phrase := next((one for one in known if one.id == phrase_id), None):
        await _forget(exchange, phrase)
    else:
        exchange.say("phrases.gone_already")


async def _forget(exchange: Exchange, phrase: Phrase) -> None:
    await phrases.remove(exchange.person.tx, phrase)
    await exchange.changed(PHRASE, phrase.id, old=phrase)
    exchange.say("phrases.forgotten", phrase=phrase.phrase)


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    result = []
    for change in reverted:
        phrase = change.state(Phrase)
        await (phrases.put if change.old_value else phrases.remove)(exchange.person.tx, phrase)
        key = "phrases.restored" if change.old_value else "phrases.forgotten"
        result.append(exchange.words(key, phrase=phrase.phrase, meaning=one_line(phrase.meaning)))
    return result


def _line(exchange: Exchange, phrase: Phrase) -> str:
    return exchange.words("phrases.line", phrase=phrase.phrase, meaning=phrase.meaning)
