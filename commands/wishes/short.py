"""A rule that one of the simpler commands can express is given as that command, as `tactful parse` prints it."""

from commands.types import THIS, Always, Command, Emergency, Mute, Quiet, Reschedule, SetRule, TopicMinutes, UrgentOnly
from gate import How


def in_short(command: Command) -> Command:
    if not isinstance(command, SetRule):
        return command
    said = set(command.model_dump(exclude_defaults=True, exclude={"how", "adds", "what"}))
    return (_for_a_topic(command, said) if command.what else _for_everything(command, said)) or command


def _for_everything(rule: SetRule, said: set[str]) -> Command | None:
    if rule.how is How.HOLD and rule.until and said == {"until"}:
        return Quiet(until=rule.until)
    return UrgentOnly(until=rule.until) if rule.how is How.URGENT_ONLY and said <= {"until"} else None


def _for_a_topic(rule: SetRule, said: set[str]) -> Command | None:
    topic = rule.what[0].topic
    if topic is None or rule.what[1:] or rule.what[0].news:
        return None
    if topic != THIS and all(one.topic for one in rule.unless):
        said = said - {"unless"}  # No message is of two topics.
    if rule.how is How.NEVER and said <= {"until"}:
        return Mute(topic=topic, until=rule.until)
    if rule.at and said == {"at"}:
        return Reschedule(topic=topic, time=rule.at)
    if rule.lead_minutes and said == {"lead_minutes"}:
        return TopicMinutes(intent="lead_time", topic=topic, minutes=rule.lead_minutes)
    bare: dict[How, Command] = {
        How.ALWAYS: Always(topic=topic),
        How.NO_EMERGENCY: Emergency(topic=topic, allowed=False),
    }
    return None if said else bare.get(rule.how)
