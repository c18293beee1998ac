"""Changing a rule about alerts in a few words, or taking one back without stating it."""

from commands.grammar.fields import NUMBER
from commands.types import ChangeRule, Command, DropRule, Unclear
from commands.vocabulary import SEEN, Vocabulary
from commands.wishes.alerts import steps
from commands.wishes.alerts.cues import Cues, flagged
from commands.wishes.alerts.kinds import Kind
from commands.wishes.alerts.scope import ORDERS, Scope
from commands.wishes.message.marks import CLOCKS, DAYS, TOPIC, WORD
from gate import How

_SPOKEN_OF_BY = {
    How.ESCALATE: ("w_escalate", "w_unanswered", "w_receiver"),
    How.CHANGES: ("w_changes", "w_edits", "w_no_edits", "w_revision"),
    How.ALL_CLEAR: ("w_recovers", "w_recovery"),
    How.WAIT: ("w_wait", "w_lasts", "w_brief"),
}
_OF_A_CHANGE = ("w_unanswered", "w_tell_them", "w_instead", "w_also", "w_wait")
_OF_ANOTHER_WISH = (TOPIC, *ORDERS, "numbered_rule", "t_at", "t_part", "t_lead", "t_habit", *CLOCKS, *DAYS)
_IN_A_MESSAGE = (WORD, "i_word", "it_word", "this_word", "good_word", "bad_word", "again_word")
_OF_OTHER_TALK = ("w_order", "w_of_a_clock", "w_they_dont", "w_tell_me", "w_past")
_FEW_STRAYS = 4


def regretted(cues: Cues, kind: Kind | None, vocabulary: Vocabulary) -> Command | None:
    """As in "never mind the Bob thing", "quiet edits were fine" and "stop telling Bob"."""
    regrets, verbs = cues.all("w_regret"), cues.all("w_tell_them", "w_escalate")
    receivers = steps.receivers_in(cues) if How.ESCALATE in vocabulary.hows else []
    is_stopped = bool(receivers) and cues.is_declined(verbs) and (kind is None or bool(kind.signs))
    hows = (how for how, concepts in _SPOKEN_OF_BY.items() if how in vocabulary.hows and cues.all(*concepts))
    how = How.ESCALATE if is_stopped else next(hows, None)
    is_stated = kind is not None and not kind.signs
    if how is None or not (regrets or is_stopped) or (is_stated and not flagged(regrets, "order")):
        return None
    if kind and is_stated and (kind.how is not how or regrets[-1].start < kind.cue.start):
        return None
    if cues.all("w_length", "remind_request", "w_be_sure"):
        return None
    scope = Scope(cues, [*regrets, *receivers, *cues.all(*_SPOKEN_OF_BY[how]), *verbs], vocabulary)
    subjects = [one for one in scope.subjects(may_be_in_the_reason=True) if one.weight]
    to = tuple(steps.name_of(cues, one) for one in receivers) if how is How.ESCALATE else ()
    hows_meant = (how, How.FORWARD) if is_stopped else (how,)
    drop = DropRule(hows=hows_meant, what=tuple(one.but(news=None).named for one in subjects), to=to)
    # Just after a ring, "no need to tell Bob" may be of that one alone.
    is_of_one = bool(scope.marks("this_word") or vocabulary.latest) and not (is_stated or cues.all("w_for_good"))
    is_sure = (is_stopped or is_stated) and not (is_of_one or scope.has_times or scope.leaves_out(subjects))
    return drop if is_sure else Unclear(guesses=(drop,))


def changed(cues: Cues, vocabulary: Vocabulary, *, is_a_command: bool) -> Command | None:
    """Of the rule that was just made or guessed: "make it 15", "Galina instead", "and Galina after 20"."""
    guess = vocabulary.guessed
    hows = {guess.how} if guess else vocabulary.hows_in_focus
    if not (hows and hows <= {How.ESCALATE, How.WAIT}) or cues.all(*_OF_OTHER_TALK):
        return None
    receivers, is_corrected = steps.receivers_in(cues), bool(cues.all("w_instead", "w_not"))
    numbers = [one._replace(fields={"bare": one.fields[NUMBER]}) for one in cues.all("digits") if is_corrected]
    delays = [one for one in cues.all("w_length") or numbers if not cues.is_negated(one, "w_not", reach=0)][-1:]
    is_added = bool(receivers and cues.all("w_also")) and not is_corrected
    is_asked = is_corrected or is_added or (delays and (guess or not is_a_command))
    if not (is_asked and (receivers or delays)) or (receivers and How.ESCALATE not in hows):
        return None
    if not _says_no_more(cues, vocabulary, is_corrected=is_corrected) or steps.is_a_period(cues, delays):
        return None
    to, minutes = tuple(steps.name_of(cues, one) for one in receivers), sum(map(steps.minutes_in, delays)) or None
    if guess:
        to = (*guess.to, *to) if is_added else to or guess.to
        meant = guess.model_copy(update={"to": to, "after_minutes": minutes or guess.after_minutes})
        return meant if minutes and not is_added else Unclear(guesses=(meant,))
    length = "longer_minutes" if flagged(delays, "more") else "after_minutes"
    return ChangeRule.model_validate({"to": to, "adds": is_added or None, length: minutes})


def _says_no_more(cues: Cues, vocabulary: Vocabulary, *, is_corrected: bool) -> bool:
    """A correction may give its reason in a few words."""
    scope = Scope(cues, [*cues.all("w_receiver", "w_length"), *cues.all(*_OF_A_CHANGE)], vocabulary)
    marks = [mark for clause in scope.clauses for mark in clause.marks]
    strays = [mark for mark in marks if mark.kind == WORD]
    told = [range(one.end, cues.clause(one).stop) for one in cues.all("w_receiver") if cues.all("w_tell_them")]
    has_a_message = any(mark.start in span for span in told for mark in marks if mark.kind in _IN_A_MESSAGE)
    has_a_message |= any("w_message" in cues.chart.starting(span.start) for span in told)
    is_other = has_a_message or any(mark.kind in _OF_ANOTHER_WISH or mark.known.weight > SEEN for mark in marks)
    return not (is_other or strays[_FEW_STRAYS if is_corrected else 0 :])
