import socket
from uuid import uuid4

import pytest
from imapclient import IMAPClient

from bot.config.feeds import Mailbox
from bot.feeds.errors import FeedError, Trouble
from bot.feeds.mail import reader
from tests.bot.feeds.samples import BERLIN, mail, march
from tests.e2e.feeds.servers import PASSWORD, dovecot

pytestmark = pytest.mark.external


@pytest.fixture(scope="module")
def server():
    with dovecot() as running:
        yield running


@pytest.fixture
def account(server):
    """A client of a fresh account, whose `config` is the bot's way into it."""
    user = uuid4().hex
    with IMAPClient("127.0.0.1", server.plain_port, ssl=False) as client:
        client.login(user, PASSWORD)
        client.config = {
            "host": "127.0.0.1",
            "port": server.tls_port,
            "user": user,
            "password": PASSWORD,
            "ca_file": server.ca_file,
        }
        yield client


async def test_unread_mail_is_still_unread_after_ten_polls(account, make_world):
    world = await make_world(ann={"mail": account.config})
    for subject in ("URGENT: the contract", "Photos", "Hello"):
        account.append("INBOX", mail(subject))
    await world.wait(minutes=150)
    assert "the contract" in await world.say("anything urgent in my mail?")
    account.select_folder("INBOX", readonly=True)
    assert list(account.get_flags([1, 2, 3]).values()) == [(b"\\Recent",)] * 3
    assert ["the contract" in text for _, text in world.nudges] == [True]


async def test_after_a_rebuild_only_the_new_mail_is_announced(account, make_world):
    old = [
        mail("URGENT: told before"),
        mail("URGENT: from last year", written="-200 09:00"),
        *(mail("Hi") for _ in range(47)),
        mail("URGENT: read before"),
    ]
    account.create_folder("Work")
    account.multiappend("Work", [mail("Filler")] * 10 + old[:-1])
    account.append("Work", old[-1], [b"\\Seen"])
    world = await make_world(start=march("2 07:50"), ann={"mail": account.config | {"folder": "Work"}})
    await world.until("09:05")
    account.delete_folder("Work")
    account.create_folder("Work")
    account.multiappend("Work", [*old, mail("URGENT: new", written="2 09:05")])
    await world.until("09:30")
    assert [text.split("“")[1].split("”")[0] for _, text in world.nudges] == ["URGENT: told before", "URGENT: new"]


async def test_a_huge_or_broken_mail_is_cut_with_a_reason_and_spoils_nothing(account, server):
    account.append("INBOX", mail("Scan", "Please sign this urgently.\n" + "0123456789\n" * 150_000))
    account.append("INBOX", b"Subject: Urgent too\r\nContent-Type: text/plain; charset=martian\r\n\r\n\xff\xfe")
    mailbox = Mailbox(**account.config | {"port": server.plain_port, "security": "starttls"})
    letters, warnings = await reader.read_unread(mailbox, BERLIN)
    assert [(one.subject, one.urgent) for one in letters] == [("Scan", True), ("Urgent too", True)]
    assert ("1 MB" in warnings[0], "mail 2" in warnings[1]) == (True, True)


async def test_what_is_wrong_is_named(account, server, monkeypatch):
    async def trouble(**changes):
        with pytest.raises(FeedError) as failure:
            await reader.read_unread(Mailbox(**account.config | changes), BERLIN)
        return failure.value.trouble

    assert await trouble(password="wröng") is Trouble.PASSWORD
    assert await trouble(folder="Typo") is Trouble.NO_FOLDER
    assert await trouble(ca_file=None) is Trouble.CERTIFICATE
    assert await trouble(ca_file=None, port=server.plain_port, security="starttls") is Trouble.CERTIFICATE
    assert await trouble(host="localhost") is Trouble.CERTIFICATE
    assert await trouble(port=server.plain_port) is Trouble.NO_TLS
    monkeypatch.setattr(reader, "PATIENCE_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert await trouble(port=silent.getsockname()[1], security="none") is Trouble.TIMEOUT
