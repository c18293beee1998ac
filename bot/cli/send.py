"""`tactful send`: offer the running bot a candidate, from a script."""

import argparse
import asyncio
import json
import os
import sys

from bot.cli.client import add_client_arguments, client_for
from gate import Benefit

_FIELDS = ("user", "class", "benefit", "due_at", "key", "link", "signals", "resolved", "scheduled")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", nargs="?", help="what to say; - reads standard input")
    add_client_arguments(parser)
    parser.add_argument("--user", metavar="ID")
    parser.add_argument("--class", "--topic", metavar="TOPIC")
    parser.add_argument("--benefit", type=str.lower, choices=[str(benefit) for benefit in Benefit])
    parser.add_argument("--due-at", metavar="TIME")
    parser.add_argument("--key", help="the same key is the same matter")
    parser.add_argument("--link", metavar="URL")
    parser.add_argument("--signal", action="append", dest="signals", metavar="NAME")
    parser.add_argument(
        "--label", action="append", default=[], type=_label, metavar="NAME=VALUE", help="what it is about, for rules"
    )
    parser.add_argument("--resolved", action="store_true", help="with --key: the matter is over")
    parser.add_argument("--scheduled", action="store_true", help="the person asked for it at this time")
    parser.add_argument("--dry-run", action="store_true", help="only ask whether it would be sent")
    parser.add_argument("--json", action="store_true", help="print the whole answer")


def run(args: argparse.Namespace) -> int:
    text = sys.stdin.buffer.read() if args.text == "-" else os.fsencode(args.text or "")
    candidate = {name: getattr(args, name) for name in _FIELDS if getattr(args, name)}
    candidate["text"] = text.decode("utf-8-sig", errors="replace")
    if args.label:
        candidate["labels"] = dict(args.label)
    query = {"dry_run": "true"} if args.dry_run else {}
    answer = asyncio.run(client_for(args).request("POST", "/v1/candidates", candidate, **query))
    print(json.dumps(answer, ensure_ascii=False) if args.json else f"{answer['verdict']}: {answer['explanation']}")
    return 0


def _label(argument: str) -> tuple[str, str]:
    name, _, value = os.fsencode(argument).decode(errors="replace").partition("=")
    if not (name.strip() and value.strip()):
        raise argparse.ArgumentTypeError(f"{argument!r} needs a name and a value, as in host=nas")
    return name, value
