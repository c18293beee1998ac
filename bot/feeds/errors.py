"""Why a source could not be read. Addresses are secrets, so a library's own message is never passed on."""

import ssl
from enum import StrEnum

from bot.language.files import catalogue


class Trouble(StrEnum):
    UNREACHABLE = "unreachable"
    TIMEOUT = "timeout"
    CERTIFICATE = "certificate"
    NO_TLS = "no_tls"
    CA_FILE = "ca_file"
    PASSWORD = "password"
    NOT_FOUND = "not_found"
    NO_FILE = "no_file"
    NO_FOLDER = "no_folder"
    REFUSED = "refused"
    NOT_A_CALENDAR = "not_a_calendar"
    GARBLED = "garbled"
    TOO_BIG = "too_big"
    TOO_MANY = "too_many"


class FeedError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(catalogue()["feeds.troubles"][trouble])
        self.trouble = trouble

    @property
    def fix(self) -> str:
        return str(catalogue()["feeds.fixes"][self.trouble])


def network_failure(error: BaseException) -> FeedError:
    """Every client wraps the socket's error in its own, so look through the whole chain."""
    cause: BaseException | None = error
    while cause is not None:
        if isinstance(cause, ssl.SSLCertVerificationError):
            return FeedError(Trouble.CERTIFICATE)
        if isinstance(cause, ssl.SSLError):
            return FeedError(Trouble.NO_TLS)
        if isinstance(cause, TimeoutError):
            return FeedError(Trouble.TIMEOUT)
        cause = cause.__cause__ or cause.__context__
    return FeedError(Trouble.UNREACHABLE)
