"""`tactful doctor`."""

import argparse
import asyncio
from pathlib import Path

from bot.cli.options import add_config
from bot.cli.setup.checks import examine


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It changes nothing, and is safe beside a running bot. The exit status is 1 if anything fails."
    add_config(parser)


def run(args: argparse.Namespace) -> int:
    failures = asyncio.run(_report(args.config))
    print(f"\n{failures} to put right." if failures else "\nAll is well.")
    return 1 if failures else 0


async def _report(file: Path) -> int:
    failures = 0
    async for finding in examine(file):
        print(f"{'ok  ' if finding.ok else 'FAIL'}  {finding.name}: {finding.detail}", flush=True)
        if not finding.ok:
            print(f"      {finding.fix}")
            failures += 1
    return failures
