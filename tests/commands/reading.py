"""One person, on Wednesday 10 March 2027 at 10:15 in Berlin, for whom the examples are read."""

from dataclasses import replace
from datetime import datetime, time
from zoneinfo import ZoneInfo

from commands import parse
from commands.interpret.names import Names
from commands.parser import Reading
from commands.vocabulary import Vocabulary

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2027, 3, 10, 10, 15, tzinfo=BERLIN)
NAMES = {
    "topics": ["backup_failed", "front-door", "DiskAlmostFull", "doorbell"],
    "people": ["ann", "bob"],
    "habits": ["run", "зарядка"],
    "known": ["renew passport", "продлить паспорт", "Sam's birthday is on 3 May"],
}
LIFE = Vocabulary(
    topics=(*NAMES["topics"], "laundry", "стирка", "сборка", "zfs", "Kim Lee", "Ольга Петрова"),
    sources=("homelab", "grafana"),
    calendars=("work", "family"),
    events=("Stand-up", "Swimming", "Планёрка", "Бассейн"),
    people=tuple(NAMES["people"]),
    texts=("Backup of nas OK", "Backup of nas failed", "Стирка закончена"),
)
PLANS = (*LIFE.events, "Dentist", "Client call", "Кардиолог", "Созвон с клиентом", "feed the cat")


def read(text, now=NOW):
    return parse(text, now, now.tzinfo, **NAMES).commands


def only(text, now=NOW):
    (command,) = read(text, now)
    return command


def acts(text):
    return [command for command in read(text) if command.intent != "unclear"]


def in_chat(text, now=NOW, **state):
    """As the bot reads it, knowing all that the person has. `state` is of `Vocabulary`."""
    names = Names(**{kind: tuple(names) for kind, names in NAMES.items()}, plans=PLANS, in_conversation=True)
    return Reading(text, now, names).parsed(replace(LIFE, **state)).commands


def stated(command):
    """Its intent and whichever fields it sets, written as in examples.yaml."""
    return {"intent": command.intent, **as_written(command.model_dump(exclude_defaults=True))}


def as_written(value):
    if isinstance(value, dict):
        return {name: as_written(part) for name, part in value.items()}
    if isinstance(value, tuple | list):
        return [as_written(part) for part in value]
    if isinstance(value, datetime | time):
        return value.strftime("%Y-%m-%dT%H:%M" if isinstance(value, datetime) else "%H:%M")
    return value
