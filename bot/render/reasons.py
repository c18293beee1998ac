"""Why the gate decided as it did, in plain words."""

from datetime import timedelta

from bot.config.models import Config
from bot.language.fit import one_line
from bot.language.translator import Translator
from bot.render.rules import phrase
from bot.store.decisions import Entry
from commands.words import forms
from gate import (
    OWN,
    Benefit,
    Decision,
    How,
    Item,
    Lane,
    Preferences,
    Reason,
    Rule,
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
    name = "daily_limit_reserve" if reason is Reason.DAILY_LIMIT and not item.is_high else str(reason)
    return words(f"why.was_{name}" if past or not words.has(f"why.is_{name}") else f"why.is_{name}", topic=item.topic)


def quoted(entry: Entry) -> str:
    return one_line(entry.text.partition("\n")[0], _QUOTED_CHARACTERS).rstrip(".:")


def explain(words: Translator, entry: Entry, decision: Decision, prefs: Preferences, config: Config) -> str:
    """`decision` is the entry's, brought up to date if it is still held."""
    item, quote = decision.item, quoted(entry)
    cited = [words("rules.cited", rule=phrase(words, rule, prefs, config)) for rule in _rules_behind(decision, prefs)]
    if decision.reason is not Reason.MUTED and (demotion := _demoted_by(item, prefs)):
        cited.append(words("rules.demoted", rule=phrase(words, demotion, prefs, config)))
    if decision.verdict is Verdict.FIRE:
        return " ".join([*_why_sent(words, entry, quote), *cited])
    held = decision.verdict is Verdict.HOLD
    because = held_because(words, item, decision.reason, past=not held)
    parts = [words(f"why.{decision.verdict}", text=quote, because=because), *cited]
    if decision.reason is Reason.BELOW_THRESHOLD:
        parts += _what_counted_against(words, decision)
    if held and decision.next_at:
        parts.append(words("why.next", at=decision.next_at))
    return " ".join(parts)


def _rules_behind(decision: Decision, prefs: Preferences) -> list[Rule]:
    """The night needs no citing: "it was your quiet hours" says it all."""
    item, night = decision.item, night_of(prefs)
    sent_under = (item.sent_under, _timed_by(item, prefs)) if decision.verdict is Verdict.FIRE else ()
    return [rule for rule in (item.held_under, *sent_under) if rule and rule != night]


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


def _why_sent(words: Translator, entry: Entry, quote: str) -> list[str]:
    item, reason = entry.item, entry.decision.reason
    if reason is Reason.WORTH_IT:
        cause = words.listing(_what_counted_for(words, entry.decision))
    elif reason is Reason.REQUESTED:
        cause = words(f"why.{_request(entry)}", topic=item.topic, source=item.source)
    elif item.sent_under and item.sent_under.how is How.WAKE:
        cause = words("why.for_wake")
    else:
        cause = words(f"why.for_{reason}", source=item.source)
    parts = [words("why.fire", text=quote, because=cause)]
    if item.held_by and item.held_by is not Reason.SNOOZED:
        key = "why.would_have_waited" if reason is Reason.TRIAL else "why.waited"
        parts.append(words(key, at=item.arrived_at, because=held_because(words, item, item.held_by, past=True)))
    return parts


def _request(entry: Entry) -> str:
    item = entry.item
    if item.held_by is Reason.SNOOZED:
        return "for_snooze"
    if item.tier is Tier.APPROVE:
        return "for_consent"
    if item.is_reminder or item.lane is Lane.TIMED:
        return "for_reminder"
    return "for_schedule" if item.candidate.scheduled and not item.sent_under else "for_always"


def _what_counted_for(words: Translator, decision: Decision) -> list[str]:
    item = decision.item
    causes = [words(f"why.benefit_{item.as_offered.benefit}", source=item.source)]
    if item.candidate.due_at:
        causes.append(words("why.due", at=item.candidate.due_at))
    if item.flaps:
        causes.append(words("why.flapping"))
    if decision.weight.acceptance >= _LIKED:
        causes.append(words("why.liked", topic=item.topic))
    return [*causes, words("why.had_room")]


def _what_counted_against(words: Translator, decision: Decision) -> list[str]:
    weight = decision.weight
    causes = {
        "why.disliked": weight.acceptance <= _DISLIKED,
        "why.minor": decision.item.candidate.benefit.rank == 0,
        "why.costly": weight.cost > weight.urgency,
    }
    return [words(key, topic=decision.item.topic) for key, applies in causes.items() if applies]
