"""What the bot says of a change of rules. It compares the rules as they are stored, before and after."""

from collections.abc import Sequence
from datetime import timedelta

from bot.chat.exchange import Exchange
from bot.chat.rules.life import Life, current_rules
from bot.core.people import Person
from bot.language.fit import one_line
from bot.render.rules import phrase_among
from commands.types import BUILT_IN_TOPICS
from commands.words import forms
from gate import (
    DAY,
    DIGEST,
    LIFTS,
    How,
    Message,
    Preferences,
    Rule,
    Subject,
    is_muted,
    night_of,
    particularity,
    rules_of,
)

_LAST_WEEK = timedelta(days=7)
_QUOTED, _QUOTED_CHARACTERS, _MOST_NAMED = 2, 60, 3
_ONE_OF = ("topic", "source", "calendar", "event", "sender", "reminders_from", "news", "benefit")


def in_words(person: Person, rules: Sequence[Rule], prefs: Preferences | None = None) -> str:
    words = person.words
    return words.listing([phrase_among(words, rule, prefs or person.prefs, person.config) for rule in rules])


async def differences(exchange: Exchange, before: Preferences) -> list[str]:
    """The rules that have come and gone since. Those that have come are the focus from now on."""
    person, words = exchange.person, exchange.words
    earlier = {rule.id: rule for rule in rules_of(before) if not rule.is_over(person.now)}
    current = {rule.id: rule for rule in current_rules(person)}
    made = [rule for name, rule in current.items() if name not in earlier]
    gone = [rule for name, rule in earlier.items() if name not in current]
    exchange.details.rules += [rule.id for rule in made]
    sentences = [words("rules.done", rule=in_words(person, [rule])) for rule in made]
    if gone:
        sentences.append(words("rules.replaces" if made else "rules.dropped", rules=in_words(person, gone, before)))
    for rule in made:
        sentences += _what_still_comes(person, rule)
        if rule.what and rule.how is not How.TIMING and not any(other.what == rule.what for other in earlier.values()):
            sentences.append(_last_week(await Life.of(person), rule))
    if made and not person.prefs.enabled:
        sentences.append(words("rules.while_off"))
    return [sentence for sentence in dict.fromkeys(sentences) if sentence]


def _what_still_comes(person: Person, rule: Rule) -> list[str]:
    words, keys = person.words, []
    if rule.how is How.NEVER and rule.what and all(map(_is_the_bots_own, rule.what)):
        keys.append("comes_never_own")
    elif rule.how is How.NEVER and rule.what and (rule.until or rule.when):
        keys.append("comes_never_timed")
    elif rule.how is How.ALWAYS:
        keys += [] if "quiet_hours" in rule.passes else ["comes_always_by_day" if rule.passes else "comes_always"]
    elif rule.how is not How.TIMING and person.prefs.enabled:
        keys.append(f"comes_{rule.how}" if rule.what else f"comes_{rule.how}_all")
    if rule.how is How.HOLD and not rule.what and rule != night_of(person.prefs):
        is_today = rule.since and rule.until and rule.until - person.now < DAY / 2
        keys += ["night_stays"] if rule.when and night_of(person.prefs) else ["only_once"] if is_today else []
    if (
        rule.how is How.DIGEST
        and is_muted(person.prefs, DIGEST, person.now + _LAST_WEEK)
        and is_muted(person.prefs, DIGEST, person.now + DAY)
    ):
        keys.append("digest_off")
    sentences = [words(f"rules.{key}") for key in keys]
    stronger = [other for other in current_rules(person) if _prevails(other, rule)][:_MOST_NAMED]
    return [*sentences, *([words("rules.stronger", rules=in_words(person, stronger))] if stronger else [])]


def _is_the_bots_own(subject: Subject) -> bool:
    return subject.topic in BUILT_IN_TOPICS or bool(
        subject.event or subject.calendar or subject.sender or subject.is_of_reminders
    )


def _prevails(other: Rule, rule: Rule) -> bool:
    """Whether it may do the opposite to something that the new rule covers."""
    if How.TIMING in (rule.how, other.how) or How.ZONE in (rule.how, other.how) or not other.what:
        return False
    are_opposed = (other.how in LIFTS) != (rule.how in LIFTS) or {other.how, rule.how} == {How.NEVER, How.DIGEST}
    if not are_opposed or {other.how, rule.how} == {How.ALWAYS, How.NO_EMERGENCY}:
        return False
    if not rule.what:
        is_passed = "quiet_hours" if rule.is_night else "quiet_mode"
        return rule.how is not How.HOLD or other.how is How.WAKE or is_passed in other.passes
    return any(
        _may_meet(theirs, mine)
        and (particularity(theirs), bool(other.until), bool(other.when))
        > (particularity(mine), bool(rule.until), bool(rule.when))
        for theirs in other.what
        for mine in rule.what
    )


def _may_meet(one: Subject, other: Subject) -> bool:
    differ = any((a := getattr(one, name)) and (b := getattr(other, name)) and a != b for name in _ONE_OF)
    are_apart = _is_the_bots_own(one) != _is_the_bots_own(other) and not (one.words or other.words)
    return not differ and not are_apart and one.is_of_reminders == other.is_of_reminders


def _last_week(life: Life, rule: Rule) -> str:
    person, texts = life.person, []
    if all(map(_is_the_bots_own, rule.what)) and not any(subject.sender for subject in rule.what):
        return ""
    undated = rule.model_copy(update={"since": None, "until": None})
    for seen in life.seen:
        message = Message(seen.candidate, seen.source, forms)
        is_covered = any(map(message.is_covered_by, rule.what)) and not any(map(message.is_covered_by, rule.unless))
        if is_covered and seen.at > person.now - _LAST_WEEK:
            stretch = person.rulebook.stretch(undated, seen.at)
            texts += [seen.candidate.text] if stretch and stretch.start <= seen.at else []
    shown = [person.words("grammar.topic", name=one_line(text, _QUOTED_CHARACTERS)) for text in dict.fromkeys(texts)]
    key = "caught" if len(texts) > 1 else "caught_one" if texts else "caught_none"
    return person.words(f"rules.{key}", n=len(texts), texts=person.words.listing(shown[:_QUOTED]))
