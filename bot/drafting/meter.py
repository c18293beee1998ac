"""How full the ceilings are. The gate asks at every step, so the sums are kept in memory."""

from collections import defaultdict
from datetime import UTC, datetime

from bot.config.language_model import Ceilings
from bot.core.people import Person
from bot.store import model_calls
from bot.store.model_calls import REFLECTION, Call
from bot.store.tx import Tx


class Meter:
    def __init__(self, ceilings: Ceilings) -> None:
        self._ceilings = ceilings
        self._by_person: dict[tuple[datetime, str], float] = defaultdict(float)
        self._by_purpose: dict[datetime, dict[str, float]] = defaultdict(lambda: defaultdict(float))

    async def restore(self, tx: Tx, now: datetime) -> None:
        for total in await model_calls.totals(tx, _month(now)):
            self._by_person[_month(now), total.user_id] += total.dollars
        for total in await model_calls.totals(tx, _day(now)):
            self._by_purpose[_day(now)][total.purpose] += total.dollars

    def count(self, call: Call) -> None:
        self._by_person[_month(call.called_at), call.user_id] += call.dollars
        self._by_purpose[_day(call.called_at)][call.purpose] += call.dollars

    def share(self, user: str, now: datetime, purpose: str | None = None) -> float:
        """Of the fullest ceiling. That of reflection binds only reflection."""
        ceilings, today = self._ceilings, self._by_purpose[_day(now)]
        shares = (
            self._this_month(user, now) / ceilings.person_month,
            sum(today.values()) / ceilings.total_day,
            today[REFLECTION] / ceilings.reflection_day if purpose == REFLECTION else 0,
        )
        return min(1, max(shares))

    async def record(self, person: Person, calls: list[Call]) -> None:
        """Stores calls that have been counted."""
        await model_calls.add(person.tx, calls)
        if calls:
            person.log(
                "cost_per_user",
                purpose=calls[0].purpose,
                tokens=sum(call.tokens for call in calls),
                dollars=round(sum(call.dollars for call in calls), 6),
                month_dollars=round(self._this_month(person.id, person.now), 6),
            )

    def _this_month(self, user: str, now: datetime) -> float:
        return self._by_person.get((_month(now), user), 0)


def _day(now: datetime) -> datetime:
    return now.astimezone(UTC).replace(hour=0, minute=0, second=0, microsecond=0)


def _month(now: datetime) -> datetime:
    return _day(now).replace(day=1)
