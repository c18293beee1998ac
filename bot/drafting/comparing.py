"""Whether two texts say the same: the same words of meaning, in an order that binds them the same way."""

from collections import Counter
from collections.abc import Iterator

from bot.drafting.tokens import Sort, Token
from bot.drafting.wordlists import Rules

_FRIENDLY_SIGNS = "🙂😊👋"
# A clause of up to this many words of meaning, about one thing at one time, says the same in any order.
_SIMPLE_CLAUSE = 5


def surplus(these: list[Token], those: list[Token], rules: Rules) -> list[Token]:
    """What carries meaning in the first text, and is not in the second."""
    left, found = Counter(_meaning(token, rules) for token in those), []
    for token in these:
        if meaning := _meaning(token, rules):
            left[meaning] -= 1
            found += [token] if left[meaning] < 0 else []
    return found


def is_in_order(draft: list[Token], template: list[Token], rules: Rules) -> bool:
    """For two texts with no surplus either way. Clauses keep their order, and no word leaves its clause."""
    rest = [meaning for clause in _clauses(draft, rules) for meaning, _ in clause]
    for clause in _clauses(template, rules):
        wanted = [meaning for meaning, _ in clause]
        said, rest = rest[: len(wanted)], rest[len(wanted) :]
        if said != wanted and not (
            _is_simple([token for _, token in clause], rules) and sorted(said) == sorted(wanted)
        ):
            return False
    return True


def _meaning(token: Token, rules: Rules) -> str | None:
    """Null for what may come and go."""
    if token.sort is Sort.WORD:
        return None if token.value in rules.plain else rules.stem(token.value)
    return None if token.sort is Sort.PAUSE or token.text in _FRIENDLY_SIGNS else f"{token.sort.name} {token.value}"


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


def _is_simple(clause: list[Token], rules: Rules) -> bool:
    sorts = Counter(token.sort for token in clause)
    is_single = sorts[Sort.NUMBER] <= 1 and sorts[Sort.NAME] + sorts[Sort.QUOTED] <= 1
    return is_single and len(clause) <= _SIMPLE_CLAUSE and rules.rigid.isdisjoint(token.value for token in clause)
