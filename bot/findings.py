"""What `tactful doctor` reports."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    """The result of one check. `detail` and `fix` are whole sentences, and hold no secret."""

    name: str
    """What was checked, in lower case: "login", "calendar 1 of @ann:example.org"."""
    ok: bool
    detail: str
    fix: str | None = None
    """What to do about it. Given whenever `ok` is false."""
