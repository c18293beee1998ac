import re
from datetime import time
from pathlib import Path
from typing import get_args

import pytest
from pydantic import BaseModel

from bot.base.errors import UserError
from bot.config.loading import load
from bot.config.models import Config

EXAMPLE = Path(__file__).parents[3] / "config.example.yaml"
ANN = "@ann:example.org"


@pytest.fixture(autouse=True)
def secrets(monkeypatch):
    monkeypatch.setenv("TACTFUL_PASSWORD", "0123: #not yaml")
    monkeypatch.setenv("HOMELAB_TOKEN", "s3cret")


@pytest.fixture
def edited(tmp_path):
    def load_edited(old="", new="", saved=str.encode):
        text = EXAMPLE.read_text()
        assert old in text
        (path := tmp_path / "config.yaml").write_bytes(saved(text.replace(old, new, 1)))
        return load(path)

    return load_edited


def test_the_example_loads_with_paths_beside_it_and_secrets_as_they_are():
    config = load(EXAMPLE)
    assert config.data_dir == EXAMPLE.with_name("data")
    assert config.matrix.password.get_secret_value() == "0123: #not yaml"
    assert config.users[ANN].quiet_hours.start == time(23)
    assert "s3cret" not in repr(config)


@pytest.mark.parametrize(
    "change",
    [
        {"saved": lambda text: text.encode("utf-8-sig")},
        {"saved": lambda text: text.encode("utf-16")},
        {"saved": lambda text: text.replace("\n", "\r\n\r\n").encode()},
        {"old": '{start: "23:00", end: "07:00"}', "new": "{start: 23:00, end: 7:00}"},
        {"old": "Europe/Berlin", "new": "europe/berlin"},
        {"old": "critical: true", "new": "critical: Yes"},
        {"old": "ttl: 10m", "new": "ttl: 10 Minutes"},
        {"old": "# gate:", "new": "gate:"},
    ],
)
def test_the_config_as_people_save_it_is_the_same(edited, change):
    assert edited(**change) == edited()


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("timezone:", "timezon:", f"users.{ANN}.timezon: unknown field; did you mean timezone?"),
        ("homeserver:", "home_server:", "matrix.home_server: unknown field; did you mean homeserver?"),
        ("Europe/Berlin", "Berlin", "use an IANA name such as Europe/Berlin"),
        ("https://matrix", "matrix", "matrix.homeserver: must be a URL that starts with https://"),
        ("daily_limit: 3", "daily_limit: 30", "daily_limit: must be less than or equal to 10"),
        ('"23:00"', "11pm", "quiet_hours.start: '11pm' is not a time of day"),
        ("ttl: 10m", "ttl: 10", "ttl: '10' is not a duration; give it a unit"),
        (
            "${HOMELAB_TOKEN}",
            "${UNSET_TOKEN}",
            "sources.homelab.token: the environment variable UNSET_TOKEN is not set",
        ),
        ("  password: ${TACTFUL_PASSWORD}", "", "matrix: give a password or an access_token"),
        ('users: ["@ann', 'users: ["@bob', "sources.homelab.users: @bob:example.org is not under users"),
        ('"@tactful:example.org"', "@tactful:example.org", "line 6: found character"),
        ("data_dir: data", "data_dir: a\ndata_dir: b", "line 10: data_dir is given twice"),
        ("8790", "87900", "http.listen: the port must be from 1 to 65535"),
    ],
)
def test_a_mistake_gets_one_line_with_its_key_and_the_fix(edited, old, new, complaint):
    with pytest.raises(UserError) as raised:
        edited(old, new)
    assert complaint in str(raised.value)
    assert "\n" not in str(raised.value)


def test_a_persons_own_tolerance_is_laid_over_everyones(edited):
    config = edited("    daily_limit: 3", "    risk_tolerance: {daily_cents: 7}")
    assert (config.users[ANN].risk_tolerance.financial_cents, config.users[ANN].risk_tolerance.daily_cents) == (50, 7)
    assert edited("financial_cents: 50", "financial_cents: 5").users[ANN].risk_tolerance.financial_cents == 5


def keys_of(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        for name, field in annotation.model_fields.items():
            yield name
            yield from keys_of(field.annotation)
    for argument in get_args(annotation):
        yield from keys_of(argument)


def test_the_docs_name_every_key():
    words = {word for page in EXAMPLE.parent.glob("docs/*.md") for word in re.findall(r"\w+", page.read_text())}
    assert set(keys_of(Config)) - words == set()
