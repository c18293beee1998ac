"""Asking a JSON service for something that a message can do without."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from bot.feeds import web
from bot.feeds.failure import FeedError, Trouble
from bot.feeds.threads import off_loop

Answer = TypeVar("Answer", bound=BaseModel)

PATIENCE_SECONDS = 5.0


async def ask(base_url: str, path: str, query: Mapping[str, str | float], shape: type[Answer]) -> Answer:
    """Raises `FeedError`."""
    # The address may have been copied from the service's docs, with some of the path already on it.
    url = base_url.rstrip("/").removesuffix(path).removesuffix("/v1") + path
    body = await off_loop(lambda: web.get(url, PATIENCE_SECONDS, params=query), PATIENCE_SECONDS)
    try:
        return shape.model_validate_json(body)
    except ValidationError:
        raise FeedError(Trouble.GARBLED) from None
