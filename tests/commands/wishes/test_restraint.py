"""What must not become a rule: a wish that none can keep, a doubtful one, and ordinary talk."""

import pytest

from commands.types import Unclear
from gate import How
from tests.commands.reading import in_chat


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("quiet on public holidays", "holidays"),
        ("mute laundry on public holidays", "holidays"),
        ("не пиши в праздники", "holidays"),
        ("не пиши про стирку в праздники", "holidays"),
        ("quiet whenever it rains", "condition"),
        ("mute laundry when it rains", "condition"),
        ("заглуши стирку, если я дома", "condition"),
        ("mute laundry until yesterday", "time"),
        ("mute laundry for 0 hours", "time"),
        ("mute laundry unless it rains", "exception"),
        ("mute laundry unless", "exception"),
        ("заглуши стирку, кроме", "exception"),
        ("mute laundry until 30 February", "time"),
        ("hold laundry from 3pm to 3pm", "time"),
        ("заглуши стирку до 30 февраля", "time"),
        ("придержи стирку с 15:00 до 15:00", "time"),
    ],
)
def test_a_wish_that_cannot_be_kept_says_why(text, reason):
    assert in_chat(text) == (Unclear(about=reason),)


@pytest.mark.parametrize(
    "text",
    [
        "mute the flurble on weekends",
        "заглуши флюрбл по выходным",
        "hold laundry",
        "придержи стирку",
        "hold laundry at lunch",
        "придержи стирку в обед",
        "maintenance on the homelab",
        "quiet tomorrow until sunset",
        "mute laundry, but leave the rest about laundry",
    ],
)
def test_an_unknown_name_or_an_unsaid_time_makes_only_a_guess(text):
    (command,) = in_chat(text)
    assert command.intent == "unclear"
    assert [guess.intent for guess in command.guesses] == ["rule"]


@pytest.mark.parametrize("state", [{}, {"hows_in_focus": {How.HOLD}}], ids=["cold", "after a rule"])
@pytest.mark.parametrize(
    "text",
    [
        "the laundry is done",
        "I do the laundry on weekends",
        "my son never does the laundry before 10",
        "turn off the lights at 10",
        "cancel dinner tonight",
        "remove laundry from my list of chores",
        "delete the swimming from my calendar",
        "skip this and play the next song",
        "I don't know how to do it",
        "can I book a meeting room from 2 to 3",
        "tell the bank that I'll be in Oslo from Friday to Sunday",
        "talk me through it while I work",
        "I skipped swimming on Monday",
        "the library is quiet from 12 to 1",
        "its so quiet at work today",
        "so quiet at work today",
        "nice quiet weekend",
        "nothing much happening today",
        "no meetings tomorrow",
        "is zfs an emergency?",
        'she said "mute laundry on weekends"',
        "I was going to say mute laundry on weekends but never mind",
        "стирка закончилась",
        "по выходным я хожу в бассейн",
        "выключи свет в 10",
        "планёрка была скучная",
        "в библиотеке тихо с 12 до 13",
        "что будет, если отключить стирку?",
        "он сказал «не пиши про стирку по выходным»",
    ],
)
def test_ordinary_talk_makes_no_rule(text, state):
    assert [command for command in in_chat(text, **state) if command.intent not in ("unclear", "help")] == []
