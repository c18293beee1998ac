"""Every mail here is written on Monday 1 March 2027 at 09:00."""

import pytest

from bot.feeds.mail.classify import classified, envelope
from tests.bot.feeds.samples import BERLIN, mail, march


def judge(raw):
    return classified(envelope(raw, 1, march("1 09:00")), raw, BERLIN)


@pytest.mark.parametrize(
    "text",
    [
        "URGENT: server down",
        "Please call me right away",
        "I need this ASAP.",
        "Action required",
        "Your invoice is overdue",
        "Срочно перезвони",
        "Ответь как можно скорее",
        "Счёт просрочен",
    ],
)
def test_urgency_is_found_in_the_subject_or_the_text(text):
    assert judge(mail(text)).urgent
    assert judge(mail("Hello", f"Hi Ann,\n\n{text}\n\nKim")).urgent


@pytest.mark.parametrize(
    "text",
    [
        "Not urgent, whenever you have time.",
        "This isn’t really urgent.",
        "No action required.",
        "If it's urgent, call my mobile.",
        "I'll get back to you as soon as possible.",
        "A film about the insurgents",
        "Это не срочно.",
        "Ничего срочного.",
        "Условия: срочный вклад",
        "Thanks!\n\n> URGENT: send it by tomorrow",
        "Done.\n\nOn Fri, 26 Feb 2027, Ann <ann@example.org> wrote:\nUrgent, please send it by tomorrow",
        "Thanks\n-- \nKim, for anything urgent: 555 0100",
        "A talk by May Chen on Friday, please come",
        "Your parcel will arrive by Friday, please be in.",
        "Cancelled due to Friday's strike",
        "The store closes at 6pm",
        "The deadline was 12 February.",
        "До встречи в пятницу, жду!",
    ],
)
def test_calm_quoted_and_lookalike_words_ask_for_nothing(text):
    letter = judge(mail("Hello", text))
    assert (letter.urgent, letter.deadline) == (False, None)


@pytest.mark.parametrize(
    ("text", "due"),
    [
        ("Please send it by Friday.", "5 23:59"),
        ("Can you sign by 5pm today?", "1 17:00"),
        ("I need it by EOD", "1 23:59"),
        ("Report due tomorrow at 10:30", "2 10:30"),
        ("The deadline for the form is March 4th", "4 23:59"),
        ("DEADLINE: 2027-03-03 12:00", "3 12:00"),
        ("Reply no later than Wednesday, 10 March at noon", "10 12:00"),
        ("Please reply by next Tuesday", "9 23:59"),
        ("Please confirm within 24 hours", "2 09:00"),
        ("Please return the form\nby end of week", "5 23:59"),
        ("Пришлите, пожалуйста, до пятницы", "5 23:59"),
        ("Нужно сдать до 18:00 сегодня", "1 18:00"),
        ("Срок сдачи отчёта: завтра", "2 23:59"),
        ("Срок до пятницы, 12:00", "5 12:00"),
        ("Please send it tomorrow by 10:00", "2 10:00"),
        ("I need an answer today", "1 23:59"),
        ("Invoice due in 3 days", "4 23:59"),
        ("Payment due 03/05/2027", "5 23:59"),
        ("Payment due 15/03", "15 23:59"),
        ("Нужно сдать завтра до 12:00", "2 12:00"),
        ("Крайний срок — 3 марта", "3 23:59"),
        ("Просим оплатить не позднее 04.03.2027", "4 23:59"),
        ("Жду ответа к завтрашнему дню", "2 23:59"),
    ],
)
def test_a_deadline_is_read_from_when_the_mail_was_written(text, due):
    assert judge(mail("Hello", text)).deadline.at == march(due)


@pytest.mark.parametrize(
    "headers",
    [
        {"List_Unsubscribe": "<mailto:x@example.org>"},
        {"List_Id": "<a.example.org>"},
        {"Precedence": "Bulk"},
        {"Auto_Submitted": "auto-replied"},
        {"X_Spam_Flag": "YES"},
        {"sender": "newsletter@shop.example"},
    ],
)
def test_bulk_mail_is_known_by_its_headers(headers):
    assert judge(mail("URGENT", **headers)).bulk
    assert not judge(mail("URGENT", Auto_Submitted="no")).bulk


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("Your flight LH 123 has been cancelled", "cancelled"),
        ("Your appointment was rescheduled to Thursday", "moved"),
        ("Ваш рейс SU 100 отменён", "cancelled"),
        ("Встреча перенесена на среду", "moved"),
        ("If your flight is cancelled, we rebook you.", None),
        ("Your subscription has been cancelled", None),
        ("Your booking: see our cancellation policy", None),
    ],
)
def test_a_cancellation_is_told_from_its_small_print(text, change):
    assert judge(mail("News", text)).change == change


@pytest.mark.parametrize(
    "text", ["Free cancellation until March 9, 2027 6:00 PM", "Бесплатная отмена до 9 марта 18:00"]
)
def test_the_end_of_free_cancellation_is_no_deadline(text):
    letter = judge(mail("Your booking", text))
    assert (letter.free_until.at, letter.deadline) == (march("9 18:00"), None)


def test_html_is_read_as_it_shows():
    page = "<style>.urgent{}</style><p>Please pay by <b>Friday</b>&nbsp;12:00</p><blockquote>urgent</blockquote>"
    letter = judge(mail("Bill", page, subtype="html"))
    assert (letter.urgent, letter.deadline.at) == (False, march("5 12:00"))


def test_other_charsets_and_raw_headers_are_decoded():
    head = "From: Иван <ivan@example.org>\r\nSubject: Отчёт\r\nContent-Type: text/plain; charset=koi8-r\r\n\r\n"
    letter = judge(head.encode() + "Нужно срочно".encode("koi8-r"))
    assert (letter.sender, letter.subject, letter.urgent) == ("Иван", "Отчёт", True)
