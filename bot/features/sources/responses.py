"""What a source is told of its candidates."""

from datetime import datetime

from pydantic import BaseModel, Field

from bot.core.gatekeeper import standing
from bot.core.people import Person
from bot.features.sources.intake import Taken
from bot.language.files import catalogue
from bot.store import actions
from bot.store.actions import Approval
from bot.store.decisions import Entry
from gate import Assessment, Outcome, Reason, Verdict


class Answer(BaseModel):
    id: str | None = Field(description="Null on a dry run.")
    verdict: Verdict
    reason: Reason
    explanation: str
    next_at: datetime | None = Field(description="The earliest that something held could be shown.")
    score: float
    threshold: float
    tier: Assessment | None = Field(default=None, exclude_if=lambda tier: tier is None)


class Standing(Answer):
    outcome: Outcome | None = Field(description="Null while it has been shown and waits for an answer.")
    approval: Approval | None
    sent_at: datetime | None


class Open(Standing, serialize_by_alias=True):
    user: str
    topic: str = Field(alias="class")
    key: str | None
    text: str
    arrived_at: datetime
    acknowledged_by: list[str] = Field(description="Matrix IDs.")


class OpenCandidates(BaseModel):
    candidates: list[Open]
    cursor: str | None = Field(description="If there are more, what to give as `after`.")


def answer_to(person: Person, taken: Taken, *, stored: bool = True) -> Answer:
    decision, texts = taken.decision, catalogue()
    return Answer(
        id=decision.item.id if stored else None,
        verdict=decision.verdict,
        reason=decision.reason,
        explanation=texts[f"api.{decision.verdict}"].format(because=texts[f"api.{decision.reason}"]),
        next_at=decision.next_at and decision.next_at.astimezone(person.prefs.zone),
        score=decision.weight.score,
        threshold=decision.weight.threshold,
        tier=taken.tier,
    )


async def standing_of(person: Person, entry: Entry) -> Standing:
    action = await actions.get(person.tx, entry.id)
    answer = answer_to(person, Taken(await standing(person, entry), action.tier if action else None))
    return Standing(
        **dict(answer),
        outcome=entry.outcome,
        approval=action.approval_at(person.now) if action else None,
        sent_at=entry.sent_at and entry.sent_at.astimezone(person.prefs.zone),
    )


async def as_open(person: Person, entry: Entry) -> Open:
    item, own = entry.item, [entry.user] if entry.outcome is Outcome.ACCEPTED else []
    allowed = person.config.sources[item.source].users or person.config.users
    about = {"user": entry.user, "class": item.topic, "key": item.candidate.key, "text": entry.text}
    acknowledged_by = [user for user in dict.fromkeys([*own, *entry.marks.acknowledged]) if user in allowed]
    more = {"arrived_at": item.arrived_at.astimezone(person.prefs.zone), "acknowledged_by": acknowledged_by}
    return Open.model_validate(dict(await standing_of(person, entry)) | about | more)
