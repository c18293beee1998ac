"""Travel times from OSRM. It knows no traffic, so they are usual times."""

import math
from typing import Literal

from pydantic import BaseModel, Field

from bot.config.feeds import Place, Routing
from bot.feeds.web import ask


class _Route(BaseModel):
    duration: float = Field(ge=0, lt=10**7)


class _Routes(BaseModel):
    code: Literal["Ok"]
    routes: list[_Route] = Field(min_length=1)


async def travel_minutes(service: Routing, start: Place, end: Place) -> int:
    """Rounded up to five, since it is never more exact than that. Raises `FeedError`."""
    path = f"/route/v1/driving/{start.longitude},{start.latitude};{end.longitude},{end.latitude}"
    answer = await ask(service.base_url, path, {"overview": "false"}, _Routes)
    return 5 * max(1, math.ceil(answer.routes[0].duration / 300))
