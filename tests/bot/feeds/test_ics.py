from datetime import date
from zoneinfo import ZoneInfo

import pytest

from bot.feeds.calendar import ics
from bot.feeds.calendar.events import Span
from bot.feeds.errors import FeedError, Trouble
from tests.bot.feeds.samples import BERLIN, all_day, entry, event, feed, march

MARCH = Span.of_days(date(2027, 3, 1), 31, BERLIN)


def read(body, zone=BERLIN):
    return ics.read(body, MARCH, zone, ["ann@example.org"])


def starts(*parts):
    events, warnings = read(feed(*parts))
    assert not warnings
    return [f"{one.start.astimezone(BERLIN):%d %H:%M}" for one in events]


def custom_zone(offset):
    rule = ("DTSTART:16010101T000000", f"TZOFFSETFROM:{offset}", f"TZOFFSETTO:{offset}")
    return "\r\n".join(
        ["BEGIN:VTIMEZONE", "TZID:Customized Time Zone", "BEGIN:STANDARD", *rule, "END:STANDARD", "END:VTIMEZONE"]
    )


def test_a_series_keeps_its_exceptions_and_its_hour_across_the_clock_change():
    weekly = event("Sync", "1 10:00", "RRULE:FREQ=WEEKLY", "EXDATE;TZID=Europe/Berlin:20270308T100000")
    moved = event("Sync", "16 14:00", "RECURRENCE-ID;TZID=Europe/Berlin:20270315T100000")
    assert starts(weekly, moved) == ["01 10:00", "16 14:00", "22 10:00", "29 10:00"]
    assert read(feed(weekly, moved))[0][1].id == read(feed(weekly))[0][1].id


@pytest.mark.parametrize(
    ("first", "rule", "days"),
    [
        ("20150105", "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,FR", ["01", "05", "15", "19", "29"]),
        ("20150105", "FREQ=DAILY;INTERVAL=10", ["03", "13", "23"]),
        ("20270301", "FREQ=WEEKLY;UNTIL=20270315", ["01", "08", "15"]),
        ("20270301", "FREQ=DAILY;COUNT=3;BYDAY=MO, TU", ["01", "02", "08"]),
        ("20200131", "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1", ["31"]),
    ],
)
def test_repeat_rules_are_followed_however_old_or_untidy(first, rule, days):
    series = entry("UID:1", f"DTSTART;TZID=Europe/Berlin:{first}T100000", f"RRULE:{rule}")
    assert starts(series) == [f"{day} 10:00" for day in days]


def test_a_google_feed_gives_its_owner_its_call_and_its_notes():
    notes = "DESCRIPTION:<b>Bring</b> Q1 &amp; Q2<br>-::~:~::~:~\\nJoin with Google Meet"
    call = entry(
        *("UID:g", "SUMMARY:Review", "DTSTART:20270322T090000Z", "RRULE:FREQ=WEEKLY", notes),
        "X-GOOGLE-CONFERENCE:https://meet.google.com/abc-defg-hij",
        'ATTENDEE;CN="Lee: Ann";PARTSTAT=DECLINED;X-NUM-GUESTS=0:mailto:Ann.Lee@gmail.com',
        *("BEGIN:VALARM", "DESCRIPTION:This is an event reminder", "DURATION:PT5H", "END:VALARM"),
    )
    (first, second), _ = read(feed("X-WR-CALNAME:ann.lee@gmail.com", "X-WR-TIMEZONE:Europe/Berlin", call))
    assert (first.start, first.end, second.start) == (march("22 10:00"), march("22 10:00"), march("29 10:00"))
    assert (first.declined, first.link, first.notes) == (True, "https://meet.google.com/abc-defg-hij", "Bring Q1 & Q2")


def test_an_outlook_feed_gives_windows_zones_cancellations_and_whole_days():
    struck_out = entry(
        "UID:1", "SUMMARY;LANGUAGE=en-US:Canceled: Sync", 'DTSTART;TZID="Eastern Standard Time":20270302T090000'
    )
    holiday = entry(
        *("UID:2", "SUMMARY:Off", "X-MICROSOFT-CDO-ALLDAYEVENT:TRUE", "X-MICROSOFT-CDO-BUSYSTATUS:FREE"),
        *("DTSTART;TZID=Tokyo Standard Time:20270305T000000", "DTEND;TZID=Tokyo Standard Time:20270306T000000"),
    )
    (first, second), _ = read(feed(struck_out, holiday))
    assert (first.title, first.cancelled, first.start) == ("Sync", True, march("2 15:00"))
    assert (second.all_day, second.free, second.start) == (True, True, march("5 00:00"))


def test_two_feeds_may_mean_different_things_by_one_zone_name():
    meeting = entry("UID:1", "DTSTART;TZID=Customized Time Zone:20270302T090000")
    assert starts(custom_zone("+0300"), meeting) == ["02 07:00"]
    assert starts(meeting, custom_zone("-0500")) == ["02 15:00"]


def test_apple_and_nextcloud_feeds_give_their_places():
    apple = 'X-APPLE-STRUCTURED-LOCATION;VALUE=URI;X-ADDRESS="Kantstr. 12\\nBerlin";X-TITLE=:geo:52.505,13.32'
    dentist = event("Dentist", "2 09:00", "LOCATION:Kantstr. 12\\nBerlin", apple)
    talk = event("Talk", "3 09:00", "LOCATION:https://cloud.example.org/call/abc")
    (first, second), _ = read(feed(dentist, talk))
    assert (first.place, first.coordinates) == ("Kantstr. 12, Berlin", (52.505, 13.32))
    assert (second.place, second.link) == ("", "https://cloud.example.org/call/abc")


def test_a_time_without_a_zone_and_a_whole_day_are_the_persons_own():
    tokyo = ZoneInfo("Asia/Tokyo")
    events, _ = read(feed(entry("UID:1", "DTSTART:20270302T090000"), all_day("Off", 10)), tokyo)
    assert [f"{one.start.astimezone(tokyo):%d %H:%M}" for one in events] == ["02 09:00", "10 00:00"]


@pytest.mark.parametrize(
    "bad",
    [
        entry("UID:x", "SUMMARY:Bad"),
        entry("UID:x", "SUMMARY:Bad", "DTSTART:tomorrow"),
        entry("UID:x", "SUMMARY:Bad", "DTSTART:20270230T100000Z"),
        event("Bad", "2 10:00", "RRULE:FREQ=SOMETIMES"),
        event("Bad", "2 10:00", "RRULE:FREQ=DAILY;INTERVAL=0"),
        event("Bad", "2 10:00", "RRULE:FREQ=SECONDLY"),
        event("Bad", "2 10:00", "RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"),
        "BEGIN:VEVENT\r\nSUMMARY:Bad\r\nthis line is no property, and the end is missing",
    ],
)
def test_one_bad_event_is_named_and_spoils_no_other(bad):
    events, warnings = read(feed(event("Before", "1 10:00"), bad, event("After", "3 10:00")))
    assert [one.title for one in events] == ["Before", "After"]
    assert ["'Bad'" in warning for warning in warnings.values()] == [True]


def test_a_broken_exception_leaves_its_series_standing():
    events, warnings = read(
        feed(event("Sync", "1 10:00", "RRULE:FREQ=WEEKLY"), entry("UID:Sync", "RECURRENCE-ID:soon"))
    )
    assert (len(events), len(warnings)) == (5, 1)


@pytest.mark.parametrize(
    "saved",
    [
        lambda body: b"\xef\xbb\xbf" + body,
        lambda body: body.replace(b"\r\n", b"\n"),
        lambda body: body.replace(b"\r\n", b"\r"),
        lambda body: body.replace(b"\r\n", b" \r\n\r\n"),
        lambda body: body.replace(b"\xd0\x92", b"\xd0\r\n \x92"),
        lambda body: body.replace(b"VEVENT", b"vevent").replace(b"DTSTART;TZID", b"dtstart;tzid"),
    ],
)
def test_however_a_feed_was_saved_it_reads_the_same(saved):
    body = feed(event("Врач", "2 10:00", "RRULE:FREQ=WEEKLY"))
    assert read(saved(body)) == read(body)


@pytest.mark.parametrize(
    "body", [b"", b"<html>Sign in</html>", feed(event("A", "1 10:00"), event("B", "2 10:00"))[:-90]]
)
def test_a_login_page_or_half_a_download_is_not_an_empty_calendar(body):
    with pytest.raises(FeedError) as refusal:
        read(body)
    assert refusal.value.trouble is Trouble.NOT_A_CALENDAR


def test_a_feed_of_too_many_occurrences_is_refused_with_the_limit():
    with pytest.raises(FeedError, match="10,000 occurrences"):
        read(feed(*(event(f"Check {n}", "1 00:00", "RRULE:FREQ=HOURLY") for n in range(1000))))
