"""Query parameters of the bot's own API, where a misspelt one is refused."""

from typing import Annotated, TypeVar

from aiohttp import web
from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from bot.problems import describe
from bot.sources.refusal import RefusalError
from gate import FrozenModel

Q = TypeVar("Q", bound=FrozenModel)

LONGEST_WAIT_SECONDS = 300


class Rehearsal(FrozenModel):
    # A flag with no value must not send for real what was meant as a question.
    dry_run: Annotated[bool, BeforeValidator(lambda flag: flag or True)] = Field(
        default=False, description="Only ask what would happen. Nothing is stored or sent."
    )


class Waiting(FrozenModel):
    wait: Annotated[float, Field(ge=0), AfterValidator(lambda seconds: min(seconds, LONGEST_WAIT_SECONDS))] = Field(
        default=0, description=f"Seconds to wait for news. It answers after {LONGEST_WAIT_SECONDS} at the latest."
    )


class Paging(Waiting):
    after: Annotated[int, BeforeValidator(lambda cursor: cursor or 0)] = Field(
        default=0, ge=0, le=2**62, description="The last answer's `cursor`. Without it, events start at the oldest."
    )


def read_query(request: web.Request, model: type[Q]) -> Q:
    try:
        return model.model_validate(dict(request.query))
    except ValidationError as error:
        raise RefusalError(400, "invalid", describe(error, model)) from None
