"""Weather and travel times. A workflow asks what is known; what is not is fetched, and the workflow runs again."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from bot.config.feeds import Place, Services
from bot.feeds import routes, weather
from bot.feeds.errors import FeedError
from bot.feeds.weather import Forecast
from gate import DEFAULT_LANGUAGE

log = logging.getLogger(__name__)

WAIT_SECONDS = 6.0
# The public servers allow 600 forecasts a minute, and one route a second.
SPACING_SECONDS = {"weather": 0.1, "routing": 1.0}
_FORECAST_KEEPS, _ROUTE_KEEPS, _FAILURE_KEEPS = timedelta(hours=1), timedelta(days=7), timedelta(minutes=10)
_MOST_KEPT = 50_000


class Sky(NamedTuple):
    where: Place | str
    zone_name: str
    language: str


class Way(NamedTuple):
    start: Place
    end: Place


Question = Sky | Way


@dataclass
class Lookups:
    """One run's view."""

    services: Services = field(default_factory=Services)
    known: Mapping[Question, tuple[datetime, Any]] = field(default_factory=dict)
    now: datetime | None = None
    missing: set[Question] = field(default_factory=set)

    def forecast(
        self, where: Place | str | None, day: date, zone_name: str, language: str = DEFAULT_LANGUAGE
    ) -> Forecast | None:
        if not where or self.services.weather is None:
            return None
        days: dict[date, Forecast] = self._answer(Sky(where, zone_name, language)) or {}
        return days.get(day)

    def travel_time(self, start: Place | None, end: Place | None) -> timedelta | None:
        if start is None or end is None or self.services.routing is None:
            return None
        minutes = self._answer(Way(start, end))
        return timedelta(minutes=minutes) if minutes else None

    def _answer(self, question: Question) -> Any:
        keeps_until, answer = self.known.get(question, (None, None))
        if keeps_until and self.now and self.now < keeps_until:
            return answer
        self.missing.add(question)
        return None


class Outside:
    """Asks the services, no faster than they allow, and remembers their answers and their failures."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._known: dict[Question, tuple[datetime, Any]] = {}
        self._asking: dict[Question, asyncio.Task[None]] = {}
        self._next_turn = dict.fromkeys(SPACING_SECONDS, 0.0)

    def view(self, now: datetime) -> Lookups:
        return Lookups(self._services, self._known, now)

    async def fetch(self, questions: set[Question], now: datetime) -> None:
        """Within `WAIT_SECONDS`, each question has an answer or is known to have none."""
        for question in questions - set(self._asking):
            self._asking[question] = asyncio.create_task(self._learn(question, now))
        await asyncio.gather(*(self._asking[question] for question in questions))

    async def _learn(self, question: Question, now: datetime) -> None:
        answer, service = None, "weather" if isinstance(question, Sky) else "routing"
        clock = asyncio.get_running_loop().time()
        wait_seconds = max(0, self._next_turn[service] - clock)
        try:
            if wait_seconds < WAIT_SECONDS:
                self._next_turn[service] = clock + wait_seconds + SPACING_SECONDS[service]
                with suppress(TimeoutError):
                    async with asyncio.timeout(WAIT_SECONDS):
                        await asyncio.sleep(wait_seconds)
                        answer = await self._ask(question)
        except FeedError as error:
            log.warning("The %s service gave no answer: %s", service, error)
        finally:
            del self._asking[question]
        if len(self._known) >= _MOST_KEPT:
            self._known.clear()
        keeps = _FORECAST_KEEPS if isinstance(question, Sky) else _ROUTE_KEEPS
        self._known[question] = (now + (keeps if answer else _FAILURE_KEEPS), answer)

    async def _ask(self, question: Question) -> Any:
        if isinstance(question, Way):
            return self._services.routing and await routes.travel_minutes(self._services.routing, *question)
        service, where = self._services.weather, question.where
        place = service and await weather.locate(service, where, question.language) if isinstance(where, str) else where
        return service and place and await weather.forecast(service, place, question.zone_name)
