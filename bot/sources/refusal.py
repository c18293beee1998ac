"""Turning a request down."""


class RefusalError(Exception):
    """A request that cannot be taken. `code` is public and stable; the message names the cause and the fix."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
