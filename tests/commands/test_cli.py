import json
import subprocess
import sys
from pathlib import Path


def test_each_line_in_gives_one_line_of_commands_out():
    lines = (
        "\ufeffshush till 3\r\n\nnice weather\nremind me to call Sam\nadd task: pay by Friday\n".encode() + b"\xff\n"
    )
    command = [Path(sys.executable).with_name("tactful"), "parse", "--now", "2027-03-10T10:15:00Z", "--tz", "UTC"]
    printed = subprocess.run(command, input=lines, capture_output=True, check=True).stdout
    assert [json.loads(line) for line in printed.splitlines()] == [
        [{"intent": "quiet", "until": "2027-03-10T15:00:00+00:00"}],
        [],
        [],
        [{"intent": "unclear", "guesses": [{"intent": "remind", "at": None, "text": "call Sam", "repeat": None}]}],
        [{"intent": "add_task", "text": "pay", "due_at": "2027-03-12T18:00:00+00:00"}],
        [],
    ]
