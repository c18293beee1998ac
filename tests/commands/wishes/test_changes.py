"""Changing a rule and taking one back, which depend on the rules that the person has."""

import pytest

from gate import How
from tests.commands.reading import in_chat, stated

RULED = {"silenced": ("laundry", "стирка"), "lifted": ("zfs",), "has_quiet": True}
KEEPING_BACK = {"never", "hold", "digest", "maintenance", "urgent_only"}


@pytest.mark.parametrize(
    ("english", "russian", "change"),
    [
        ("until Friday instead", "лучше до пятницы", {"until": "2027-03-12T07:00"}),
        ("make it 7-8pm", "лучше с 19 до 20", {"starts": ["19:00"], "ends": ["20:00"]}),
        ("make it 6", "лучше в 6", {"edge": ["18:00", "06:00"]}),
        ("another hour", "ещё час", {"longer_minutes": 60}),
        ("every day", "каждый день", {"daily": True}),
        ("not on Fridays", "кроме пятницы", {"but_not_on": ["fri"]}),
        ("and zfs", "и zfs тоже", {"what": [{"name": "zfs"}], "adds": True}),
        ("no, just zfs", "нет, только zfs", {"what": [{"name": "zfs"}], "adds": False}),
        ("except zfs", "кроме zfs", {"unless": [{"name": "zfs"}]}),
    ],
)
def test_a_few_words_change_the_rule_that_was_just_spoken_of(english, russian, change):
    for text in (english, russian):
        assert [stated(one) for one in in_chat(text, hows_in_focus=frozenset({How.HOLD}))] == [
            {"intent": "change_rule", **change}
        ]


@pytest.mark.parametrize("text", ["make it 6", "another hour", "every day", "and zfs", "ещё час", "и zfs тоже"])
def test_with_no_rule_in_focus_they_change_none(text):
    assert "change_rule" not in [command.intent for command in in_chat(text)]


@pytest.mark.parametrize("text", ["mute laundry on weekends", "заглуши стирку по выходным"])
def test_a_new_wish_is_no_change_to_the_last(text):
    assert [command.intent for command in in_chat(text, hows_in_focus=frozenset({How.HOLD}))] == ["rule"]


@pytest.mark.parametrize(
    ("text", "name", "hows"),
    [
        ("cancel the laundry rule", "laundry", set()),
        ("удали правило про стирку", "стирку", set()),
        ("I want laundry again", "laundry", KEEPING_BACK),
        ("снова присылай стирку", "стирку", KEEPING_BACK),
        ("no need to wake me for zfs anymore", "zfs", {"always", "wake"}),
        ("можешь больше не будить из-за zfs", "zfs", {"always", "wake"}),
    ],
)
def test_a_rule_is_dropped_by_its_subject(text, name, hows):
    (drop,) = in_chat(text, **RULED)
    assert (drop.intent, [one.name for one in drop.what], set(drop.hows)) == ("drop_rule", [name], hows)


@pytest.mark.parametrize("text", ["cancel the quiet on Friday", "отмени тишину в пятницу"])
def test_quiet_is_dropped_by_its_day(text):
    (drop,) = map(stated, in_chat(text, **RULED))
    assert set(drop.pop("hows")) == {"hold", "urgent_only"}
    assert drop == {"intent": "drop_rule", "since": "2027-03-12T00:00", "until": "2027-03-13T00:00"}


@pytest.mark.parametrize("text", ["the maintenance is done", "техработы закончились"])
def test_maintenance_is_dropped_when_it_is_over(text):
    (drop,) = in_chat(text, **RULED)
    assert (drop.intent, "maintenance" in drop.hows) == ("drop_rule", True)


@pytest.mark.parametrize("text", ["don't drop rule 2", "don't cancel the laundry rule", "не удаляй правило 2"])
def test_a_rule_that_is_to_stay_is_not_dropped(text):
    assert "drop_rule" not in [command.intent for command in in_chat(text, **RULED)]
