"""One request to an OpenAI-compatible endpoint. It is imported only when a model is configured."""

from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import httpx
from pydantic import BaseModel, Field, NonNegativeInt, ValidationError

from bot.config.language_model import LanguageModel

# At the temperature of 1 that servers default to, a small model strays from its text almost every time.
_USUAL = {"max_tokens": 500, "temperature": 0.3}
_MOST_REPLY_BYTES = 1024 * 1024


class EndpointError(Exception):
    """Its text is safe to log."""

    def __init__(self, why: str, *, billed: bool = False, retry_after_seconds: int = 0) -> None:
        super().__init__(why)
        self.billed = billed
        self.retry_after_seconds = retry_after_seconds


class _BadRequestError(EndpointError):
    pass


class _Content(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Content
    finish_reason: str | None = None


class TokenUsage(BaseModel):
    prompt_tokens: NonNegativeInt | None = Field(default=None, le=10**9)
    completion_tokens: NonNegativeInt | None = Field(default=None, le=10**9)


class Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: TokenUsage | None = None

    @property
    def written(self) -> str:
        return self.choices[0].message.content or ""

    @property
    def text(self) -> str:
        """Empty if it was cut off. Some servers leave a model's reasoning in front of its answer."""
        return "" if self.choices[0].finish_reason == "length" else self.written.rpartition("</think>")[2].strip()


class Endpoint:
    def __init__(self, settings: LanguageModel) -> None:
        self._settings = settings
        headers = {"Authorization": f"Bearer {settings.api_key.get_secret_value()}"} if settings.api_key else {}
        # The caller's deadline covers all its requests together.
        self._client = httpx.AsyncClient(headers=headers, timeout=None)
        self._takes_schemas = True

    async def close(self) -> None:
        await self._client.aclose()

    async def complete(self, messages: list[dict[str, str]], schema: dict[str, Any] | None = None) -> Completion:
        """Some servers refuse a schema, and others plain JSON mode. All of them take a request with neither."""
        if schema is None:
            return await self._post(messages, {})
        exact = {"temperature": 0}
        if self._takes_schemas:
            wanted = {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}
            with suppress(_BadRequestError):
                return await self._post(messages, exact | {"response_format": wanted})
        completion = await self._post(messages, exact)
        self._takes_schemas = False
        return completion

    async def _post(self, messages: list[dict[str, str]], more: Mapping[str, object]) -> Completion:
        settings = self._settings
        fields: dict[str, Any] = {"model": settings.name, **_USUAL, **more, **settings.options}
        request = {name: value for name, value in fields.items() if value is not None} | {"messages": messages}
        url = f"{settings.base_url.rstrip('/')}/chat/completions"
        try:
            async with self._client.stream("POST", url, json=request) as response:
                return Completion.model_validate_json(await _body(response))
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            # Not the error's text, which holds the URL and so perhaps a secret.
            raise EndpointError(f"it cannot be reached ({type(error).__name__})") from None
        except ValidationError:
            raise EndpointError("its answer is not a chat completion", billed=True) from None


async def _body(response: httpx.Response) -> bytes:
    if response.status_code in (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY):
        raise _BadRequestError(f"it answers {response.status_code}")
    if not response.is_success:
        wait = response.headers.get("Retry-After", "")
        raise EndpointError(
            f"it answers {response.status_code}", retry_after_seconds=int(wait) if wait.isdecimal() else 0
        )
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > _MOST_REPLY_BYTES:
            raise EndpointError("its answer is over 1 MiB", billed=True)
    return bytes(body)
