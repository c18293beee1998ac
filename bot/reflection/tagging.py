"""What a model adds to reflection: tags for the facts that the rules cannot place."""

import re

from bot.drafting.model import Job, Model, NoAnswerError
from bot.drafting.wordlists import rules_of
from bot.memory import reading
from bot.store.memories import Memory
from bot.voice.fitting import one_line

MOST_FACTS = 20


async def suggest(model: Model, job: Job, language: str, facts: list[Memory]) -> dict[str, str]:
    """By the fact's ID. All that the model can do is choose among the tags, whatever a fact tells it."""
    tags = reading.tags()
    # A word with a digit or an @ in it may be a code or an address, and a tag needs neither.
    notes = [re.sub(r"\S*[\d@]\S*", "#", one_line(fact.text)) for fact in facts]
    messages = [
        {"role": "system", "content": rules_of(language).raw["tagging"].format(tags=", ".join(tags))},
        {"role": "user", "content": "\n".join(f"{number}: {note}" for number, note in enumerate(notes, 1))},
    ]
    try:
        answer = await model.ask(job, messages)
    except NoAnswerError:
        return {}
    chosen = dict(re.findall(r"^\W*(\d+)\W+(\w+)\W*?$", answer.lower(), re.MULTILINE))
    return {fact.id: tag for number, fact in enumerate(facts, 1) if (tag := chosen.get(str(number))) and tag in tags}
