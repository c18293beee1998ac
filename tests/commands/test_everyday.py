"""Plain wordings of the calendar and the list of tasks. The sentences are model-written and model-labelled."""

from itertools import product

import pytest

from tests.commands.reading import in_chat, read, stated

FRIDAY = {"intent": "calendar", "first_day": "2027-03-12", "days": 1}
ASKING = {
    "en": (
        ["{}", "could you tell me {}?", "sorry, I forgot, {} please"],
        ["what I have", "whats on", "if I have anything", "what I have in the calendar", "am I free"],
        "on Friday",
    ),
    "ru": (
        ["{}", "Подскажи, пожалуйста, {}", "Будьте добры, скажите, {}?"],
        ["что у меня", "че", "какие планы", "есть ли у меня что-нибудь", "что у меня намечено"],
        "в пятницу",
    ),
}


def meaning(text):
    (command,) = in_chat(text)
    return {name: str(value) if name == "first_day" else value for name, value in stated(command).items()}


@pytest.mark.parametrize("code", ASKING)
def test_a_cue_and_a_day_ask_what_is_on_in_either_order_and_any_frame(code):
    frames, cues, day = ASKING[code]
    orders = [order for cue in cues for order in (f"{cue} {day}", f"{day} {cue}")]
    for frame, order in product(frames, orders):
        assert meaning(frame.format(order)) == FRIDAY, frame.format(order)


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("Would you be so kind as to tell me what I have on Friday?", FRIDAY),
        ("I have a feeling there's something on Friday afternoon?", FRIDAY),
        ("am I free friday at 3?", {**FRIDAY, "at": "15:00"}),
        ("am I free in two hours", {"first_day": "2027-03-10", "at": "12:15"}),
        ("my schedule", {"first_day": "2027-03-10", "days": 1}),
        ("какие планы на выходные", {"first_day": "2027-03-13", "days": 2}),
        ("what do I have next month", {"first_day": "2027-04-01", "days": 30}),
        ("what's next?", {"next_only": True}),
        ("what time does swimming end", {"intent": "calendar", "text": "swimming"}),
        ("where is that dentist appointment?", {"intent": "calendar", "text": "dentist"}),
        ("when is my haircut appointment", {"intent": "calendar", "text": "haircut"}),
        ("когда у меня созвон с клиентом", {"intent": "calendar", "text": "созвон с клиентом"}),
        ("add oil the hinges to my to-do list", {"intent": "add_task", "text": "oil the hinges"}),
        ("put bins on my todo list for tomorrow", {"text": "bins", "due_at": "2027-03-11T18:00"}),
        ("I need to fix the gate sometime, put it on the list", {"intent": "add_task", "text": "fix the gate"}),
        ("Запишите, пожалуйста, в список дел вызвать мастера", {"intent": "add_task", "text": "вызвать мастера"}),
        ("add milk to my shopping list", {"text": "milk", "other_list": True}),
        ("whats left on the list", {"intent": "tasks"}),
        ("что осталось сделать", {"intent": "tasks"}),
        ("Remove chores from my to-do list", {"change": "drop", "text": "chores"}),
    ],
)
def test_the_bot_understands_what_elsewhere_is_ordinary_chat(text, fields):
    assert fields.items() <= meaning(text).items()
    assert {"calendar", "tasks", "add_task", "change_task"}.isdisjoint(command.intent for command in read(text))


@pytest.mark.parametrize(
    "text",
    [
        "when is Easter",
        "where is Peru",
        "what's the weather tomorrow",
        "what's on TV tomorrow",
        "I have something on Friday",
        "don't send me anything tomorrow",
        "add it to my to-do list",
        "put the dentist on my list of reminders",
        "when is the dentist reminder",
        "когда пасха",
        "когда у меня тихие часы",
        "какие у меня напоминания на завтра",
    ],
)
def test_like_words_ask_for_neither(text):
    assert {"calendar", "tasks", "add_task"}.isdisjoint(command.intent for command in in_chat(text))
