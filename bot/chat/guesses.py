"""Putting into words what commands would do, without doing it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import questions
from bot.chat.conversation import Conversation
from bot.chat.exchange import Exchange, UnclearError
from bot.chat.rules.making import Guess
from bot.store.outbox import Details
from commands.types import Command


def on_trial(exchange: Exchange, conversation: Conversation) -> Exchange:
    """A copy, whose answer goes nowhere."""
    target = exchange.target if conversation.target else None
    return replace(
        exchange, conversation=conversation, target=target, lines=[], item_ids=[], details=Details(), asked=[]
    )


async def worded(trial: Exchange, commands: Sequence[Command]) -> list[Guess]:
    """Empty if there are no words for one of them, or if one cannot be done. The trial's lines then say why not."""
    try:
        guesses = [await questions.as_a_guess(trial, command) for command in commands]
    except UnclearError:
        return []
    return [] if any(guess.action == trial.words("guesses.other") for guess in guesses) else guesses
