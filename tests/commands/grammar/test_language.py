from commands import parse
from tests.commands.reading import BERLIN, NOW


def test_languages_that_share_a_script_are_told_apart_by_their_words(language_files):
    language_files.add_german()
    wanted = {
        "sei still": "de",
        "das ist gut": "de",
        "help me": "en",
        "помолчи": "ru",
        # Both know the first, neither the second, and one stray word proves nothing.
        "shush": None,
        "Guten Morgen, wie geht's?": None,
        "der Help Desk antwortet nicht": None,
    }
    assert {text: parse(text, NOW, BERLIN).language for text in wanted} == wanted


def test_a_command_is_understood_in_either(language_files):
    language_files.add_german()
    assert [parse(text, NOW, BERLIN).commands[0].intent for text in ("sei still", "help me")] == ["quiet", "help"]
