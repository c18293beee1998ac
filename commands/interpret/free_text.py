"""Commands whose text may be any words at all, and so fit no rule: a reminder, a task to add, a fact to remember."""

from collections.abc import Iterator

from commands.grammar.chart import Chart
from commands.grammar.fields import COST, Fields, Phrase, merge
from commands.grammar.rules import Match, Rule, Trust
from commands.languages import languages
from commands.times import CLOCK_FIELDS, DAY_FIELDS, has_clock, has_day
from commands.words import plain

REMIND = Rule("remind", Trust.SURE, (), frozenset(), {})
_WORD_COST = 1.5
_SWALLOWING_COST = 4
_MAX_ENDS = 6
_MAX_READ_TOKENS = 64
_MAX_STRAY_TOKENS = 5
_ADD_TASK = Rule("add_task", Trust.SURE, (), frozenset(), {})
_REMEMBER = Rule("remember", Trust.SURE, (), frozenset(), {})
# Whatever follows the opening is text, even if it reads as a command: "todo: turn off the digest".
_DICTATION_COST = -2.0
_EDGE_MARKS = " \t\n,.;:!?-–—"
_QUOTES = ('""', "''", "«»", "“”")


def reminder_matches(chart: Chart, start: int, *, previous: Fields | None) -> Iterator[Match]:
    """The requests that begin at `start`, one for each place where the text might end.

    After another reminder (`previous`), a time and a text are enough: "… and at 6 to feed the cat".
    """
    if not (opening := chart.longest(start, "remind_opening") or (previous and _sequel(chart, start, previous))):
        return
    if _is_no_request(chart, opening):
        return
    body, fields = _read_head(chart, opening.end, opening.fields)
    following = chart.starting(chart.skip(body, "pause"))
    if "question_word" in following and "limit_in_text" not in following and not fields.keys() & {"linked", "when"}:
        return
    ends = [end for end in range(body + 1, chart.size - 1) if chart.is_pause(end) or chart.longest(end, "and")]
    empty = [body] if chart.is_pause(body) or chart.longest(body, "and") else []
    sequels = (end for end in ends if fields.get("when") and chart.longest(end, "and_remind_next"))
    last = next(sequels, max(body, chart.size - 1))
    for end in dict.fromkeys([*empty, *(end for end in ends[:_MAX_ENDS] if end < last), last]):
        first = chart.skip(body, "pause") if end > body else body
        found = read_body(chart, min(first, end), end, fields)
        if not found.get("loose") or _is_whole(found):
            # A time left outside the request would be mistaken for a reason.
            penalty = 3 if "when" in chart.concepts and not found.get("when") else 0
            # A command that follows is not part of the text: "… to buy milk and mute the digest".
            penalty += _SWALLOWING_COST if ends and chart.has(ends[0], end, "anchor") else 0
            yield Match(REMIND, start, end, found, 2 + opening.cost + penalty + _WORD_COST * found["size"])


def read_body(chart: Chart, start: int, end: int, fields: Fields) -> Fields:
    """Adds the text, and those of the times in it that say when to remind."""
    chart.spend(min(end - start, _MAX_READ_TOKENS))
    end = _without_closing(chart, start, end)
    taken = list(chart.within(start, end, "until_done"))
    fields = {**fields, "until_done": True} if taken else fields
    when = fields.get("when", {})
    times = [time for time in chart.within(start, end, "when_in_text") if not _overlaps(time, taken)]
    last = min((phrase.start for phrase in taken if phrase.end == end), default=end)
    # A time that closes the request is likelier to be meant than one in the middle of its text.
    times.sort(key=lambda time: ("of_event" in time.fields, chart.skip(time.end, "pause") < last))
    unsure = not fields.get("linked") and bool(when) and chart.longest(start, "stray_after_time") is not None
    for time in times:
        said, closing = time.fields["when"], chart.skip(time.end, "pause") >= last
        if "of_event" in time.fields and not (fields.get("as_noun") and time.fields.get("after_for") and closing):
            if not when or when.keys() == {"lead"}:
                unsure, when = not when, {**when, **said}
            elif fields.get("of_event") and not fields.get("when") and said.keys() <= DAY_FIELDS and _lacks_day(when):
                # "Remind me about my Monday meeting at ten" is on Monday.
                when = {**when, **said}
        elif _completes(when, said, closing=closing, of_event=bool(fields.get("of_event"))):
            when = merge(when, said) or when
            taken.append(time)
            unsure = unsure or _is_part_of_more(chart, time, start, end)
        elif not fields.get("when") and "hour" in said and "hour" in when:
            unsure = True
    unsure = unsure or "doubtful" in when
    for ending in chart.within(start, end, "repeat_end") if "freq" in when and "ending" not in when else ():
        if chart.skip(ending.end, "pause") >= last and not _overlaps(ending, taken):
            when, taken = {**when, **ending.fields}, [*taken, ending]
    limits = [one for one in chart.within(start, end, "limit_in_text") if _is_unused(one, when, taken)]
    # "Remind me when I get home to unpack" has its "to" after the limit.
    body = start
    for phrase in sorted([*taken, *limits], key=lambda phrase: phrase.start) if limits else ():
        body = phrase.end if phrase.start == body else body
    links = [link] if body > start and (link := chart.longest(body, "link", end)) else []
    text, size = _text_between(chart, start, end, [*taken, *limits, *links])
    doubts = {"unused": chart.source(limits[0].start, limits[0].end)} if limits else {}
    return {
        **fields,
        "when": when,
        "text": text,
        "size": size,
        **doubts,
        **({"unsure": True} if unsure and when else {}),
    }


def _is_unused(limit: Phrase, when: Fields, taken: list[Phrase]) -> bool:
    """Hours in the text of a single reminder are those of its event, and so is a condition beside a time."""
    is_of_the_text = ("of_series" in limit.fields and "freq" not in when) or (
        "condition" in limit.fields and bool(when)
    )
    return not is_of_the_text and not _overlaps(limit, taken)


def _is_no_request(chart: Chart, opening: Phrase) -> bool:
    """As in "delete that reminder, it's done", "you remind me of Kim" and "remind me later, I'm driving"."""
    if opening.end == opening.start + 1 and opening.start and "determiner" in chart.starting(opening.start - 1):
        return True
    if opening.start and "recalls" in chart.starting(opening.start - 1) and not _is_asked(chart, opening.start):
        return True
    later = None if opening.fields.get("as_noun") else chart.longest(opening.end, "later")
    return later is not None and chart.is_pause(later.end) and not chart.has(opening.start, chart.size, "when")


def _is_asked(chart: Chart, position: int) -> bool:
    return any(phrase.end == position for phrase in chart.within(0, position, "courtesy"))


def _sequel(chart: Chart, start: int, previous: Fields) -> Phrase | None:
    """In "tomorrow at 6 to feed the cat and at 7 to walk the dog", both are tomorrow."""
    opening = chart.longest(start, "remind_next")
    if opening is None or has_day(said := opening.fields["when"]) or "after" in said:
        return opening
    days = {name: value for name, value in previous["when"].items() if name not in CLOCK_FIELDS}
    shared = days if has_day(days) or "freq" in days else {}
    return opening._replace(fields={**opening.fields, "when": {**shared, **said}})


def _is_whole(found: Fields) -> bool:
    """Whether a request with a loose verb ("ping me", "tell me") has everything that makes it a reminder."""
    about_a_subject = found.get("of_event") and found.get("telling")
    return bool(found["when"] and found["text"] and found.get("linked") and not about_a_subject)


def _read_head(chart: Chart, position: int, fields: Fields) -> tuple[int, Fields]:
    """Reads what stands between "remind me" and the text."""
    fields = {name: value for name, value in fields.items() if name != COST}
    while True:
        following = chart.skip(position, "pause", "courtesy")
        phrase = chart.longest(following, "remind_detail")
        if phrase is None or (merged := _with_detail(fields, phrase.fields)) is None:
            break
        position, fields = phrase.end, merged
    if link := chart.longest(following, "link"):
        return link.end, {**fields, **link.fields, "linked": True}
    return (following if following < chart.size and not chart.is_pause(position) else position), fields


def _with_detail(fields: Fields, detail: Fields) -> Fields | None:
    when = merge(fields.get("when", {}), detail.get("when", {}))
    return None if when is None else {**fields, **detail, "when": when}


def _completes(when: Fields, said: Fields, *, closing: bool, of_event: bool) -> bool:
    """Whether a time in the text belongs to the request, as in "remind me tomorrow to call Sam at 5"."""
    if not when or when.keys() == {"lead"}:
        return True
    if merge(when, said) is None or ("hour" in when and ("hour" in said or of_event)):
        return False
    if "after" in said or when.get("after", {}).keys() & {"seconds", "minutes", "hours"}:
        return not has_day(when) and "after" not in when and has_day(said)
    if "freq" in said:
        return closing and "freq" not in when and not of_event
    if has_day(said) and (has_day(when) or "freq" in when):
        return False
    # In "remind me in the morning about the call at 3", the call is at 3.
    return not (has_clock(when) and (of_event or not closing or ("hour" in said and has_day(said))))


def _lacks_day(when: Fields) -> bool:
    return not has_day(when) and when.keys().isdisjoint({"after", "freq"})


def _is_part_of_more(chart: Chart, time: Phrase, start: int, end: int) -> bool:
    """Whether the words beside a time belong to it, and were not understood: "two Sundays after Easter at 5"."""
    before = chart.within(max(start, time.start - _MAX_STRAY_TOKENS), time.start, "stray_before_time")
    return any(phrase.end == time.start for phrase in before) or chart.longest(time.end, "stray_time", end) is not None


def _overlaps(phrase: Phrase, others: list[Phrase]) -> bool:
    return any(phrase.start < other.end and other.start < phrase.end for other in others)


def dictation_matches(chart: Chart, start: int) -> Iterator[Match]:
    """A task or a fact that begins at `start`. Its text is the rest of the message."""
    end = chart.size - 1
    if opening := chart.longest(start, "add_task_opening"):
        task = _task(chart, opening.end, _without_closing(chart, opening.end, end))
        yield Match(_ADD_TASK, start, end, {**opening.fields, **task}, _DICTATION_COST)
    else:
        yield from _enclosed_tasks(chart, start, "add_task_before", "add_task_after")
        yield from _enclosed_tasks(chart, start, "chore_before", "chore_after")
    # "Remember that song?" is a question.
    if (opening := chart.longest(start, "remember_opening")) and not chart.text.rstrip().endswith("?"):
        fact = _fact(chart, opening.end, _without_closing(chart, opening.end, end))
        yield Match(_REMEMBER, start, end, fact, _DICTATION_COST)


def _enclosed_tasks(chart: Chart, start: int, before: str, after: str) -> Iterator[Match]:
    """As in "add … to my tasks" and "I need to …, put it on the list"."""
    if opening := chart.longest(start, before):
        for closing in chart.within(opening.end + 1, chart.size - 1, after):
            task = {**closing.fields, **_task(chart, opening.end, closing.start)}
            yield Match(_ADD_TASK, start, closing.end, task, _DICTATION_COST)


def _task(chart: Chart, start: int, end: int) -> Fields:
    start = min(chart.skip(start, "pause"), end)
    due = [phrase for phrase in chart.within(start + 1, end, "due") if phrase.end == end]
    text, _ = _text_between(chart, start, end, due)
    return {"text": text, "incomplete": not text, **(due[0].fields if due else {})}


def _fact(chart: Chart, start: int, end: int) -> Fields:
    start = min(chart.skip(start, "pause"), end)
    text, _ = _text_between(chart, start, end, [])
    born = phrase.fields if (phrase := chart.longest(start, "birthday_fact")) else {}
    if "person" in born:
        name, endings = born["person"], languages()[chart.language].possessives
        born = {**born, "person": next((name[: -len(one)] for one in endings if plain(name).endswith(one)), name)}
    return {"text": text, "incomplete": not text, "born": born}


def _without_closing(chart: Chart, start: int, end: int) -> int:
    """The end of the text, short of any "please" or "thanks"."""
    for position in range(max(start, end - 8), end):
        if any(phrase.end == end for phrase in chart.at(position, "closing")):
            return position
    return end


def _text_between(chart: Chart, start: int, end: int, taken: list[Phrase]) -> tuple[str, int]:
    """The words that remain, as typed, and how many tokens they are."""
    pieces, size = [], 0
    for cut_start, cut_end in (*sorted((phrase.start, phrase.end) for phrase in taken), (end, end)):
        if start < cut_start:
            # Up to the next token, so that a closing bracket or quote is kept.
            typed = chart.text[chart.tokens[start - 1].end if start else 0 : chart.tokens[cut_start].start]
            mark = chart.source(cut_start, cut_start + 1) if chart.is_pause(cut_start) else ""
            pieces.append((typed + (mark if mark == ")" and "(" in typed else "")).strip(_EDGE_MARKS))
            size += cut_start - start
        start = cut_end
    text = " ".join(filter(None, pieces))
    return (text[1:-1] if len(text) > 1 and text[0] + text[-1] in _QUOTES else text), size
