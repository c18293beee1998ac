"""The answer to a message that holds no command: small talk, "I can't do that", or an honest miss."""

from datetime import timedelta

from bot.base.transport import Medium, Said
from bot.chat import feedback
from bot.chat.conversation import JUST_NOW
from bot.chat.exchange import Exchange
from bot.chat.help import languages
from bot.store import inbox, outbox
from bot.store.outbox import ReplyKind
from commands.grammar.foreign import is_foreign
from commands.grammar.lexer import MAX_CHARACTERS
from commands.talk import NOD, Gist, gist
from commands.types import ITEM, LIST, REMINDER, RULE, TASK

# No person keeps this up, and another bot would never stop.
_MOST_MESSAGES, _WITHIN = 100, timedelta(minutes=10)
_MOST_SUGGESTED = 2
_OPENINGS = ("help.not_understood", "help.not_understood_again", "help.not_understood_still")


async def answer(exchange: Exchange, text: str, small_talk: str | None = None) -> None:
    """`small_talk` is only likely, so its answer still says that nothing has changed."""
    person, exchange.details.aside = exchange.person, True
    if len(await inbox.since(person.tx, person.id, person.now - _WITHIN)) > _MOST_MESSAGES:
        return
    if isinstance(exchange.event, Said) and (medium := exchange.event.medium):
        if text and medium is not Medium.EMOTE:
            exchange.say("media.caption")
        exchange.refuse(f"media.{medium}")
        return
    if len(text) > MAX_CHARACTERS:
        exchange.refuse("help.too_long", limit=MAX_CHARACTERS, n=len(text))
        return
    is_unknown = is_foreign(text)
    about = Gist() if is_unknown else gist(text)
    if about.small_talk == NOD:
        await feedback.take_as_courtesy(exchange)
    elif about.small_talk:
        now = person.now.astimezone(person.prefs.zone)
        month = exchange.words.raw("grammar.months")[now.month - 1]
        exchange.say(f"help.chat_{about.small_talk}", clock=now.time(), day=now.day, month=month)
    elif about.beyond:
        exchange.refuse(f"help.cannot_{about.beyond}")
    elif await _is_answered_elsewhere(exchange, text):
        return
    elif is_unknown:
        exchange.refuse("help.other_language", languages=languages(exchange))
    elif small_talk:
        exchange.refuse(f"help.taken_as_{small_talk}")
    else:
        await _miss(exchange, about.subjects)


async def _is_answered_elsewhere(exchange: Exchange, text: str) -> bool:
    for listener in exchange.registry.missed:
        if await listener(exchange, text):
            return True
    return False


async def _miss(exchange: Exchange, subjects: tuple[str, ...]) -> None:
    person, words = exchange.person, exchange.words
    last = await outbox.latest(person.tx, person.id)
    is_running = last is not None and last.created_at > person.now - JUST_NOW
    said = [key for key in _OPENINGS if last and is_running and last.text.startswith(words(key))]
    # The second and the third take turns from then on.
    opening = _OPENINGS[1 + (said == [_OPENINGS[1]])] if said else _OPENINGS[0]
    in_focus = _in_focus(exchange)
    if subjects:
        tips = [words(f"help.try_{subject}") for subject in subjects[:_MOST_SUGGESTED]]
        advice = words(
            "help.try", examples=tips[0] if len(tips) == 1 else words("help.or", first=tips[0], last=tips[1])
        )
    else:
        advice = words(f"help.after_{in_focus}" if in_focus else "help.try_anything")
    exchange.details.reply = ReplyKind.REFUSAL
    exchange.lines.append(" ".join([words(opening), advice, *([words("help.see_help")] if said else [])]))


def _in_focus(exchange: Exchange) -> str | None:
    focus = exchange.conversation.focus
    if focus is None or not focus.is_fresh or not focus.about:
        return None
    kind = focus.about[0].kind
    if kind == LIST:
        return "named_list"
    if focus.listed and not focus.is_a_nudge:
        return f"{kind}_list" if kind in (ITEM, REMINDER, TASK, RULE) else "list"
    return kind if kind in (ITEM, REMINDER, TASK, RULE) else None
