"""Rules and settings about a workflow: switching on one that is asked for, and saying what keeps it silent."""

from bot.base.transport import Said
from bot.chat.exchange import Exchange
from bot.chat.rules import choosing, making, managing
from bot.chat.rules.life import current_rules
from bot.chat.rules.names import workflow_of
from bot.core.people import Person
from bot.features.workflows.catalogue import WORKFLOWS, Need, Workflow
from commands.types import Command, DropRule, Mute, Named, Reschedule, SetRule, TopicMinutes, Unmute, Workflows
from commands.words import forms
from gate import DIGEST, LIFTS, How, Rule, Subject, mentions, topic_field

_EVENING, _TRAVEL = "evening_prep", "travel_support"


async def redirect(exchange: Exchange, command: Command) -> Command:
    """To someone who gets the digest and no look at tomorrow, "the evening summary" is the digest."""
    if isinstance(command, Mute | Unmute | Reschedule) and command.topic == _EVENING and _means_the_digest(exchange):
        return command.model_copy(update={"topic": DIGEST})
    if (
        isinstance(command, SetRule | DropRule)
        and Named(topic=_EVENING) in command.what
        and _means_the_digest(exchange)
    ):
        what = tuple(Named(topic=DIGEST) if named.topic == _EVENING else named for named in command.what)
        return command.model_copy(update={"what": what})
    return command


def _means_the_digest(exchange: Exchange) -> bool:
    uses_the_digest = any(
        rule.how is How.DIGEST or Subject(topic=DIGEST) in rule.what for rule in current_rules(exchange.person)
    )
    return uses_the_digest and may_mean_the_digest(exchange, _EVENING)


def may_mean_the_digest(exchange: Exchange, topic: str) -> bool:
    person, text = exchange.person, exchange.event.text if isinstance(exchange.event, Said) else ""
    could_be_either = any(mentions(text, name, forms) for name in person.words.raw("rules.evening_summary"))
    return topic == _EVENING and could_be_either and not WORKFLOWS[_EVENING].is_on(person.prefs, person.configured)


async def follow_setting(exchange: Exchange, command: Command) -> None:
    person = exchange.person
    for rule in choosing.among(person, exchange.details.about):
        for topic in dict.fromkeys(map(workflow_of, rule.what)):
            if topic and topic in WORKFLOWS:
                await _follow_rule(exchange, WORKFLOWS[topic], rule)
    for topic in _asked_for(command):
        if key := "settings.still_off" if not person.prefs.enabled else why_silent(person, WORKFLOWS[topic]):
            exchange.say(key, topic=topic)
    is_all_off = isinstance(command, Workflows) and not command.on
    if is_all_off and any(one.runs(person.prefs, person.configured, person.now) for one in WORKFLOWS.values()):
        exchange.say("rules.named_still_come")


def _asked_for(command: Command) -> list[str]:
    """The workflows that a command wants to hear from, though it makes no rule."""
    if isinstance(command, TopicMinutes) and command.intent == "interval":
        return [command.topic] if command.topic in WORKFLOWS else []
    dropping = managing.as_drop_rule(command)
    named = dropping.what if dropping and How.NEVER in dropping.hows else ()
    return [one.topic for one in named if one.topic and one.topic in WORKFLOWS]


async def _follow_rule(exchange: Exchange, workflow: Workflow, rule: Rule) -> None:
    person, topic = exchange.person, workflow.topic
    muted = person.prefs.topic(topic).muted
    if rule.how is How.NEVER and topic == _TRAVEL and workflow.has_source(person.configured):
        exchange.say("rules.no_leave_offer")
    if not person.prefs.enabled or (workflow.request and workflow.request.is_in(rule)):
        return
    # Whoever gives a workflow an hour, or always wants to hear from it, wants it on.
    if muted is None and not workflow.on and (rule.at is not None or rule.how in LIFTS):
        await making.store(exchange, {topic_field(topic, "muted"): False})
        exchange.say("settings.topic_on", topic=topic)
    # Of a mute that outweighs the rule, or that is the rule, the answer has spoken already.
    is_told = muted and rule.how not in (*LIFTS, How.DIGEST) and workflow.has_source(person.configured)
    if not is_told and (key := why_silent(person, workflow)):
        exchange.say(key, topic=topic)


def why_silent(person: Person, workflow: Workflow) -> str | None:
    """The text that says so."""
    if workflow.only_with and not workflow.has_source(person.configured):
        return "feeds.no_calendar" if Need.CALENDAR in workflow.only_with else "feeds.no_mailbox"
    if not person.prefs.workflows:
        return "briefings.all_off"
    return None if workflow.is_on(person.prefs, person.configured) else "rules.workflow_off"
