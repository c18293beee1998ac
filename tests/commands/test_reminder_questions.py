"""However a person asks for their reminders, they are shown, and none is set."""

from datetime import date
from itertools import product

import pytest

from tests.commands.reading import in_chat, only, read

CUES = ["read me", "could you go back over", "what's on", "I'd like to hear", "is there anything on", "please check"]
LISTS = ["my list", "my reminders", "the reminder list", "my list of things not to forget"]
ASKING = ["tell me what I", "remind me what I", "do you know what I", "was there something I"]
INTENDING = ["wanted to", "was supposed to", "asked you to help me"]
REMEMBERING = ["remember", "keep in mind", "not forget"]
CUES_RU = ["прочитай", "можешь зачитать", "хочу посмотреть", "проверьте, пожалуйста,"]
LISTS_RU = ["мой список", "мои напоминалки", "список напоминаний"]
ASKING_RU = ["что я", "напомни, что я", "не помню, что я", "скажи, о чём я"]
INTENDING_RU = ["хотел", "собиралась", "просила тебя"]
REMEMBERING_RU = ["запомнить", "не забыть", "напомнить"]


def intents(text):
    """With those that are only guessed."""
    return {one.intent for command in in_chat(text) for one in (command, *getattr(command, "guesses", ()))}


@pytest.mark.parametrize(
    "pieces",
    [(CUES, LISTS), (ASKING, INTENDING, REMEMBERING), (CUES_RU, LISTS_RU), (ASKING_RU, INTENDING_RU, REMEMBERING_RU)],
)
def test_any_cue_goes_with_any_word_for_the_reminders(pieces):
    texts = [" ".join(words) for words in product(*pieces)]
    assert [text for text in texts if intents(text) != {"reminders"} or only(text).text] == []


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("did I set one about the dentist?", "dentist"),
        ("is there a reminder set to water the plants", "water the plants"),
        ("see if paying the rent is already on my reminders, please", "paying the rent"),
        ("have I added the dry cleaning to my list", "dry cleaning"),
        ("what time is the pill reminder", "pill"),
        ("did I ask you to remind me about the vet", "vet"),
        ("есть ли стрижка в моём списке напоминаний", "стрижка"),
        ("просила ли я тебя напомнить про таблетки", "таблетки"),
        ("напоминание про маму ещё стоит?", "маму"),
    ],
)
def test_a_question_may_have_a_subject(text, subject):
    command = only(text)
    assert (command.intent, command.text) == ("reminders", subject)


@pytest.mark.parametrize(
    "text",
    [
        "which is pending reminder for today evening",
        "have any reminder this evening",
        "i have reminder for this evening?",
        "reminder for tonight?",
        "tell me reminder for this evening",
        "is there a reminder for this evening at 6 to call mum",
        "я иметь напоминание сегодня вечер?",
        "напоминание на сегодня вечером есть?",
    ],
)
def test_a_question_in_broken_words_sets_nothing(text):
    assert intents(text) == {"reminders"}


def test_a_question_that_is_not_understood_sets_nothing():
    assert "remind" not in intents("did my sister's forgetful old neighbour leave a reminder for tonight at 8?")


@pytest.mark.parametrize(
    "text",
    [
        "can I get a reminder at 5 to call Sam?",
        "will you remind me tomorrow at 5 to call Sam?",
        "is it ok to set a reminder at 5 to call Sam?",
        "give me a reminder at 5 to stretch",
        "reminder to see what is on TV at 5",
        "remind me at 5 to read my list",
        "remind me tomorrow to check what I need to remember",
        "завтра в полдень напомните, что придёт сантехник",
        "напомни завтра в 9, что надо напомнить маме про врача",
        "можно поставить напоминание на 5?",
        "напомни, что мне надо не забыть паспорт завтра в 8",
    ],
)
def test_a_request_with_the_words_of_a_question_still_sets_one(text):
    assert only(text).intent == "remind"


@pytest.mark.parametrize(
    "text",
    [
        "put the dentist on my list of reminders",
        "I need to remember something",
        "thanks for the reminders",
        "this is a reminder that rent is due",
        "what's on my shopping list",
        "what should I remember when travelling to Peru",
        "which reminders have I muted",
        "are meeting reminders on?",
        "добавь молоко в мой список",
        "что нужно помнить при поездке в Перу",
        "покажи мой список дел",
    ],
)
def test_other_talk_of_lists_and_remembering_is_no_such_question(text):
    assert "reminders" not in intents(text)


def test_a_question_may_stand_beside_a_command():
    assert [one.intent for one in read("read me my list and mute the digest")] == ["reminders", "mute"]


@pytest.mark.parametrize(
    ("text", "first_day", "days"),
    [
        ("do I have any reminders tomorrow?", date(2027, 3, 11), 1),
        ("which is pending reminder for today evening", date(2027, 3, 10), 1),
        ("anything on my list for the weekend", date(2027, 3, 13), 2),
        ("next week's reminders", date(2027, 3, 15), 7),
        ("what reminders did I set today", None, 1),
        ("что мне надо не забыть завтра?", date(2027, 3, 11), 1),
        ("есть напоминания на пятницу", date(2027, 3, 12), 1),
    ],
)
def test_a_question_may_name_the_days(text, first_day, days):
    command = only(text)
    assert (command.first_day, command.days) == (first_day, days)
