"""Labels made from what others wrote, which may be of any length and number."""

from collections.abc import Mapping
from itertools import islice

from gate import MOST_LABELS

NAME_CHARACTERS = 255


def fitted(labels: Mapping[str, str]) -> dict[str, str]:
    """What is too long is cut. What is empty, or past the limit, is left out."""
    cut = ((name.strip()[:NAME_CHARACTERS], value.strip()[:NAME_CHARACTERS]) for name, value in labels.items())
    return dict(islice(((name.strip(), value.strip()) for name, value in cut if name and value), MOST_LABELS))


def with_text_labels(candidate: object) -> object:
    """To a program that writes a candidate, a port is a number."""
    if not (isinstance(candidate, dict) and isinstance(labels := candidate.get("labels"), dict)):
        return candidate
    as_text = {name: str(value) if type(value) in (int, float) else value for name, value in labels.items()}
    return candidate | {"labels": as_text}
