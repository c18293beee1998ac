"""Whether the person is around. Only someone who usually responds can be missed."""

from dataclasses import dataclass, replace
from datetime import datetime

from gate.model.tuning import Tuning


@dataclass(frozen=True, slots=True)
class Ring:
    """A nudge that is too recent to have been ignored."""

    at: datetime
    ids: tuple[str, ...]
    noticed: bool = False


@dataclass(frozen=True, slots=True)
class Presence:
    last_sign_at: datetime | None = None
    rings: tuple[Ring, ...] = ()
    noticed: tuple[bool, ...] = ()
    """For each recent nudge up to the last sign, whether it was answered or read."""
    unseen: int = 0
    """Nudges ignored since the last sign."""
    strikes: int = 0
    """Those of them that count toward the next cooldown."""
    cooldown_until: datetime | None = None

    def rang(self, ids: tuple[str, ...], now: datetime) -> "Presence":
        return replace(self, rings=(*self.rings, Ring(now, ids)))

    def seen(self, now: datetime, tuning: Tuning, *, read: bool = False, answered: str | None = None) -> "Presence":
        rings = tuple(
            replace(ring, noticed=True) if (read or answered in ring.ids) and not ring.noticed else ring
            for ring in self.rings
        )
        noticed = (*self.noticed, *[read] * self.unseen)[-tuning.attentive_nudges :]
        return Presence(last_sign_at=now, rings=rings, noticed=noticed)

    def aged(self, now: datetime, tuning: Tuning) -> "Presence":
        presence = self
        while presence.rings and presence.rings[0].at + tuning.ignored_after <= now:
            presence = presence._without_oldest_ring(tuning)
        return presence

    def is_away(self, now: datetime, tuning: Tuning) -> bool:
        long_gone = self.last_sign_at is not None and now - self.last_sign_at >= tuning.away_after
        return long_gone and self.unseen >= tuning.ignored_run and self._is_attentive(tuning)

    def _is_attentive(self, tuning: Tuning) -> bool:
        # However long this absence lasts, it counts as only the nudges that began it.
        return sum(self.noticed) > tuning.attentive_share * (len(self.noticed) + tuning.ignored_run)

    def _without_oldest_ring(self, tuning: Tuning) -> "Presence":
        ring, later = self.rings[0], replace(self, rings=self.rings[1:])
        if self.last_sign_at is not None and self.last_sign_at >= ring.at:
            return replace(later, noticed=(*self.noticed, ring.noticed)[-tuning.attentive_nudges :])
        later = replace(later, unseen=self.unseen + 1)
        if self.cooldown_until is not None and ring.at < self.cooldown_until:
            return later
        if self.strikes + 1 >= tuning.ignored_run and self._is_attentive(tuning):
            return replace(later, strikes=0, cooldown_until=ring.at + tuning.ignored_after + tuning.cooldown)
        return replace(later, strikes=self.strikes + 1)
