"""Checks for `tactful init` and `tactful doctor`. They never sync, and leave the bot's device and keys as they are."""

import contextlib
import secrets
from collections.abc import AsyncIterator, Collection
from pathlib import Path
from typing import Any

import httpx

from bot.base.errors import Finding
from bot.base.transport import KeyValueStore
from bot.config.models import MatrixAccount
from bot.matrix.account_state import AccountState
from bot.matrix.crypto.device_keys import store_file
from bot.matrix.crypto.signing import FOREIGN_IDENTITY, REPLACE_IDENTITY, Published, is_foreign
from bot.matrix.invitations import invitation_record
from bot.matrix.login import LoginError, explain, keys_are_elsewhere, stored_device, use_password, use_token
from bot.matrix.rooms import Rooms
from bot.matrix.server import Server, ServerError, path

__all__ = ["LoginError", "inspect", "try_login"]

TIMEOUT_SECONDS = 10


async def try_login(account: MatrixAccount) -> None:
    """Raises `LoginError` unless a bot with an empty data folder could log in and encrypt."""
    async with _logged_in(account, None) as (server, device_id):
        if device_id and device_id in (await Published.fetch(server, account.user)).devices:
            raise keys_are_elsewhere(device_id)


async def inspect(
    account: MatrixAccount, people: Collection[str], vault: KeyValueStore, keys_dir: Path
) -> list[Finding]:
    """What is merely still to happen at the first start counts as ok."""
    account_state = AccountState(vault, account.user)
    try:
        async with _logged_in(account, account_state) as (server, device_id):
            published = await Published.fetch(server, account.user)
            rooms = await _rooms(server, account.user, people)
            return [
                Finding("login", True, f"Logged in to {server.url} as {account.user}."),
                await _device_keys(account, account_state, keys_dir, published, device_id),
                await _cross_signing(account_state, published, device_id),
                *[await _room(server, account_state, rooms, person) for person in people],
            ]
    except LoginError as error:
        return [Finding("login", False, error.cause, error.fix)]


@contextlib.asynccontextmanager
async def _logged_in(
    account: MatrixAccount, account_state: AccountState | None
) -> AsyncIterator[tuple[Server, str | None]]:
    """With the bot's device, if it has one. Failing that, a device is borrowed and then removed."""
    async with contextlib.aclosing(Server(account.homeserver)) as server:
        try:
            if account.password is None:
                yield server, await use_token(server, account)
            elif account_state and (device_id := await _resume(server, account_state)):
                yield server, device_id
            else:
                await use_password(server, account, f"CHECK{secrets.token_hex(4).upper()}")
                try:
                    yield server, None
                finally:
                    await server.call("POST", "/logout", {})
        except ServerError as error:
            raise explain(error, server) from None


async def _resume(server: Server, account_state: AccountState) -> str | None:
    device = await stored_device(account_state)
    if device is None or device.access_token is None:
        return None
    server.access_token = device.access_token
    try:
        await server.call("GET", "/account/whoami")
    except ServerError as error:
        if error.logged_out:
            return None
        raise
    return device.id


async def _device_keys(
    account: MatrixAccount, account_state: AccountState, keys_dir: Path, published: Published, device_id: str | None
) -> Finding:
    name = "device keys"
    if device_id is None or device_id not in published.devices:
        return Finding(name, True, "None are published yet. The bot does that when it starts.")
    file = await store_file(keys_dir, account_state, device_id)
    fingerprint = published.devices[device_id]["keys"].get(f"ed25519:{device_id}")
    if not file.exists() or fingerprint != await account_state.get("fingerprint"):
        if account.password is None:
            error = keys_are_elsewhere(device_id)
            return Finding(name, False, error.cause, error.fix)
        detail = f"The keys of device {device_id} are not in {keys_dir}."
        return Finding(name, False, detail, "Restore that folder, or restart the bot and it makes a new device.")
    if file.stat().st_mode & 0o077:
        return Finding(name, False, f"Other users can read {file}.", f"Run: chmod 600 {file}")
    return Finding(name, True, f"Device {device_id} has its keys; its fingerprint is {fingerprint}.")


async def _cross_signing(account_state: AccountState, published: Published, device_id: str | None) -> Finding:
    name = "cross-signing"
    if device_id and published.signs(device_id):
        return Finding(name, True, "The bot's device is signed by its account.")
    if await is_foreign(published, account_state):
        return Finding(name, False, FOREIGN_IDENTITY, REPLACE_IDENTITY)
    if device_id in published.devices:
        return Finding(name, False, "The bot's device is not signed.", "Restart the bot; its log says if that fails.")
    return Finding(name, True, "Nothing is signed yet. The bot does that when it starts.")


async def _rooms(server: Server, bot: str, people: Collection[str]) -> Rooms:
    rooms = Rooms(bot, people)
    for room_id in (await server.call("GET", "/joined_rooms"))["joined_rooms"]:
        state = await server.call("GET", path("rooms", room_id, "state"))
        rooms.apply({"join": {room_id: {"state": {"events": state}}}})
    return rooms


async def _room(server: Server, account_state: AccountState, rooms: Rooms, person: str) -> Finding:
    name = f"room of {person}"
    room = rooms.direct(person)
    if room and room.encrypted and not (await Published.fetch(server, person)).devices:
        fix = "Have them log in with a client that supports encryption, or invite the bot to an unencrypted room."
        return Finding(name, False, f"{room.id} is encrypted, but they have no device that can decrypt.", fix)
    if room:
        return Finding(name, True, f"{room.id}, {'encrypted' if room.encrypted else 'not encrypted'}.")
    if any(room.memberships.get(person) == "invite" and room.is_private_to(person) for room in rooms.of(person)):
        fix = "Have them accept it. If they see none, check the spelling of their Matrix ID."
        return Finding(name, False, "They have not accepted the bot's invitation.", fix)
    if await account_state.get(invitation_record(person)) is None:
        return Finding(name, True, "There is none yet. The bot invites them when it starts.")
    return Finding(name, False, "They have no direct room with the bot.", "Have them start a direct chat with it.")


async def client_api(url: str) -> str:
    """`url` itself unless it points elsewhere, so that trying to log in there says what is wrong with it."""
    async with httpx.AsyncClient(timeout=TIMEOUT_SECONDS, follow_redirects=True, trust_env=False) as http:
        match await _get(http, f"{url}/_matrix/client/versions"):
            case {"versions": _}:
                return url
        match await _get(http, f"{url}/.well-known/matrix/client"):
            # The password goes there next, so never from HTTPS to plain HTTP.
            case {"m.homeserver": {"base_url": str(found)}} if found.startswith(("https:", url.partition("//")[0])):
                return found.rstrip("/")
    return url


async def _get(http: httpx.AsyncClient, url: str) -> Any:
    try:
        return (await http.get(url)).json()
    except (httpx.HTTPError, httpx.InvalidURL, ValueError):
        return None
