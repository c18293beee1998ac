"""Readings of a token quota, and the pressure that they put on the threshold."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import Field

from gate.model.fields import FrozenModel, Moment
from gate.model.tuning import Tuning


class Window(FrozenModel):
    pct: float = Field(ge=0)
    resets: Moment | None = None


class Usage(FrozenModel):
    weekly: Window | None = None
    window_5h: Window | None = None
    stale: bool = False

    @property
    def windows(self) -> list[Window]:
        return [window for window in (self.weekly, self.window_5h) if window]


@dataclass(frozen=True, slots=True)
class Quota:
    """A quota that is in force. Where there is none, the gate is given None instead."""

    usage: Usage | None = None
    read_at: datetime | None = None

    def pressure(self, now: datetime, tuning: Tuning) -> float:
        if self.usage is None or self.read_at is None or self.usage.stale or not self.usage.windows:
            return 1
        if now - self.read_at > tuning.usage_max_age:
            return 1
        running = [window.pct for window in self.usage.windows if window.resets is None or now < window.resets]
        return min(1, max(running, default=0) / 100)

    def is_easier_than(self, earlier: "Quota | None", now: datetime, tuning: Tuning) -> bool:
        """Whether something that the earlier reading held might now go."""
        return earlier is not None and self.pressure(now, tuning) < earlier.pressure(now, tuning)

    def next_reset(self, now: datetime) -> datetime | None:
        windows = self.usage.windows if self.usage else []
        return min((window.resets for window in windows if window.resets and window.resets > now), default=None)
