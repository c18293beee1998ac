"""What is neither a command nor an answer."""

from datetime import timedelta

from bot.conversation.exchange import Exchange
from bot.store.outbox import Message
from bot.voice.words import Words

# Ordinary chat gets a pointer to "help", but not again and again: a person is not helped, and a bot would never stop.
_HINTS_RUNNING, _HINT_MEMORY = 2, timedelta(hours=1)


def is_nod(words: Words, text: str) -> bool:
    """An "ok" may be a yes, but more often it only says that the last message was read."""
    return _bare(text) in words.raw("chat.nods")


def answer(exchange: Exchange, text: str, recent: list[Message]) -> None:
    since = exchange.person.now - _HINT_MEMORY
    hints = [sent for sent in recent[:_HINTS_RUNNING] if sent.details.get("hint") and sent.created_at > since]
    if is_nod(exchange.words, text):
        exchange.noted = True
    elif len(hints) < _HINTS_RUNNING:
        is_hello = _bare(text) in exchange.words.raw("chat.hellos")
        exchange.say("chat.hello" if is_hello else "chat.hint_again" if hints else "chat.hint")
        exchange.details["hint"] = True


def _bare(text: str) -> str:
    return text.casefold().strip(" !.,)👋")
