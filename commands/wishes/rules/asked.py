"""What a wish about something asks for, and whether that is sure enough to act on."""

from collections.abc import Sequence

from commands import times
from commands.types import THIS
from commands.vocabulary import NAMED
from commands.wishes.message.effects import LIFTING, Ask, Force
from commands.wishes.message.marks import CLOCKS, Mark
from commands.wishes.message.subjects import GOVERNED, MAIL, Phrase
from commands.wishes.message.wish import Wish
from commands.wishes.rules.about import Subjects

_MAY_MEAN_LATER = (Ask.UNWANTED, Ask.DONT_TELL, Ask.HOLD, Ask.TELL, Ask.WANTED)

_SHORTEST_COMPLAINT_WORDS = 5


def what_is_asked(wish: Wish, about: Sequence[Phrase]) -> tuple[Ask | None, Force]:
    """Where no word says what is to be done, the rest of the message may."""
    effect, force = wish.leading, wish.force
    ask = effect.ask if effect else Ask.TELL
    if ask is Ask.ALWAYS and force is Force.HINT:
        ask = Ask.WANTED
    if effect and effect.mark["waits"] and wish.marks("t_from", "t_hours"):
        return Ask.HOLD, force
    if ask in _MAY_MEAN_LATER and hour_of_delivery(wish) and not about[0].named.topic:
        return Ask.HOLD, max(force, Force.HINT)
    if ask not in (Ask.TELL, Ask.WANTED) and force > Force.SPOKEN_OF:
        return ask, force
    if wish.exceptions and wish.marks("only_word"):
        return Ask.DONT_TELL, Force.PLAIN if effect else Force.EVERYDAY
    if wish.cues("maintenance") and wish.marks(*CLOCKS):
        return Ask.MAINTENANCE, Force.EVERYDAY
    if ask is Ask.TELL and force is Force.EVERYDAY:
        return Ask.ALWAYS, force
    return _guessed(wish, about), Force.SPOKEN_OF


def _guessed(wish: Wish, about: Sequence[Phrase]) -> Ask | None:
    """Whoever grumbles at length about what has just rung is likelier than not to want less of it."""
    is_awaited = wish.cues("somebody") and wish.marks("condition", "at_once") and wish.asks(*LIFTING)
    if is_awaited and any(phrase.named.kind == "sender" for phrase in about):
        return Ask.ALWAYS
    has_just_rung = any(phrase.has("is_latest") for phrase in about)
    is_at_hand = has_just_rung or any(phrase.has("is_event") for phrase in about)
    if not is_at_hand or len(wish.chart.text.split()) < _SHORTEST_COMPLAINT_WORDS:
        return None
    if wish.cues("stakes"):
        return Ask.WAKE if speaks_of_the_night(wish) else Ask.ALWAYS
    return Ask.UNWANTED if wish.cues("grumbling") and (has_just_rung or wish.is_of_reminders) else None


def hour_of_delivery(wish: Wish) -> Mark | None:
    """Both "send them at 5" and "I can't deal with them before 6" keep them until then."""
    if wish.marks("t_hours", "t_till", "t_length", "t_from") or wish.cues("maintenance") or wish.cues("small_hour"):
        return None
    is_wanted_then = wish.asks(Ask.HOLD, Ask.TELL, Ask.WANTED) or wish.marks("t_then", "only_word")
    clocks = [mark for mark in wish.times if mark.kind == "t_before" or (mark.kind == "t_at" and not mark.negated)]
    return clocks[-1] if clocks and is_wanted_then else None


def speaks_of_the_night(wish: Wish) -> bool:
    at_night = any(mark["part"] == "night" and not mark.negated for mark in wish.marks("t_part", "t_habit"))
    is_named = wish.marks("even_night") or wish.cues("small_hour") or wish.cues("night_word")
    return at_night or bool(is_named) or wish.has_cue("occupied", "sleep")


def is_meant(wish: Wish, about: Sequence[Phrase], force: Force) -> bool:
    """An order to "turn off the lights" is no rule, unless the lights send messages."""
    if any(phrase.named.topic not in (None, THIS) for phrase in about) and force <= Force.HINT:
        is_personal = bool(wish.marks("i_word", *CLOCKS, "t_days"))
        return force is Force.HINT and is_personal and all(one.weight >= NAMED for one in about)
    is_of_messages = wish.marks("message_word") or (wish.marks("nothing_word") and wish.marks(*CLOCKS))
    if force is Force.PLAIN or (
        force is Force.EVERYDAY and is_of_messages and any(one.place == GOVERNED for one in about)
    ):
        return True
    is_asked = force > Force.HINT or bool(wish.marks("condition", "at_once"))
    return any(phrase.weight or (phrase.is_spelled_out and is_asked) for phrase in about)


def is_certain(wish: Wish, about: Subjects, force: Force) -> bool:
    is_known = all(phrase.weight or phrase.is_spelled_out for phrase in about.phrases)
    is_named = all(phrase.score > NAMED or phrase.is_spelled_out for phrase in about.phrases)
    is_complaint = force is Force.HINT and wish.leading is not None and wish.leading.mark.kind == "unwanted_word"
    is_plain = force is Force.PLAIN or (is_named and (force is Force.EVERYDAY or is_complaint))
    # With words that the bot does not know, some of its own messages may be meant, and not all.
    topics = {phrase.named.topic for phrase in about.phrases} - {None, THIS}
    is_too_wide = wish.strays > 0 and (MAIL in topics or (bool(topics) and wish.asks(Ask.TELL) and force < Force.PLAIN))
    # "No meetings tomorrow" is more often news than a wish.
    is_plain &= (
        force is Force.PLAIN
        or wish.asks(Ask.MUTE)
        or not any(one.named.topic not in (None, *times.TOPIC_LEANS) and one.weight < NAMED for one in about.phrases)
    )
    return is_known and is_plain and not (is_too_wide or about.is_doubtful or _may_mean_the_opposite(wish, about))


def _may_mean_the_opposite(wish: Wish, about: Subjects) -> bool:
    leading = wish.leading
    # Nobody goes on at length to ask for a silence that they have.
    if wish.is_wordy and any(one.has("is_silenced") for one in about.phrases) and not (leading and leading.lifts):
        return True
    is_torn = len({one.lifts for one in wish.effects if one.force is Force.PLAIN}) > 1
    return is_torn and not (leading and leading.ask in (Ask.NO_EMERGENCY, Ask.DIGEST))
