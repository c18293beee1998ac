"""When a workflow speaks, for someone who asks."""

from datetime import timedelta

from bot.chat.exchange import Exchange
from bot.chat.setting_questions import say_its_hour, say_when_the_digest_comes
from bot.features.workflows import switches
from bot.features.workflows.builtin import dates, events
from bot.features.workflows.catalogue import WORKFLOWS
from commands.types import TopicMinutes

_USUAL_LEADS = {"event_reminders": events.USUAL_LEAD, "deadline_countdown": dates.USUAL_LEAD}


def say_when(exchange: Exchange, topic: str) -> None:
    person, workflow = exchange.person, WORKFLOWS[topic]
    if switches.may_mean_the_digest(exchange, topic):
        say_when_the_digest_comes(exchange)
    elif obstacle := switches.why_silent(person, workflow):
        exchange.say("standing.not_sent" if obstacle == "rules.workflow_off" else obstacle, topic=topic)
    elif workflow.hour:
        turn, _ = workflow.next_turn(person.prefs, person.now)
        if workflow.weekday is None:
            say_its_hour(exchange, topic, turn, "standing.daily")
        else:
            say_its_hour(
                exchange, topic, turn, "standing.weekly", days=exchange.words.raw("calendar.habitual")[workflow.weekday]
            )
    elif topic in _USUAL_LEADS:
        leads = (rule.lead_minutes for rule in person.rulebook.of_topic(topic).timing(person.now))
        minutes = next(filter(None, leads), _USUAL_LEADS[topic] // timedelta(minutes=1))
        exchange.say("standing.ahead", topic=topic, lead=timedelta(minutes=minutes))
        exchange.details.command = TopicMinutes(intent="lead_time", topic=topic, minutes=minutes)
    else:
        exchange.say("standing.as_needed", topic=topic)
