"""Questions about the bot itself: why it did a thing, and how a thing is done.

They may hold any words, and often those of a command: "why did you wake me at 3?", "how do I mute laundry?". So they
are known by their openings, and then take the place of whatever those words were read as.
"""

from collections.abc import Iterator
from datetime import datetime

from commands.grammar.chart import Chart
from commands.grammar.fields import COST, Fields, Phrase, merge
from commands.interpret.past import stretches
from commands.talk import beyond_in, subjects_in, talk_chart
from commands.types import BUILT_IN_TOPICS, THIS, Command, Plain, Unclear, Why

_LONGEST_TOKENS = 40
_LONGEST_BARE_TOKENS = 10
_MOST_STRANGE = 2
_HELP = (Plain(intent="help"),)
_WHY_OPENINGS = ("asks_what_never_came", "asks_what_came", "why", "what_prompted", "complains_of_it")
_NAMING_NOTHING = (*_WHY_OPENINGS, "past_time", "it_came", "it_never_came", "topic", "filler")
_PARTICULARS = ("digits", "at_clock", "until", "after", "day")
# These show the person's own things, which answers "where can I see …?" better than advice would.
_SHOWING = {"reminders", "missed", "settings", "stats", "show_rules", "tasks", "permissions", "about_me", "why"}


def with_questions(chart: Chart, commands: tuple[Command, ...], now: datetime) -> tuple[Command, ...]:
    if chart.size > _LONGEST_TOKENS:
        return commands
    if _asks_how(chart, commands):
        return _HELP
    try:
        why = _why(chart, next((one for one in commands if isinstance(one, Why)), None), now)
    except (OverflowError, ValueError):
        return commands
    if why is None:
        return commands
    # "Why don't you be quiet?" asks for no reason.
    is_a_wish = not chart.concepts.keys().isdisjoint(("is_a_reproach", "complains_of_it"))
    if _is_unread(commands) or (_is_one_question(chart) and not is_a_wish):
        return (why,)
    return tuple(why if isinstance(one, Why) else one for one in commands)


def _asks_how(chart: Chart, commands: tuple[Command, ...]) -> bool:
    openings = {concept for start in _clause_starts(chart) for concept in chart.starting(start)}
    is_general = chart.concepts.keys().isdisjoint(_PARTICULARS)
    is_plain = not openings.isdisjoint(("asks_how", "asks_what_if")) or ("asks_if_able" in openings and is_general)
    if is_plain and not _is_unread(commands):
        # A command in a sentence of its own still counts: "quiet till 5. how do I undo that?"
        is_shown = "to_see" in chart.concepts and {command.intent for command in commands} <= _SHOWING
        talk = talk_chart(chart.text, chart.tokens, chart.language)
        return _opens_with_it(chart) and not is_shown and bool(subjects_in(talk, faint=True))
    first = chart.skip(0, "interjection", "pause", "and")
    is_a_question = ("may_ask_how" in chart.starting(first) or "question_mark" in chart.concepts) and not chart.longest(
        0, "is_elliptic"
    )
    is_other = not chart.concepts.keys().isdisjoint(_WHY_OPENINGS) or not all(map(_is_a_guess_at_why, commands))
    if not is_plain and (is_other or not is_a_question or not is_general):
        return False
    talk = talk_chart(chart.text, chart.tokens, chart.language)
    # The more words that are none of the bot's trade, the likelier that it is about a credit limit, or about git.
    strange = len(chart.foreign & talk.foreign)
    return strange <= is_plain * _MOST_STRANGE and bool(subjects_in(talk, faint=False)) and not beyond_in(talk)


def _opens_with_it(chart: Chart) -> bool:
    starts = range(chart.skip(0, "filler", "pause", "and") + 1)
    return any(chart.longest(start, one) for start in starts for one in ("asks_how", "asks_what_if", "asks_if_able"))


def _clause_starts(chart: Chart) -> Iterator[int]:
    for start in range(chart.size):
        if start == 0 or chart.is_pause(start - 1):
            yield from range(start, chart.skip(start, "filler", "and", "show", "question", "is_puzzled") + 1)


def _is_unread(commands: tuple[Command, ...]) -> bool:
    return all(_is_a_guess_at_why(one) or (isinstance(one, Unclear) and not one.guesses) for one in commands)


def _is_a_guess_at_why(command: Command) -> bool:
    return isinstance(command, Unclear) and {guess.intent for guess in command.guesses} in ({"why"}, {"missed"})


def _is_one_question(chart: Chart) -> bool:
    start = chart.skip(0, "interjection", "pause", "and")
    opening = _opening(chart)
    return (
        opening is not None
        and opening.start <= start
        and chart.skip(_clause_end(chart, opening.end), "pause", "filler") >= chart.size
    )


def _opening(chart: Chart) -> Phrase | None:
    return next((phrase for concept in _WHY_OPENINGS for phrase in chart.within(0, chart.size, concept)), None)


def _clause_end(chart: Chart, position: int) -> int:
    while not chart.is_pause(position):
        position += 1
    return position


def _why(chart: Chart, read: Why | None, now: datetime) -> Why | None:
    """`read` is what the commands' grammar made of it."""
    start = chart.skip(0, "interjection", "pause", "and")
    if any(chart.skip(one.end, "pause", "filler") >= chart.size for one in chart.at(start, "asks_what_it_is")):
        return Why(origin=True)
    opening = _opening(chart)
    if opening is None and read is not None:
        opening = next(chart.within(0, chart.size, "explain"), None)
    if opening is None or (read and (read.items or read.numbers)):
        return read
    end = _clause_end(chart, opening.end)
    about, woke = _what_is_asked(chart, opening, end), "it_woke" in chart.concepts
    topic = next((one.fields["topic"][0] for one in chart.within(0, chart.size, "topic")), None)
    words = _naming_words(chart)
    # "You never told me about the backup. Why not?" names it beside the verb.
    verbs = (one for concept in ("it_came", "it_never_came") for one in chart.within(0, chart.size, concept))
    asking = {end, *(_clause_end(chart, verb.end) for verb in verbs)}
    text = " ".join(word for position, word in words if _clause_end(chart, position) in asking)
    if read is None and not _is_about_the_bot(chart, opening, end, about, names=bool(text)):
        return None
    hint = " ".join(word for position, word in words if _clause_end(chart, position) not in asking)
    found = {"text": text, "hint": hint, "woke": woke, "about": about, "during": stretches(_time_said(chart), now)}
    found["topic"] = topic if read is None or read.topic in (None, THIS) else None
    return (read or Why()).model_copy(update={name: value for name, value in found.items() if value})


def _what_is_asked(chart: Chart, opening: Phrase, end: int) -> str | None:
    """The question's own clause decides, and else the one beside it: "you woke me up. why?"."""
    if opening.concept == "complains_of_it":
        return "sent" if "it_woke" in chart.concepts and "it_never_came" not in chart.concepts else "held"
    if opening.concept in ("asks_what_came", "asks_what_never_came"):
        return "sent" if opening.concept == "asks_what_came" else "held"
    for span in ((opening.start, end), (0, chart.size)):
        for concept, about in (("it_never_came", "held"), ("it_came", "sent")):
            if chart.has(*span, concept):
                return about
    return None


def _is_about_the_bot(chart: Chart, opening: Phrase, end: int, about: str | None, *, names: bool) -> bool:
    if chart.has(opening.start, end, "someone_else") or "suggests" in chart.concepts:
        return False
    if about:
        return True
    is_bare = chart.size <= _LONGEST_BARE_TOKENS and _is_one_question(chart)
    return is_bare and (not names or "nudges" in chart.concepts or "topics" in chart.concepts)


def _naming_words(chart: Chart) -> list[tuple[int, str]]:
    """Each with its position."""
    talk = talk_chart(chart.text, chart.tokens, chart.language)
    spent = [one for concept in _NAMING_NOTHING for one in chart.within(0, chart.size, concept) if _names_nothing(one)]
    spent += [one for one in talk.within(0, talk.size, "plain_word") if not one.cost]
    used = {at for one in spent for at in range(one.start, one.end)}
    return [
        (at, chart.source(at, at + 1)) for at in range(chart.size) if at not in used and chart.tokens[at].text.isalnum()
    ]


def _names_nothing(phrase: Phrase) -> bool:
    """A pattern's free words may be the name. What people call a built-in topic is no word of its messages."""
    return "thing" not in phrase.fields and set(phrase.fields.get("topic", ())) <= {THIS, *BUILT_IN_TOPICS}


def _time_said(chart: Chart) -> Fields:
    said: Fields = {}
    # "Couldn't it wait till morning?" is not about the morning.
    spent = {at for one in chart.within(0, chart.size, "it_woke") for at in range(one.start, one.end)}
    for phrase in chart.within(0, chart.size, "past_time"):
        said = said if phrase.start in spent else merge(said, phrase.fields) or said
    return {name: value for name, value in said.items() if name != COST}
