"""What a replay did, beside what the live bot did."""

from collections import Counter
from collections.abc import Iterator

from bot.language.fit import one_line
from bot.simulation.replay import Replay
from gate import Decision, Kind, Verdict

_FATES = {Verdict.FIRE: "nudged", Verdict.DIGEST: "in a digest"}
_UNSHOWN = "not shown"
_LISTED, _QUOTED_CHARACTERS = 30, 60


def final_verdict(decision: Decision) -> Verdict:
    """What is still held when the clock stops was never shown."""
    if decision.verdict is not Verdict.HOLD:
        return decision.verdict
    return Verdict.FIRE if decision.item.shown_at else Verdict.EXPIRED


def summary(replay: Replay) -> Iterator[str]:
    kinds = Counter(message.kind for message in replay.messages)
    yield f"Candidates: {len(replay.lines)}. Nudges: {kinds[Kind.NUDGE]}. Digests: {kinds[Kind.DIGEST]}."
    now = {name: _FATES.get(final_verdict(one), _UNSHOWN) for name, one in replay.decisions.items()}
    # What the live bot still holds has no fate to compare with yet.
    was = {
        name: _FATES.get(line.was.verdict, _UNSHOWN)
        for name, line in replay.lines.items()
        if line.was and line.was.verdict is not Verdict.HOLD
    }
    yield f"\n{'':12}{'replay':>8}" + (f"{'live':>8}" if was else "")
    for fate in (*_FATES.values(), _UNSHOWN):
        replayed = sum(now[name] == fate for name in was or now)
        yield f"{fate:12}{replayed:8}" + (f"{list(was.values()).count(fate):8}" if was else "")
    if was:
        yield from _differences(replay, {name: (fate, now[name]) for name, fate in was.items() if fate != now[name]})


def _differences(replay: Replay, changed: dict[str, tuple[str, str]]) -> Iterator[str]:
    yield f"\nWould have gone otherwise: {len(changed)}."
    # What the person liked and would now miss matters most.
    for name in sorted(changed, key=lambda name: not _was_liked(replay, name))[:_LISTED]:
        line, (was, now) = replay.lines[name], changed[name]
        liked = ", and you liked it" if _was_liked(replay, name) else ""
        what = f"{line.at:%Y-%m-%d} {line.candidate.topic}: {one_line(line.candidate.text, _QUOTED_CHARACTERS)}"
        yield f"  {what}\n    was {was}{liked}; would be {now} ({replay.decisions[name].reason})"
    if len(changed) > _LISTED:
        yield f"  and {len(changed) - _LISTED} more"


def _was_liked(replay: Replay, name: str) -> bool:
    habit = replay.lines[name].if_shown
    return habit is not None and habit.outcome == "accepted"
