"""Forecasts from Open-Meteo."""

from dataclasses import dataclass
from datetime import date

from pydantic import BaseModel

from bot.config.feeds import Place, Weather
from bot.feeds.web import ask

# The first WMO code of each kind of sky.
_SKIES = {
    0: "clear",
    2: "cloudy",
    45: "fog",
    51: "drizzle",
    61: "rain",
    71: "snow",
    80: "showers",
    85: "snow",
    95: "storm",
}
_FREEZING = {56, 57, 66, 67}


@dataclass(frozen=True)
class Forecast:
    sky: str
    low: int
    high: int
    rain_percent: int


class _Daily(BaseModel):
    time: list[date]
    weather_code: list[int | None]
    temperature_2m_min: list[float | None]
    temperature_2m_max: list[float | None]
    precipitation_probability_max: list[float | None]


class _Forecasts(BaseModel):
    daily: _Daily


class _Found(BaseModel):
    latitude: float
    longitude: float


class _Places(BaseModel):
    results: list[_Found] = []


async def forecast(service: Weather, place: Place, zone_name: str) -> dict[date, Forecast]:
    """For today and the next two days, leaving out a day with a figure missing. Raises `FeedError`."""
    query: dict[str, str | float] = {
        # About a kilometre: finer than the forecast's grid, and coarser than an address.
        "latitude": round(place.latitude, 2),
        "longitude": round(place.longitude, 2),
        "timezone": zone_name,
        "forecast_days": 3,
        "temperature_unit": service.unit,
        "daily": ",".join(list(_Daily.model_fields)[1:]),
    }
    daily = (await ask(service.base_url, "/v1/forecast", query, _Forecasts)).daily
    return {
        day: Forecast(_sky(code), round(low), round(high), round(rain or 0))
        for day, code, low, high, rain in zip(*vars(daily).values(), strict=False)
        if None not in (code, low, high)
    }


async def locate(service: Weather, name: str, language: str) -> Place | None:
    if service.geocoding_url is None:
        return None
    found = await ask(service.geocoding_url, "/v1/search", {"name": name, "count": 1, "language": language}, _Places)
    return Place(**vars(found.results[0])) if found.results else None


def _sky(code: int) -> str:
    return "ice" if code in _FREEZING else _SKIES[max(first for first in _SKIES if first <= max(0, code))]
