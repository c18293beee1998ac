"""Getting a device and a token, and saying what to do when that fails."""

import secrets
from dataclasses import asdict, dataclass, field, replace

from bot.config.models import MatrixAccount
from bot.matrix.account_state import AccountState
from bot.matrix.server import Server, ServerError

_FRESH_LOGIN = (
    "Set matrix.password instead, or set matrix.access_token to a token from a login that no client has used."
)


class LoginError(Exception):
    """The bot cannot log in until someone does what `fix` says."""

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(f"{cause} {fix}")
        self.cause = cause
        self.fix = fix


@dataclass(frozen=True)
class Device:
    id: str
    access_token: str | None = field(default=None, repr=False)
    """None before the first login, after a revocation, and whenever the token comes from the config."""


async def stored_device(account_state: AccountState) -> Device | None:
    stored = await account_state.get("device")
    return Device(**stored) if stored else None


async def log_in(server: Server, account: MatrixAccount, account_state: AccountState) -> str:
    """Give `server` a token, and return the device's ID. A stored token is not checked here."""
    if account.password is None:
        return await use_token(server, account)
    device = await stored_device(account_state)
    if device is None:
        # Named and stored first, so that a crash in the middle of logging in leaves no stray device.
        device = Device(f"TACTFUL{secrets.token_hex(4).upper()}")
        await account_state.put("device", asdict(device))
    if device.access_token is None:
        device = replace(device, access_token=await use_password(server, account, device.id))
        await account_state.put("device", asdict(device))
    server.access_token = device.access_token
    return device.id


async def forget_token(account_state: AccountState) -> None:
    """The next login keeps the device, and so its keys and its transaction IDs."""
    if device := await stored_device(account_state):
        await account_state.put("device", asdict(Device(device.id)))


async def retire_device(server: Server, account_state: AccountState) -> None:
    """Forgotten first: once logged out, the ID would look free again, and clients would reject its new keys."""
    await account_state.put("device", None)
    await server.call("POST", "/logout", {})


async def use_password(server: Server, account: MatrixAccount, device_id: str) -> str:
    assert account.password is not None
    server.access_token = None
    request = {
        "type": "m.login.password",
        "identifier": {"type": "m.id.user", "user": account.user},
        "password": account.password.get_secret_value(),
        "device_id": device_id,
        "initial_device_display_name": "Tactful",
    }
    try:
        session = await server.call("POST", "/login", request)
    except ServerError as error:
        if error.code == "M_FORBIDDEN":
            cause = f"The homeserver refused the password of {account.user}."
            raise LoginError(cause, "Correct matrix.user or matrix.password.") from None
        if error.refused:
            cause = f"The homeserver refused a password login for {account.user} ({error})."
            raise LoginError(cause, "Check that the account is active, or set matrix.access_token instead.") from None
        raise
    server.access_token = str(session["access_token"])
    if session["user_id"] != account.user:
        await server.call("POST", "/logout", {})
        raise LoginError(f"The homeserver knows this account as {session['user_id']}.", "Set matrix.user to that.")
    return server.access_token


async def use_token(server: Server, account: MatrixAccount) -> str:
    assert account.access_token is not None
    server.access_token = account.access_token.get_secret_value()
    try:
        owner = await server.call("GET", "/account/whoami")
    except ServerError as error:
        if error.logged_out:
            raise LoginError("The access token is wrong, expired or revoked.", _FRESH_LOGIN) from None
        raise
    if owner["user_id"] != account.user:
        cause = f"The access token belongs to {owner['user_id']}, not to {account.user}."
        raise LoginError(cause, "Correct matrix.user or matrix.access_token.")
    if not owner.get("device_id"):
        raise LoginError("The access token has no device, which encryption needs.", _FRESH_LOGIN)
    return str(owner["device_id"])


def keys_are_elsewhere(device_id: str) -> LoginError:
    cause = (
        f"The access token's device, {device_id}, has encryption keys that the bot does not hold: "
        "another client made them, or they were lost with the data folder."
    )
    return LoginError(cause, _FRESH_LOGIN)


def explain(error: ServerError, server: Server) -> LoginError:
    """A failed call, for whoever runs the bot."""
    if error.retry_after_seconds:
        return LoginError("The homeserver is limiting requests.", f"Allow it {error.retry_after_seconds:.0f} s.")
    if error.code:
        return LoginError(f"The homeserver answered {error}.", "Check the account, and the homeserver's own log.")
    return LoginError(
        f"The homeserver at {server.url} is not answering: {error}.",
        "Check that it is running, and that matrix.homeserver is the address of its client API.",
    )
