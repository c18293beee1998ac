"""This machine's time zone, as a first guess at the person's."""

from tzlocal import get_localzone_name

from gate import read_zone_name


def local_zone_name() -> str:
    try:
        return read_zone_name(get_localzone_name() or "UTC")
    except (LookupError, ValueError):
        return "UTC"
