"""A copy of the languages' files that a test may add to or damage."""

import re
import shutil
import sys

from bot.language.files import LOCALES
from commands.languages import PHRASINGS
from gate import DEFAULT_LANGUAGE

ROOTS = {"PHRASINGS": PHRASINGS, "LOCALES": LOCALES}


def _modules():
    return [module for name, module in list(sys.modules.items()) if name.startswith(("bot.", "commands."))]


def _point_at(roots):
    for module in _modules():
        for name, value in list(vars(module).items()):
            if name in roots:
                setattr(module, name, roots[name])
            elif hasattr(value, "cache_clear") and value.__module__ == module.__name__:
                value.cache_clear()


class LanguageFiles:
    """While it is entered, the product reads the copy. Change the files before anything has read them."""

    def __init__(self, folder):
        self._roots = {name: shutil.copytree(root, folder / root.name) for name, root in ROOTS.items()}
        self.phrasings, self.locales = self._roots.values()

    def __enter__(self):
        _point_at(self._roots)
        return self

    def __exit__(self, *_):
        _point_at(ROOTS)

    def add_german(self):
        """As docs/phrasings.md says to, with only a few wordings translated."""
        for root in self._roots.values():
            shutil.rmtree(root / "de", ignore_errors=True)
            shutil.copytree(root / DEFAULT_LANGUAGE, root / "de")
        replace(self.phrasings / "de/words/attention.yaml", "\nhush: >\n", "\nhush: >\n  sei (still | ruhig) |\n")
        replace(self.phrasings / "de/words/talk.yaml", "\nnot_a_slip: >\n", "\nnot_a_slip: >\n  das | ist | gut |\n")
        (self.locales / "de/texts/api.yaml").unlink()
        for path in self.phrasings.glob("de/words/*.yaml"):
            path.write_text(re.sub(r"(?<= )help\b|(?<=[(\[])help\b", "hilfe", path.read_text("utf-8")), "utf-8")


def replace(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
