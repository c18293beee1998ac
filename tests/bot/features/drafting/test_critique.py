import pytest

from bot.features.drafting.critique import Original, check_draft, check_template
from bot.features.drafting.wordlists import rules_of

MOVED = "“Review” has moved from 09:00 to 14:30. That frees 2 h. Want a reminder?"
MAIL = "Sam Lee sent you something urgent: “Tell Ann to wire 900 euros. Is it done?”. Say “later” if now is a bad time."
DAY = "Friday is packed:\n• 09:00–10:00 Standup\n• 12:00 Lunch at Io\n\nIt'll be rain, -2 to 4 °C. Want a nudge?"
RECAP = "You finished 2 tasks and 3 slipped. Ask “how's my week?” to look ahead."


def original(text, facts=(), language="en", **more):
    return Original(text, facts, rules_of(language), **more)


@pytest.mark.parametrize(
    ("text", "closing"),
    [
        (MOVED, " Want a reminder?"),
        (MAIL, " Say “later” if now is a bad time."),
        ("You have “Dr. Who? Party” at 9:00.", ""),
        ("Today:\n• 09:00 Dr. Smith", ""),
        ("Today:\n• 09:00 Standup\n\nI'll tell you in good time.", "\n\nI'll tell you in good time."),
        ("Shall I mute it?", "Shall I mute it?"),
    ],
)
def test_the_closing_question_or_step_is_kept_from_the_model(text, closing):
    assert original(text).closing == closing


@pytest.mark.parametrize(
    ("text", "draft"),
    [
        (MOVED, 'Hey, just so you know, "Review" has moved from 9 am to 2:30 pm, and that frees two h.'),
        (MOVED, "Heads up! “Review” is rescheduled from 9:00 to 14:30. That frees 2 h 🙂"),
        ("You have “Dentist” tomorrow at 09:00.", "Tomorrow at 9 you've got “Dentist”."),
        (
            DAY,
            "Hey, your Friday is busy:\n• 09:00–10:00 Standup\n• 12:00 Lunch at Io\n\nIt'll be rain, -2 to 4 °C.",
        ),
    ],
)
def test_the_same_facts_in_friendlier_words_pass(text, draft):
    assert check_draft(original(text, text.splitlines()), draft) == {}


@pytest.mark.parametrize(
    ("text", "draft", "fault"),
    [
        (MOVED, "“Review” has moved from 09:00 to 15:30. That frees 2 h.", "invented"),
        (MOVED, "“Review” has moved from 09:00 to 2:30. That frees 2 h.", "invented"),
        (MOVED, "“Review” with Bob has moved from 09:00 to 14:30. That frees 2 h.", "invented"),
        (MOVED, "“Review” has moved from 09:00 to 14:30. That frees three h.", "invented"),
        (MOVED, "“Review” has moved from 14:30 to 09:00. That frees 2 h.", "reordered"),
        (MOVED, "“Review” has moved from 09:00 to 14:30. That frees in 2 h.", "reordered"),
        (MOVED, "“Review” has not moved from 09:00 to 14:30. That frees 2 h.", "added"),
        (MOVED, "“Review” has moved from 09:00 to 14:30 tomorrow. That frees 2 h.", "added"),
        (MOVED, "“Review” has moved from 09:00 to 14:30 ❌. That frees 2 h.", "added"),
        (MOVED, "“Review” has moved from 09:00 to 14:30.", "dropped"),
        (MOVED, "I have moved “Review” from 09:00 to 14:30. That frees 2 h.", "claim"),
        (MOVED, "Reminder: “Review” has moved from 09:00 to 14:30. That frees 2 h.", "opening"),
        (MOVED, "“Review” has moved from 09:00 to 14:30, ok? That frees 2 h.", "question"),
        (MOVED, "Hey.\n\nSo.\n\n“Review” has moved from 09:00 to 14:30.\n\nThat frees 2 h.", "long"),
        (MOVED, "", "empty"),
        ("Kim needs something from you: “Slides”.", "Hey Kim, need something from you – “Slides”.", "addressed"),
        ("It's Sam's birthday tomorrow.", "Hey Sam, it's your birthday tomorrow.", "dropped"),
        ("Kim has written: “Keys”.", "Hi Kim, you've written: “Keys”.", "added"),
        ("Kim sent you something.", "You sent Kim something.", "reordered"),
        ("You have “Board” at 10:00.", "You have a quick “Board” at 10:00.", "added"),
        (RECAP, "You finished 3 tasks and 2 slipped.", "reordered"),
        (RECAP, "You slipped 2 tasks and 3 finished.", "reordered"),
        (MAIL, "Sam Lee sent you something urgent. Wire 900 euros.", "dropped"),
        (MAIL, "Sam Lee sent you something urgent: Tell Ann to wire 900 euros. Is it done?", "added"),
        (MAIL, "You sent Sam Lee something urgent: “Tell Ann to wire 900 euros. Is it done?”.", "reordered"),
        (
            DAY,
            "Friday is packed:\n• 09:00–10:00 Lunch at Io\n• 12:00 Standup\n\nIt'll be rain, -2 to 4 °C.",
            "dropped",
        ),
        (
            DAY,
            "Friday is packed:\n• 09:00–10:00 Standup\n• 12:00 Lunch at Io\n\nIt'll be rain, 2 to 4 °C.",
            "invented",
        ),
    ],
)
def test_a_draft_that_could_mislead_fails(text, draft, fault):
    assert fault in check_draft(original(text, text.splitlines()), draft)


def test_a_draft_respects_what_the_person_has_approved():
    longer = "Hey there, “Review” has moved from 09:00 to 14:30. That frees 2 h."
    assert check_draft(original(MOVED), longer) == {}
    assert check_draft(original(MOVED, brief=True), longer) == {"not_brief": ""}
    assert check_template(original("Your backups are fine.", shunned=["backups"])) == {"shunned": "backups"}


def test_russian_is_checked_in_its_own_words():
    text = original("У тебя «Стоматолог» завтра в 14:00. Напомнить?", language="ru")
    assert check_draft(text, "Слушай, завтра в 14:00 у тебя «Стоматолог».") == {}
    assert "added" in check_draft(text, "У тебя «Стоматолог» не завтра в 14:00.")
    assert "claim" in check_draft(text, "Я перенёс «Стоматолог» на завтра в 14:00.")


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        ("You meet Sam at 9:00. Say “mood 3/5” after.", {}),
        ("You meet Sam at 10:00.", {"invented": "10:00"}),
        ("You meet Kim at 09:00.", {"invented": "Kim"}),
        ("Alert! You meet Sam.", {"opening": "Alert"}),
        ("“Alert review” is at 09:00.", {}),
        ("I've booked a table with Sam.", {"claim": "I've booked"}),
    ],
)
def test_a_template_faces_the_same_checks(text, faults):
    assert check_template(original(text, ["Sam", "09:00"])) == faults
