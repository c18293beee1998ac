"""A config file for three people, two of them with calendars and one with a mailbox."""

import json

from tests.support.world import ANN, BOB, settings

GALINA = "@galina:example.org"


def calendar_of(summary, clock):
    """With one event, on every weekday."""
    event = f"UID:{summary}\nDTSTART;TZID=Europe/Berlin:20270301T{clock}00\nDURATION:PT30M\nSUMMARY:{summary}"
    weekdays = "RRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"
    return f"BEGIN:VCALENDAR\nVERSION:2.0\nBEGIN:VEVENT\n{event}\n{weekdays}\nEND:VEVENT\nEND:VCALENDAR\n"


def household(folder, **sections):
    for name, clock in {"Standup": "1400", "Pickup": "1600", "Rehearsal": "1100", "Swim": "1800"}.items():
        (folder / f"{name}.ics").write_text(calendar_of(name, clock))
    usual = {"enabled": True, "timezone": "Europe/Berlin"}
    mail = {"host": "127.0.0.1", "port": 1, "security": "none", "user": "ann@example.org", "password": "unused"}
    users = {
        ANN: usual | {"calendars": [{"ics": "Standup.ics"}, {"ics": "Pickup.ics"}], "mail": mail},
        BOB: usual,
        GALINA: usual | {"language": "ru", "calendars": [{"ics": "Rehearsal.ics"}, {"ics": "Swim.ics"}]},
    }
    (path := folder / "config.yaml").write_text(json.dumps(settings(users=users) | sections))
    return path
