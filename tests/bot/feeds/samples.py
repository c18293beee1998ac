"""Calendars and mail to test with. Times are in Berlin in March 2027: "2 10:00" is 10:00 on Tuesday the 2nd."""

from datetime import date, datetime, timedelta
from email.message import EmailMessage
from email.utils import format_datetime
from itertools import count
from zoneinfo import ZoneInfo

BERLIN = ZoneInfo("Europe/Berlin")
_serials = count(1)


def march(when):
    day, clock = when.split()
    return datetime.fromisoformat(f"2027-03-01 {clock}").replace(tzinfo=BERLIN) + timedelta(days=int(day) - 1)


def entry(*lines):
    return "\r\n".join(["BEGIN:VEVENT", "DTSTAMP:20270101T000000Z", *lines, "END:VEVENT"])


def event(title, when, *lines, minutes=60, uid=None):
    start = march(when)
    times = {"DTSTART": start, "DTEND": start + timedelta(minutes=minutes)}
    stamps = [f"{name};TZID=Europe/Berlin:{at:%Y%m%dT%H%M%S}" for name, at in times.items()]
    return entry(f"UID:{uid or title}", f"SUMMARY:{title}", *stamps, *lines)


def all_day(title, day, *lines, days=1):
    start = date(2027, 3, day)
    dates = (f"DTSTART;VALUE=DATE:{start:%Y%m%d}", f"DTEND;VALUE=DATE:{start + timedelta(days=days):%Y%m%d}")
    return entry(f"UID:{title}", f"SUMMARY:{title}", *dates, *lines)


def feed(*parts):
    return "\r\n".join(
        ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Tactful//tests//EN", *parts, "END:VCALENDAR", ""]
    ).encode()


def mail(subject, body="", *, sender="Kim Lee <kim@example.org>", written="1 09:00", subtype="plain", **headers):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = sender, "ann@example.org", subject
    message["Date"] = format_datetime(march(written))
    message["Message-ID"] = f"<{next(_serials)}@example.org>"
    for name, value in headers.items():
        message[name.replace("_", "-")] = value
    message.set_content(body, subtype=subtype)
    return message.as_bytes()
