"""The config that `tactful init` writes."""

import os
import secrets
import tempfile
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import yaml

from bot.base.errors import UserError
from bot.cli.setup.interview import Answers

TRIAL = timedelta(days=1)

_TEMPLATE = """\
# Tactful. This file holds secrets, so keep it private. `tactful doctor` checks it.
matrix:
  homeserver: {homeserver}
  user: {bot}
  {secret_name}: {secret}

# The bot's memory and its encryption keys. Back it up.
data_dir: data

http:
  listen: {listen}

users:
  {person}:
    timezone: {timezone}
    quiet_hours: {{start: "23:00", end: "07:00"}}
    # Until then everything comes through, with a note on what would have been held.
    trial_until: {trial_until}

# Programs that may offer something to say. Give each its own name and token.
sources:
  scripts:
    token: {token}
    # Its emergencies come at once, at any hour.
    critical: true
"""


def render(answers: Answers, now: datetime) -> str:
    account = answers.account
    secret = account.password or account.access_token
    assert secret is not None
    values = {
        "homeserver": account.homeserver,
        "bot": account.user,
        "secret": secret.get_secret_value(),
        "listen": answers.listen,
        "person": answers.person,
        "timezone": answers.timezone,
        "trial_until": (now + TRIAL).astimezone(ZoneInfo(answers.timezone)).isoformat(timespec="seconds"),
        "token": secrets.token_hex(24),
    }
    quoted = {name: _quoted(value) for name, value in values.items()}
    return _TEMPLATE.format(secret_name="password" if account.password else "access_token", **quoted)


def _quoted(text: str) -> str:
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=float("inf")).strip()


def check_place(file: Path, *, replace: bool) -> None:
    """Before any question, so that no answer is given in vain."""
    if file.is_dir():
        raise UserError(f"{file}: is a folder; name a file, as in --config {file / 'config.yaml'}")
    if file.exists() and not replace:
        raise UserError(f"{file}: already exists; edit it, name another with --config, or replace it with --force")
    nearest = next(folder for folder in file.absolute().parents if folder.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise UserError(f"{file}: cannot be written in {nearest}; name another with --config")


def write(file: Path, text: str, *, replace: bool) -> None:
    """Whole or not at all, and never for a moment readable by others."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            draft.write_text(text, encoding="utf-8")
            check_place(file, replace=replace)
            draft.replace(file)
    except OSError as error:
        raise UserError(f"{file}: {error.strerror}; name another with --config") from None
