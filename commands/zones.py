"""The places that the zone database names."""

import re
from functools import cache
from importlib.resources import files


@cache
def zones() -> dict[tuple[str, ...], str]:
    """Zones by their full names, by their cities, and by the countries that have only one."""
    found = {tuple(re.split("[/_-]", name.lower())): name for name in _tzdata("zones") if "/" in name}
    by_country: dict[str, list[str]] = {}
    for line in _tzdata("zoneinfo/zone.tab"):
        country, _, name, *_ = line.split("\t")
        by_country.setdefault(country, []).append(name)
        if not name.startswith("Antarctica/"):
            found[tuple(re.split("[_-]", name.rpartition("/")[2].lower()))] = name
    for line in _tzdata("zoneinfo/iso3166.tab"):
        country, name = line.split("\t")
        if len(by_country.get(country, ())) == 1:
            found.setdefault(tuple(name.lower().split()), by_country[country][0])
    return found


@cache
def zone_openings() -> frozenset[str]:
    return frozenset(words[0] for words in zones())


def _tzdata(path: str) -> list[str]:
    lines = files("tzdata").joinpath(path).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]
