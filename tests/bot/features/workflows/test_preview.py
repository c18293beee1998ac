import argparse
import asyncio
import json

import pytest
import yaml

from bot.cli import preview
from bot.features.workflows.catalogue import WORKFLOWS
from gate.model.candidate import Candidate
from tests.bot.features.workflows.life import MAIL
from tests.bot.feeds.samples import entry, event, mail
from tests.support.world import ANN, settings


@pytest.fixture
def run(tmp_path, calendar, capsys):
    """Gives the exit status, the candidates and standard error."""

    def command(topic, now="2027-03-01T07:00:00+01:00", **sections):
        ann = {"enabled": False, "calendars": [{"ics": "ann.ics"}]} | sections.pop("ann", {})
        (tmp_path / "config.yaml").write_text(yaml.safe_dump(settings(ann, **sections)))
        parser = argparse.ArgumentParser()
        preview.add_arguments(parser)
        status = preview.run(
            parser.parse_args([topic, "--config", str(tmp_path / "config.yaml"), "--user", ANN, "--now", now])
        )
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return command


def test_event_reminders_are_those_of_the_next_day_and_a_bad_event_is_a_warning(run, calendar, tmp_path):
    calendar(event("Daily", "1 06:30", "RRULE:FREQ=DAILY"), event("Call", "1 10:00"), entry("UID:x", "SUMMARY:Bad"))
    status, candidates, err = run("event_reminders")
    assert [one["due_at"] for one in candidates] == ["2027-03-01T10:00:00+01:00", "2027-03-02T06:30:00+01:00"]
    assert Candidate.model_validate(candidates[0]).scheduled
    assert (status, err.startswith("warning: "), "Bad" in err, (tmp_path / "data").exists()) == (0, True, True, False)


def test_email_urgency_looks_at_unread_mail_at_any_hour(run, mailbox):
    mailbox.deliver(mail("Urgent: unread", written="-30 09:00"))
    mailbox.deliver(mail("Urgent: read"), b"\\Seen")
    _, candidates, _ = run("email_urgency", now="2027-03-01T22:00:00+01:00", ann={"mail": MAIL})
    assert [(one["class"], one["signals"], "unread" in one["text"]) for one in candidates] == [
        ("email_urgency", ["has_urgent_email"], True)
    ]


def test_a_source_that_cannot_be_read_is_a_failure_and_not_an_empty_day(run):
    status, candidates, err = run("morning_calendar", ann={"calendars": [{"ics": "gone.ics"}]})
    assert (status, candidates, "gone.ics: the file cannot be opened" in err) == (1, [], True)
    status, _, err = run("morning_calendar", ann={"calendars": [{"ics": "gone.ics"}, {"ics": "ann.ics"}]})
    assert (status, err.startswith("warning: calendar gone.ics")) == (0, True)


def test_every_workflow_runs_with_nothing_to_say(run, mailbox):
    assert [run(topic, ann={"mail": MAIL}) for topic in WORKFLOWS] == [(0, [], "")] * len(WORKFLOWS)


async def test_it_reads_what_a_running_bot_has_stored(run, world):
    await world.say("add task: renew passport by Friday 15:00")
    _, candidates, _ = await asyncio.to_thread(
        run, "deadline_countdown", "2027-03-03T16:00:00+01:00", data_dir=str(world.config.data_dir)
    )
    assert ["renew passport" in one["text"] for one in candidates] == [True]
