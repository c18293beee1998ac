"""How talk of alerts is read. The sentences are model-written and model-labelled."""

import pytest

from bot.chat.exchange import Exchange

ALERTS = ("Backup failed", "Протечка в ванной", "The freezer is too warm", "router is down", "nextcloud is down")
ON_IT = "feedback acknowledges"


def written(command):
    if command.intent == "unclear":
        return " ".join(["?", *map(written, command.guesses)])
    if command.intent not in ("show_alerts", "acknowledge", "feedback"):
        return command.intent
    fields = command.model_dump(exclude_defaults=True, exclude={"outcome", "things", "is_vague"})
    return " ".join([command.intent, *(name if value is True else str(value) for name, value in fields.items())])


@pytest.fixture
async def meaning(world, monkeypatch):
    """Of a message just after five alerts, of which the last is in focus."""
    for number, text in enumerate(ALERTS):
        await world.offer(text, topic=f"topic{number}", benefit="critical", key=str(number))
        await world.wait(minutes=2)

    async def read(text):
        ran = []

        async def run(exchange, commands):
            ran.extend(map(written, commands))
            exchange.say("chat.left_as_is")
            exchange.details.aside = True

        with monkeypatch.context() as patch:
            patch.setattr(Exchange, "run", run)
            await world.say(text)
        return " + ".join(ran)

    return read


async def check(meaning, expected):
    assert {text: await meaning(text) for text in expected} == expected


async def test_a_question_is_about_all_about_what_it_names_or_about_the_last_one(meaning):
    expected = {
        "what's firing?": "show_alerts",
        "anythng still down": "show_alerts",
        "just landed, is anything broken at home?": "show_alerts",
        "что сейчас горит": "show_alerts",
        "how long has the router been down?": "show_alerts router",
        "did Bob see the freezer alert?": "show_alerts freezer",
        "the router was down this morning, is it back?": "show_alerts router",
        "are the router and nextcloud back?": "show_alerts router + show_alerts nextcloud",
        "некстклауд поднялся?": "show_alerts некстклауд",
        "кто-нибудь взял протечку?": "show_alerts протечку",
        "is the plotter down?": "show_alerts plotter",
        "is it back?": "show_alerts in_focus",
        "when did the backup last report?": "show_alerts backup last_report",
        "что постоянно падает?": "show_alerts flapping",
        "is the router back? remind me at 5 to buy a cable": "show_alerts router + remind",
    }
    await check(meaning, expected)


async def test_other_questions_stay_what_they_are(meaning):
    expected = {
        "why?": "why",
        "what did the backup say?": "show_messages",
        "what did I miss?": "missed",
        "what's on tomorrow?": "calendar",
        "what's overdue?": "tasks",
        "что осталось сделать": "tasks",
        "which reminders are still set?": "reminders",
    }
    await check(meaning, expected)


async def test_an_acknowledgement_is_of_what_it_names_or_of_the_last_alert(meaning):
    expected = {
        "ack": ON_IT,
        "I know, looking into it": ON_IT,
        "on it, stop ringing": ON_IT,
        "on it, probably the router again": ON_IT,
        "уже еду, посмотрю": ON_IT,
        "ack 1": "feedback (1,) acknowledges",
        "I'm on the router thing": "acknowledge router",
        "freezer - on it": "acknowledge freezer",
        "протечкой занимаюсь": "acknowledge протечкой",
        "ack the freezer and the router": "acknowledge freezer + acknowledge router",
        "ack all": "acknowledge all",
        "всё понял": ON_IT,
        "on it, remind me at 5 to buy fuses": f"{ON_IT} + remind",
        "ack all but the freezer": "?",
        "ack the router not the freezer": "?",
    }
    await check(meaning, expected)


async def test_what_is_not_surely_one_acknowledges_nothing(meaning):
    for text in (
        *("not on it", "Bob is on it", "is anyone on it?", "any1 on the freezer", "can't look now", "I'm on the train"),
        *("I'll look at it tomorrow", "looking at flats", "I wrote it on the freezer", "if I ack it, what happens?"),
        *("не могу посмотреть", "смотрю кино", "Боб разбирается", "пусть кто-нибудь посмотрит", "еду на дачу"),
    ):
        sure = [one for one in (await meaning(text)).split(" + ") if not one.startswith("?")]
        assert "acknowledge" not in " ".join(sure), text


async def test_with_no_alert_the_same_words_are_small_talk(world):
    await world.say("remind me in 5 minutes to call Al")
    await world.wait(minutes=5)
    assert "nothing" not in (await world.say("on it")).casefold()
    assert "alert" not in await world.say("is mum back?")


async def test_a_guess_stops_nothing_until_it_gets_a_yes(make_world):
    world = await make_world(sources={"homelab": {"token": "homelab", "critical": True, "repeat_every": "5m"}})
    await world.offer("The freezer is too warm", user="@ann:example.org", benefit="critical", key="freezer")
    assert "Shall I take it that you're on" in await world.say("the freezer has my attention")
    assert "Noted" in await world.say("yes")
    await world.wait(minutes=20)
    assert len(world.rung) == 1


async def test_a_name_alone_asks_the_same_of_another_alert(world):
    for name in ("nas", "router"):
        await world.offer(f"{name} is down", topic=name, benefit="critical", key=name)
    await world.say("is the nas back?")
    assert "router is down" in await world.say("and the router?")
