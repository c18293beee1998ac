"""A throwaway Synapse on loopback, in its own process."""

import asyncio
import base64
import hmac
import json
import secrets
import socket
import subprocess
import sys
from pathlib import Path
from typing import Any, Self

import httpx

from bot.base.errors import UserError

START_TIMEOUT_SECONDS = 120
STOP_TIMEOUT_SECONDS = 10

_NO_LIMIT = {"per_second": 10_000, "burst_count": 10_000}
_RAISED_RATE_LIMITS = {
    "rc_message": _NO_LIMIT,
    "rc_room_creation": _NO_LIMIT,
    "rc_key_requests": _NO_LIMIT,
    "rc_login": dict.fromkeys(["address", "account", "failed_attempts"], _NO_LIMIT),
    "rc_joins": dict.fromkeys(["local", "remote"], _NO_LIMIT),
    "rc_joins_per_room": _NO_LIMIT,
    "rc_invites": dict.fromkeys(["per_room", "per_user", "per_issuer"], _NO_LIMIT),
}


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Homeserver:
    """Keeps everything in `folder` and contacts nothing. It is tied to no event loop, and keeps its port."""

    server_name = "localhost"

    def __init__(self, folder: Path, *, default_rate_limits: bool = False) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._folder = folder.resolve()
        self._log = self._folder / "synapse.log"
        self._config = self._folder / "homeserver.yaml"
        self._registration_secret = secrets.token_hex()
        self._process: subprocess.Popen[bytes] | None = None
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._config.write_text(json.dumps(self._settings() | ({} if default_rate_limits else _RAISED_RATE_LIMITS)))

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()

    async def start(self) -> None:
        """Returns once it answers."""
        self._process = process = self._spawn()
        try:
            await self._wait_until_up(process)
        except BaseException:
            await self.stop()
            raise

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process is None:
            return
        process.terminate()
        try:
            await asyncio.to_thread(process.wait, STOP_TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired:
            pass
        finally:
            # Also when cancelled. It does nothing to a process that has ended.
            process.kill()
            process.wait()

    async def register(self, localpart: str, password: str) -> str:
        """Make an account, with no device yet, and return its Matrix ID."""
        async with self._http() as http:
            nonce = (await http.get("/_synapse/admin/v1/register")).raise_for_status().json()["nonce"]
            signed = "\0".join([nonce, localpart, password, "notadmin"])
            mac = hmac.new(self._registration_secret.encode(), signed.encode(), "sha1").hexdigest()
            request = {"nonce": nonce, "username": localpart, "password": password, "mac": mac}
            account = (await http.post("/_synapse/admin/v1/register", json=request)).raise_for_status().json()
            # Registering this way always logs in, and that device would never have keys.
            await http.post("/_matrix/client/v3/logout", headers={"Authorization": f"Bearer {account['access_token']}"})
        return str(account["user_id"])

    def _http(self) -> httpx.AsyncClient:
        # Plain HTTP on loopback needs no proxy, and no certificates, which are slow to load.
        return httpx.AsyncClient(base_url=self.url, timeout=30, trust_env=False, verify=False)

    def _spawn(self) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-m", "synapse.app.homeserver", "--config-path", str(self._config)]
        with self._log.open("ab") as log:
            return subprocess.Popen(command, cwd=self._folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log)

    async def _wait_until_up(self, process: subprocess.Popen[bytes]) -> None:
        clock = asyncio.get_running_loop().time
        deadline = clock() + START_TIMEOUT_SECONDS
        async with self._http() as http:
            while process.poll() is None and clock() < deadline:
                try:
                    await http.get("/health")
                except httpx.TransportError:
                    await asyncio.sleep(0.05)
                else:
                    return
        raise UserError(f"Synapse did not start:\n{self._log.read_text(errors='replace')[-2000:]}")

    def _settings(self) -> dict[str, Any]:
        log_config = self._folder / "logging.yaml"
        handlers = {"stderr": {"class": "logging.StreamHandler"}}
        root = {"level": "WARNING", "handlers": ["stderr"]}
        log_config.write_text(json.dumps({"version": 1, "handlers": handlers, "root": root}))
        listener = {"port": self.port, "bind_addresses": ["127.0.0.1"], "type": "http"}
        return {
            "server_name": self.server_name,
            "public_baseurl": self.url,
            "listeners": [listener | {"resources": [{"names": ["client"]}]}],
            "database": {"name": "sqlite3", "args": {"database": str(self._folder / "synapse.db")}},
            "media_store_path": str(self._folder / "media"),
            "log_config": str(log_config),
            "signing_key": f"ed25519 demo {base64.b64encode(secrets.token_bytes(32)).decode().rstrip('=')}",
            "macaroon_secret_key": secrets.token_hex(),
            "registration_shared_secret": self._registration_secret,
            "federation_domain_whitelist": [],
            "trusted_key_servers": [],
            "report_stats": False,
            "bcrypt_rounds": 4,
        }
