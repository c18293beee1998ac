"""An agent's action in words: what it is, what it risks, and what became of it."""

from bot.language.fit import one_line, shortened
from bot.language.translator import Translator
from bot.store.actions import Permission
from bot.store.decisions import Entry
from gate import ACTION_CHARACTERS, LADDERS, Item, Risk, Status, Tier, Tolerance

_CONTEXT_BYTES = 1800
_ANSWERED = (Status.APPROVED, Status.REJECTED, Status.EXPIRED)


def names(item: Item) -> dict[str, str]:
    assert item.candidate.action
    return {"source": item.source, "summary": one_line(item.candidate.action.summary)}


def action(words: Translator, entry: Entry, *, number: int | None = None, in_digest: bool = False) -> str:
    """`number` is its place in a message that shows several."""
    item, candidate = entry.item, entry.item.candidate
    assert candidate.action
    assert item.tier is not None
    # Each of the source's texts stays on one line, so that none can pass for a line of the bot's.
    summary = one_line(candidate.action.summary, ACTION_CHARACTERS)
    values = {"source": item.source, "summary": summary, "result": one_line(entry.new_text or "", 1000)}
    if entry.status in (Status.DONE, Status.FAILED):
        review = item.tier is Tier.REVIEW and not in_digest
        return "\n".join([words(f"actions.{entry.status}", **values), *([words("actions.review")] if review else [])])
    if entry.status in _ANSWERED:
        return words(f"actions.was_{entry.status}", **values, at=entry.status_at)
    context = "" if candidate.text == candidate.action.summary else " ".join(candidate.text.split())
    lines = [words(f"actions.tier_{item.tier}", **values), shortened(words, context, _CONTEXT_BYTES)]
    if in_digest:
        return " ".join(filter(None, (lines[0], one_line(context), candidate.link)))
    if item.tier <= Tier.APPROVE:
        lines += [f"• {one_line(step, ACTION_CHARACTERS)}" for step in candidate.action.plan]
    lines.append(candidate.link or "")
    if item.tier is Tier.APPROVE and candidate.risk:
        lines.append(words("actions.risk", risks=words.listing(_risks(words, candidate.risk))))
        how = "actions.how_numbered" if number else "actions.how"
        lines.append(words(how, n=number, at=item.deadline or candidate.due_at or words.now))
    return "\n".join(filter(None, lines))


def ceiling(words: Translator, tolerated: Tolerance, field: str) -> str:
    if field != "spending":
        return words(f"actions.tolerated_{field}_{getattr(tolerated, field)}")
    each, daily = min(tolerated.financial_cents, tolerated.daily_cents), tolerated.daily_cents
    key = "actions.tolerated_spending" if each else "actions.tolerated_no_spending"
    return words(key, each=_money(each), daily=_money(daily))


def tolerance(words: Translator, tolerated: Tolerance) -> str:
    return " ".join(ceiling(words, tolerated, field) for field in ("spending", "privacy", "accuracy", "compute"))


def permission(words: Translator, granted: Permission) -> str:
    cents = granted.risk.financial_cents
    key = "actions.permission_up_to" if cents else "actions.permission"
    return words(key, source=granted.source, summary=granted.summary, amount=_money(cents))


def _risks(words: Translator, risk: Risk) -> list[str]:
    money = [words("actions.risk_money", amount=_money(risk.financial_cents))] if risk.financial_cents else []
    keys = [f"actions.risk_{field}_{getattr(risk, field)}" for field in LADDERS]
    return money + [words(key) for key in keys if words.has(key)]


def _money(cents: int) -> str:
    return f"${cents // 100:,}.{cents % 100:02}".removesuffix(".00")
