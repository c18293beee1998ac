"""`tactful backup`."""

import argparse
from pathlib import Path

from bot.cli import options
from bot.config.loading import load
from bot.store.engine.folder import back_up


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", type=Path, metavar="FOLDER", help="a new folder for the copy")
    options.add_config(parser)


def run(args: argparse.Namespace) -> int:
    folder = load(args.config).data_dir
    back_up(folder, args.target)
    print(f"Copied {folder} to {args.target}. It holds the bot's login and keys, so keep it private.")
    print(f"To restore it, stop the bot and put it in the place of {folder}.")
    return 0
