"""A week in one busy person's life, with everything switched on.

`week.txt` is what she types and what the workflows say. With REWRITE_TRANSCRIPT=1 it is written afresh, to be read.
"""

import os
from pathlib import Path

from bot.features.workflows.catalogue import WORKFLOWS
from tests.bot.features.workflows.life import MAIL, PLACES
from tests.bot.feeds.samples import BERLIN, all_day, event, mail, march

TRANSCRIPT = Path(__file__).with_name("week.txt")
TEAM = "ATTENDEE;PARTSTAT=ACCEPTED:mailto:kim@example.org"
CALL = "X-GOOGLE-CONFERENCE:https://meet.example.org/abc"
NEWSLETTER = {"sender": "Shop <hello@shop.example>", "List_Unsubscribe": "<https://shop.example/stop>"}
EVENTS = {
    "stand-up": event("Stand-up", "-6 09:30", "RRULE:FREQ=WEEKLY;BYDAY=MO,TU,TH", TEAM, minutes=15),
    "planning": event("Sprint planning", "-6 10:00", "RRULE:FREQ=WEEKLY", "LOCATION:Room 4", TEAM),
    "vendor": event("Vendor call", "1 15:00", CALL, TEAM, minutes=30),
    "dentist": event(
        "Dentist",
        "2 08:15",
        "LOCATION:Kantstr. 12",
        "GEO:52.505;13.32",
        "DESCRIPTION:Bring your insurance card.",
        minutes=45,
    ),
    "one-to-one": event("1:1 with Kim", "2 14:00", TEAM, minutes=30),
    "declined": event("All hands", "2 16:00", "ATTENDEE;PARTSTAT=DECLINED:mailto:ann@example.org"),
    "review": event(
        "Design review", "4 09:45", "LOCATION:Room 4", "DESCRIPTION:Read the spec first.", TEAM, minutes=165
    ),
    "budget": event("Budget", "4 13:15", TEAM, minutes=105),
    "interview": event("Interview", "4 15:00", TEAM),
    "lunch": event("Lunch with Priya", "3 12:30", "LOCATION:Café Einstein"),
    "flight": event("Flight to Lisbon (TP 533)", "5 13:10", "LOCATION:Berlin BER", "GEO:52.366;13.503", minutes=215),
    "hotel": all_day("Hotel Alfama", 5, days=2),
    "home": event("Flight to Berlin (TP 538)", "7 14:30", "LOCATION:Lisbon LIS", "GEO:38.77;-9.13", minutes=205),
    "next week": event("Board meeting", "10 10:00", TEAM, minutes=180),
}


async def test_a_busy_week_reads_as_it_should(live, calendar, mailbox, services):
    events, said = dict(EVENTS), []
    everything = {"topics": {topic: {"muted": False} for topic in WORKFLOWS}, "mail": MAIL, **PLACES}
    world = await live("1 06:50", *events.values(), ann=everything, **services.config)
    services.today = lambda: world.now.astimezone(BERLIN).date()

    async def say(when, text):
        await world.until(march(when))
        said.append((len(world.shown), world.now, text))
        await world.say(text)

    async def change(when, name, new):
        await world.until(march(when))
        calendar(*(events | {name: new}).values())
        events[name] = new

    async def write(when, subject, body, **more):
        await world.until(march(when))
        return mailbox.deliver(mail(subject, body, written=when, **more))

    await say("1 07:20", "track habit: run")
    await say("1 07:55", "did my run")
    await say("1 08:00", "add task: send the tax return by Friday 18:00")
    await say("1 08:02", "remember that Sam's birthday is on 4 March")
    await write("1 08:40", "URGENT: last chance, 50% off", "Order by tomorrow!", **NEWSLETTER)
    await write(
        "1 09:05",
        "Your booking at Hotel Alfama",
        "Free cancellation until 3 March 18:00.",
        sender="Hotel Alfama <desk@alfama.example>",
    )
    flags = await write(
        "1 10:10", "Contract", "Could you sign this today? It's urgent.", sender="Maria Weber <maria@example.org>"
    )
    await say("1 11:05", "thanks")
    flags.append(b"\\Seen")
    await say("1 14:31", "yes")
    await say("1 20:05", "yes")
    await say("2 06:55", "did my run")
    await change("2 11:20", "one-to-one", event("1:1 with Kim", "4 15:30", TEAM, minutes=30))
    await say("2 12:00", "mood 2/5")
    services.weather_code = 3
    await say("3 07:30", "did my run")
    await say("3 10:05", "yes")
    await change("3 10:20", "lunch", event("Lunch with Priya", "3 12:30", "STATUS:CANCELLED"))
    await write("3 15:00", "Slides", "No rush, but please send them by Friday 10:00.")
    await say("3 18:30", "mood 2/5")
    services.weather_code = 1
    await say("4 07:05", "yes")
    await say("4 18:00", "mood 1/5")
    await say("4 21:10", "yes")
    await say("5 08:05", "yes")
    await say("5 09:00", "done with the tax return task")
    await say("6 10:00", "mood 5/5")
    await say("6 10:01", "did my run")
    await say("7 11:00", "how's next week?")
    await say("7 19:10", "4")
    await world.until(march("7 23:00"))

    sql = "SELECT event_id, topic FROM messages JOIN message_items ON message_id = messages.id JOIN decisions"
    rows = await world.rows(f"{sql} ON decisions.id = decision_id WHERE source = 'tactful' AND kind = 'nudge'")
    own = {row["event_id"] for row in rows if row["topic"] in WORKFLOWS}
    lines = [((index, 1), one.at, "Tactful", one.text) for index, one in enumerate(world.shown) if one.event_id in own]
    lines += [((index, 0), at, "Ann", text) for index, at, text in said]
    assert [one.text for one in world.rung if one.text.startswith("⏰")] == [
        "⏰ Join Vendor call https://meet.example.org/abc",
        "⏰ Time for bed: you have an early start",
        "⏰ Wish Sam a happy birthday",
        "⏰ Eat something while you can",
        "⏰ Time to set off: Flight to Lisbon (TP 533) is at 13:10",
    ]
    transcript = "".join(f"[{at.astimezone(BERLIN):%a %H:%M}] {who}\n{text}\n\n" for _, at, who, text in sorted(lines))
    if os.environ.get("REWRITE_TRANSCRIPT"):
        TRANSCRIPT.write_text(transcript, encoding="utf-8")
    assert transcript == TRANSCRIPT.read_text(encoding="utf-8")
