import re
import subprocess
import sys

import pytest

from commands.languages import LanguageFileError
from tests.commands.reading import read


@pytest.mark.parametrize("name", ["language.yaml", "spellings.yaml", "words/times.yaml", "wishes/when.yaml"])
def test_a_missing_file_is_named(language_files, name):
    (path := language_files.phrasings / "ru" / name).unlink()
    with pytest.raises(LanguageFileError, match=re.escape(f"{path}: No such file")):
        read("помолчи")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("ru/language.yaml", "endings: [а]"),
        ("ru/language.yaml", "script: cyrillic\nending: [а]"),
        ("ru/spellings.yaml", "a: [b]"),
        ("ru/words/times.yaml", "a: (b"),
        ("ru/words/times.yaml", "a: [b"),
        ("ru/words/times.yaml", "- a"),
        ("ru/wishes/how.yaml", "a: (b"),
        ("common/wishes/signs.yaml", "- a"),
        ("common/rules/topics.yaml", "mute: off"),
    ],
)
def test_a_malformed_file_is_named(language_files, name, content):
    (path := language_files.phrasings / name).write_text(content, encoding="utf-8")
    with pytest.raises(LanguageFileError, match=re.escape(f"{path}: ")):
        read("помолчи")


def test_the_languages_can_be_had_without_loading_the_parser():
    script = "import sys, commands.words; print('commands.parser' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
