"""`tactful send`: offer the running bot a candidate, from a script."""

import argparse
import os
import secrets
import sys
import time
from typing import Any

import httpx

from bot.cli.options import add_config
from bot.config.loading import load
from bot.problems import UserError
from gate.candidate import Benefit

_FIELDS = ("user", "class", "benefit", "due_at", "key", "link", "signals", "resolved", "scheduled")
# Long enough to ride out a restart of the bot.
_PAUSES_SECONDS = (0.5, 1.5, 3)
_OWN_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", nargs="?", help="what to say; - reads standard input")
    add_config(parser)
    parser.add_argument("--source", metavar="NAME", help="whose token to use; default: the first in the config")
    parser.add_argument("--url", default=os.environ.get("TACTFUL_URL"), help="with $TACTFUL_TOKEN, needs no config")
    parser.add_argument("--user", metavar="ID")
    parser.add_argument("--class", "--topic", metavar="TOPIC")
    parser.add_argument("--benefit", type=str.lower, choices=[str(benefit) for benefit in Benefit])
    parser.add_argument("--due-at", metavar="TIME")
    parser.add_argument("--key", help="the same key is the same matter")
    parser.add_argument("--link", metavar="URL")
    parser.add_argument("--signal", action="append", dest="signals", metavar="NAME")
    parser.add_argument("--resolved", action="store_true", help="with --key: the matter is over")
    parser.add_argument("--scheduled", action="store_true", help="the person asked for it at this time")
    parser.add_argument("--dry-run", action="store_true", help="only ask whether it would be sent")
    parser.add_argument("--json", action="store_true", help="print the whole answer")


def run(args: argparse.Namespace) -> int:
    text = sys.stdin.buffer.read() if args.text == "-" else os.fsencode(args.text or "")
    candidate = {name: getattr(args, name) for name in _FIELDS if getattr(args, name)}
    candidate["text"] = text.decode("utf-8-sig", errors="replace")
    response = _post(*_endpoint(args), candidate, dry_run=args.dry_run)
    try:
        answer = response.json()
        if response.is_error:
            raise UserError(answer["error"]["message"])
        print(response.text if args.json else f"{answer['verdict']}: {answer['explanation']}")
    except (ValueError, KeyError, TypeError):
        raise UserError(f"what answered with status {response.status_code} is not Tactful; check the address") from None
    return 0


def _endpoint(args: argparse.Namespace) -> tuple[str, str]:
    token = None if args.source else os.environ.get("TACTFUL_TOKEN")
    if args.url and token:
        return args.url, token
    config = load(args.config)
    name = args.source or next(iter(config.sources), None)
    if name not in config.sources:
        raise UserError(f"{args.config}: sources: {f'there is no {name}' if name else 'add one, with a token'}")
    host = _OWN_ADDRESS.get(config.http.host, config.http.host)
    url = args.url or str(httpx.URL(scheme="http", host=host, port=config.http.port))
    return url, token or config.sources[name].token.get_secret_value()


def _post(url: str, token: str, candidate: dict[str, Any], *, dry_run: bool) -> httpx.Response:
    headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": secrets.token_hex(16)}
    params = {"dry_run": "true"} if dry_run else {}
    # A proxy from the environment would be sent the token in the clear.
    with httpx.Client(headers=headers, params=params, timeout=30, trust_env=url.startswith("https:")) as client:
        for pause in (0, *_PAUSES_SECONDS):
            time.sleep(pause)
            try:
                return client.post(f"{url.rstrip('/')}/v1/candidates", json=candidate)
            except (httpx.UnsupportedProtocol, httpx.InvalidURL):
                raise UserError(f"{url}: is not a URL such as http://127.0.0.1:8790") from None
            except httpx.TransportError:
                continue
    raise UserError(f"nothing answers at {url}; is `tactful run` running?")
