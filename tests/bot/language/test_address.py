"""Russian follows the person's «ты» or «вы»."""

import re

import pytest

from bot.features.drafting.critique import Original, check_draft
from bot.features.drafting.wordlists import rules_of
from bot.language.address import in_form, is_polite
from bot.language.files import catalogue, locale_file

BOTH = r"<<([^|>]*)\|([^>]*)>>"
MARKERS = locale_file("ru", "address")
FAMILIAR, POLITE = "Твои правила", "Ваши правила"


def strings(value):
    if isinstance(value, str):
        return [value]
    return [one for part in (value.values() if isinstance(value, dict) else value) for one in strings(part)]


def said():
    heard = ("chat.hellos", "chat.nods")
    texts = {key: text for key, text in catalogue("ru").items() if key not in heard}
    return [(key, one) for key, text in texts.items() for one in strings(text)]


def test_no_text_has_a_familiar_form_without_the_polite_one():
    # A verb that one text gives in both forms is looked for in all the others.
    pairs = [pair for _, text in said() for pair in re.findall(BOTH, text.lower())]
    verbs = {word for familiar, polite in pairs for word in familiar.split() if f"{word}те" in polite.split()}
    words = [*MARKERS["familiar"], *" ".join(MARKERS["orders"]).split(), *verbs, r"(?!лишь)\w+[еёи]шь(?:ся)?"]
    familiar = re.compile(rf"\b(?:{'|'.join(words)})\b", re.IGNORECASE)
    assert [(key, found) for key, text in said() if (found := familiar.findall(in_form(text, polite=True)))] == []


def test_no_text_has_a_broken_pair():
    assert [key for key, text in said() if re.search(r"<<|>>|\b(?:о|в|на|при) вам\b", in_form(text, polite=True))] == []


def test_no_text_assumes_the_persons_gender():
    gendered = (
        r"(?:\bты|«(?:что )?я)(?: (?:не|уже|мне|меня|это))* (?:\w+(?:л|ла|лся|лась)|сама?|готова?|должна|должен)\b"
    )
    assert [key for key, text in said() if re.search(gendered, in_form(text, polite=False), re.IGNORECASE)] == []


@pytest.mark.parametrize(
    ("text", "polite"),
    [
        ("Напомните завтра в 9:30 про врача", True),
        ("завтра в 9:30 напомните про врача", True),
        ("будьте добры, мои напоминания", True),
        ("Здравствуйте", True),
        ("что вы умеете?", True),
        ("спасибо Вам", True),
        ("напомни в 9", False),
        ("а ты кто?", False),
        ("твоё дело", False),
        ("Здравствуйте, напомни про врача", False),
        ("напомни сказать детям: уберите игрушки", False),
        ("напомни сказать детям уберите игрушки", False),
        ("напомните написать сыну, позвони и скажи где ты", True),
        ("запишите «ты молодец»", True),
        ("врач сказал, запишите давление", None),
        ("пришли гости", None),
        ("на двери написано не звоните", None),
        ("давайте только срочное", True),
        ("у вас с Аней всё хорошо?", None),
        ("напомни, то есть напомните", None),
        ("мои напоминания", None),
        ("да", None),
    ],
)
def test_the_form_is_read_from_what_is_said_to_the_bot(text, polite):
    assert is_polite(text, "ru") is polite


@pytest.fixture
async def world(make_world):
    return await make_world(ann={"language": "ru"})


async def test_the_form_follows_the_person_and_lasts(world):
    assert POLITE in await world.say("покажите мои правила")
    await world.restart()
    assert POLITE in await world.say("мои правила")
    assert FAMILIAR in await world.say("покажи мои правила")


async def test_the_text_of_a_reminder_changes_nothing(world):
    await world.say("напомнить завтра в 9 дети уберите игрушки")
    assert FAMILIAR in await world.say("мои правила")


async def test_undo_takes_back_the_setting_and_not_the_form(world):
    await world.say("максимум 2 сообщения в день")
    await world.say("здравствуйте")
    assert "Не больше 3" in await world.say("отменить последнее")
    assert POLITE in await world.say("мои правила")


async def test_a_form_that_was_asked_for_wins_until_it_is_undone(world):
    assert await world.say("обращайтесь на вы") == "Мы с вами на вы."
    assert POLITE in await world.say("покажи мои правила")
    assert await world.say("отмени последнее") == "Отменил. Обращаюсь к тебе так же, как ты ко мне."
    assert await world.say("давайте на ты") == "Мы с тобой на ты."


@pytest.mark.parametrize(
    ("fact", "told"),
    [
        ("у Люды день рождения 3 марта", "Завтра у Люды день рождения."),
        ("у моей мамы день рождения 3 марта", "Завтра у вашей мамы день рождения."),
        ("Павел родился 3 марта", "Завтра Павел отмечает день рождения."),
    ],
)
async def test_a_birthday_fits_the_case_of_the_name_and_the_form(world, fact, told):
    await world.say(f"запомните, что {fact}")
    await world.until("Tue 10:05")
    assert world.last.text.startswith(f"{told} Напомнить вам")


async def test_nobody_is_reminded_to_congratulate_themselves(world):
    await world.say("запомни, что у меня день рождения 3 марта")
    await world.until("Tue 10:05")
    assert world.last.text.startswith("Запомнил")


def test_a_model_is_told_the_form_and_held_to_it():
    rules = rules_of("ru", polite=True)
    assert "на «вы»" in rules.raw["instructions"]
    original = Original("У вас «Музыка» в 16:15.", ["Музыка", "16:15"], rules)
    assert check_draft(original, "Смотрите, в 16:15 у вас «Музыка».") == {}
    assert "added" in check_draft(original, "Слушай, в 16:15 у вас «Музыка».")
    assert "added" in check_draft(original, "В 16:15 у тебя «Музыка».")
