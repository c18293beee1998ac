"""`tactful preview`: what a workflow would offer, from the real sources. Nothing is stored or sent."""

import argparse
import asyncio
import json
import sys
from dataclasses import replace
from datetime import datetime

from bot.base.clock import system_clock
from bot.base.errors import UserError
from bot.cli import options
from bot.config.loading import load
from bot.config.models import Config, User
from bot.features.workflows.agenda import Agenda
from bot.features.workflows.catalogue import WORKFLOWS, Need, Workflow
from bot.features.workflows.facts import Facts, Proposal
from bot.features.workflows.gather import bare_facts, live_events, span_of, with_stored, with_whereabouts
from bot.features.workflows.lookups import Outside
from bot.features.workflows.publish import as_candidate
from bot.features.workflows.watched import configured, need_met_by
from bot.feeds.calendar.events import EventChange
from bot.feeds.errors import FeedError
from bot.feeds.mail.reader import read_unread
from bot.store import preferences
from bot.store.engine.database import read_database
from bot.store.engine.folder import DATABASE
from gate import DAY, effective, folded


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("topic", type=folded, choices=WORKFLOWS, metavar="TOPIC", help=f"one of {', '.join(WORKFLOWS)}")
    options.add_config(parser)
    options.add_user(parser)
    parser.add_argument("--now", type=options.moment, default=system_clock(), metavar="TIME", help="default: now")


def run(args: argparse.Namespace) -> int:
    config = load(args.config)
    user, workflow = options.chosen_user(config, args.user), WORKFLOWS[args.topic]
    facts, proposals, failures = asyncio.run(_preview(config, user, workflow, args.now))
    for proposal in proposals:
        candidate = as_candidate(workflow, proposal).model_dump(mode="json", exclude_none=True, exclude={"resolved"})
        if proposal.due_at:
            candidate["due_at"] = proposal.due_at.astimezone(facts.prefs.zone).isoformat()
        sys.stdout.buffer.write(json.dumps(candidate | {"user": user}, ensure_ascii=False).encode() + b"\n")
    sys.stdout.flush()
    # With no source read at all, an empty output must not pass for an empty day.
    read_none = len(failures) == sum(need_met_by(name) in workflow.needs for name in configured(config.users[user])) > 0
    for failure in failures:
        print(f"{'tactful' if read_none else 'warning'}: {failure}", file=sys.stderr)
    return 1 if read_none else 0


async def _preview(
    config: Config, user: str, workflow: Workflow, now: datetime
) -> tuple[Facts, list[Proposal], list[str]]:
    own, outside = config.users[user], Outside(config)
    if workflow.only_with and not workflow.has_source(own):
        raise UserError(f"{user} has no {'calendars' if Need.CALENDAR in workflow.only_with else 'mail'} in the config")
    facts, failures = await _with_live(await _stored(config, user, workflow, now), own, workflow)
    # Asked for by name, the morning briefing does not stand back for Monday's or for a travel day's.
    on = [topic for topic in facts.switched_on if topic not in ("monday_briefing", "travel_support")]
    facts = replace(facts, switched_on=on, lookups=outside.view(now))
    workflow.propose(facts)
    await outside.fetch(facts.lookups.missing, now)
    return facts, [one for one in workflow.propose(facts) if _is_shown(facts, workflow, one)], failures


async def _stored(config: Config, user: str, workflow: Workflow, now: datetime) -> Facts:
    own = config.users[user]
    if not (config.data_dir / DATABASE).exists():
        return bare_facts(own, own, now)
    async with read_database(config.data_dir) as tx:
        prefs = effective(own, await preferences.overrides(tx, user))
        facts = await with_whereabouts(tx, user, own, bare_facts(prefs, own, now))
        return await with_stored(tx, user, facts, workflow.needs)


async def _with_live(facts: Facts, own: User, workflow: Workflow) -> tuple[Facts, list[str]]:
    failures: list[str] = []
    warnings: list[str] = []
    if Need.CALENDAR in workflow.needs:
        events, gaps, warnings = await live_events(
            own, span_of(facts.now, facts.prefs.zone, workflow.reach(facts.prefs)), facts.prefs.zone
        )
        failures = [f"calendar {gap.name}: {(error := FeedError(gap.trouble))}. {error.fix}" for gap in gaps]
        known = {change.before.id for change in facts.changes}
        cancelled = [EventChange(event, event) for event in events if event.cancelled and event.id not in known]
        facts = replace(facts, agenda=Agenda.of(events, gaps), changes=[*facts.changes, *cancelled])
    if Need.MAIL in workflow.needs and own.mail:
        try:
            unread, about_mail = await read_unread(own.mail, facts.prefs.zone)
            read = [replace(one, unread=False) for one in facts.letters if all(one.id != new.id for new in unread)]
            facts, warnings = replace(facts, letters=[*unread, *read]), warnings + about_mail
        except FeedError as error:
            failures.append(f"mailbox: {error}. {error.fix}")
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)
    return facts, failures


def _is_shown(facts: Facts, workflow: Workflow, proposal: Proposal) -> bool:
    if workflow.topic == "event_reminders":
        return proposal.due_at is not None and proposal.due_at <= facts.now + DAY
    return workflow.topic == "email_urgency" or proposal.at is None or facts.day_of(proposal.at) <= facts.today
