"""Whether two texts say the same: the same words of meaning, in an order that binds them the same way."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from bot.drafting.tokens import Sort, Token
from bot.drafting.wordlists import Rules

_FRIENDLY_SIGNS = "🙂😊👋"


def surplus(these: list[Token], those: list[Token], rules: Rules) -> list[Token]:
    """What carries meaning in the first text, and is not in the second."""
    left, found = Counter(_meaning(token, rules) for token in those), []
    for token in these:
        if meaning := _meaning(token, rules):
            left[meaning] -= 1
            found += [token] if left[meaning] < 0 else []
    return found


def is_in_order(draft: list[Token], template: list[Token], rules: Rules) -> bool:
    """For two texts with no surplus either way. Only a day or a time may move, and not out of its clause."""
    rest = [meaning for clause in _clauses(draft, rules) for meaning, _ in clause]
    for clause in _clauses(template, rules):
        wanted = [meaning for meaning, _ in clause]
        said, rest = rest[: len(wanted)], rest[len(wanted) :]
        loose = _loose(clause, rules)
        if sorted(said) != sorted(wanted) or [one for one in said if one not in loose] != [
            one for one in wanted if one not in loose
        ]:
            return False
    return True


def addressed(draft: list[Token], template: list[Token], rules: Rules) -> list[Token]:
    """Names that a comma has cut off from their verb: in "Hi Kim, sent you a mail" the sender is the reader."""
    acting = {one.value for one, after in pairwise(template) if after.sort is Sort.WORD and _is_name(one, rules)}
    return [one for one, after in pairwise(draft) if one.value in acting and after.sort is Sort.PAUSE]


def _is_name(token: Token, rules: Rules) -> bool:
    is_word = token.sort in (Sort.WORD, Sort.NAME) and token.value not in rules.days
    return is_word and token.text[0].isupper() and _meaning(token, rules) is not None


def _meaning(token: Token, rules: Rules) -> str | None:
    """Null for what may come and go."""
    if token.sort is Sort.WORD:
        return None if token.value in rules.plain else rules.stem(token.value)
    return (
        None
        if token.sort in (Sort.PAUSE, Sort.ASIDE) or token.text in _FRIENDLY_SIGNS
        else f"{token.sort.name} {token.value}"
    )


def _clauses(read: list[Token], rules: Rules) -> Iterator[list[tuple[str, Token]]]:
    """A number takes the word before it along, since "to 10:00" is not "at 10:00"."""
    clause: list[tuple[str, Token]] = []
    role = ""
    for token in read:
        if token.text in ".,;!?\n":
            yield clause
            clause = []
        elif meaning := _meaning(token, rules):
            clause.append((f"{role} {meaning}" if token.sort is Sort.NUMBER else meaning, token))
        role = token.value if token.value in rules.roles else ""
    yield clause


def _loose(clause: list[tuple[str, Token]], rules: Rules) -> list[str]:
    """In a clause about one thing at one time, the day and the time may stand anywhere."""
    times = [meaning for meaning, token in clause if token.sort is Sort.NUMBER]
    days = [meaning for meaning, token in clause if token.value in rules.days]
    things = sum(token.sort is Sort.QUOTED for _, token in clause)
    is_rigid = any(token.value in rules.rigid for _, token in clause)
    if is_rigid or max(len(times), len(days), things) > 1:
        return []
    return days + [meaning for meaning, token in clause if token.sort is Sort.NUMBER and ":" in token.text]
