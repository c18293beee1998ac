"""How often each person has used each skill, and so its tier."""

from dataclasses import dataclass
from datetime import datetime

from bot.store.tx import Tx

SILVER, GOLD = 10, 30


@dataclass(frozen=True)
class Uses:
    count: int = 0
    promoted_at: datetime | None = None
    """When it last reached a tier."""

    @property
    def is_silver(self) -> bool:
        """Or better."""
        return self.count >= SILVER


async def of(tx: Tx, user: str) -> dict[str, Uses]:
    rows = await tx.all("SELECT * FROM skill_uses WHERE user_id = ? ORDER BY skill", user)
    return {row["skill"]: Uses(row["uses"], row["promoted_at"]) for row in rows}


async def count_one(tx: Tx, user: str, skill: str, now: datetime) -> Uses:
    before = (await of(tx, user)).get(skill, Uses())
    uses = Uses(before.count + 1, now if before.count + 1 in (SILVER, GOLD) else before.promoted_at)
    row = {"user_id": user, "skill": skill, "uses": uses.count, "promoted_at": uses.promoted_at}
    await tx.insert("skill_uses", row, replacing="user_id, skill")
    return uses
