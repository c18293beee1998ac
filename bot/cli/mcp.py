"""`tactful mcp`: an agent's way to the running bot."""

import argparse
from importlib.util import find_spec

from bot.base.errors import UserError
from bot.cli.client import add_client_arguments, client_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_client_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if find_spec("mcp") is None:
        raise UserError("this needs the MCP SDK, which comes with the extra: install 'tactful[mcp]'")
    client = client_for(args)
    from bot.cli.mcp_server import server

    server(client).run()
    return 0
