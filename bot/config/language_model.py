"""The config of the optional language model."""

from datetime import timedelta
from typing import Annotated

from pydantic import AfterValidator, Field, JsonValue

from bot.config.fields import HttpUrl, Token
from gate import FrozenModel, Name, NotNegative, Period, Positive, Share

LONGEST_TIMEOUT = timedelta(seconds=60)


def _never_late(timeout: timedelta) -> timedelta:
    if timeout > LONGEST_TIMEOUT:
        raise ValueError(f"must be at most {LONGEST_TIMEOUT.seconds}s, since a nudge waits for it")
    return timeout


class Prices(FrozenModel):
    """Dollars for a million tokens. The defaults are high, so that the ceilings hold for whoever sets none."""

    input: NotNegative = 3
    output: NotNegative = 15


class Ceilings(FrozenModel):
    """In dollars. Days and months are those of UTC."""

    person_month: Positive = 3
    reflection_day: Positive = 1.5
    total_day: Positive = 20


class LanguageModel(FrozenModel):
    base_url: HttpUrl
    name: Name
    api_key: Token | None = None
    timeout: Annotated[Period, AfterValidator(_never_late)] = timedelta(seconds=8)
    """For all the passes of a message together, and for a reading."""
    prices: Prices = Field(default_factory=Prices)
    ceilings: Ceilings = Field(default_factory=Ceilings)
    max_pressure: Share = 0.8
    """From this quota pressure on, what is left is not spent on wording."""
    reflection: bool = True
    """Whether reflection may show it remembered facts."""
    reading: bool = False
    """Whether it is shown the messages that the grammar misses, and may guess what they mean."""
    options: dict[str, JsonValue] = Field(default_factory=dict)
    """Laid over each request. A None takes a field out."""
