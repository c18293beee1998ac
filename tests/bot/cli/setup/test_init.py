import argparse
import io

import pytest

from bot.base.errors import UserError
from bot.cli import init
from bot.config.loading import load
from bot.matrix.login import LoginError

FLAGS = ["--bot", "@bot:example.org", "--homeserver", "example.org", "--user", "@ann:example.org"]


class Keyboard(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def file(tmp_path):
    return tmp_path / "new folder" / "config.yaml"


@pytest.fixture
def run(monkeypatch, file):
    """With a homeserver that takes any password but "wrong"."""

    async def client_api(url):
        return url

    async def try_login(account):
        if account.password and account.password.get_secret_value() == "wrong":
            raise LoginError("It refused the password.", "Correct it.")

    monkeypatch.setattr("bot.cli.setup.interview.client_api", client_api)
    monkeypatch.setattr("bot.cli.setup.interview.try_login", try_login)
    monkeypatch.setattr("getpass.getpass", input)
    monkeypatch.delenv("TACTFUL_PASSWORD", raising=False)
    monkeypatch.delenv("TACTFUL_ACCESS_TOKEN", raising=False)

    def run(*flags, typed="", stdin=io.TextIOWrapper):
        monkeypatch.setattr("sys.stdin", stdin(io.BytesIO(typed.encode()), encoding="utf-8"))
        init.add_arguments(parser := argparse.ArgumentParser())
        return init.run(parser.parse_args(["--config", str(file), *flags]))

    return run


@pytest.mark.parametrize("password", ["null", "0123", ' "a": {b} #c\\ ', "пароль🙂\u2028$HOME"])
def test_any_password_is_written_so_that_it_reads_back(run, file, password, capsys):
    run(*FLAGS, typed=password)
    assert load(file).matrix.password.get_secret_value() == password
    assert f"tactful run --config '{file}'" in capsys.readouterr().out


def test_a_token_from_the_environment_needs_no_question(run, file, monkeypatch):
    monkeypatch.setenv("TACTFUL_ACCESS_TOKEN", "syt_abc\n")
    run(*FLAGS)
    account = load(file).matrix
    assert (account.homeserver, account.access_token.get_secret_value()) == ("https://example.org", "syt_abc")


def test_a_config_is_replaced_only_with_force_and_only_by_one_that_works(run, file):
    run(*FLAGS, typed="first")
    first = file.read_text()
    with pytest.raises(UserError, match="--force"):
        run(*FLAGS, typed="second")
    with pytest.raises(UserError, match="Nothing was written"):
        run(*FLAGS, "--force", typed="wrong")
    assert file.read_text() == first
    run(*FLAGS, "--force", typed="second")
    assert load(file).sources["scripts"].token.get_secret_value() not in first
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    ("flags", "typed", "complaint"),
    [
        ([], "", "--bot: is required"),
        (["--bot", "bot"], "", "--bot: must be a Matrix ID"),
        ([*FLAGS, "--homeserver", "ftp://example.org"], "", "--homeserver: must be a URL"),
        ([*FLAGS, "--listen", "8790"], "", "--listen: must be a host and a port"),
        (FLAGS, "", "TACTFUL_PASSWORD: is required"),
        (FLAGS, "a${B}c", "the name of a variable"),
        ([*FLAGS, "--user", "@Bot:example.org"], "secret", "an account of its own"),
        ([*FLAGS, "--timezone", "Berlin"], "secret", "--timezone: 'Berlin' is not a time zone"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(run, file, flags, typed, complaint):
    with pytest.raises(UserError, match=complaint):
        run(*flags, typed=typed)
    assert not file.parent.exists()


def test_at_a_terminal_a_mistake_costs_only_that_answer(run, file, capsys):
    answers = ["bot", "bot:example.org", "", "wrong", "", "", "right", "ann:example.org", "Mars", "asia/tokyo"]
    run(typed="\n".join(answers), stdin=Keyboard)
    config = load(file)
    assert (config.matrix.user, config.matrix.password.get_secret_value()) == ("@bot:example.org", "right")
    assert config.users["@ann:example.org"].timezone == "Asia/Tokyo"
    assert "That must be a Matrix ID" in capsys.readouterr().out
