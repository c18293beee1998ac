"""Nobody reads, changes or rings for another person's things without that person's leave."""

from datetime import timedelta

import pytest

from commands.types import (
    EVERYONE,
    ITEM,
    REMINDER,
    THE_ROOM,
    Cancel,
    ChangeList,
    ChangeReminder,
    CloseOccurrence,
    Feedback,
    Missed,
    MoveReminder,
    Named,
    Plain,
    Remind,
    Reminders,
    Restore,
    SetRule,
    Show,
    ShowFacts,
    ShowList,
    ShowMessages,
    ShowRecord,
    Snooze,
    Tell,
    Thing,
    Unclear,
    Why,
)
from gate import How
from tests.bot.chat.rules.helpers import do
from tests.bot.feeds.samples import event, feed
from tests.support.family import CLEO, IN_THE_ROOM, family, rung_for, seen_by
from tests.support.world import ANN, BOB, SHARED_ROOM

SECRET = "zebra"
UNDO = Plain(intent="undo")
LIST_CHANGES = [
    *({"change": change, "entries": ("scarf",)} for change in ("add", "tick", "remove")),
    *({"change": change, "people": ("cleo",)} for change in ("share", "unshare")),
    *({"change": change} for change in ("clear", "delete")),
]


@pytest.fixture
async def house(make_world):
    return await make_world(users=family())


@pytest.fixture
async def secrets(house):
    """Ann has a reminder that has rung, an alert, a fact and a list, each with the secret word."""
    await house.say(f"remind me every day at 10:30 to take the {SECRET} pills")
    await house.say(f"remember that the door code is {SECRET}")
    await do(house, ChangeList(change="add", name="gifts", entries=(f"{SECRET} scarf",)))
    await house.offer(f"Backup of {SECRET} failed", topic="backups", benefit="high", user=ANN)
    await house.until("10:40")
    assert len(house.rung) == 2
    return house


async def anns_things(world):
    tables = ("reminders", "occurrences", "lists", "tasks", "memories", "decisions", "preferences")
    return [await world.rows(f"SELECT * FROM {table} WHERE user_id = ?", ANN) for table in tables]


async def about_anns_things(world):
    """Every command that could name them, by their words and by their IDs."""
    (reminder,), _, (gifts,), _, _, items, _ = await anns_things(world)
    at = world.now + timedelta(hours=1)
    commands = [
        ShowRecord(),
        ShowRecord(person="ann", counts=True),
        Reminders(),
        ShowMessages(),
        ShowMessages(text="backup"),
        ShowFacts(text="door code"),
        Missed(),
        Plain(intent="waiting"),
        Why(text="backup"),
        ShowList(),
        CloseOccurrence(),
        MoveReminder(text="pills", at=at),
        Cancel(text="pills"),
        Restore(text="pills"),
    ]
    for thing in (Thing(REMINDER, reminder["id"]), *(Thing(ITEM, item["id"]) for item in items)):
        it = {"things": (thing,)}
        commands += [
            *(kind(**it) for kind in (Show, Why, ShowRecord, CloseOccurrence)),
            ShowRecord(person="ann", **it),
            Feedback(outcome="accepted", done=True, **it),
            Snooze(until=at, **it),
            ChangeReminder(to=Remind(at=at, text="stretch"), **it),
            MoveReminder(at=at, **it),
            Cancel(**it),
        ]
    for which in ({}, {"owner": "ann"}, {"list_id": gifts["id"]}):
        commands.append(ShowList(name="gifts", **which))
        commands += [ChangeList(name="gifts", **change, **which) for change in LIST_CHANGES]
    return commands


async def each_way(world, command, **place):
    """As a guess that gets a yes, and outright. Each is then undone."""
    await do(world, Unclear(guesses=(command,)), **place)
    await world.say("yes", user=place["user"], **IN_THE_ROOM if place["room"] else {})
    for one in (UNDO, command, UNDO):
        await do(world, one, **place)


@pytest.mark.parametrize("room", [None, SHARED_ROOM])
async def test_no_command_from_another_account_reads_or_changes_her_things(secrets, room):
    before, start = await anns_things(secrets), len(secrets.shown)
    for command in await about_anns_things(secrets):
        await each_way(secrets, command, user=BOB, room=room)
        assert not [one.text for one in secrets.shown[start:] if SECRET in one.text or one.user == ANN], command
        assert await anns_things(secrets) == before, command


async def test_what_she_asks_in_the_shared_room_is_answered_in_private(secrets):
    for command in await about_anns_things(secrets):
        await each_way(secrets, command, user=ANN, room=SHARED_ROOM)
        assert not [one.text for one in secrets.shown if SECRET in one.text and one.post.shared], command
    for words in ("door code", "Backup of", "scarf", "pills"):
        assert words in seen_by(secrets, ANN, since=5)


async def test_tell_in_the_shared_room_does_not_pass_on_what_came_in_private(secrets):
    assert "nobody has been told" in await secrets.say("tell Bob", **IN_THE_ROOM)
    assert not rung_for(secrets, BOB)


@pytest.mark.parametrize("room", [None, SHARED_ROOM])
@pytest.mark.parametrize("to", ["cleo", EVERYONE, THE_ROOM])
async def test_his_rule_forwards_nothing_of_hers(house, room, to):
    await house.offer("Backup OK", topic="backups", user=BOB)
    await do(house, SetRule(how=How.FORWARD, what=(Named(name="backups"),), to=(to,)), user=BOB, room=room)
    await house.offer(SECRET, topic="backups", scheduled=True, user=ANN)
    assert [(one.user, one.post.shared) for one in house.shown if SECRET in one.text] == [(ANN, False)]


@pytest.mark.parametrize("errand", ["", " to brush my teeth"])
async def test_a_reminder_tied_to_an_event_does_not_show_the_calendar_to_the_room(make_world, tmp_path, errand):
    (path := tmp_path / "ann.ics").write_bytes(feed(event(f"Dentist {SECRET}", "2 15:00")))
    house = await make_world(users=family(calendars=[{"ics": str(path)}]))
    await house.say(f"remind me an hour before the dentist{errand}", **IN_THE_ROOM)
    assert SECRET in seen_by(house, ANN)
    await house.until("Tue 16:00")
    assert not [one.text for one in house.shown if SECRET in one.text and one.post.shared]


def ways_to_ring(world):
    soon = world.now + timedelta(minutes=20)
    for to in (("bob",), (EVERYONE,)):
        yield Tell(people=to, text=SECRET, at=soon)
        yield Tell(people=to, text=SECRET, at=soon, urgent=True)
        yield Remind(people=to, text=SECRET, at=soon, until_done=True)
        yield SetRule(how=How.FORWARD, what=(Named(name="backups"),), to=to)


@pytest.mark.parametrize("withdrawn_at", ["09:00", "10:10", "11:00"], ids=["before", "once set", "while held"])
async def test_nothing_rings_for_someone_who_has_withdrawn_their_leave(house, withdrawn_at):
    async def withdraw_if_it_is(clock):
        if clock == withdrawn_at:
            await house.say("Ann may not send me reminders", user=BOB)

    await house.offer("Backup OK", topic="backups", user=ANN)
    await house.say("quiet until 5pm", user=BOB)
    await withdraw_if_it_is("09:00")
    for command in ways_to_ring(house):
        if withdrawn_at != "11:00" or not getattr(command, "urgent", False):
            await do(house, command)
    await withdraw_if_it_is("10:10")
    await house.until("11:00")
    await house.offer(f"Backup of {SECRET} failed", topic="backups", benefit="high", user=ANN)
    await withdraw_if_it_is("11:00")
    await house.until("22:00")
    assert SECRET not in seen_by(house, BOB)
    assert SECRET in seen_by(house, CLEO)


async def test_withdrawing_leave_stops_a_reminder_that_insists(house):
    await do(house, Remind(person="bob", text="bins", at=house.moment("11:00"), until_done=True))
    await house.until("11:01")
    await house.say("Ann may not send me reminders", user=BOB)
    await house.until("20:00")
    assert len(rung_for(house, BOB)) == 1


async def test_once_leave_is_withdrawn_she_cannot_follow_or_change_what_she_set(house):
    await house.say("remind Bob every day at 11am to take the pills")
    await house.until("11:05")
    await house.say("done", user=BOB)
    assert "Bob marked" in await do(house, ShowRecord(person="bob"))
    await house.say("Ann may not send me reminders", user=BOB)
    (row,) = before = await house.rows("SELECT * FROM reminders")
    it, at = {"things": (Thing(REMINDER, row["id"]),)}, house.moment("15:00")
    for command in (ShowRecord(person="bob", **it), ShowRecord(**it), CloseOccurrence(**it), MoveReminder(at=at, **it)):
        assert "Bob marked" not in await do(house, command)
    assert await house.rows("SELECT * FROM reminders") == before
    assert "pills" not in await house.say("my reminders", user=BOB)


async def test_a_message_for_later_is_the_senders_alone_until_it_goes(house):
    await house.say(f"tell Bob at 5pm that the {SECRET} is here")
    for command in (Reminders(), ShowRecord(), ShowMessages(), Cancel(all=True)):
        assert SECRET not in await do(house, command, user=BOB)
    await house.until("17:01")
    assert SECRET in seen_by(house, BOB)


async def test_done_by_name_stops_a_reminder_that_insists_for_all(house):
    await house.say("remind us all at 11am to take the bins out until it's done")
    await house.until("11:05")
    await do(house, Cancel(text="bins", done=True), user=BOB)
    await house.until("13:00")
    assert [clock for clock, _ in house.nudges] == ["11:00"] * 3


async def test_a_reminder_for_all_is_changed_only_by_whoever_set_it(house):
    await house.say("remind us all at 11am to take the bins out")
    assert "only Ann" in await do(house, MoveReminder(text="bins", at=house.moment("15:00")), user=BOB)
    await do(house, Cancel(text="bins"), user=BOB)
    await house.until("16:00")
    assert sorted(one.user for one in house.rung) == [ANN, CLEO]


@pytest.mark.parametrize(
    ("her_change", "rings"), [("move the bins reminder to 12", 3), ("cancel the bins reminder", 0)]
)
async def test_undoing_that_one_left_it_takes_back_nothing_of_hers(house, her_change, rings):
    await house.say("remind us all at 11am to take the bins out")
    await do(house, Cancel(text="bins"), user=BOB)
    await house.say(her_change)
    await do(house, UNDO, user=BOB)
    await house.until("13:00")
    assert [clock for clock, _ in house.nudges] == ["12:00"] * rings


@pytest.mark.parametrize(
    ("user", "text"), [(ANN, "stop sharing the gifts list"), (BOB, "Ann may not send me reminders")]
)
async def test_a_list_that_is_no_longer_shared_is_out_of_reach(secrets, user, text):
    await do(secrets, ChangeList(change="share", name="gifts", people=("bob",)))
    assert SECRET in await do(secrets, ShowList(name="gifts"), user=BOB)
    await do(secrets, ShowList(name="gifts"), user=BOB, room=SHARED_ROOM)
    await secrets.say(text, user=user)
    before, start = await anns_things(secrets), len(secrets.shown)
    for command in await about_anns_things(secrets):
        if isinstance(command, ShowList | ChangeList):
            await do(secrets, command, user=BOB)
    assert await anns_things(secrets) == before
    assert not [one.text for one in secrets.shown if one.post.shared and SECRET in one.text]
    assert SECRET not in seen_by(secrets, BOB, since=start)


async def test_undo_does_not_reach_into_a_list_that_is_no_longer_shared(secrets):
    await do(secrets, ChangeList(change="share", name="gifts", people=("bob",)))
    await do(secrets, ChangeList(change="tick", name="gifts", entries=("scarf",)), user=BOB)
    await do(secrets, ChangeList(change="unshare", name="gifts"))
    assert SECRET not in await do(secrets, UNDO, user=BOB)
    assert SECRET not in await do(secrets, ShowList(name="gifts"))
