"""The files in `locales/`, and the check that every language is whole."""

from functools import cache
from pathlib import Path
from typing import Any

from bot.base.errors import UserError
from commands.languages import PHRASINGS, LanguageFileError, codes_in, languages, paths_of, read_file
from gate import DEFAULT_LANGUAGE

LOCALES = Path(__file__).with_name("locales")
# What programs are told is not translated.
_UNTRANSLATED = "api"


@cache
def language_codes() -> list[str]:
    """Those that have a folder in either place, so that `check_languages` can name what is missing in the other."""
    return list(dict.fromkeys(codes_in(LOCALES) + codes_in(PHRASINGS)))


@cache
def locale_file(code: str, name: str) -> dict[str, Any]:
    """`name` is as in "mail" or "texts/chat"."""
    return read_file(LOCALES / code / f"{name}.yaml")


@cache
def catalogue(code: str = DEFAULT_LANGUAGE) -> dict[str, Any]:
    """Every text of a language, by "file.key"."""
    return {
        f"{Path(name).name}.{key}": text
        for name in _names(code, "texts/*.yaml")
        for key, text in locale_file(code, name).items()
    }


def in_any_language(name: str, key: str) -> list[str]:
    """One list of a file, joined over all languages: a person's mail need not be in the language that they speak."""
    return [entry for code in language_codes() for entry in locale_file(code, name)[key]]


@cache
def check_languages() -> None:
    """At start, since a file that is first missed when a nudge needs it loses that nudge."""
    try:
        languages()
        for code in language_codes():
            for path in paths_of(PHRASINGS, code, "**/*.yaml"):
                if path.parent.name != "rules":
                    read_file(path)
            for name in _names(code, "**/*.yaml"):
                if missing := sorted(locale_file(DEFAULT_LANGUAGE, name).keys() - locale_file(code, name).keys()):
                    raise LanguageFileError(f"{LOCALES / code / name}.yaml: lacks {', '.join(missing)}")
    except LanguageFileError as error:
        raise UserError(str(error)) from error


def _names(code: str, pattern: str) -> list[str]:
    paths = (path.relative_to(LOCALES / code).with_suffix("") for path in paths_of(LOCALES, code, pattern))
    return [str(path) for path in paths if code == DEFAULT_LANGUAGE or path.name != _UNTRANSLATED]
