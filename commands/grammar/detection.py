"""Which language a message is in: by its script, and among languages that share one, by the words that each knows."""

from commands.grammar.compiler import grammar_of
from commands.languages import languages_by_script

# Any lexicon knows a stray word of another language: "was", "also", "die".
_MIN_KNOWN_SHARE = 0.5


def languages_of(text: str) -> list[str]:
    """The languages that the text might be in, the likeliest first."""
    return [
        code
        for rivals in languages_by_script(text)
        for code in (sorted(rivals, key=lambda code: -_known_share(text, code)) if rivals[1:] else rivals)
    ]


def evident_language(text: str, understood_in: str | None = None) -> str | None:
    """None if it could as well be another, since a person is answered in the language that this gives."""
    rivals = next((codes for codes in languages_by_script(text) if understood_in in (None, *codes)), [])
    if len(rivals) < 2:
        return rivals[0] if rivals else None
    (next_share, _), (share, best) = sorted((_known_share(text, code), code) for code in rivals)[-2:]
    is_borne_out = best == understood_in if understood_in else share > _MIN_KNOWN_SHARE
    return best if share > next_share and is_borne_out else None


def _known_share(text: str, code: str) -> float:
    spelling = grammar_of(code).spelling
    words = [token.text for token in spelling.tokens(text) if token.text.isalpha()]
    return sum(bool(spelling.known(word)) for word in words) / max(len(words), 1)
