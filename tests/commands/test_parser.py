import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from commands import parse, parse_when, parse_yes_no, reaction, reads_as_refusal
from commands.grammar.language import grammar_of
from commands.grammar.lexer import MAX_CHARACTERS
from commands.types import Feedback, Mute, Snooze, Unclear, YesNo
from tests.commands.reading import BERLIN, NOW, acts, only, read


def intents(text):
    return [command.intent for command in read(text)]


@pytest.mark.parametrize(
    "text",
    [
        "STOP THE DIGEST!!!",
        "\ufeff  stop   the digest\r\n",
        "Tactful, could you please stop the digest? Thanks 🙏",
        "stpo teh digets",
        "can u pls turn off the digest rn",
        "the digest is useless turn it off",
        "stop the briefing, no wait, the digest",
        "stop the digest but leave the weekly recap alone",
        "атключи дайжест пж",
    ],
)
def test_how_a_command_is_typed_does_not_matter(text):
    assert read(text) == (Mute(topic="digest"),)


def test_several_commands_come_in_their_order():
    assert intents("max 2 a day, 3 hours apart, and no more weekly recaps") == ["daily_limit", "min_gap", "mute"]


@pytest.mark.parametrize(
    "text",
    [
        "I hate meetings",
        "send the email at 5",
        "my boss pings me way too much",
        "I don't want to bother you",
        "the library is so quiet today",
        "I'd love to be in Lisbon right now",
        "mute the Slack digest",
        "mute the digest if it gets long",
        "мне не надо отключать дайджест",
        "напиши завтра отчёт",
        "I live in Leeds",
        "forget it",
        "my toddler has no concept of quiet time",
        "лучше поздно, чем никогда",
        "in 2 days, what date will it be",
        'can I say "do not disturb until 4pm" to you?',
        "I was about to type mute the digest but never mind",
        "передай Боре: напомни завтра в 3 отправить отчёт",
        "удали напоминание про аптеку - шутка",
    ],
)
def test_talk_that_only_sounds_like_a_command_changes_nothing(text):
    assert acts(text) == []


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("the lecture wrapped up early, carry on", "resume"),
        ("укладываю ребёнка, давай через час", "snooze"),
        ("my time zone is wrong, I'm in Chicago", "timezone"),
    ],
)
def test_an_everyday_wording_counts_when_the_remark_beside_it_bears_it_out(text, intent):
    assert intents(text) == [intent]
    assert acts("the soup needs salt," + text.partition(",")[2]) == []


@pytest.mark.parametrize(
    "text",
    [
        "I'm in class till 12:15, quiet until then",
        "quiet please, back in 2 hours",
        "give me two hours to eat in peace, no pings",
        "stop buzzing for two hours the dog is going mad",
        "помолчи, вернусь через два часа",
    ],
)
def test_quiet_ends_when_the_rest_of_the_message_says(text):
    assert only(text).until == NOW.replace(hour=12)


@pytest.mark.parametrize("text", ["quiet until then", "my flight is in 2 hours, be quiet"])
def test_a_time_that_may_not_be_the_end_of_quiet_is_asked_about(text):
    assert intents(text) == ["unclear"]


def test_a_command_after_a_reminder_is_not_part_of_its_text():
    reminder, mute = read("remind me at 5 to get flowers and mute travel updates")
    assert (reminder.text, mute) == ("get flowers", Mute(topic="travel_support"))


def test_it_is_the_topic_just_named():
    assert intents("unmute the digest and send it at 6pm") == ["unmute", "reschedule"]


def test_an_unknown_topic_is_a_guess():
    assert only("mute the garage door alerts") == Unclear(guesses=(Mute(topic="garage_door"),))


def test_a_name_that_fits_two_topics_offers_both():
    (unclear,) = parse("mute the disk alerts", NOW, BERLIN, topics=["disk_full", "disk_slow"]).commands
    assert [guess.topic for guess in unclear.guesses] == ["disk_full", "disk_slow"]


@pytest.mark.parametrize("text", ["did my run", "find passport", "forget Sam's birthday", "passport is done"])
def test_an_open_wording_counts_only_when_it_names_something_known(text):
    assert acts(text)
    assert parse(text, NOW, BERLIN).commands == ()


@pytest.mark.parametrize(("text", "language"), [("help", "en"), ("как дела?", "ru"), ("+", None)])
def test_the_language_is_that_of_the_letters(text, language):
    assert parse(text, NOW, BERLIN).language == language


def test_a_message_past_the_limit_is_never_a_command():
    longest = "remind me at 5 to call " + "x" * (MAX_CHARACTERS - 23)
    assert intents(longest) == ["remind"]
    assert intents(longest + "x") == []


def test_a_long_reminder_keeps_all_its_text():
    text = "buy " + ", ".join(f"thing {letter}" for letter in "abcdefghijklmnopqrstuvwxyz" * 2)
    assert only(f"remind me to {text} tomorrow at 5").text == text


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        *((text, YesNo(yes=True)) for text in ("Yes!", "approve", "go ahead", "✅", "👍🏽", "да, давай")),
        *((text, YesNo(yes=False)) for text in ("no thanks", "reject", "❌", "👎", "не надо")),
        ("yes 2", YesNo(yes=True, items=(2,))),
        ("no 1 and 3", YesNo(yes=False, items=(1, 3))),
        *(
            (text, None)
            for text in ("yes no", "ok never mind", "sure, hold on", "maybe", "no more digests", "yesterday", "")
        ),
    ],
)
def test_yes_or_no_is_the_whole_message(text, answer):
    assert parse_yes_no(text) == answer


def test_a_reaction_is_feedback_or_a_snooze():
    assert [reaction(key) for key in ("❤️", "👎", "🤷", "⏰", "🎉")] == [
        Feedback(outcome="accepted"),
        Feedback(outcome="dismissed"),
        Feedback(outcome="irrelevant"),
        Snooze(),
        None,
    ]


@pytest.mark.parametrize(
    ("text", "refuses"),
    [("no, leave that alone", True), ("не буду я это делать", True), ("no problem, will do", False), ("ok", False)],
)
def test_a_free_reply_may_be_a_refusal(text, refuses):
    assert reads_as_refusal(text) is refuses


def test_dateparser_is_loaded_only_for_a_written_out_date():
    script = """if True:
        import sys
        from datetime import UTC, datetime
        from commands import parse
        for when in ("on 20 March at 5", "on 2099-03-20"):
            parse(f"remind me {when} to call", datetime.now(UTC), UTC)
            print("dateparser" in sys.modules)
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "True"]


def words_of(code):
    return st.sampled_from(sorted(word.rstrip("*") for word in grammar_of(code).spelling.words))


OPENINGS = ["", "remind me ", "quiet until ", "quiet hours ", "add task: ", "what's on ", "напомни ", "не пиши до "]
FIGURES = st.from_regex(r"\A[0-9]{1,5}([:./-][0-9]{1,4}){0,2}\Z")
TIME_WORDS = st.sampled_from(["at", "in", "on", "every", "until", "to", "years", "hours", "next", "в", "через", "до"])
WORDS = st.lists(st.deferred(lambda: words_of("en") | words_of("ru")) | FIGURES | TIME_WORDS, max_size=10).map(" ".join)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(OPENINGS), st.text(max_size=60) | WORDS)
def test_no_text_raises_or_gives_a_time_in_the_past(opening, rest):
    for command in read(opening + rest):
        moment = getattr(command, "at", None) or getattr(command, "until", None)
        assert moment is None or moment > NOW
    for answer in (parse_yes_no, reaction, reads_as_refusal):
        answer(rest)
    parse_when(rest, NOW, BERLIN)
