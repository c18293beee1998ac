"""What a question about alerts is about, once the model has found that it is one."""

from collections.abc import Mapping, Sequence

from commands.alerts.marks import NAME, WORD, Alerts, Clause
from commands.alerts.model import FLAPPING, LAST_REPORT, OPEN, QUESTIONS, STATE
from commands.types import ShowAlerts

CUES = ("a_flapping", "a_report", "a_handled", "a_state", "a_noun", "a_often", "a_noise", "a_last")
KINDS = ("a_elsewhere", *CUES, "a_asks", "a_anyone")
_MOST_NAME_WORDS = 3
_MAY_BE_OF_ALL = 0.15


def question_in(clauses: Sequence[Clause], odds: Mapping[str, float], alerts: Alerts) -> list[ShowAlerts]:
    """None at all for "is the shop open?", and for "is it back?" where nothing says what "it" is."""
    act = max(QUESTIONS, key=odds.__getitem__)
    whole = ShowAlerts(asks="flapping" if act == FLAPPING else "last_report" if act == LAST_REPORT else "state")
    asking = max(clauses, key=lambda one: (one.asks, bool(one.all(*CUES)), bool(one.all(NAME))))
    is_of_any = asking.has("a_all") or any("any" in one.cues.get("a_asks", ()) for one in asking.marks)
    is_plain, words = any(not cue["weak"] for cue in asking.all(*CUES)), asking.all(WORD)
    names = [] if is_of_any and act == OPEN else asking.names(NAME)
    is_of_one = act in (STATE, LAST_REPORT) or (
        act == FLAPPING and is_plain and not (is_of_any or asking.all("a_anyone"))
    )
    if is_of_one and not names:
        # It may never have alerted, or be named in another clause: "the nas was down this morning, is it back?".
        is_strange = (is_plain or asking.all("a_report")) and len(words) <= _MOST_NAME_WORDS and not asking.all("a_it")
        elsewhere = next(filter(None, (one.names(NAME) for one in clauses)), [])
        names = (asking.names(WORD) if is_strange and act != FLAPPING else []) or elsewhere
    if names:
        return [whole.model_copy(update={"text": name}) for name in names]
    if not is_of_one or (is_of_any and act != LAST_REPORT):
        return [whole]
    if alerts.in_focus and len(words) <= bool(asking.all("a_it")) and (act != FLAPPING or asking.all("a_it")):
        return [whole.model_copy(update={"in_focus": True})]
    return [whole] if is_plain or asking.all("a_noun") or odds[OPEN] >= _MAY_BE_OF_ALL else []


def follow_up(clauses: Sequence[Clause], alerts: Alerts) -> list[ShowAlerts]:
    """As in "and the router?"."""
    if alerts.asked is None or len(clauses) != 1 or "a_what_about" not in clauses[0].marks[0].cues:
        return []
    is_bare = not clauses[0].all(WORD, *CUES, "a_order", "a_elsewhere")
    return [ShowAlerts(text=name, asks=alerts.asked.asks) for name in clauses[0].names(NAME) if is_bare]
