"""Whether someone who only tells what they are doing is asking for quiet: "driving for 20 minutes"."""

from collections.abc import Sequence

from commands.wishes.message.clauses import Clause
from commands.wishes.message.effects import Ask
from commands.wishes.message.marks import WORD, Mark
from commands.wishes.message.wish import Wish


def signs_of_peace(wish: Wish) -> int:
    """Of someone who wants it: what they are doing, a word about the phone, a word of refusal."""
    is_hinted = wish.asks(Ask.QUIET, Ask.DONT_TELL, Ask.HOLD, Ask.DONT_WAKE, Ask.UNWANTED)
    return wish.has_cue("occupied", "firm") + bool(wish.cues("phone_word")) + is_hinted


def is_evidently_occupied(wish: Wish) -> bool:
    """Whoever tells this bot that they are driving for 20 minutes wants one thing of it."""
    is_own = any(_is_of_the_writer(part.clause) for part in wish.parts if not part.is_past)
    is_plain_no = any(one.ask is Ask.DONT_TELL and one.force for one in wish.effects) and not wish.is_wordy
    return is_own or is_plain_no or (signs_of_peace(wish) > 1 and not wish.cues("telling_of"))


def _is_of_the_writer(clause: Clause) -> bool:
    """It tells what they are doing, and has no other subject: "I'm driving", or just "driving"."""
    doing = next((cue for cue in clause.cues("occupied") if cue.fields.get("firm")), None)
    if doing is None or clause.cues("telling_of", before=doing.start):
        return False
    others = [mark for mark in clause.all(WORD, "it_word", "mute", "wanted_word") if mark.end <= doing.start]
    return not others or bool(clause.cues("i_am", before=doing.end))


def may_be_occupied(wish: Wish, marks: Sequence[Mark]) -> bool:
    kinds = {mark.kind for mark in marks}
    is_own = any(part.clause.cues("i_am") and not part.is_past for part in wish.parts)
    is_own |= "t_hours" in kinds and bool(wish.cues("phone_word") and wish.marks("i_word"))
    is_own &= not wish.cues("telling_of") or bool(wish.cues("phone_word"))
    has_clocks = not kinds.isdisjoint(("t_hours", "t_till", "t_before", "t_from"))
    if has_clocks or not kinds.isdisjoint(("t_length", "t_dates", "t_till_date")):
        return signs_of_peace(wish) > 1 or (
            is_own and (has_clocks or signs_of_peace(wish) > 0 or bool(wish.cues("occupied")))
        )
    return is_own and "t_date" in kinds and (wish.has_cue("occupied", "leave") or signs_of_peace(wish) > 1)
