"""What the bot says of rules. For a change it compares them as they are stored, before and after."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from bot.chat.exchange import Exchange
from bot.chat.rules import conflicts, edits, matters
from bot.chat.rules.life import Life, current_rules
from bot.core.people import Person
from bot.core.rooms import Room
from bot.language.fit import one_line
from bot.render.rules import EMERGENCY, phrase, times
from bot.store import rooms
from commands.types import KEEPING_BACK, OF_ALERTS, RULE
from gate import DAY, DIGEST, Benefit, Diary, How, Preferences, Rule, is_muted, night_of

_WEEK = timedelta(days=7)
_QUOTED, _QUOTED_CHARACTERS, _MOST_NAMED = 2, 60, 3
_TIMES = ("when", "since", "until", "made_at")
_DELAY = ("after_minutes", "made_at")
_SPELL_IS_OFF = {How.HOLD: "settings.quiet_off", How.URGENT_ONLY: "settings.urgent_only_off"}


def in_words(person: Person, rules: Sequence[Rule], prefs: Preferences | None = None) -> str:
    """`prefs` are those that had the rules, if they are no longer the person's."""
    words = person.words
    phrases = [phrase(words, rule, prefs or person.prefs, person.config) for rule in rules[:_MOST_NAMED]]
    phrases += [words("rules.more", n=len(rules) - _MOST_NAMED)] if rules[_MOST_NAMED:] else []
    return "; ".join(phrases) if any("," in one for one in phrases) else words.listing(phrases)


def as_a_line(person: Person, rule: Rule, diary: Diary) -> str:
    """For a list. One that recurs says when it next applies."""
    text = in_words(person, [rule])
    line = text[0].upper() + text[1:]
    stretch = person.rulebook.stretch(rule, person.now, diary) if rule.when else None
    if stretch is None:
        return line
    key = "rules.applies_now" if stretch.start <= person.now else "rules.applies_next"
    return person.words(key, rule=line, at=stretch.start)


async def differences(
    exchange: Exchange, before: Preferences, *, asked_for: Sequence[Rule] = (), undone: bool = False
) -> list[str]:
    """The rules that have come and gone since. Those that have come, or were `asked_for`, are the focus from now on."""
    person, words = exchange.person, exchange.words
    earlier = {rule.id: rule for rule in edits.standing(before, person.now)}
    current = {rule.id: rule for rule in current_rules(person)}
    made = [rule for name, rule in current.items() if name not in earlier]
    gone = [rule for name, rule in earlier.items() if name not in current]
    told = made + [current[rule.id] for rule in asked_for if rule.id in earlier and rule.id in current]
    exchange.speak_of(RULE, *(rule.id for rule in told))
    if undone:
        back = [words("rules.restored", rules=in_words(person, made), n=len(made))] if made else []
        return back + _dropped(person, [rule for rule in gone if not _has_a_version(rule, made)], before)
    if not told:
        return _dropped(person, gone, before)
    sentences = [words("rules.done" if made or gone else "rules.already", rule=in_words(person, [one])) for one in told]
    sentences += _replaced(person, gone, made, before)
    life = await Life.of(person) if any(rule.what for rule in told) else Life(person)
    sentences += [one for rule in made for one in _what_it_means(life, rule, is_new=not _has_a_version(rule, gone))]
    sentences += [
        words("rules.cleared_already") for rule in told if rule.once and await matters.is_over_already(life, rule)
    ]
    if stronger := conflicts.stronger_than(life, told):
        sentences.append(words("rules.stronger", rules=in_words(person, stronger), n=len(stronger)))
    known = [rule.what for rule in earlier.values()]
    sentences += [_last_week(life, rule) for rule in made if rule.what not in known and _has_a_past(rule)]
    sentences += [] if person.prefs.enabled else [words("rules.while_off")]
    sentences += [words("rules.not_in_rooms")] if await _misses_a_room(life, told) else []
    return [sentence for sentence in dict.fromkeys(sentences) if sentence]


async def _misses_a_room(life: Life, rules: Sequence[Rule]) -> bool:
    """The person would expect silence, but some of what they name comes to a shared room."""
    person, quieting = life.person, [rule for rule in rules if rule.how in KEEPING_BACK]
    if isinstance(person, Room):
        return False
    if any(one.candidate.room for rule in quieting for one in life.caught_by(rule)):
        return True
    return any(not rule.what for rule in quieting) and await rooms.has_rung_for(
        person.tx, person.id, person.now - _WEEK
    )


def _has_a_version(rule: Rule, among: Sequence[Rule]) -> bool:
    """One of them does the same to the same things, at other times or with other exceptions."""
    return any((rule.how, rule.what, rule.passes, rule.to) == (one.how, one.what, one.passes, one.to) for one in among)


def _replaced(person: Person, gone: Sequence[Rule], made: Sequence[Rule], before: Preferences) -> list[str]:
    """If only the times have changed, the rest is not read out twice."""
    words = person.words
    if len(gone) == len(made) == 1 and gone[0] != night_of(before):
        (old,), (new,) = gone, made
        if old.after_minutes and all(value == getattr(new, name) for name, value in old if name not in _DELAY):
            return [words("rules.was", when=timedelta(minutes=old.after_minutes))]
        if all(value == getattr(new, name) for name, value in old if name not in _TIMES):
            return [words("rules.was", when=was) if (was := times(words, old)) else words("rules.was_for_good")]
    return [words("rules.replaces", rules=in_words(person, gone, before), n=len(gone))] if gone else []


def _dropped(person: Person, gone: Sequence[Rule], before: Preferences) -> list[str]:
    words = person.words
    # To a person these are modes that are on or off, more than rules.
    still_on = {rule.how for rule in edits.spells(person.prefs, person.now)}
    modes = [rule for rule in edits.spells(before, person.now) if rule in gone and not rule.when]
    modes = [rule for rule in modes if rule.how not in still_on]
    others = [rule for rule in gone if rule not in modes]
    dropped = [words("rules.dropped", rules=in_words(person, others, before), n=len(others))] if others else []
    return [*dict.fromkeys(words(_SPELL_IS_OFF[rule.how]) for rule in modes), *dropped]


def _what_it_means(life: Life, rule: Rule, *, is_new: bool) -> Iterator[str]:
    person, words = life.person, life.person.words
    if is_new and (person.prefs.enabled or rule.how is How.FORWARD) and not conflicts.is_silenced(person, rule):
        yield from (words(f"rules.comes_{key}") for key in _what_still_comes(life, rule))
    if rule.how is How.HOLD and not rule.what and (key := _reach_of_quiet(person, rule)):
        yield words(key)
    forwards = [one for one in current_rules(person) if one.how is How.FORWARD]
    forwards = [one for one in forwards if any(subject in one.what for subject in rule.what)]
    if forwards and rule.how in KEEPING_BACK:
        yield words("rules.still_forwarded", rules=in_words(person, forwards))
    caught = life.caught_by(rule) if rule.how is How.WAIT else []
    if caught and not any(one.candidate.key for one in caught):
        yield words("rules.no_matters")
    if rule.how is How.DIGEST and all(is_muted(person.prefs, DIGEST, person.now + wait) for wait in (DAY, _WEEK)):
        yield words("rules.digest_off")
    if titles := _in_other_calendars_too(life, rule):
        yield words("rules.in_two_calendars", titles=_quoted(person, titles), n=len(titles))


def _what_still_comes(life: Life, rule: Rule) -> list[str]:
    """The ends of the texts' keys."""
    if rule.how is How.TIMING:
        return []
    if rule.how is How.FORWARD:
        return ["forward_as_well" if rule.as_well else "forward"]
    if rule.how is How.ESCALATE:
        are_emergencies = bool(rule.what) and all(one.benefit is Benefit.CRITICAL for one in rule.what)
        return ["escalate_emergency" if are_emergencies else "escalate"]
    if rule.how in (How.CHANGES, How.ALL_CLEAR):
        return [rule.how]
    if rule.how is How.WAIT and EMERGENCY in rule.unless:
        return ["wait_all"]
    if rule.how is How.ALWAYS:
        return [] if "quiet_hours" in rule.passes else ["always_by_day" if rule.passes else "always"]
    if not rule.what:
        return [f"{rule.how}_all"]
    if rule.how in (How.NEVER, How.HOLD) and all(map(conflicts.is_the_bots_own, rule.what)):
        return [f"{rule.how}_own"]  # None of those is ever an emergency.
    # Only a source that sends all-clears lets the bot know what is still wrong.
    has_alerts = rule.how is How.NEVER and any(one.candidate.key for one in life.caught_by(rule))
    return [rule.how, "open_alerts"] if has_alerts and (rule.until or rule.when) else [rule.how]


def _reach_of_quiet(person: Person, rule: Rule) -> str | None:
    """What someone who asks for quiet hours might otherwise take for granted."""
    night = night_of(person.prefs)
    if rule.when:
        return "rules.night_stays" if night and rule != night else None
    is_soon_over = rule.since and rule.until and rule.until - person.now < DAY / 2
    return "rules.only_once" if is_soon_over else None


def _in_other_calendars_too(life: Life, rule: Rule) -> list[str]:
    """The events that a muted calendar shares with one that is not. Their reminders still come."""
    named = {subject.calendar for subject in rule.what if rule.how is How.NEVER and subject.calendar}
    if not named:
        return []
    muted = {one.calendar for other in current_rules(life.person) if other.how is How.NEVER for one in other.what}
    shared = [event for event in life.events if named & set(event.calendars) and not muted >= set(event.calendars)]
    during = [event for event in shared if edits.is_on(rule, max(event.start, life.person.now))]
    return list(dict.fromkeys(event.title for event in during))


def _has_a_past(rule: Rule) -> bool:
    """Whether the log can tell what it would have caught. It has only the mail and events that were offered."""
    return rule.how not in (How.TIMING, *OF_ALERTS) and not all(map(conflicts.is_the_bots_own, rule.what))


def _last_week(life: Life, rule: Rule) -> str:
    person, undated = life.person, rule.model_copy(update={"since": None, "until": None})
    if any(window.during for window in rule.when):
        return ""  # Last week's meetings are not kept.
    texts = [
        one.candidate.text
        for one in life.caught_by(rule)
        if one.at > person.now - _WEEK and (isinstance(person, Room) or not one.candidate.room)
        if (stretch := person.rulebook.stretch(undated, one.at)) and stretch.start <= one.at
    ]
    key = "caught" if len(texts) > 1 else "caught_one" if texts else "caught_none"
    return person.words(f"rules.{key}", n=len(texts), texts=_quoted(person, list(dict.fromkeys(texts))))


def _quoted(person: Person, texts: Sequence[str]) -> str:
    words = person.words
    return words.listing([words("grammar.topic", name=one_line(text, _QUOTED_CHARACTERS)) for text in texts[:_QUOTED]])
