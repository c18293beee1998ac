"""Wishes about alerts, as sentences. The nas and the disk have sent keyed messages."""

from itertools import product

import pytest

from commands.wishes.alerts.wish import is_of_alerts
from gate import How
from tests.commands.reading import in_chat, stated

STATE = {
    "matters": ("nas is down", "The disk is 85% full"),
    "reminders": ("take my pill", "выпить таблетку"),
    "latest": ("nas is down",),
}
THIS, NAS = [{"topic": "this"}], [{"name": "nas"}]


def meant(text, **state):
    return [stated(one) for one in in_chat(text, **STATE | state)]


def rule(how, **fields):
    return {"intent": "rule", "how": how, **fields}


def guess(*commands):
    return {"intent": "unclear", "guesses": [{k: v for k, v in one.items() if k != "intent"} for one in commands]}


def step(to, minutes, **fields):
    return rule("escalate", to=[to], after_minutes=minutes, **fields)


@pytest.mark.parametrize(
    ("silences", "tellings", "times"),
    [
        (
            ["if I don't answer the nas alert in 5 minutes", "when the nas alarm goes unanswered for 5 min"],
            ["tell Bob", "let Bob know", "pass it on to Bob"],
            "at weekends",
        ),
        (
            ["если я не отвечу про nas за 5 минут", "если тревога по nas остаётся без ответа пять минут"],
            ["сообщи Бобу", "буди Боба"],
            "по выходным",
        ),
    ],
)
def test_the_parts_of_an_escalation_combine_in_any_order(silences, tellings, times):
    for silence, telling in product(silences, tellings):
        assert meant(f"{silence}, {telling}") == meant(f"{telling} {silence}") == [step("bob", 5, what=NAS)], silence
        assert meant(f"{times}, {silence} {telling}") == [step("bob", 5, what=NAS, when=[{"days": ["sat", "sun"]}])]


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("if I don't answer, tell Bob after 10 minutes and Ann after 20", [step("bob", 10), step("ann", 20)]),
        ("no reply in 10 min: ping Bob, then everyone 5 minutes later", [step("bob", 10), step("*", 15)]),
        ("Ann is away, so if I don't answer in half an hour post it in the family room", [step("#", 30)]),
        ("I'm away till Friday, so if I don't answer in 5 min tell Bob", [step("bob", 5, until="2027-03-12T07:00")]),
        (
            "если не выпью таблетку за полчаса, скажи Бобу",
            [step("bob", 30, what=[{"name": "таблетку", "kind": "reminder"}])],
        ),
        ("if I don't answer, tell Bob", [guess(step("bob", 10))]),
        ("if I don't answer in 5 minutes, tell Bob to call me", [guess(step("bob", 5))]),
        ("give me 5 minutes to respond to an alert and after that it's up to Bob", [guess(step("bob", 5))]),
        ("if nothing happens within 15 minutes, ping Bob", [guess(step("bob", 15))]),
        ("if I don't get home by 9, tell Bob", [{"intent": "unclear", "about": "escalation"}]),
        ("escalate after 10 minutes", [{"intent": "unclear", "about": "receiver"}]),
        (
            "the nas keeps flapping, only tell me if it stays down 20 minutes",
            [rule("wait", what=NAS, after_minutes=20)],
        ),
        ("wait 10 minutes before telling me about outages", [rule("wait", after_minutes=10)]),
        ("if the nas is back within 10 minutes I don't need to know", [rule("wait", what=NAS, after_minutes=10)]),
        ("ignore nas blips under 5 minutes", [rule("wait", what=NAS, after_minutes=5)]),
        (
            "don't tell me about outages unless they last an hour, except the nas",
            [rule("wait", unless=NAS, after_minutes=60)],
        ),
        ("сообщай о каждом изменении", [rule("changes", what=THIS)]),
        ("lmk when it's back", [rule("all_clear", what=THIS, once=True)]),
        ("всегда сообщай, когда nas восстанавливается", [rule("all_clear", what=NAS)]),
        ("wake me when the nas is back", [guess(rule("all_clear", what=NAS, once=True))]),
    ],
)
def test_a_wish_gives_its_rules(text, commands):
    assert meant(text) == commands


def test_another_command_in_the_message_is_done_too_and_may_be_what_it_means():
    reminder, escalation = meant("remind me at 9pm to feed the cat and if I don't do it in 20 minutes tell Bob")
    assert (reminder["text"], escalation["what"]) == ("feed the cat", [{"name": "feed the cat", "kind": "reminder"}])
    escalation, mute = meant("if I don't answer in 10 minutes tell Bob and mute the doorbell")
    assert escalation == step("bob", 10)
    assert "doorbell" in str(mute)
    assert meant("I can't breathe. if I don't answer in 5 minutes call Bob")[0]["intent"] == "show_emergency_advice"


@pytest.mark.parametrize(
    "text",
    [
        "tell Bob that if I don't answer he should call the office",
        "tell Bob I can't answer for 10 minutes",
        "tell Bob in 10 minutes that the nas is down",
        "tell Bob when the nas is back",
        "actually tell Bob the door is open",
        "Bob never answers within ten minutes",
        "sorry I didn't answer for half an hour, Bob told me about it",
        "remind me to restart the backup when the nas is back",
        "tell me when the nas goes down",
        "tell me when the meeting changes",
        "is the nas back?",
        "if I don't answer in 10 minutes, ring me again",
        "when I leave in 10 minutes, tell Bob I'm on my way",
        "don't ping me for the first 20 minutes after I wake up",
        "drop rule 2",
        "передай Бобу, что если я не отвечу, пусть звонит маме",
        "скажи, когда Боб вернётся",
    ],
)
def test_talk_in_the_same_words_is_no_such_wish(text):
    state = STATE | {"hows": {How.ESCALATE}, "hows_in_focus": {How.ESCALATE}}
    assert not any(map(is_of_alerts, in_chat(text, **state)))


@pytest.mark.parametrize(
    ("text", "what", "hours"),
    [
        ("if the nas alert rings and I don't reply in 5 minutes, tell Bob", NAS, None),
        ("nas alerts: tell Bob if I haven't answered in 5 minutes", NAS, None),
        ("днём я сама справлюсь, а вот с 22 до 8, если не отвечу за 5 минут, буди Боба", None, ("22:00", "08:00")),
    ],
)
def test_a_subject_or_hours_in_a_clause_of_their_own_count_and_those_of_a_reason_do_not(text, what, hours):
    (command,) = meant(text)
    windows = [(one["start"], one["end"]) for one in command.get("when", [])]
    assert (command.get("what"), windows) == (what, [hours] if hours else [])


def test_the_delay_beside_the_receiver_counts_and_not_that_of_the_reason():
    text = "я за пять минут не дойду. пусть Бобу уходит только через полчаса"
    assert meant(text, hows=frozenset({How.ESCALATE})) == [guess(step("bob", 30))]


@pytest.mark.parametrize(
    "text",
    ["don't tell Bob about this", "please don't forward this to Bob", "don't wake Bob for this", "не сообщай Бобу"],
)
def test_an_order_not_to_tell_somebody_sends_and_mutes_nothing(text):
    assert [one["intent"] for one in meant(text)] == ["unclear"]


@pytest.mark.parametrize("ending", ["it's Bob's problem", "its Bobs turn"])
def test_the_receiver_may_be_a_possessive(ending):
    assert meant(f"if I don't answer in 10 minutes {ending}") == [rule("escalate", to=["bob"], after_minutes=10)]


def test_a_wish_may_point_back_at_the_time_in_its_reason():
    (wish,) = meant("away until Friday, no signal. till then emergencies I don't answer in 10 min go to Bob")
    assert (wish["how"], "until" in wish) == ("escalate", True)
