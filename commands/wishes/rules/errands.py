"""Telling a wish from other talk in the same words: "skip this song", "remove the dentist from my calendar"."""

from commands import times
from commands.grammar.fields import COST
from commands.types import THIS, DropRule, SetRule
from commands.vocabulary import NAMED
from commands.wishes.message.effects import Ask, Effect, Force
from commands.wishes.message.marks import CLOCKS, DAYS, WORD
from commands.wishes.message.subjects import Phrase
from commands.wishes.message.wish import Wish
from commands.wishes.rules.readings import Reading
from gate import How

_MANY_STRAYS, _STRAYS_OF_PROSE = 6, 14
_STRAYS_OF_A_PLACE = 2


def if_meant_for_the_bot(wish: Wish, reading: Reading) -> Reading | None:
    """With no word that is plainly of messages, a reading needs more: a name of the person's, or little else."""
    command = reading.command
    if not isinstance(command, SetRule | DropRule):
        return reading
    is_plain = any(_is_plain(wish, effect) for effect in wish.effects)
    if _is_an_errand(wish) and not is_plain:
        return None
    if isinstance(command, SetRule) and command.how is How.ZONE:
        return _of_a_trip(wish, reading)
    if _names_messages(wish):
        return reading
    if wish.strays > _STRAYS_OF_PROSE and not wish.marks("i_word"):
        return None
    if is_plain:
        return reading._replace(is_sure=False) if _may_be_small_talk(wish, command) else reading
    if isinstance(command, SetRule) and all(part.is_past for part in wish.asking or wish.parts):
        return None
    return _with_a_subject(wish, reading, command) if command.what else _without_a_subject(wish, reading, command)


def _is_an_errand(wish: Wish) -> bool:
    """For some other assistant. A person may have a topic called "bookings", though."""
    own = {word.start for word in wish.marks(WORD) if word.known.weight > NAMED}
    return any(cue.start not in own for part in wish.parts for cue in part.clause.cues("errand"))


def _names_messages(wish: Wish) -> bool:
    has_a_noun = any(not mark["calendar"] for mark in wish.marks("message_word"))
    is_the_bots_own = any(
        one.named.topic in times.TOPIC_LEANS and one.named.topic != "birthday_reminder" for one in wish.phrases
    )
    return has_a_noun or is_the_bots_own or bool(wish.cues("phone_word") or wish.marks("t_lead", "rule_word"))


def _is_plain(wish: Wish, effect: Effect) -> bool:
    if wish.is_wordy and effect.mark[COST]:
        return False  # It only resembles a word for an effect.
    if effect.ask in (Ask.MAINTENANCE, Ask.ONLY_URGENT):
        return bool(wish.marks(*CLOCKS, *DAYS, "t_open")) or not wish.is_wordy
    if effect.mark.kind in ("through", "constantly", "at_once"):
        return False  # These are said of too many other things.
    return effect.force >= (Force.EVERYDAY if effect.mark.kind in ("nothing_word", "quiet") else Force.PLAIN)


def _may_be_small_talk(wish: Wish, command: SetRule | DropRule) -> bool:
    """As in "nice quiet weekend" and "nothing much on today". A wish has an end, or says no more than its day."""
    effect, main = wish.leading, wish.main
    if effect is None or main is None or command.what or isinstance(command, DropRule):
        return False
    if wish.marks(*CLOCKS, "t_till_date", "t_habit", "t_till_event", "t_during") or wish.cues("request"):
        return False
    is_a_state = effect.mark.kind == "nothing_word" or wish.chart.longest(effect.mark.start, "quiet_state")
    return bool(is_a_state and (main.clause.first(WORD) or "small_talk" in wish.chart.concepts))


def _of_a_trip(wish: Wish, reading: Reading) -> Reading | None:
    """But not "tell the bank that I'll be in Oslo"."""
    if wish.marks("tell", "message_word"):
        return None
    return reading if wish.strays <= _STRAYS_OF_A_PLACE else reading._replace(is_sure=False)


def _with_a_subject(wish: Wish, reading: Reading, command: SetRule | DropRule) -> Reading | None:
    if command.what[0].topic == THIS:
        return reading if wish.marks("this_word") and not wish.strays else None
    is_of_mail = any(one.kind in ("mail", "sender") for one in command.what) and bool(wish.marks("i_word", "not_word"))
    if is_of_mail or not wish.strays or any(_is_their_own(wish, phrase) for phrase in wish.phrases):
        return reading
    is_known = any(one.weight for one in wish.phrases) or wish.force >= Force.EVERYDAY
    return reading._replace(is_sure=False) if is_known and wish.strays <= _MANY_STRAYS else None


def _is_their_own(wish: Wish, phrase: Phrase) -> bool:
    """The names of sources, calendars and events are everyday words: "work", "home", "call"."""
    if phrase.has("is_place"):
        return (
            phrase.named.kind in ("source", "calendar") or phrase.has("is_latest") or bool(wish.marks(*CLOCKS, *DAYS))
        )
    if phrase.has("is_event"):
        return wish.is_of_reminders or wish.strays <= 1 or bool(wish.marks(*DAYS))
    return bool(phrase.words) and phrase.weight > NAMED


def _without_a_subject(wish: Wish, reading: Reading, command: SetRule | DropRule) -> Reading | None:
    if wish.marks("quiet") or (wish.cues("i_am") and wish.has_cue("occupied", "firm")):
        return reading
    # Whoever asks for something, and for none of the bot's effects, asks for something else.
    is_a_request = wish.cues("request") or any(not mark.negated for mark in wish.marks("tell"))
    if isinstance(command, SetRule) and is_a_request and wish.force < Force.EVERYDAY:
        is_of_their_day = wish.has_cue("occupied", "sleep") or (
            wish.marks("t_hours", "t_till") and wish.marks("i_word")
        )
        return reading._replace(is_sure=False) if is_of_their_day else None
    is_told = wish.cues("i_am") and wish.force < Force.EVERYDAY
    return reading if is_told or not wish.is_wordy else reading._replace(is_sure=False)
