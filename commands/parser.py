"""The ways to read a message: as commands, or as the answer to a question."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

from commands.followups.choice import may_follow_up
from commands.followups.context import Context
from commands.followups.marks import Marks
from commands.followups.message import FollowUp
from commands.followups.reader import MOST_TOKENS, in_context
from commands.grammar.chart import Chart, ChartParser, TooAmbiguousError
from commands.grammar.fields import COST, Fields, merge
from commands.grammar.foreign import is_foreign
from commands.grammar.language import evident_language, grammar_of, languages_of
from commands.grammar.lexer import MAX_CHARACTERS, find_figures
from commands.household.choice import household_opinion
from commands.household.marks import marks_of
from commands.household.message import MODEL, Message
from commands.interpret.about_the_bot import with_questions
from commands.interpret.build import build
from commands.interpret.lessons import lesson_in
from commands.interpret.names import Names, find_names
from commands.interpret.requests import requests_in
from commands.interpret.setting_questions import Asked, asked_in
from commands.paraphrase.choice import second_opinion
from commands.paraphrase.model import has_a_model
from commands.pleas.reader import plea_in, words_a_reminder
from commands.talk import gist
from commands.times import schedule
from commands.types import AddTask, Command, Feedback, Parsed, Pointing, Remind, Snooze, Tell, When, YesNo
from commands.vocabulary import Vocabulary
from commands.wishes.alerts.reader import AlertReading
from commands.wishes.alerts.scope import Beside
from commands.wishes.alerts.wish import is_of_alerts
from commands.wishes.choice import FirstReading, with_wishes
from gate import DEFAULT_LANGUAGE

_NO_NAMES = Names()
_MANY_TOKENS = 12
# What the strict grammar may have taken a wish of the household for.
_OF_THE_HOUSEHOLD = ("remind", "cancel", "move_reminder", "timezone", "mute", "find")
_NEVER_OURS = ("weather", "music", "web")
_LIKE_AN_EDIT = ("quiet", "rule", "resume", "drop_rule", "snooze", "change_reminder")


def parse(
    text: str,
    now: datetime,
    zone: ZoneInfo,
    *,
    topics: Collection[str] = (),
    people: Collection[str] = (),
    habits: Collection[str] = (),
    known: Collection[str] = (),
) -> Parsed:
    """The commands in a message.

    `topics` are those beside the built-in ones, `people` are others who can be reminded, `habits` are those tracked,
    and `known` are the titles of the person's tasks and the texts of their remembered facts.
    """
    names = Names(tuple(topics), tuple(people), tuple(habits), tuple(known))
    return Reading(text, now.astimezone(zone), names, may_tell=bool(people)).parsed()


class Reading:
    """A message, read in steps, so that what a rule or a follow-up could name is fetched only if it may be one."""

    def __init__(
        self, text: str, now: datetime, names: Names, *, may_tell: bool = True, may_teach: bool = True
    ) -> None:
        """Without `may_tell`, "call my wife" is ordinary chat, as it is where no household is known."""
        self._plea = plea_in(text, names.people, may_tell=may_tell)
        self._whole_text = text
        text = self._plea.rest if self._plea else text
        self._text, self._now, self._names = text, now, names
        self._read: list[FirstReading] = []
        for chart in _charts(text, names):
            self._read.append(FirstReading(chart))
            with suppress(TooAmbiguousError):
                requests = requests_in(chart)
                self._read[-1] = FirstReading(chart, build(requests, now), any(one.is_partial for one in requests))
            if self._read[-1].commands:
                break
        charts = (first.chart for first in self._read) if self._plea is None else _charts(self._whole_text, names)
        self._lesson = next(filter(None, map(lesson_in, charts)), None) if may_teach else None
        charts = (first.chart for first in self._read) if self._plea is None else _charts(self._whole_text, names)
        plain = self._read[-1].plain_intents if self._read and self._plea is None else set()
        self._alerts = AlertReading(charts, now, plain)

    @property
    def may_name_a_plan(self) -> bool:
        """Whether it is worth reading again, knowing the person's events and reminders."""
        return any("asks_about_plan" in first.chart.concepts for first in self._read[-1:])

    @property
    def may_state_a_rule(self) -> bool:
        return bool(self._lesson or self._alerts) or any(first.may_state_a_rule for first in self._read[-1:])

    def parsed(self, vocabulary: Vocabulary | None = None) -> Parsed:
        taught = self._lesson.commands(partial(self._meaning, vocabulary)) if self._lesson else None
        # Only a lesson that is understood outweighs a plea.
        if taught is not None and (self._plea is None or any(one.intent == "teach_phrase" for one in taught)):
            return Parsed(commands=taught, language=evident_language(self._text))
        vocabulary = vocabulary or Vocabulary(topics=self._names.topics, people=self._names.people, is_whole=False)
        if of_alerts := self._alerts.parsed(vocabulary, partial(self._beside, vocabulary)):
            return of_alerts
        parsed = self._parsed(vocabulary)
        return self._plea.with_rest(parsed) if self._plea else parsed

    def with_a_last_guess(self, found: Parsed, vocabulary: Vocabulary | None) -> Parsed:
        """Where no reader is sure of anything, a wish about alerts that is only hinted at."""
        if vocabulary is None or any(one.intent != "unclear" for one in found.commands):
            return found
        return self._alerts.parsed(vocabulary, partial(self._beside, vocabulary), is_missed=True) or found

    def _beside(self, vocabulary: Vocabulary, rest: Beside) -> tuple[Command, ...]:
        """What may be the reason for such a wish counts only if it is plainly a command."""
        reading = Reading(rest.text.strip(" ,.;"), self._now, self._names, may_teach=False)
        parsed = reading.parsed(vocabulary)
        return parsed.commands if rest.has_an_order or reading.is_settled(parsed) else ()

    def _meaning(self, vocabulary: Vocabulary | None, text: str) -> tuple[tuple[Command, ...], bool]:
        reading = Reading(text, self._now, self._names, may_teach=False)
        return reading.parsed(vocabulary).commands, any(first.is_partial for first in reading._read[-1:])

    def _parsed(self, vocabulary: Vocabulary) -> Parsed:
        for first in self._read if self.may_state_a_rule else self._read[-1:]:
            commands = first.commands
            with suppress(TooAmbiguousError):
                commands = with_wishes(first, vocabulary, self._now)
            commands = with_questions(first.chart, commands, self._now)
            if commands:
                language = evident_language(self._text, understood_in=first.chart.language)
                return Parsed(commands=commands, language=language)
        opening = self._text[:MAX_CHARACTERS]
        return Parsed(commands=(), language=None if is_foreign(opening) else evident_language(opening))

    @property
    def counted_in(self) -> str | None:
        """The one unit of a time from now, if it has such a time."""
        charts = (first.chart for first in self._read[-1:])
        lengths = [one.fields for chart in charts for one in chart.within(0, chart.size, "length")]
        units = [name for name in lengths[-1] if name != COST] if lengths else []
        return units[0] if len(units) == 1 else None

    def reconsidered(self, alone: Parsed, found: Parsed, context: Context, vocabulary: Vocabulary | None) -> Parsed:
        """With the model's opinion on what the grammar has `found`."""

        def read(text: str, talk: Context) -> tuple[Command, ...]:
            plain = Reading(text, self._now, self._names, may_tell=False, may_teach=False)
            parsed = plain.parsed(vocabulary)
            is_leaning = talk.focus is not None and plain.may_follow_up(parsed)
            return (plain.followed_up(parsed, talk, vocabulary) if is_leaning else parsed).commands

        chart = self.fresh_chart()
        if chart is None or chart.size > MOST_TOKENS or (not found.commands and is_foreign(self._whole_text)):
            return found
        with suppress(TooAmbiguousError, OverflowError, ValueError):
            message = FollowUp(Marks.of(chart), context, self._now)
            commands, small_talk = second_opinion(message, alone.commands, found.commands, read)
            language = alone.language if message.strays > 1 else found.language
            return Parsed(commands=commands, language=language, small_talk=small_talk)
        return found

    def may_be_of_the_household(self, found: Parsed, *, is_after_a_reminder: bool) -> bool:
        """It may be about a routine or another person, or be an everyday question that was not understood."""
        if any(map(is_of_alerts, found.commands)):
            return False
        if self._lesson is not None or not self.is_settled(found) or not self._read:
            return self._lesson is None
        chart, intents = self._read[-1].chart, {one.intent for one in found.commands}
        if self._plea or not chart.concepts.keys().isdisjoint(("person", "all_of_us")):
            return True
        if len(found.commands) == 1 and isinstance(first := found.commands[0], Remind):
            return (
                bool(first.repeat or first.until_done or list(chart.within(0, chart.size, "weekday"))[1:])
                or chart.size > _MANY_TOKENS
            )
        if "add_task" in intents:
            return chart.size > _MANY_TOKENS
        lookalikes = {*_OF_THE_HOUSEHOLD, *(_LIKE_AN_EDIT if is_after_a_reminder else ())}
        return chart.size > 1 and not intents.isdisjoint(lookalikes)

    def in_the_household(self, found: Parsed, context: Context, *, is_a_follow_up: bool = False) -> Parsed:
        """With the opinion of the household's model on what the other readers have `found`."""
        chart = self.fresh_chart()
        if chart is None or not has_a_model(chart.language, f"{MODEL}acts"):
            return found
        if not found.commands and (is_foreign(self._whole_text) or gist(self._whole_text).beyond in _NEVER_OURS):
            return found
        with suppress(TooAmbiguousError):
            message = Message(marks_of(chart), context, self._now)
            commands = household_opinion(message, found.commands, is_a_follow_up=is_a_follow_up)
            return found if commands == found.commands else Parsed(commands=commands, language=found.language)
        return found

    def is_settled(self, found: Parsed) -> bool:
        """It is a lesson, a grave plea or a wish about alerts, or the strict grammar has accounted for all of it."""
        if any(map(is_of_alerts, found.commands)):
            return True
        if self._plea:
            return not self._plea.is_a_reason
        first = self._read[-1] if self._read else None
        is_sure = bool(found.commands) and all(command.intent != "unclear" for command in found.commands)
        # A few words that are to name a reminder may name none, and a question bears words that it does not know.
        is_sure &= not any(isinstance(one, Pointing) and getattr(one, "text", None) for one in found.commands)
        is_sure &= not any(command.intent in ("calendar", "reminders") for command in found.commands)
        # A text may be a pronoun or several errands, or hold a part of the time.
        texts = (one.text for one in found.commands if isinstance(one, Remind | AddTask))
        is_sure &= not any(_is_loose_text(text) or (not text and found.commands[1:]) for text in texts)
        is_strict = first is not None and first.commands == found.commands and not first.is_partial
        return self._lesson is not None or (is_sure and is_strict)

    def fresh_chart(self) -> Chart | None:
        """Of the whole message, and with nothing on it from the other lexicons."""
        codes = [first.chart.language for first in self._read if first.commands]
        return next(
            (chart for chart in _charts(self._whole_text, self._names) if codes in ([], [chart.language])), None
        )

    def may_follow_up(self, alone: Parsed) -> bool:
        if any(map(is_of_alerts, alone.commands)):
            return False
        is_a_tell = [command.intent for command in alone.commands] == ["tell"]
        return self._lesson is None and (is_a_tell or (bool(self._read) and may_follow_up(alone.commands)))

    def followed_up(self, alone: Parsed, context: Context, vocabulary: Vocabulary | None) -> Parsed:
        """What the message means after what was said before it."""
        if self._plea and isinstance(self._plea.command, Tell):
            plain = Reading(self._whole_text, self._now, self._names, may_tell=False)
            bare = plain.parsed(vocabulary)
            meant = plain.followed_up(bare, context, vocabulary) if plain.may_follow_up(bare) else bare
            return meant if meant != bare and words_a_reminder(meant.commands, self._whole_text) else alone

        def parse_alone(text: str) -> tuple[Command, ...]:
            return Reading(text, self._now, self._names).parsed(vocabulary).commands

        chart = next((first.chart for first in self._read if first.commands), self._read[0].chart)
        with suppress(TooAmbiguousError, OverflowError, ValueError):
            commands = in_context(chart, alone.commands, context, self._now, parse_alone)
            # A word or two ("ok 6") is too little to switch a person's language by.
            return Parsed(commands=commands, language=alone.language if commands == alone.commands else None)
        return alone


def _is_loose_text(text: str) -> bool:
    charts = list(_charts(text))
    return "," in text or any(chart.longest(0, "pronoun") or "when" in chart.concepts for chart in charts)


def settings_asked_about(text: str, topics: Collection[str]) -> Asked:
    """What a question that was read as `settings` singles out."""
    with suppress(TooAmbiguousError):
        for chart in _charts(text, Names(tuple(topics), in_conversation=True)):
            if asked := asked_in(chart):
                return asked
    return Asked()


def parse_yes_no(text: str) -> YesNo | None:
    """The message as the answer to an open question, if that is all it is."""
    answer = _whole(text, "yes_no")
    return YesNo(yes=answer["yes"], items=answer.get("items", ())) if answer else None


def opens_with_yes(text: str) -> bool:
    """As in "yes, that's what I meant", and not in "yes, but only today"."""
    for chart in _charts(text):
        yes = chart.longest(chart.skip(0, "answer_filler", "pause"), "yes")
        if yes and (chart.is_pause(yes.end) or "answer_follows" in chart.starting(yes.end)):
            return not any(chart.has(yes.end, chart.size, cue) for cue in ("but", "doubt", "negation", "no"))
    return False


def parse_when(text: str, now: datetime, zone: ZoneInfo) -> When | None:
    """The message as the answer to "when?", if that is all it is and the time is still to come."""
    answer = _whole(text, "when_answer", "when_filler")
    try:
        return schedule(answer["when"], now.astimezone(zone)) if answer else None
    except (OverflowError, ValueError):
        return None


def reads_as_refusal(text: str) -> bool:
    """Whether a free-text reply to a nudge turns it down."""
    for chart in _charts(text):
        start = chart.skip(0, "interjection", "pause")
        if chart.longest(start, "refusal_opening") or chart.has(0, chart.size, "refusal"):
            return not chart.has(0, chart.size, "not_refusal")
    return False


def reaction(key: str) -> Feedback | Snooze | None:
    """What a Matrix reaction says about the nudge that it is on."""
    meaning = _whole(key, "reaction")
    if meaning is None:
        return None
    return Feedback(outcome=meaning["outcome"]) if "outcome" in meaning else Snooze()


def _charts(text: str, names: Names = _NO_NAMES) -> Iterator[Chart]:
    """The message in each language that it might be in. Signs and emoji are the same in all."""
    if len(text) > MAX_CHARACTERS:
        return
    with suppress(TooAmbiguousError):
        for code in languages_of(text) or [DEFAULT_LANGUAGE]:
            grammar = grammar_of(code)
            chart = Chart(text, grammar.spelling.tokens(text), code)
            chart.given.update(["in_conversation"] if names.in_conversation else [])
            found = [*find_figures(text, chart.tokens), *find_names(text, chart.tokens, code, names)]
            ChartParser(chart, grammar.lexicon, grammar.spelling).fill(found)
            yield chart


def _whole(text: str, concept: str, filler: str = "answer_filler") -> Fields | None:
    """The fields of a message that is nothing but this concept, once or more, and filler."""
    for chart in _charts(text):
        readings: dict[int, Fields | None] = {0: None}
        for position in range(chart.size):
            if position not in readings:
                continue
            so_far = readings[position]
            for phrase in chart.at(position, concept):
                if (merged := merge(so_far or {}, phrase.fields)) is not None and not readings.get(phrase.end):
                    readings[phrase.end] = merged
            for phrase in (*chart.at(position, "pause"), *chart.at(position, filler)):
                readings[phrase.end] = readings.get(phrase.end) or so_far
        if fields := readings.get(chart.size):
            return fields
    return None
