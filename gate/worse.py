"""Whether a new report of a matter tells of something worse than the one that the person was shown."""

import re
from typing import NamedTuple

from gate.rulebook.subjects import DEGREES, GRAVE, RUNNING_LOW, TIME_UNIT, Forms, terms

# A figure that stands by itself, and what follows it. One in a name, an address, a date or a time of day is none.
_FIGURE = re.compile(r"(?<![\w.,:/#-])(?!0\d)(-?\d{1,12}(?:[.,]\d{1,2})?)(?![\d/-]|[.,:]\d) ?(%|°|[^\W\d_]*)")
_MINUS = str.maketrans("−,", "-.")
# The least that a temperature, a percentage or a figure with no unit must move.
_STEP = 5


class _Figure(NamedTuple):
    value: float
    unit: str


def is_worse(told: str, new: str, forms: Forms) -> bool:
    """It has a grave word where there was none, or one of its figures has gone a long way in the wrong direction."""
    if _is_grave(new, forms) and not _is_grave(told, forms):
        return True
    old_figures, new_figures = _figures(told), _figures(new)
    return any(
        _has_worsened(old, figure, forms, less_is_worse=RUNNING_LOW in terms(new, forms))
        for old, figure in zip(old_figures, new_figures, strict=False)
        if old.unit == figure.unit or not forms(old.unit).isdisjoint(forms(figure.unit) - {TIME_UNIT})
    )


def _is_grave(text: str, forms: Forms) -> bool:
    return GRAVE in terms(text, forms)


def is_a_reading(text: str, forms: Forms) -> bool:
    """It tells how full or how warm something is. Another like it is the same state, and no new event."""
    has_a_gauge = any(one.unit == "%" or DEGREES in forms(one.unit) for one in _figures(text))
    return has_a_gauge and not _is_grave(text, forms)


def _figures(text: str) -> list[_Figure]:
    return [_Figure(float(value.translate(_MINUS)), unit) for value, unit in _FIGURE.findall(text.replace("−", "-"))]


def _has_worsened(old: _Figure, new: _Figure, forms: Forms, *, less_is_worse: bool) -> bool:
    if DEGREES in forms(new.unit):
        return (old.value - new.value if less_is_worse else new.value - old.value) >= _STEP
    if new.unit in ("%", "") and abs(new.value - old.value) < _STEP and new.value not in (0, 100):
        return False
    if less_is_worse:
        return 0 <= new.value <= old.value / 2 and new.value < old.value
    if new.value <= old.value or TIME_UNIT in forms(new.unit):
        return False  # That it has lasted longer is no news.
    has_half_the_room = new.unit == "%" and old.value < 100 and 100 - new.value <= (100 - old.value) / 2
    return has_half_the_room or new.value >= 2 * old.value >= 0
