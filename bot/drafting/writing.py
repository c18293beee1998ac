"""Draft, check, revise: at most three passes, and then the template."""

from bot.drafting.critique import Original, check_draft
from bot.drafting.model import Job, Model, NoAnswerError
from bot.drafting.trail import faults_in_words
from bot.store.drafts import Attempt, Draft, Result
from bot.voice.words import Words

PASSES = 3
# A longer text is a list, which gains nothing from rewording, and would not fit the model's answer.
LONGEST_CHARACTERS = 1000
_KEPT_CHARACTERS = 2 * LONGEST_CHARACTERS


def can_be_reworded(original: Original) -> bool:
    return 0 < len(original.body) <= LONGEST_CHARACTERS


async def write(model: Model, job: Job, original: Original, words: Words, trail: list[Attempt]) -> Draft:
    """`trail` grows as it goes, so that whoever cuts it short still has it."""
    rules = original.rules.raw
    turns = [("system", "\n".join([rules["instructions"], *[rules["briefly"]] * original.brief]))]
    for note, reworded in () if original.brief else rules["examples"]:
        turns += [("user", rules["ask"].format(note=note)), ("assistant", reworded)]
    request = rules["ask"].format(note=original.body)
    while len(trail) < PASSES:
        # Only the faults of a failed draft go back. Given the draft itself, a small model copies it.
        revise = rules["revise"].format(faults=faults_in_words(words, trail[-1].faults)) if trail else ""
        messages = [{"role": role, "content": content} for role, content in (*turns, ("user", revise + request))]
        try:
            answer = await model.ask(job, messages)
        except NoAnswerError as error:
            return Draft(error.result, trail)
        body = answer[:_KEPT_CHARACTERS].removesuffix(original.closing.strip()).rstrip()
        faults = check_draft(original, body)
        trail.append(Attempt(body if faults else body + original.closing, faults))
        if not faults:
            return Draft(Result.PASSED if len(trail) == 1 else Result.REVISED, trail)
    return Draft(Result.REJECTED, trail)
