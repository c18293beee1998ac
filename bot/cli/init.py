"""`tactful init`."""

import argparse
import os
import shlex
from datetime import UTC, datetime
from pathlib import Path

from bot.cli.options import add_config
from bot.cli.setup import first_config
from bot.cli.setup.interview import ACCESS_TOKEN, PASSWORD, interview

_NEXT = """\
Wrote {file}, readable by you alone. Next:

  1. Start the bot:        tactful run{option}
  2. In your Matrix app, accept the invitation from {bot}, and answer "yes".
  3. In another terminal:  tactful send{option} "My first nudge"

For the first day everything comes through, with a note on what would have been held.
If nothing arrives:        tactful doctor{option}"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"It asks for what is not given. The bot's secret can come from ${PASSWORD} or ${ACCESS_TOKEN}."
    add_config(parser)
    parser.add_argument("--bot", metavar="ID", help="the Matrix ID of the bot's account, which must exist")
    parser.add_argument("--homeserver", metavar="URL", help="its homeserver, by name or by the URL of its client API")
    parser.add_argument("--user", metavar="ID", help="your own Matrix ID")
    parser.add_argument("--timezone", metavar="ZONE", help="such as Europe/Berlin; default: this machine's")
    parser.add_argument("--listen", metavar="HOST:PORT", help="for the HTTP API; default: 127.0.0.1:8790")
    parser.add_argument("--force", action="store_true", help="replace the config if there is one")


def run(args: argparse.Namespace) -> int:
    first_config.check_place(args.config, replace=args.force)
    answers = interview(args)
    first_config.write(args.config, first_config.render(answers, datetime.now(UTC)), replace=args.force)
    is_usual = args.config == Path(os.environ.get("TACTFUL_CONFIG", "config.yaml"))
    option = "" if is_usual else f" --config {shlex.quote(str(args.config))}"
    print(_NEXT.format(file=args.config, option=option, bot=answers.account.user))
    return 0
