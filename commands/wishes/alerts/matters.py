"""As in "only if it lasts 20 minutes", "ping me whenever it changes" and "tell me when it's back"."""

from collections.abc import Sequence
from datetime import datetime

from commands.grammar.fields import Phrase as Cue
from commands.types import THIS, DropRule, Named
from commands.vocabulary import Vocabulary
from commands.wishes.alerts import steps
from commands.wishes.alerts.cues import Cues, flagged
from commands.wishes.alerts.kinds import Kind, Trust
from commands.wishes.alerts.scope import Scope
from commands.wishes.alerts.wish import AlertWish, dropping, setting
from commands.wishes.message.marks import WORD
from commands.wishes.message.subjects import GOVERNED, Phrase
from gate import How

# By kind, the concepts that belong to it in the clause of its chief cue. Those that ask do so anywhere.
_STATING = {
    How.WAIT: ("w_lasts", "w_brief", "w_ignore", "w_wait"),
    How.CHANGES: ("w_changes", "w_edits", "w_recovers", "w_should_ring"),
    How.ALL_CLEAR: ("w_recovers", "w_should_ring"),
}
# What is another wish, if it has its own clause: "…, and tell me when it's back".
_RIVALS = {How.WAIT: "w_recovers", How.CHANGES: "w_lasts", How.ALL_CLEAR: "w_changes"}
_OF_ALERTS_ALONE = ("w_alarm", "w_edits", "w_no_edits", "w_recovers", "w_lasts", "w_brief")
_ASKING = ("w_to_recover", "w_no_edits", "w_tell_me")


def of_a_matter(cues: Cues, kind: Kind, vocabulary: Vocabulary, now: datetime) -> AlertWish | None:
    cue, how = kind.cue, kind.how
    delays = steps.delay_near(cues, cue) if how is How.WAIT else []
    if kind.signs and steps.is_a_period(cues, delays):
        return None
    rivals = [one for one in cues.supposed(_RIVALS[how]) if one.start not in range(cue.start - 1, cue.end)]
    apart = [span for span in map(cues.clause, rivals) if cue.start not in span and cues.all("w_tell_me", within=span)]
    stating = [one for one in cues.all(*_ASKING) if not any(one.start in span for span in apart)]
    stating += cues.all(*_STATING[how], within=cues.clause(cue))
    stating += cues.supposed("w_changes") if how is How.CHANGES else []
    scope = Scope(cues, [*delays, cue, *stating, *kind.signs], vocabulary)
    is_general = bool(scope.marks("everything_word") or cues.all("w_things", within=cues.clause(cue)))
    is_general &= not scope.marks("this_word")
    subjects = scope.subjects(may_be_in_the_reason=not is_general)
    if _is_of_somebody(cues, cue) or not _is_of_an_alert(cues, kind, scope, subjects, vocabulary):
        return None
    is_standing = _is_standing(cues, kind, scope) or (is_general and not subjects and not scope.points)
    is_of_one = how is How.CHANGES or not (is_standing or how is How.WAIT) or bool(kind.signs)
    is_unseen = subjects and not any(one.weight or one.place == GOVERNED for one in subjects)
    what = tuple(one.named.model_copy(update={"news": None, "kind": None}) for one in subjects)
    if is_of_one and is_unseen and vocabulary.latest:
        # What has never been seen is not down, so it is likelier another word for what has just come.
        what, subjects = (Named(topic=THIS),), []
    elif not what and scope.is_of_emergencies:
        what = (Named(is_emergency=True),)
    elif not what and not is_general and _is_of_the_last(cues, kind, scope, vocabulary, is_standing=is_standing):
        what = (Named(topic=THIS),)
    if kind.is_off:
        drop = DropRule(hows=(how,), what=what if any(one.weight for one in subjects) else ())
        return dropping(scope, drop, is_sure=not kind.signs) if how in vocabulary.hows else None
    minutes = (steps.minutes_in(delays[0]) if delays else steps.GUESSED_MINUTES) if how is How.WAIT else None
    once = how is How.ALL_CLEAR and (not is_standing or bool(cues.all("w_once")))
    is_sure = kind.trust is Trust.SURE and (how is not How.WAIT or bool(delays)) and not scope.leaves_out(subjects)
    return setting(scope, [{"how": how, "what": what, "after_minutes": minutes, "once": once}], now, is_sure=is_sure)


def _is_standing(cues: Cues, kind: Kind, scope: Scope) -> bool:
    own = None if kind.signs else range(scope.core[0].start, scope.core[-1].marks[-1].end)
    return bool(cues.all("w_standing", within=own) or flagged([kind.cue, *cues.all("w_tell_me")], "recurs"))


def _is_of_the_last(cues: Cues, kind: Kind, scope: Scope, vocabulary: Vocabulary, *, is_standing: bool) -> bool:
    """It points at what has just come, or leaves its subject out after that: "ping me when back"."""
    if scope.points or cues.chart.has(kind.cue.start, kind.cue.end, "it_word"):
        return True
    return not is_standing if kind.how is How.ALL_CLEAR else bool(vocabulary.latest)


def _is_of_somebody(cues: Cues, cue: Cue) -> bool:
    """As in "when Bob is back", "tell Bob when it's back" and "remind me to call Kim when it's back"."""
    people, sentence = cues.all("w_receiver", "w_somebody", within=cues.clause(cue)), cues.sentence(cue)
    if any(0 <= cue.start - one.end <= (one.concept == "w_receiver") for one in people) and not cue.fields.get("whole"):
        return cue.concept in ("w_recovers", "w_changes", "w_lasts")
    told, verbs = {one.start for one in cues.all("w_tell_me")}, cues.all("w_tell_them", within=sentence)
    is_a_reminder = any(one.start not in told for one in cues.all("remind_request", within=sentence))
    return is_a_reminder or any(0 <= one.start - verb.end <= 1 for one in cues.all("w_receiver") for verb in verbs)


def _is_of_an_alert(cues: Cues, kind: Kind, scope: Scope, subjects: Sequence[Phrase], vocabulary: Vocabulary) -> bool:
    """Shops open again, and plans change."""
    if any(one.has("is_a_matter") for one in subjects):
        return True
    named = [*(one.named for one in subjects), *scope.sorts]
    if any(one.topic or one.kind in ("mail", "sender", "calendar", "reminder") for one in named):
        return False
    is_unseen, is_weak = not any(one.weight for one in subjects), kind.cue.fields.get("weak")
    is_of_messages = bool(scope.marks("message_word") or cues.all("w_things"))
    if kind.how is How.WAIT and is_weak and not scope.points:
        return False
    if kind.signs:
        is_awaited = kind.how is not How.CHANGES and scope.points and cues.all("w_when", "w_length")
        is_anchored = is_of_messages or is_awaited or cues.all(*_OF_ALERTS_ALONE)
        return is_unseen and bool(vocabulary.latest and vocabulary.matters and is_anchored)
    if kind.how is How.WAIT:
        return kind.cue.concept != "w_wait" or is_of_messages or bool(cues.all("w_to_recover") or vocabulary.latest)
    if not subjects:
        says_little_else = scope.points or not scope.marks(WORD)[1:]
        return says_little_else and (not is_weak or bool(vocabulary.matters or vocabulary.latest))
    if kind.how is How.CHANGES:
        return kind.cue.concept == "w_no_edits" or (is_unseen and (is_of_messages or _is_standing(cues, kind, scope)))
    return not is_weak or (is_unseen and bool(vocabulary.latest and vocabulary.matters))
