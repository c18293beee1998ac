"""Why the gate decided as it did, in plain words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.config.models import Config
from bot.language.fit import one_line
from bot.language.translator import Translator
from bot.render.alerts import what_was_learned
from bot.render.rooms import about_a_room
from bot.render.rules import phrase, receivers
from bot.store.decisions import Entry
from bot.store.outbox import Message
from commands.words import forms
from gate import (
    OWN,
    Benefit,
    Decision,
    How,
    Item,
    Kind,
    Lane,
    Outcome,
    Preferences,
    Reason,
    Rule,
    Status,
    Tier,
    Verdict,
    book_of,
    night_of,
    on_the_clock,
)

# Where acceptance has moved far enough from 0.5 for one answer to be worth a mention.
_LIKED, _DISLIKED = 0.6, 0.4
_QUOTED_CHARACTERS = 80
_ON_TIME = timedelta(minutes=2)


def held_because(words: Translator, item: Item, reason: Reason, *, past: bool) -> str:
    """A clause that can follow "because"."""
    words = about_a_room(words) if item.room else words
    name = "daily_limit_reserve" if reason is Reason.DAILY_LIMIT and not item.is_high else str(reason)
    return words(f"why.was_{name}" if past or not words.has(f"why.is_{name}") else f"why.is_{name}", topic=item.topic)


def quoted(entry: Entry) -> str:
    return one_line(entry.text.partition("\n")[0], _QUOTED_CHARACTERS).rstrip(".:")


@dataclass(frozen=True, kw_only=True)
class Story:
    """All that is known of what became of a candidate."""

    entry: Entry
    decision: Decision
    """Brought up to date, if it is still held."""
    showings: Sequence[Message] = ()
    """Oldest first."""
    snoozed_at: datetime | None = None
    is_done: bool = False
    copies: Mapping[str, "Story"] = field(default_factory=dict)
    """Of those that were forwarded, by their ID."""

    @property
    def was_snoozed(self) -> bool:
        """The gate then keeps only that, and no longer why it first came."""
        return Reason.SNOOZED in (self.decision.reason, self.entry.item.held_by) or self.snoozed_at is not None


def explain(words: Translator, story: Story, prefs: Preferences, config: Config) -> str:
    """`prefs` are those of the place that it was bound for."""
    decision, item = story.decision, story.decision.item
    words = about_a_room(words) if item.room else words
    cited = [words("rules.cited", rule=phrase(words, rule, prefs, config)) for rule in _rules_behind(decision, prefs)]
    if decision.reason is not Reason.MUTED and (demotion := _demoted_by(item, prefs)):
        cited.append(words("rules.demoted", rule=phrase(words, demotion, prefs, config)))
    if story.was_snoozed:
        parts = [_before_the_snooze(words, story), *_since_the_snooze(words, story), *cited]
    elif decision.verdict is Verdict.FIRE:
        parts = [*_why_sent(words, story), *cited]
    else:
        first, *rest = _why_not_sent(words, story)
        parts = [first, *cited, *_the_wait(words, decision), *rest]
    return " ".join([*parts, *_forwarding(words, story, config), *_what_followed(words, story)])


def _forwarding(words: Translator, story: Story, config: Config) -> list[str]:
    """Whether each copy went, but never why not or how it was answered: that is its receiver's business."""
    item = story.entry.item
    parts = [words("why.forwarded_by", name=item.origin.name)] if item.origin else []
    for copy in item.copies:
        theirs = story.copies.get(copy.item_id or "")
        sent_at = next((one.sent_at for one in theirs.showings if one.sent_at), None) if theirs else None
        if theirs is None:
            state = "refused"
        elif sent_at:
            state = "sent"
        else:
            state = "waits" if theirs.decision.verdict in (Verdict.HOLD, Verdict.FIRE, Verdict.DIGEST) else "unsent"
        parts.append(words(f"why.copy_{state}", to=receivers(words, [copy.to], config), at=sent_at))
    return parts


def _shown_at(story: Story, position: int = 0) -> datetime:
    if not story.showings:
        return story.entry.sent_at or story.entry.item.arrived_at
    message = story.showings[position]
    # What joins a storm's message is later than that message.
    return max(message.sent_at or message.created_at, story.entry.item.arrived_at)


def _why_not_sent(words: Translator, story: Story) -> list[str]:
    decision, item = story.decision, story.decision.item
    held = decision.verdict is Verdict.HOLD
    because = held_because(words, item, decision.reason, past=not held)
    parts = [words(f"why.{decision.verdict}", text=quoted(story.entry), because=because, at=_shown_at(story))]
    if decision.reason is Reason.BELOW_THRESHOLD:
        parts += _what_counted_against(words, decision)
    if words.now - item.arrived_at > _ON_TIME:
        parts.append(words("why.arrived", at=item.arrived_at))
    if held and decision.next_at:
        parts.append(words("why.next", at=decision.next_at))
    return parts


def _before_the_snooze(words: Translator, story: Story) -> str:
    item, quote, first = story.entry.item, quoted(story.entry), next(iter(story.showings), None)
    if first is None or (story.snoozed_at and first.created_at > story.snoozed_at):
        return words("why.listed", text=quote)
    if first.kind == Kind.DIGEST:
        return words("why.in_digest", text=quote, at=_shown_at(story))
    if item.is_reminder or item.tier is Tier.APPROVE or item.candidate.scheduled:
        cause = words(f"why.{_request(item)}", source=item.source)
    else:
        cause = _benefit(words, item)
    return words("why.fire", text=quote, at=_shown_at(story), because=cause)


def _since_the_snooze(words: Translator, story: Story) -> list[str]:
    decision, snoozed_at = story.decision, story.snoozed_at
    if decision.verdict is Verdict.HOLD and decision.next_at:
        return [words("why.snoozed_until", at=decision.next_at)]
    back = [at for at, message in enumerate(story.showings) if snoozed_at and message.created_at > snoozed_at]
    if back:
        return [words("why.brought_back", at=_shown_at(story, back[0]))]
    return [words("why.snoozed", at=snoozed_at)] if snoozed_at else []


def _what_followed(words: Translator, story: Story) -> list[str]:
    entry, parts = story.entry, []
    if repeats := sum(message.details.again for message in story.showings):
        parts.append(words("why.repeated", n=repeats + 1))
    if entry.marks.times > 1:
        parts.append(words("why.times", n=entry.marks.times, at=entry.marks.last_at))
    parts += [words("why.taken_by", name=one.name, at=one.at) for one in entry.marks.acknowledged.values()]
    if entry.status is Status.CLEARED:
        parts.append(words("why.cleared", at=entry.status_at))
    if entry.status in (Status.APPROVED, Status.REJECTED):
        parts.append(words(f"why.answer_{entry.status}", at=entry.status_at))
    elif entry.outcome not in (None, Outcome.NOT_SENT) and entry.item.tier is not Tier.APPROVE:
        parts.append(words("why.answer_done" if story.is_done else f"why.answer_{entry.outcome}", at=entry.outcome_at))
    return parts


def _rules_behind(decision: Decision, prefs: Preferences) -> list[Rule]:
    """The night needs no citing: "it was your quiet hours" says it all."""
    item, night = decision.item, night_of(prefs)
    sent_under = (item.sent_under, _timed_by(item, prefs)) if decision.verdict is Verdict.FIRE else ()
    forwards = (copy.rule for copy in item.copies)
    rules = {rule.id: rule for rule in (item.held_under, *sent_under, *forwards) if rule and rule != night}
    return list(rules.values())


def _timed_by(item: Item, prefs: Preferences) -> Rule | None:
    """The item does not record it, so a rule counts only if it gives the time at which the item came."""
    if item.source != OWN:
        return None
    for rule in book_of(prefs, forms).of_item(item).timing(item.due_at or item.arrived_at):
        if rule.at is not None:
            planned = on_the_clock(item.arrived_at.astimezone(prefs.zone).date(), rule.at, prefs.zone)
        else:
            planned = (item.due_at or item.arrived_at) - timedelta(minutes=rule.lead_minutes or 0)
        if abs(item.arrived_at - planned) <= _ON_TIME:
            return rule
    return None


def _demoted_by(item: Item, prefs: Preferences) -> Rule | None:
    if item.claimed is not Benefit.CRITICAL:
        return None
    return book_of(prefs, forms).of_item(item).ruling(item.arrived_at).rules.get(How.NO_EMERGENCY)


def figures(words: Translator, decision: Decision) -> str:
    return words("why.figures", **decision.weight._asdict())


def _why_sent(words: Translator, story: Story) -> list[str]:
    entry = story.entry
    item, reason = entry.item, entry.decision.reason
    if item.origin and item.origin.unanswered_for:
        cause = words("why.for_unanswered", name=item.origin.name, span=item.origin.unanswered_for)
    elif item.worse_than_at:
        cause = words("why.for_worse", at=item.worse_than_at)
    elif item.sent_under and item.sent_under.how in (How.CHANGES, How.ALL_CLEAR):
        cause = words(f"why.for_{item.sent_under.how}")
    elif reason is Reason.WORTH_IT:
        cause = words.listing(_what_counted_for(words, entry.decision))
    elif item.is_relayed:
        cause = words("pleas.why_urgent" if item.candidate.benefit is Benefit.CRITICAL else "pleas.why_relayed")
    elif reason is Reason.REQUESTED:
        cause = words(f"why.{_request(item)}", topic=item.topic, source=item.source)
    elif item.sent_under and item.sent_under.how is How.WAKE:
        cause = words("why.for_wake")
    else:
        cause = words(f"why.for_{reason}", source=item.source)
    parts = [words("why.fire", text=quoted(entry), at=_shown_at(story), because=cause)]
    parts += _the_wait(words, entry.decision)
    if item.held_by and not (item.held_by is Reason.SETTLING and parts[1:]):
        key = "why.would_have_waited" if reason is Reason.TRIAL else "why.waited"
        parts.append(words(key, at=item.arrived_at, because=held_because(words, item, item.held_by, past=True)))
    return parts


def _the_wait(words: Translator, decision: Decision) -> list[str]:
    item, reason = decision.item, decision.reason
    is_by_rule = item.held_under is not None and item.held_under.how is How.WAIT
    if is_by_rule or item.worse_than_at or reason not in (Reason.OUTAGE, Reason.SETTLING, Reason.RESOLVED):
        return []
    return what_was_learned(words, item, is_waiting=decision.verdict is Verdict.HOLD)


def _request(item: Item) -> str:
    if item.tier is Tier.APPROVE:
        return "for_consent"
    if item.origin and not item.sent_under:
        return "for_forward"
    if item.is_reminder and item.candidate.labels:
        return "for_their_reminder"
    if item.is_reminder or (item.lane is Lane.TIMED and not item.candidate.scheduled):
        return "for_reminder"
    return "for_schedule" if item.candidate.scheduled and not item.sent_under else "for_always"


def _what_counted_for(words: Translator, decision: Decision) -> list[str]:
    item = decision.item
    causes = [_benefit(words, item)]
    if item.candidate.due_at:
        causes.append(words("why.due", at=item.candidate.due_at))
    if item.flaps:
        causes.append(words("why.flapping"))
    if decision.weight.acceptance >= _LIKED:
        causes.append(words("why.liked", topic=item.topic))
    return causes


def _benefit(words: Translator, item: Item) -> str:
    is_own = item.source == OWN and item.is_high
    return words("why.benefit_own" if is_own else f"why.benefit_{item.as_offered.benefit}", source=item.source)


def _what_counted_against(words: Translator, decision: Decision) -> list[str]:
    weight = decision.weight
    causes = {
        "why.disliked": weight.acceptance <= _DISLIKED,
        "why.minor": decision.item.candidate.benefit.rank == 0,
        "why.costly": weight.cost > weight.urgency,
    }
    return [words(key, topic=decision.item.topic) for key, applies in causes.items() if applies]
