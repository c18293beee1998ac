"""Telling the person, once, that a source keeps failing."""

from dataclasses import replace
from datetime import timedelta

from bot.config.feeds import Calendar, Mailbox
from bot.core.composing import Composed, offer_composed
from bot.core.people import Person
from bot.feeds.calendar.reading import label
from bot.feeds.failure import Trouble
from bot.store.feeds import FeedState
from gate import Benefit, Candidate

TOPIC = "unreadable_source"
# Three tries, which outlasts a server's restart.
FAILING_FOR = timedelta(minutes=30)
# A source that fails every night is one piece of news.
NOT_AGAIN_FOR = timedelta(days=7)


async def note_failure(
    person: Person, name: str, source: Calendar | Mailbox, state: FeedState, trouble: Trouble
) -> FeedState:
    now, since = person.now, state.failing_since or person.now
    if trouble != state.trouble:
        person.log("workflow_error", source="mailbox" if isinstance(source, Mailbox) else label(source), error=trouble)
    state = replace(state, tried_at=now, trouble=trouble, failing_since=since)
    is_known = state.reported_at is not None and (state.reported_at >= since or state.reported_at > now - NOT_AGAIN_FOR)
    if is_known or now - since < FAILING_FOR:
        return state
    words = person.words
    what = words("feeds.mailbox") if isinstance(source, Mailbox) else words("feeds.calendar", name=label(source))
    why = {"trouble": words.raw("feeds.troubles")[trouble], "fix": words.raw("feeds.fixes")[trouble]}
    await _offer(person, name, text=words("feeds.failing", source=what, **why), benefit=Benefit.HIGH)
    return replace(state, reported_at=now)


async def note_success(person: Person, name: str, state: FeedState) -> FeedState:
    if state.failing_since and state.reported_at and state.reported_at >= state.failing_since:
        await _offer(person, name, resolved=True)
    return replace(state, tried_at=person.now, read_at=person.now, trouble=None, failing_since=None)


async def _offer(person: Person, name: str, **fields: object) -> None:
    candidate = Candidate.model_validate({"class": TOPIC, "key": f"failing {name}", **fields})
    await offer_composed(person, [Composed(candidate)])
