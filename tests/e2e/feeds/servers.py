"""Radicale and Dovecot on loopback. Every password is `PASSWORD`."""

import grp
import os
import pwd
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import trustme

PASSWORD = "correct-horse"

_DOVECOT = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
auth_failure_delay = 0
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
mail_location = maildir:{folder}/mail/%u
mail_fsync = never
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%u
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {plain_port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _certify(folder):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
    return folder / "ca.pem"


@contextmanager
def _running(command, port):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            assert process.poll() is None, f"{command[0]} did not start"
            yield
        finally:
            process.terminate()


@contextmanager
def radicale(folder, users):
    port, ca_file = free_port(), _certify(folder)
    (folder / "users").write_text("".join(f"{user}:{PASSWORD}\n" for user in users))
    (folder / "config").write_text(
        f"[server]\nhosts = 127.0.0.1:{port}\nssl = True\n"
        f"certificate = {folder}/server.pem\nkey = {folder}/server.pem\n"
        f"[auth]\ntype = htpasswd\nhtpasswd_filename = {folder}/users\nhtpasswd_encryption = plain\ndelay = 0\n"
        f"[storage]\nfilesystem_folder = {folder}/collections\n[logging]\nlevel = critical\n"
    )
    with _running([sys.executable, "-m", "radicale", "--config", str(folder / "config")], port):
        yield SimpleNamespace(url=f"https://127.0.0.1:{port}", ca_file=ca_file)


@contextmanager
def dovecot():
    program = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "Dovecot 2.3 is missing: apt-get install dovecot-imapd"
    # Dovecot will not read mail as root, and pytest's folders are closed to other users.
    owner = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder, ports = Path(name), {"plain_port": free_port(), "tls_port": free_port()}
        folder.chmod(0o755)
        (folder / "mail").mkdir()
        os.chown(folder / "mail", owner.pw_uid, owner.pw_gid)
        who = {"user": owner.pw_name, "group": grp.getgrgid(owner.pw_gid).gr_name, "password": PASSWORD}
        (folder / "dovecot.conf").write_text(_DOVECOT.format(folder=folder, **who, **ports))
        ca_file = _certify(folder)
        with _running([program, "-F", "-c", str(folder / "dovecot.conf")], ports["tls_port"]):
            yield SimpleNamespace(ca_file=ca_file, **ports)
