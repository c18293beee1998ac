"""Each line of lines.txt is read as it says."""

from dataclasses import replace
from pathlib import Path

import pytest

from commands.lists.context import KnownList, Lists
from commands.lists.reader import read_lists
from commands.types import ChangeList, Unclear

SHOPPING = KnownList("1", "shopping", ("milk", "eggs", "brown bread", "молоко", "яйца", "хлеб"))
OTHERS = (KnownList("2", "camping", ("tent", "torch")), KnownList("3", "дача", ()))
LISTS = Lists((SHOPPING, *OTHERS), people=("bob", "галина"), has_tasks=True)
TALKS = {
    "no talk before": LISTS,
    "after: add shopping: butter": replace(
        LISTS, focus=SHOPPING, last=ChangeList(change="add", name="shopping", entries=("butter",))
    ),
    "after: show shopping": replace(LISTS, focus=SHOPPING, numbered=SHOPPING),
}


def cases():
    for line in Path(__file__).with_name("lines.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("== "):
            talk = line.removeprefix("== ")
        elif not line.startswith("#"):
            yield talk, *line.split(" => ")


def written(command):
    if isinstance(command, Unclear):
        return "? " + " + ".join(map(written, command.guesses))
    if not isinstance(command, ChangeList):
        return " ".join(filter(None, ["show", command.name, command.whose, command.owner]))
    head = " ".join(filter(None, [command.change, command.name, command.whose, command.owner, "all" * command.all]))
    return ": ".join(filter(None, [head, "; ".join(command.entries + command.people)]))


def meaning(text, lists):
    found = read_lists(text, lists)
    return " + ".join([*map(written, found.commands), *[f"rest: {found.rest}"] * bool(found.rest)]) if found else "-"


@pytest.mark.parametrize(("talk", "text", "expected"), list(cases()))
def test_a_line_is_read_as_it_was_meant(talk, text, expected):
    assert meaning(text, TALKS[talk]) == expected


def test_the_middle_of_a_long_message_is_read():
    aside = "so I was talking to my sister this morning and she said that they are all coming over, " * 3
    assert meaning(f"{aside}add rice and beans to the shopping list, {aside}", LISTS) == "add shopping: rice; beans"
