"""Whatever the bot or its manual tells people to say is understood."""

import re
from datetime import timedelta
from pathlib import Path

import pytest
import yaml

from bot.language.address import in_form
from commands import parse_yes_no
from commands.alerts.marks import Alerts
from commands.alerts.reader import may_be_about_alerts, read_alerts
from commands.followups.context import Context, Known, Spoken
from commands.interpret.names import Names
from commands.lists.context import KnownList, Lists
from commands.lists.reader import read_lists
from commands.parser import Reading
from commands.series.model import Series
from commands.types import BUILT_IN_TOPICS, REMINDER, Mute, Remind, Thing
from gate import How
from tests.commands.reading import NOW, in_chat, read

ROOT = Path(__file__).parents[2]
LOCALES = ROOT / "bot" / "language" / "locales"
# The other pages quote the bot's own words and error messages.
PAGES = ["README.md", "docs/using.md", "docs/workflows.md", "docs/memory.md", "docs/agents.md"]
OF_RULES = {"rule", "change_rule", "drop_rule", "show_rules"}
SAMPLES = {
    "{n}": "1",
    "{me}": "Ann",
    "{name}": "Ann",
    "{habit}": "run",
    "{calendar}": "Family",
    "{topic:topic}": "the digest",
}


def quoted(text):
    prose = re.sub(r"```.*?```|`[^`]*`|<[^>]*>", "", text, flags=re.DOTALL)
    for phrase in re.findall(r'“([^”]+)”|«([^»]+)»|"([^"]+)"', prose):
        yield " ".join("".join(phrase).split())


def said_by_the_bot():
    for path in sorted(LOCALES.glob("*/texts/*.yaml")):
        # That file holds names, in quotes, and no advice.
        if path.name != "grammar.yaml":
            texts = "".join(in_form(path.read_text(encoding="utf-8"), polite=polite) for polite in (False, True))
            for phrase in re.findall(r"[“«]([^”»]+)[”»]", texts):
                if not re.fullmatch(r"{[^}]*}", phrase):
                    yield re.sub(r"{[\w:]+}", lambda field: SAMPLES[field[0]], phrase)


PHRASES = {*said_by_the_bot(), *(phrase for page in PAGES for phrase in quoted((ROOT / page).read_text("utf-8")))}


def about_a_pill(phrase):
    """Its intents, just after a daily reminder was set."""
    request = Remind(at=NOW + timedelta(hours=1), text="pill таблетка", repeat="FREQ=DAILY")
    series = Series.of(request.at, request.repeat, NOW.tzinfo)
    pill = Known(Thing(REMINDER, "1"), request.text, request.at, request, schedule=series)
    reading, talk = Reading(phrase, NOW, Names()), Context(Spoken(request, [pill], is_fresh=True), others=[pill])
    return [command.intent for command in reading.in_the_household(reading.parsed(), talk).commands]


def after_a_list(phrase):
    lines = [Known(Thing("item", "1"), "Toner is low")]
    reading, talk = Reading(phrase, NOW, Names()), Context(Spoken(None, lines, is_a_list=True), listed=lines)
    return [
        one.intent for one in reading.followed_up(reading.parsed(), talk, None).commands if one.intent == "show_item"
    ]


@pytest.mark.parametrize("phrase", sorted(PHRASES))
def test_a_quoted_phrase_is_a_command_or_an_answer(phrase):
    intents = [command.intent for command in read(phrase)]
    # A phrase about a rule may need the person's own names, or follow the answer to another rule.
    of_rules = {command.intent for command in in_chat(phrase, hows_in_focus=frozenset({How.HOLD}))}
    if (of_lists := read_lists(phrase, Lists([KnownList("1", "shopping", ["milk", "молоко"])]))) is not None:
        intents = [command.intent for command in of_lists.commands]
    if chart := may_be_about_alerts(phrase, ()):
        of_alerts = read_alerts(chart, Alerts(["nas", "backup бэкап"], ["nas"], are_listed=True), read(phrase))
        intents = [command.intent for command in of_alerts.parsed.commands] if of_alerts else intents
    intents = intents or after_a_list(phrase)
    is_read = (intents and "unclear" not in intents) or parse_yes_no(phrase) or (of_rules and of_rules <= OF_RULES)
    assert is_read or about_a_pill(phrase) in (["change_reminder"], ["close_occurrence"])


@pytest.mark.parametrize("topic", BUILT_IN_TOPICS)
@pytest.mark.parametrize(("code", "verb"), [("en", "turn off"), ("ru", "отключи")])
def test_a_topic_answers_to_the_name_that_the_bot_calls_it(code, verb, topic):
    name = yaml.safe_load((LOCALES / code / "texts" / "grammar.yaml").read_bytes())["topics"][topic]
    assert read(f"{verb} {name}") == (Mute(topic=topic),)
