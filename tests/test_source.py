"""A language is data, so the Python neither names one nor holds its words."""

import ast
import re
from pathlib import Path

from bot.language.files import language_codes

ROOT = Path(__file__).parents[1]
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for package in ("bot", "commands", "gate")
    for path in (ROOT / package).rglob("*.py")
}


def test_no_source_has_cyrillic():
    assert [name for name, source in SOURCES.items() if re.search("[\u0400-\u04ff]", source)] == []


def test_only_the_default_language_is_named():
    named = [
        (name.partition("/")[0], node.value)
        for name, source in SOURCES.items()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Constant) and node.value in language_codes()
    ]
    assert named == [("gate", "en")]
