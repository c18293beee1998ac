"""As in "if I don't answer an emergency in 10 minutes, tell Bob"."""

from collections.abc import Sequence
from datetime import datetime

from commands.grammar.fields import Phrase as Cue
from commands.types import THIS, ChangeRule, DropRule, Named
from commands.vocabulary import Vocabulary
from commands.wishes.alerts import steps
from commands.wishes.alerts.cues import Cues, flagged
from commands.wishes.alerts.kinds import Kind, Trust
from commands.wishes.alerts.scope import Scope
from commands.wishes.alerts.wish import CANNOT_TELL, NO_RECEIVER, AlertWish, dropping, setting
from commands.wishes.message.marks import WORD
from commands.wishes.message.subjects import Phrase
from gate import How

_HOWS = (How.ESCALATE,)


def escalation(cues: Cues, kind: Kind, vocabulary: Vocabulary, now: datetime) -> AlertWish | None:
    receivers, cue = steps.receivers_in(cues) or _strangers(cues, kind.cue), kind.cue
    if not (receivers or cues.all("w_escalate", "w_anybody")) or _is_for_a_human(cues, receivers, cue):
        return None
    delays = steps.delays_of_steps(cues, receivers if receivers and cue.concept == "w_length" else [cue, *receivers])
    verbs = [verb for one in (cue, *receivers) for verb in cues.all("w_tell_them", within=cues.clause(one))]
    others = cues.all("w_unanswered", "w_escalate", "w_anybody")
    scope = Scope(cues, [*receivers, *delays, cue, *others, *verbs, *kind.signs], vocabulary)
    subjects = scope.subjects(may_be_in_the_reason=not scope.marks("w_emergency", "w_important"))
    what, is_known = _what(cues, cue, scope, subjects, vocabulary), any(one.weight for one in subjects)
    to = tuple(steps.name_of(cues, one) for one in receivers)
    if kind.is_off and cue.concept == "w_tell_them":
        is_bare = not (subjects or scope.has_times or scope.marks(WORD))
        is_bare &= scope.points or How.FORWARD not in vocabulary.hows
        return dropping(scope, DropRule(hows=(*_HOWS, How.FORWARD), to=to), is_sure=False) if is_bare else None
    is_at_hand = is_known or vocabulary.latest or vocabulary.has_just_reminded or cues.all("w_alarm")
    if kind.signs and not (is_at_hand or How.ESCALATE in vocabulary.hows or cue.concept == "w_unanswered"):
        return None
    if kind.is_off and kind.signs and How.ESCALATE not in vocabulary.hows:
        return None
    if kind.is_off:
        return dropping(scope, DropRule(hows=_HOWS, what=what if is_known else (), to=to), is_sure=not kind.signs)
    is_of_the_world = cue.concept == "w_undone" and not (is_known or (what and cue.fields.get("reminds")))
    if not delays and (is_of_the_world or scope.marks("t_at", "t_before")):
        is_told_now = receivers and receivers[0].start < cue.start and not is_known
        return None if is_told_now else AlertWish((CANNOT_TELL,))
    has_a_message = any(_has_a_message(cues, one) for one in receivers if one.start > cue.start)
    if has_a_message and kind.signs and (cue.concept == "w_length" or not cues.all("w_if")):
        return None
    is_instead = bool(cues.all("w_replacing"))
    if How.ESCALATE in vocabulary.hows and ((delays and not to) or (to and is_instead and not delays)):
        minutes = steps.minutes_in(delays[0]) if delays else None
        return AlertWish((ChangeRule(hows=_HOWS, of=what if is_known else (), to=to, after_minutes=minutes),))
    if not receivers:
        return AlertWish((NO_RECEIVER,))
    found, are_timed = steps.steps_of(cues, receivers, delays)
    shared = {"how": How.ESCALATE, "what": () if is_of_the_world else what, "adds": False if is_instead else None}
    each = [shared | {"to": step.to, "after_minutes": step.minutes} for step in found]
    is_sure = kind.trust is Trust.SURE and are_timed and not (is_of_the_world or has_a_message)
    return setting(scope, each, now, is_sure=is_sure and not scope.leaves_out(subjects))


def _strangers(cues: Cues, cue: Cue) -> list[Cue]:
    """A name after the verb that the bot does not know. The answer says so."""
    chart, after = cues.chart, (one.end for one in cues.all("w_tell_them", within=cues.sentence(cue)))
    names = (at for at in after if at in chart.foreign and chart.source(at, at + 1).istitle())
    return [Cue("w_receiver", at, at + 1, {}) for at in names]


def _has_a_message(cues: Cues, receiver: Cue) -> bool:
    """Words for that person follow, as in "tell Bob that I'm late"."""
    chart = cues.chart
    at = chart.skip(receiver.end, "w_tell_them")
    at += chart.is_pause(at) and at + 1 in cues.sentence(receiver) and "colon" not in chart.starting(at)
    return "w_message" in chart.starting(at)


def _is_for_a_human(cues: Cues, receivers: Sequence[Cue], cue: Cue) -> bool:
    """As in "tell Bob that if I don't answer, he should ring" and "remind me at 5 to tell Bob if I can't come"."""
    sentence = cues.sentence(cue)
    first = next((one for one in receivers if sentence.start <= one.start < cue.start), None)
    verbs = cues.all("w_tell_them", within=range(cues.clause(first).start, first.start)) if first else []
    if not (first and verbs) or cues.all("w_escalate"):
        return False
    if verbs[1:] and cues.all("remind_request", within=range(verbs[0].start, verbs[-1].start)):
        return True
    is_supposed = cue.fields.get("whole") or cues.all("w_if", "w_which", within=range(sentence.start, cue.start))
    return not is_supposed or _has_a_message(cues, first) or cues.chart.has(cue.end, sentence.stop, "w_relayed")


def _what(cues: Cues, cue: Cue, scope: Scope, subjects: Sequence[Phrase], vocabulary: Vocabulary) -> tuple[Named, ...]:
    is_undone = bool(cue.concept == "w_undone" or flagged([cue], "reminds"))
    what = [one.named.model_copy(update={"is_emergency": scope.is_of_emergencies}) for one in subjects]
    is_a_source = any(one.weight and not one.has("is_a_reminder") for one in subjects)
    if not is_a_source and (is_undone or any(one.has("is_a_reminder") for one in subjects)):
        what = [one.model_copy(update={"kind": "reminder"}) for one in what]
    if what or scope.is_of_emergencies:
        return tuple(what) or (Named(is_emergency=True),)
    # The "it" of "if I don't answer, pass it on" is whatever was not answered.
    points = any(mark.start == cue.end or mark.end == cue.start for mark in scope.marks("it_word"))
    is_shown = vocabulary.latest and any(clause.first("this_word") for clause in scope.clauses)
    if scope.marks("this_word") or is_shown or (is_undone and scope.points) or (points and vocabulary.latest):
        return (Named(topic=THIS),)
    is_of_the_last = vocabulary.has_just_reminded and all(one.kind == "reminder" for one in scope.sorts)
    is_of_the_last &= not cues.all("w_things", "w_important")
    return (Named(topic=THIS),) if is_of_the_last else tuple(scope.sorts[:1])
