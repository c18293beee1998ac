"""Pauses between attempts."""

import random

FIRST_SECONDS = 0.5
LONGEST_SECONDS = 30.0
"""Also how late a nudge can be once an outage has ended."""


class Backoff:
    def __init__(self, first_seconds: float = FIRST_SECONDS) -> None:
        self._first_seconds = self._seconds = first_seconds

    def reset(self) -> None:
        self._seconds = self._first_seconds

    def next_seconds(self, asked_seconds: float | None = None) -> float:
        """Doubles each time, and is never less than the server asked for."""
        seconds = self._seconds * random.uniform(0.8, 1)
        self._seconds = min(self._seconds * 2, LONGEST_SECONDS)
        return max(seconds, asked_seconds or 0)
