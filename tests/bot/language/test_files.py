"""A language is data: one that is whole works, and one that is not stops the start."""

import re
import shutil

import pytest

from bot.base.errors import UserError
from bot.cli.setup.checks import examine
from tests.support.languages import replace


async def test_an_added_language_keeps_the_birthday_nudge(language_files, make_world):
    language_files.add_german()
    replace(language_files.locales / "de/texts/dates.yaml", "It's {names}'s birthday", "Geburtstag von {names}")
    world = await make_world(ann={"language": "de"})
    await world.say("remember that Sam's birthday is on 3 March")
    await world.until("Tue 10:05")
    assert world.last.text.startswith("Geburtstag von Sam")


async def test_chat_switches_between_languages_with_one_script_only_when_it_is_clear(language_files, make_world):
    language_files.add_german()
    replace(language_files.locales / "de/texts/rules.yaml", "done: I'll", "done: Ruhe")
    world = await make_world(ann={"language": "de"})
    await world.say("Was machst du heute Abend?")
    assert (await world.say("shush till 3")).startswith("Ruhe")
    await world.say("help me")
    assert (await world.say("shush till 4")).startswith("I'll keep quiet")
    assert (await world.say("sei still")).startswith("Ruhe")


@pytest.mark.parametrize(
    ("place", "removed", "named"),
    [
        ("locales", "de/drafting.yaml", "de/drafting.yaml"),
        ("locales", "de/texts/dates.yaml", "de/texts/dates.yaml"),
        ("locales", "en/mail.yaml", "en/mail.yaml"),
        ("locales", "de", "de/address.yaml"),
        ("phrasings", "de/words/times.yaml", "de/words/times.yaml"),
        ("phrasings", "de", "de/alerts/acknowledging.yaml"),
    ],
)
async def test_a_missing_file_stops_the_start_and_is_named(language_files, make_world, place, removed, named):
    language_files.add_german()
    root = getattr(language_files, place)
    shutil.rmtree(root / removed) if (root / removed).is_dir() else (root / removed).unlink()
    with pytest.raises(UserError, match=re.escape(f"{root / named}: No such file")):
        await make_world(ann={"language": "de"})


async def test_a_missing_text_stops_the_start_and_is_named(language_files, make_world):
    replace(path := language_files.locales / "ru/texts/dates.yaml", "congratulate:", "congratulations:")
    with pytest.raises(UserError, match=re.escape(f"{path}: lacks congratulate")):
        await make_world()


async def test_doctor_names_a_missing_file(language_files, tmp_path):
    (path := language_files.locales / "ru/memory.yaml").unlink()
    (finding,) = [finding async for finding in examine(tmp_path / "config.yaml")]
    assert (finding.ok, finding.detail) == (False, f"{path}: No such file or directory.")


async def test_doctor_names_a_broken_pattern(language_files, tmp_path):
    (path := language_files.phrasings / "ru/words/times.yaml").write_text("noon: (a | b")
    (finding,) = [finding async for finding in examine(tmp_path / "config.yaml")]
    assert (finding.ok, finding.detail) == (False, f"{path}: noon: expected ), found the end.")
