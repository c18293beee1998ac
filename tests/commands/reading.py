"""One person, on Wednesday 10 March 2027 at 10:15 in Berlin, for whom the examples are read."""

from datetime import datetime
from zoneinfo import ZoneInfo

from commands import parse

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2027, 3, 10, 10, 15, tzinfo=BERLIN)
NAMES = {
    "topics": ["backup_failed", "front-door", "DiskAlmostFull", "doorbell"],
    "people": ["ann", "bob"],
    "habits": ["run", "зарядка"],
    "known": ["renew passport", "продлить паспорт", "Sam's birthday is on 3 May"],
}


def read(text, now=NOW):
    return parse(text, now, now.tzinfo, **NAMES).commands


def only(text, now=NOW):
    (command,) = read(text, now)
    return command


def acts(text):
    return [command for command in read(text) if command.intent != "unclear"]
