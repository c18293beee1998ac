"""First contact."""

from datetime import timedelta

from bot.conversation.asking import as_payload
from bot.core.people import Person
from bot.store import questions, vault
from bot.store.outbox import REPLY, Message, Priority
from bot.store.questions import Question
from commands.types import Plain

OPT_IN = "opt_in"
OPEN_FOR = timedelta(days=30)


async def greet_once(person: Person) -> bool:
    mark = f"greeted {person.id}"
    if await vault.get(person.tx, mark):
        return False
    await vault.put(person.tx, mark, person.now.isoformat())
    words, prefs = person.words, person.prefs
    last_line = "chat.ask_to_start" if not prefs.enabled else "chat.started"
    if prefs.enabled and prefs.in_trial(person.now):
        last_line = "chat.started_on_trial"
    text = f"{words('chat.greeting')}\n{words(last_line, until=prefs.trial_until)}"
    # Ahead of whatever was waiting for the person to have a room.
    message = Message(user_id=person.id, kind=REPLY, text=text, priority=Priority.EMERGENCY, created_at=person.now)
    await person.post(message)
    if not prefs.enabled:
        question = Question(
            user_id=person.id,
            message_id=message.id,
            position=1,
            kind=OPT_IN,
            payload=as_payload([Plain(intent="enable")], declined="chat.not_started"),
            expires_at=person.now + OPEN_FOR,
        )
        await questions.add(person.tx, question)
    return True


async def follow_preferences(person: Person, changed: set[str]) -> None:
    """Once they have said "start" or "never", a later "yes" is about something else."""
    for question in await questions.still_open(person.tx, person.id, person.now) if "enabled" in changed else ():
        if question.kind == OPT_IN:
            await questions.close(person.tx, question)
