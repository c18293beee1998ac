"""Pauses between attempts."""

import random


class Backoff:
    """`jitter` is the share by which a pause may be shorter, so that many clients do not come back together."""

    def __init__(self, first_seconds: float = 0.5, longest_seconds: float = 30, jitter: float = 0.2) -> None:
        self._first_seconds, self._longest_seconds, self._jitter = first_seconds, longest_seconds, jitter
        self._last_seconds = 0.0

    @property
    def has_failed(self) -> bool:
        return self._last_seconds > 0

    def reset(self) -> None:
        self._last_seconds = 0

    def next_seconds(self, asked_seconds: float | None = None) -> float:
        """Doubles each time, unless the server has said how long to wait."""
        self._last_seconds = min(self._last_seconds * 2, self._longest_seconds) or self._first_seconds
        return asked_seconds or self._last_seconds * random.uniform(1 - self._jitter, 1)
