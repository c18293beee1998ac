"""`tactful`. Each command is a module with `add_arguments(parser)` and `run(args)`, loaded only when it is used."""

import argparse
import gc
import os
import sys
from importlib import import_module

from bot.base.errors import UserError

COMMANDS = {
    "init": "write a config, after trying the login",
    "run": "run the bot",
    "doctor": "check the set-up, and say how to fix what is wrong",
    "send": "offer the running bot something to say",
    "demo": "chat with the bot on a throwaway homeserver",
    "simulate": "try a config on a simulated clock, with no Matrix",
    "parse": "show what lines of chat would be understood as",
    "preview": "show what a workflow would say",
    "report": "show what was sent, held and liked, by topic",
    "export": "write a person's log as a trace",
    "replay": "run a trace through the gate",
    "backup": "copy the data, safely beside a running bot",
    "mcp": "serve MCP on standard input, for an agent",
}


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(f"tactful {import_module('importlib.metadata').version('tactful')}")
        parser.exit()


def main() -> int:
    gc.disable()  # Loading makes much that lasts and hardly any garbage.
    parser = argparse.ArgumentParser(prog="tactful", description="A Matrix bot that guards your attention.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if sys.argv[1:2] == [name]:
            import_module(f"bot.cli.{name}").add_arguments(command)
    args = parser.parse_args()
    gc.freeze()
    gc.enable()
    try:
        return int(import_module(f"bot.cli.{args.command}").run(args))
    except UserError as error:
        print(f"tactful: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Whoever read the output has seen enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
