"""New reminders: their texts, whom they are for, and the times that go with each."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from itertools import pairwise, takewhile
from zoneinfo import ZoneInfo

from commands.followups.context import Known
from commands.followups.marks import WORD, Mark
from commands.grammar.fields import Phrase
from commands.household.marks import DAYS, HOURS, PERSON, cues_of, sentences_of
from commands.household.message import Taken
from commands.household.schedule import Wanted, dates_of, length_of, wanted_in
from commands.household.timetable import as_clock, readings_of, series_for
from commands.series.model import Series
from commands.ties import counted_from
from commands.types import EVERYONE, ME, Remind, Tie
from gate import DAY

_SHORT_MESSAGE, _WHOLE_MESSAGE = 12, 200
_EDGES = ("f_small", "f_link", "f_and", "f_break", "h_closing")


def errands(taken: Taken) -> list[Remind]:
    """One with no time, if that could not be made out."""
    texts = _texts(taken)
    shares = _shares(taken, texts)
    found: list[Remind] = []
    for index, (text, pieces) in enumerate(zip(texts, shares, strict=True)):
        wanted = wanted_in(taken.said, [*pieces, *_borrowed(index, shares)], taken.now)
        supply = next((one for one in taken.passed_over if one.kind == "h_count"), None)
        if supply and wanted.step and not (wanted.until or wanted.others or wanted.nags or texts[1:]):
            wanted.others[supply.kind] = supply.fields  # "They gave us six tablets, one every twelve hours."
        if (
            not (wanted.groups or wanted.step or wanted.repeat or wanted.start)
            and wanted.others.keys() == {"h_for"}
            and (wanted.length("h_for") or DAY) < DAY
        ):
            wanted.others = {"h_in": wanted.others["h_for"]}  # "No breakfast for 45 minutes."
        errand = _errand(
            taken, _text_of(taken, text, is_alone=not texts[1:]), wanted, pieces, found[-1] if found else None
        )
        found.append(errand.model_copy(update=_for_whom(taken, texts, index)))
    return found


def _for_whom(taken: Taken, texts: Sequence[Sequence[Mark]], index: int) -> dict[str, object]:
    """In "remind Bob at 5 to … and me at 6 to …" each has its own."""
    names = taken.people
    for earlier, text in pairwise(texts[: index + 1]) if texts[1:] else ():
        between = [one for one in taken.said.marks if earlier[-1].end <= one.start < text[0].start]
        own = [
            one["person"] or ME
            for one in between
            if one.kind == PERSON or "h_me" in taken.said.chart.starting(one.start)
        ]
        names = tuple(own) or names
    if texts[1:] and index == 0:
        names = tuple(dict.fromkeys(name for at, name in taken.people_at.items() if at < texts[0][-1].end)) or names
    people = tuple(one for one in names if one != ME or names[1:])
    is_several = bool(people[1:]) or people == (EVERYONE,)
    return {
        "people": people if is_several else (),
        "person": None if is_several else next(iter(people), None),
        "reports": bool(people) and taken.has("h_reports"),
    }


def _text_of(taken: Taken, marks: Sequence[Mark], *, is_alone: bool) -> str:
    """Where nothing leads to the text, a few words picked out may say too little, and so their sentence is kept."""
    said, chart, text = taken.said, taken.said.chart, wording(taken, marks)
    sentences = sentences_of(chart)
    if not (marks and is_alone) or (sentences[-1] == 0 and len(said.marks) <= _SHORT_MESSAGE):
        return text
    leads = (*(one for one in cues_of(chart, "h_asks") if one.start < marks[0].start), *cues_of(chart, "remind_verb"))
    is_led_to = any(sentences[one.start] == sentences[marks[0].start] for one in leads)
    telling = [one for one in marks if one.start in taken.message.words]
    is_sure = len(telling) > 1 and min(taken.scores[one.start]["text"] for one in telling) > 0
    if is_led_to or (is_sure and cues_of(chart, "remind_verb")):
        return text
    own = sentences[marks[0].start]
    opening = next(one for one in said.marks if sentences[one.start] == own)
    first = (
        0 if len(chart.text) <= _WHOLE_MESSAGE else own - bool({"f_it", "h_he"} & set(chart.starting(opening.start)))
    )
    return taken.source([one for one in said.marks if first <= sentences[one.start] <= own])


def wording(taken: Taken, marks: Sequence[Mark]) -> str:
    """With the rest of a phrase that the model has cut short, since it must make sense when it rings."""
    said, own = taken.said, list(marks)
    for step, neighbour in ((1, lambda: said.after(own[-1].end)), (-1, lambda: said.before(own[0].start))):
        while own and (more := neighbour()) and more.clause == own[-1 if step > 0 else 0].clause and more.kind == WORD:
            score = taken.scores[more.start]["text"]
            is_cue = any(
                cue in said.chart.starting(more.start)
                for cue in ("h_asks", "h_closing", "f_and", "f_break", "h_nag", "f_leads_to_a_text")
            )
            if is_cue or score < (-0.75 if step > 0 else -0.45):
                break
            own = [*own, more] if step > 0 else [more, *own]
    while (
        own[1:]
        and own[-1].start not in taken.message.words
        and any(cue in said.chart.starting(own[-1].start) for cue in (*_EDGES, "f_article"))
        and "f_verb_end" not in said.chart.starting(own[-1].start)
    ):
        own.pop()
    while (
        own[1:]
        and any(cue in said.chart.starting(own[0].start) for cue in ("f_link", "f_and", "f_to"))
        and "f_preposition" not in said.chart.starting(own[0].start)
    ):
        own.pop(0)
    return taken.source(own)


def reminder_for(series: Series, now: datetime, **fields: object) -> Remind | None:
    """In the short form, where one time and one RRULE can say it."""
    assert now.tzinfo
    first = series.next(now.tzinfo, now)
    if first is None and not series.open_pause:
        return None
    slot = series.slots[0]
    is_short = not (series.slots[1:] or series.pauses or series.zone or series.count or slot.last_day)
    at = first.at.astimezone(now.tzinfo) if first else now
    timing = {"at": at, "repeat": series.repeat(now.tzinfo, now), "series": None if is_short else series}
    return Remind.model_validate(timing | fields)


def _texts(taken: Taken) -> list[list[Mark]]:
    """Stretches are errands of their own only if each has an hour. Otherwise the likeliest is the text."""
    texts, sentences = taken.texts, sentences_of(taken.said.chart)
    timed_sentences = {sentences[one.start] for one in taken.pieces}
    texts = [one for one in texts if sentences[one[0].start] in timed_sentences] or texts
    zones = [one.start for one in _zones(taken)]
    texts = [one for one in texts if one[0].start not in zones] or texts
    texts += _overlooked(taken, texts[-1][-1].end) if texts else []
    if not texts[1:]:
        return texts or [[]]
    timed = [
        any(one.kind in (*HOURS, "h_in", "h_lead", "h_shift", "h_date") for one in share)
        for share in _shares(taken, texts)
    ]
    if all(timed):
        return texts
    kept = [text for text, has_a_time in zip(texts, timed, strict=True) if has_a_time]
    if kept[1:]:
        return kept
    between = [one for one in taken.said.marks if texts[0][-1].end <= one.start < texts[-1][0].start]
    if len(between) <= 3 and not any(one in taken.pieces for one in between):
        return [[*texts[0], *between, *texts[-1]]]
    return [max(texts, key=lambda text: sum(taken.scores[one.start]["text"] for one in text))]


def _overlooked(taken: Taken, start: int) -> list[list[Mark]]:
    """Words that follow "and" and an hour are another errand, however little they read like one."""
    said = taken.said
    for piece in (one for one in taken.pieces if one.start > start and one.kind in ("h_clock", "h_in", "h_shift")):
        words = list(
            takewhile(
                lambda one: one not in taken.pieces,
                (one for one in said.all(WORD, "h_to", clause=piece.clause) if one.start >= piece.end),
            )
        )
        is_joined = said.chart.has(max(start, piece.start - 3), piece.start, "f_and")
        if (
            is_joined
            and words[1:]
            and words[0].start == piece.end
            and (words[0].kind == "h_to" or said.is_a_verb(words[0].start))
        ):
            return [words[words[0].kind == "h_to" :]]
    return []


def _zones(taken: Taken) -> list[Phrase]:
    """As in "New York time". A zone's letters count only as capitals, since some are a slip away from a word."""
    chart = taken.said.chart
    found = chart.within(0, chart.size, "h_zone")
    return [one for one in found if one.end > one.start + 1 or chart.source(one.start, one.end).isupper()]


def _shares(taken: Taken, texts: Sequence[Sequence[Mark]]) -> list[list[Mark]]:
    """The pieces that go with each text. They part at an "and" or a pause or, with neither, as the first did."""
    chart, pieces, edges = taken.said.chart, taken.pieces, [0]
    times_lead = bool(pieces and texts[0]) and any(
        one.start < texts[0][0].start and one.kind in (*HOURS, "h_in") for one in pieces
    )
    for text, following in zip(texts, texts[1:], strict=False):
        gap = range(text[-1].end, following[0].start)
        inside = {at for one in pieces for at in range(one.start, one.end)}
        joints = [
            at
            for at in gap
            if at not in inside and (chart.is_pause(at) or {"f_and", "f_break", "sign"} & set(chart.starting(at)))
        ]
        hours = [one for one in pieces if one.start in gap and one.kind in (*HOURS, "h_in", "h_lead", "h_shift")]
        owed = [at for at in joints if times_lead or not hours or at >= hours[0].end]
        strong = [at for at in owed if not chart.is_pause(at) and (not times_lead or not hours or at < hours[-1].start)]
        edges.append((strong or owed or [gap.start if times_lead else gap.stop])[0])
    return [
        [one for one in pieces if start <= one.start < end]
        for start, end in zip(edges, [*edges[1:], chart.size], strict=True)
    ]


def _borrowed(index: int, shares: Sequence[Sequence[Mark]]) -> list[Mark]:
    """In "tomorrow at 10 …, and at 11 …" both are tomorrow."""
    own = {one.kind for one in shares[index]}
    if own & {"h_in", "h_lead"}:
        return []
    lent = (*(() if own & set(DAYS) else (*DAYS, "h_repeat")), *(("h_for", "h_repeat") if not own & set(DAYS) else ()))
    earlier = [one for share in shares[:index] for one in share if one.kind in lent]
    is_repeating = any(one.kind in ("h_repeat", "h_days") for share in shares for one in share)
    later = [
        one
        for share in shares[index + 1 :]
        for one in share
        if one.kind in lent and is_repeating and not own & {"h_date"}
    ]
    closing = [
        one
        for one in shares[-1]
        if one.kind == "h_date" and is_repeating and index + 1 < len(shares) and "h_date" not in own
    ]
    return list({one.start: one for one in (*(() if "h_repeat" in own else (*earlier, *later)), *closing)}.values())


def _errand(taken: Taken, text: str, wanted: Wanted, pieces: Sequence[Mark], last: Remind | None) -> Remind:
    now = taken.now
    fields: dict[str, object] = {
        "text": text,
        "until_done": wanted.nags,
        "nag_minutes": wanted.nag_minutes,
        "nag_times": wanted.nag_times,
    }
    lead = next((one for one in pieces if one.kind in ("h_lead", "h_shift")), None)
    if lead and (tied := _by_an_event(taken, wanted, lead)):
        return Remind.model_validate(fields | {"at": tied[1], "event": tied[0]})
    zone = next((one.fields["zone"] for one in _zones(taken)), None)
    here = now.astimezone(ZoneInfo(zone)) if zone and zone != str(now.tzinfo) else now
    series = _led(taken, wanted, lead, last) if lead else series_for(wanted, here, is_a_habit=taken.has("h_habit"))
    if series and here is not now and series.repeats and series.slots[0].start.tzinfo is None:
        series = series.model_copy(update={"zone": zone})
    return (series and reminder_for(series, now, **fields)) or Remind.model_validate(fields | {"at": None})


def tie_to(taken: Taken, event: Known, wanted: Wanted, lead: Mark, *, every: bool) -> tuple[Tie, datetime]:
    assert event.at
    assert taken.now.tzinfo
    whole, length = wanted.whole, length_of(lead.fields) * (-1 if lead["back"] else 1)
    clocks = whole.clocks or whole.parts or ([{"part": lead["part"]}] if lead["part"] else [])
    tie = Tie(title=event.text, start=event.at, every=every)
    if "length" in lead.fields and (length % DAY or not length or not clocks):
        from_end = (
            not lead["back"] and not taken.said.chart.has(lead.end, lead.end + 5, "h_of_the_start")
        ) or taken.said.chart.has(lead.end, lead.end + 5, "h_of_the_end")
        tie = tie.model_copy(update={"minutes": round(length / timedelta(minutes=1)), "from_end": from_end})
    else:
        clock = {
            **({"part": lead["part"]} if lead["part"] else {}),
            **(clocks[0] if clocks else {"hour": 9} if not length else {"part": "evening"}),
        }
        tie = tie.model_copy(update={"days": length.days, "clock": as_clock(readings_of(clock)[0])})
    return tie, counted_from(tie, event.at, event.ends_at or event.at, taken.now.tzinfo).astimezone(taken.now.tzinfo)


def _by_an_event(taken: Taken, wanted: Wanted, lead: Mark) -> tuple[Tie, datetime] | None:
    """The event named just after "before", or else anywhere in the message, or else the one that was spoken of."""
    message, zone = taken.message, taken.now.tzinfo
    events = [one for one in message.context.events if one.at]
    beside = [one for one in events if message.naming([one.text]) & set(range(lead.end, lead.end + 5))]
    asked = (
        getattr(message.focus.command, "text", None)
        if message.focus.is_fresh and message.focus.command and message.focus.command.intent == "calendar"
        else None
    )
    spoken_of = [one for one in events if asked and set(asked.casefold().split()) & set(one.text.casefold().split())]
    has_an_hour = bool(wanted.whole.clocks) and length_of(lead.fields) < DAY and "length" in lead.fields
    named = taken.best_named(beside or events) or spoken_of
    if (lead.kind == "h_shift" and not beside) or (has_an_hour and not beside):
        return None
    days = wanted.whole.dates or [
        day
        for one in taken.passed_over
        if one.kind in DAYS and one.clause == lead.clause
        for day in dates_of(one.fields, taken.now)
        if one.kind != "h_days"
    ]
    every = (
        wanted.recurs
        or taken.said.chart.has(lead.end, lead.end + 2, "h_each")
        or (taken.has("h_habit") and not days)
        or taken.has("h_every_time")
    )
    last_day = wanted.until or (days[-1] if wanted.whole.dates[1:] else None)
    ties = [tie_to(taken, one, wanted, lead, every=every or bool(last_day)) for one in named]
    ties = [(tie.model_copy(update={"last_day": last_day}), at) for tie, at in ties]
    ahead = [(tie, at) for tie, at in ties if at > taken.now]
    fitting = [(tie, at) for tie, at in ahead if not days or {at.date(), tie.start.astimezone(zone).date()} & set(days)]
    return next(iter(fitting), None)


def _led(taken: Taken, wanted: Wanted, lead: Mark, last: Remind | None) -> Series | None:
    """Counted from a time that the message gives itself, or from the errand before."""
    now, length = taken.now, length_of(lead.fields) * (-1 if lead["back"] else 1)
    assert now.tzinfo
    if "length" in lead.fields and length % DAY:
        mentioned = wanted_in(
            taken.said,
            [one for one in taken.said.all(*DAYS, *HOURS, "h_repeat") if one.kind != "h_number" or one in taken.pieces],
            now,
        )
        if last and last.at and not wanted.whole.clocks:
            base: Series | None = last.series or Series.of(last.at, last.repeat, now.tzinfo)
        else:
            base = (
                series_for(wanted if wanted.whole.clocks else mentioned, now, is_a_habit=False)
                if mentioned.whole.clocks
                else None
            )
        return base and base.model_copy(
            update={"slots": tuple(one.model_copy(update={"start": one.start + length}) for one in base.slots)}
        )
    days = wanted.whole.dates or [
        day for one in taken.said.all("h_date") for day in dates_of(one.fields, now) if day > now.date()
    ]
    clocks = wanted.whole.clocks or wanted.whole.parts or [{"part": lead["part"] or "morning"}]
    clock = {**({"part": lead["part"]} if lead["part"] else {}), **clocks[0]}
    return (
        Series.of(datetime.combine(days[0] + length, time(), now.tzinfo) + readings_of(clock)[0], None, now.tzinfo)
        if days
        else None
    )
