"""The habits skill: "track habit: run", "did my run"."""

from datetime import date, time

from bot.chat.exchange import Exchange, UnclearError
from bot.core.people import Person
from bot.features.workflows.catalogue import Need
from bot.features.workflows.gather import bare_facts, with_stored
from bot.features.workflows.trends import about_habits, likely_skip_day, streak
from bot.language.fit import one_line
from bot.store import skills
from bot.store.changes import Change
from commands.types import Command, Habit
from gate import DAY

TRACKED, CHECK_IN = "habit", "check-in"
MOST_HABITS = 20
_NAME_CHARACTERS = 60
# Someone who checks in at half past midnight has not been to bed yet.
_DAY_STARTS = time(3)


async def names(person: Person) -> list[str]:
    return await skills.habit_names(person.tx, person.id)


async def track(exchange: Exchange, command: Habit) -> None:
    person, name = exchange.person, one_line(command.text, _NAME_CHARACTERS).lower()
    known = await names(person)
    if name in known:
        exchange.say("skills.habit_known", habit=name)
    elif len(known) >= MOST_HABITS:
        exchange.refuse("skills.habits_full", n=MOST_HABITS)
    else:
        await _set_tracked(exchange, name, on=True)


async def drop(exchange: Exchange, command: Habit) -> None:
    await _set_tracked(exchange, await _named(exchange, command), on=False)


async def check_in(exchange: Exchange, command: Habit) -> None:
    person, name = exchange.person, await _named(exchange, command)
    habit = next(one for one in await skills.tracked_habits(person.tx, person.id) if one.name == name)
    local = exchange.said_at.astimezone(person.prefs.zone)
    day = local.date() - DAY if local.time() < _DAY_STARTS and local.date() - DAY not in habit.days else local.date()
    count = streak(habit.days | {day}, day)
    if day in habit.days:
        exchange.say("skills.habit_again", habit=name)
        return
    await skills.check_in(person.tx, person.id, name, day)
    await exchange.changed(CHECK_IN, name, new=day)
    exchange.say("skills.habit_streak" if count > 1 else "skills.habit_done", habit=name, n=count)
    skip_day = likely_skip_day(habit, day)
    is_silver = (await skills.uses_of(person.tx, person.id))["habits"].is_silver
    if is_silver and skip_day and skip_day.weekday() == (day + DAY).weekday():
        exchange.say("skills.habit_tomorrow")


async def show(exchange: Exchange, _: Command) -> None:
    person = exchange.person
    facts = bare_facts(person.prefs, person.configured, person.now)
    facts = await with_stored(person.tx, person.id, facts, Need.HABITS | Need.USES)
    exchange.say("skills.habits" if facts.habits else "skills.no_habits")
    for habit in facts.habits:
        week = "".join("●" if facts.today - back * DAY in habit.days else "○" for back in range(6, -1, -1))
        count = streak(habit.days, facts.today)
        exchange.say(
            "skills.habit_line_streak" if count > 1 else "skills.habit_line", week=week, habit=habit.name, n=count
        )
    exchange.lines += about_habits(facts) if facts.uses_of("habits").is_silver else []


async def revert_tracking(exchange: Exchange, reverted: list[Change]) -> list[str]:
    person = exchange.person
    for change in reverted:
        await skills.set_tracked(person.tx, person.id, change.subject, _today(person), on=change.state(bool))
    return [
        exchange.words("skills.habit_back" if one.old_value else "skills.habit_dropped", habit=one.subject)
        for one in reverted
    ]


async def revert_check_ins(exchange: Exchange, reverted: list[Change]) -> list[str]:
    for change in reverted:
        await skills.remove_check_in(exchange.person.tx, exchange.person.id, change.subject, change.state(date))
    return [exchange.words("skills.habit_unticked", habit=change.subject) for change in reverted]


async def _set_tracked(exchange: Exchange, name: str, *, on: bool) -> None:
    person = exchange.person
    await skills.set_tracked(person.tx, person.id, name, _today(person), on=on)
    await exchange.changed(TRACKED, name, old=not on, new=on)
    exchange.say("skills.habit_tracked" if on else "skills.habit_dropped", habit=name)


async def _named(exchange: Exchange, command: Habit) -> str:
    name = one_line(command.text, _NAME_CHARACTERS).lower()
    if name not in await names(exchange.person):
        exchange.refuse("skills.habit_unknown", habit=name)
        raise UnclearError
    return name


def _today(person: Person) -> date:
    return person.now.astimezone(person.prefs.zone).date()
