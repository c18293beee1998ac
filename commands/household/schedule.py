"""Putting the pieces of a schedule together: its days and hours, its start, its end and its exceptions."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import groupby

from commands import times
from commands.followups.marks import WORD, Mark, Marks
from commands.household.marks import DAYS, HOURS, LINKS, PIECES, cues_of
from commands.household.wanted import Group, Wanted, dates_of, length_of
from gate import DAY

_LAST_HOUR, _WEEK, _HOUR = 24, 7, timedelta(hours=1)
_BESIDE = 2


def wanted_in(said: Marks, pieces: Sequence[Mark], now: datetime, *, past: bool = False) -> Wanted:
    return _Assembly(said, _with_dates(said, pieces), now, past).wanted()


def as_corrected(said: Marks, pieces: Sequence[Mark], texts: Sequence[int]) -> list[Mark]:
    """Of "on Wednesday, no sorry, Wednesday's the plumber, on Thursday" only the last day is left."""
    found = _with_dates(said, pieces)
    for cue in cues_of(said.chart, "h_oops"):
        end = next((at for at in texts if at >= cue.end), said.chart.size)
        edge, later = cue.start, [one for one in found if cue.end <= one.start < end]
        for wrong in [one for one in reversed(found) if one.end <= cue.start]:
            if edge - wrong.end > _BESIDE:
                break
            edge = wrong.start
            alike = [
                one
                for one in later
                if (one.kind in DAYS, one.kind in HOURS) == (wrong.kind in DAYS, wrong.kind in HOURS)
            ]
            restated = [one for one in alike[:-1] if wrong["weekday"] and one["weekday"] == wrong["weekday"]]
            found = [one for one in found if not alike or one not in (wrong, *restated)]
    return found


def _with_dates(said: Marks, pieces: Sequence[Mark]) -> list[Mark]:
    """In "4, 9 and 11 March" the numbers are dates too."""
    found = list(pieces)
    for index in reversed(range(len(found) - 1)):
        one, following = found[index : index + 2]
        is_beside = following.start - one.end <= 2
        is_a_date = one.kind == "h_number" or (one.kind == "h_date" and one.fields.keys() - {"cost"} == {"day"})
        if is_a_date and is_beside and following.kind == "h_date" and following["day"] and not following["weekday"]:
            day = one["day"] or one["hour"] or one["n"] or 0
            month = {"month": following["month"]} if following["month"] else {}
            if 0 < day < following["day"] and (
                month or not said.chart.has(one.start - 1, one.start, "h_from") or one.end < following.start
            ):
                found[index] = replace(one, kind="h_date", fields={"day": day, **month})
    return found


class _Assembly:
    def __init__(self, said: Marks, pieces: list[Mark], now: datetime, past: bool) -> None:
        self.said, self.now, self.past = said, now, past
        self.result = Wanted()
        self.pieces = self._without_the_nagging(pieces)
        self.own_parts: dict[int, Mark] = {}
        """By the start of an hour, the part of the day that goes with it."""
        self.clauses: list[int] = []
        """Of those that are placed."""
        self.placed: list[tuple[bool, Group]] = []
        """In the order in which they were said, each with whether it is of days."""

    def wanted(self) -> Wanted:
        self._pair_parts()
        last: Mark | None = None
        is_excepting = False
        for piece in self.pieces:
            links = self._links(piece)
            if (
                is_excepting
                and piece.kind == "h_clock"
                and "h_except" not in links
                and any(one.clocks for _, one in self.placed)
            ):
                self._give_their_own_hour()
            is_listed = last is not None and piece.start - last.end <= 3 and not links.keys() & {"h_from", "h_each"}
            is_listed &= last is not None and not self.said.chart.has(last.end, piece.start, "h_but")
            is_excepting = piece.kind in DAYS and ("h_except" in links or (is_excepting and is_listed))
            is_a_range = last is not None and self._is_a_range(last, piece, links)
            with suppress(OverflowError):
                if piece.kind in DAYS:
                    self._day(piece, links, is_a_range=is_a_range, is_excepting=is_excepting)
                elif piece.kind in HOURS:
                    self._hour(piece, links, is_a_range=is_a_range)
                else:
                    self._other(piece)
            last = piece
            self.clauses += [piece.clause] * (len(self.placed) - len(self.clauses))
        self.result.groups = self._groups()
        self.result.is_muddled |= "h_in" in self.result.others and self.result.whole.has_days
        clocks = [one.fields for one in self.pieces if one.kind == "h_clock" and one["half"]]
        self.result.is_muddled |= self._has_a_stray_link() or (
            not self.result.groups[1:] and clocks[-1:] in ([one] for one in clocks[:-1])
        )
        return self.result

    def _give_their_own_hour(self) -> None:
        """As in "weekdays at 3, except Wednesdays, when it is at 12"."""
        excepted, self.result.left_out = self.result.left_out, Group()
        weekdays = excepted.weekdays | {day.weekday() for day in excepted.dates}
        days = [one for is_of_days, one in self.placed if is_of_days]
        usual = {day for one in days for day in (*one.weekdays, *(date.weekday() for date in one.dates))}
        hours = _joined([one for is_of_days, one in self.placed if not is_of_days])
        rest = Group(weekdays=(usual or set(range(_WEEK))) - weekdays)
        self.placed = [(True, rest), (False, hours), (True, Group(weekdays=weekdays))]

    def _has_a_stray_link(self) -> bool:
        """An "except" or an "until" next to the schedule, whose own time was not understood."""
        for piece in self.pieces if not self.result.nags else ():
            link = self.said.after(piece.end)
            is_weighty = (
                link is not None
                and link.kind in ("h_except", "h_to")
                and link.end - link.start <= 2
                and len(self.said.chart.tokens[link.start].text) > 3
            )
            if link and is_weighty and not any(0 <= one.start - link.end <= 3 for one in self.pieces):
                return True
        return False

    def _without_the_nagging(self, pieces: list[Mark]) -> list[Mark]:
        """How often it is to insist is no part of when it comes."""
        said, result = self.said, self.result
        is_quick = any(length_of(one.fields) < _HOUR for one in said.all("h_step"))
        cues = cues_of(said.chart, "h_nag") or (cues_of(said.chart, "h_until_it_is") if is_quick else [])
        if not cues:
            return pieces
        result.nags = True
        paces = [one for one in said.all("h_step", "h_in", "h_length", "h_shift") if length_of(one.fields) < DAY]
        distance = {one.start: min(max(cue.start - one.end, one.start - cue.end) for cue in cues) for one in paces}
        is_the_time = (
            not any(one.kind in (*HOURS, "h_lead") or one not in paces for one in pieces)
            and len(paces) == 1
            and paces[0].kind == "h_in"
        )
        near = [
            one
            for one in paces
            if distance[one.start] <= 8 and (one.kind == "h_step" or one.start > cues[0].start or not is_the_time)
        ]
        pace = min(near, key=lambda one: (one.kind != "h_step", distance[one.start]), default=None)
        begin = min(cues[0].start, pace.start if pace else cues[0].start)
        count = next(
            (
                one
                for one in said.all("h_count", "h_more")
                if one.start > begin and one["count"] and one.start - begin < 14
            ),
            None,
        )
        is_once = pace is not None and pace.kind != "h_step" and said.chart.has(0, said.chart.size, "h_again_once")
        result.nag_minutes = round(length_of(pace.fields) / timedelta(minutes=1)) or None if pace else None
        result.nag_times = count["count"] if count else 1 if is_once else None
        hours = [one for one in pieces if one.kind in ("h_clock", "h_number")]
        limit = next((one for one in hours[1:] if one.start > begin > hours[0].start and pace and not count), None)
        if limit and result.nag_minutes:
            minutes = (times.clock_readings(limit.fields)[0] - times.clock_readings(hours[0].fields)[0]) % (DAY / 2)
            result.nag_times = minutes // timedelta(minutes=result.nag_minutes) or None
        return [one for one in pieces if one not in (pace, count, limit) and one.kind != "h_next"]

    def _pair_parts(self) -> None:
        """As in "8 in the morning" and "tonight at 8". The model need not have picked the part out."""
        parts = [
            one
            for one in self.said.all("h_part", "h_date", "h_days", "h_repeat")
            if one["part"] and not one["names_one"]
        ]
        clocks = [one for one in self.pieces if one.kind in ("h_clock", "h_number") and not one["half"]]
        marked = [one for one in self.pieces if one.kind == "h_clock" and one["half"]]
        for reach in (0, 1, 3):
            for clock in (one for one in (*clocks, *marked) if one.start not in self.own_parts):
                free = (one for one in parts if one not in self.own_parts.values())
                near = (one for one in free if 0 <= max(clock.start - one.end, one.start - clock.end) <= reach)
                gaps = ((one, min(one.end, clock.end), max(one.start, clock.start)) for one in near)
                if part := next((one for one, *gap in gaps if not self.said.chart.has(gap[0], gap[1], "f_and")), None):
                    self.own_parts[clock.start] = part
        # One that is named anywhere holds for them all: "tonight at 1 and 4".
        each = {one.end for one in self.said.all("h_each")}
        of_all = [
            one
            for one in parts
            if (one in self.pieces or one.start in each) and (one.kind != "h_part" or not (clocks[1:] or marked))
        ]
        if len({one["part"] for one in parts}) == 1 and of_all:
            self.own_parts = dict.fromkeys((one.start for one in clocks), of_all[0]) | self.own_parts

    def _links(self, piece: Mark) -> dict[str, Mark]:
        """The little words that lead up to it, and a "last" that follows it."""
        found: dict[str, Mark] = {}
        before = [one for one in self.said.marks if one.end <= piece.start and one.clause == piece.clause]
        for distance, mark in enumerate(reversed(before[-4:])):
            is_small = {"f_article", "f_small", "f_link"} & set(self.said.chart.starting(mark.start))
            if mark.kind in LINKS and not (mark.kind == "h_except" and distance > len(found) + 1):
                found[mark.kind] = mark
            elif mark.kind != WORD or not is_small:
                break
        # "Until he hands it in on Friday."
        distant = next((one for one in reversed(before[-7:]) if one.kind in (*PIECES, "h_to")), None)
        repeats = (
            (self.said.all("h_each", "h_repeat", "h_step") or not self.said.all("h_clock"))
            and piece.kind == "h_date"
            and not self.result.nags
        )
        if distant and repeats and not found and "h_till" in self.said.chart.starting(distant.start):
            found["h_to"] = distant
        following = self.said.after(piece.end)
        if following and following.kind == "h_last" and following.start == piece.end:
            next_piece = self.said.after(following.end)
            if not (next_piece and next_piece.kind in PIECES and next_piece.start == following.end):
                found["h_last"] = following
        return found

    def _is_a_range(self, last: Mark, piece: Mark, links: dict[str, Mark]) -> bool:
        chart = self.said.chart
        gap = chart.text[chart.tokens[last.end - 1].end : chart.tokens[piece.start].start]
        are_alike = (last.kind in DAYS) == (piece.kind in DAYS) and last.kind in (*DAYS, *HOURS)
        is_between = last.start > 0 and "h_between" in chart.starting(last.start - 1)
        return are_alike and (
            gap in ("-", "–")
            or ("h_to" in links and piece.start - last.end <= 4)
            or (is_between and piece.start - last.end == 1)
        )

    def _day(self, piece: Mark, links: dict[str, Mark], *, is_a_range: bool, is_excepting: bool) -> None:
        result, said = self.result, piece.fields
        is_bare = piece.kind == "h_date" and said.keys() - {"cost"} == {"weekday"}
        if "h_each" in links:
            result.recurs, result.repeat = True, {**links["h_each"].fields, **result.repeat}
        if piece.kind == "h_days" or (is_bare and "h_each" in links):
            group = Group(weekdays=set(said["weekday"]))
            self._place(group, is_of_days=True, is_excepting=is_excepting)
            return
        earlier = (
            result.left_out
            if is_excepting
            else next((one for is_of_days, one in reversed(self.placed) if is_of_days), Group())
        )
        first = earlier.dates[-1] if is_a_range and earlier.dates else result.start
        days = dates_of(said, self.now, after=first if is_a_range or "h_to" in links else None, past=self.past)
        if not days:
            result.is_muddled = True
        elif is_a_range and earlier.weekdays and is_bare and not earlier.dates:
            begin = max(earlier.weekdays)
            earlier.weekdays |= {(begin + n) % _WEEK for n in range((days[0].weekday() - begin) % _WEEK + 1)}
        elif is_a_range and earlier.dates and first:
            earlier.dates += [first + n * DAY for n in range(1, (days[-1] - first).days + 1)]
            earlier.is_a_range, earlier.bare_weekdays = True, earlier.bare_weekdays and is_bare
        elif links.keys() & {"h_to", "h_last"} and not is_excepting:
            is_a_period = piece.kind != "h_date"
            result.through = (
                "h_last" in links or bool(links["h_to"]["through"]) or said.get("week") == 0 or "edge" in said
            )
            result.until = days[-1] if result.through or not is_a_period else days[0]
        elif "h_from" in links and not is_excepting:
            result.start = days[0]
        else:
            group = Group(dates=days, bare_weekdays=is_bare, is_a_range=bool(days[1:]))
            if said.get("part") and not self.own_parts:
                group.parts.append({"part": said["part"]})
            self._place(group, is_of_days=True, is_excepting=is_excepting)

    def _hour(self, piece: Mark, links: dict[str, Mark], *, is_a_range: bool) -> None:
        result = self.result
        result.recurs |= "h_each" in links or bool(piece["recurs"])
        if "h_each" in links and links["h_each"]["interval"]:
            result.repeat = {"freq": "DAILY", **links["h_each"].fields}
        if piece.kind == "h_part":
            if piece["part"] not in {one["part"] for one in self.own_parts.values()}:
                self._place(Group(parts=[piece.fields]), is_of_days=False)
            return
        if "hour" not in piece.fields:
            result.is_muddled = True
            return
        part = self.own_parts.get(piece.start)
        clock = {**({"part": part["part"]} if part else {}), **piece.fields}
        earlier = next((one for is_of_days, one in reversed(self.placed) if not is_of_days), None)
        if is_a_range and earlier and earlier.clocks:
            earlier.hours = (earlier.clocks.pop(), clock)
        elif "h_from" in links and 0 < clock.get("minutes_to", 0) <= _LAST_HOUR / 2 and self.said.all("h_step"):
            # "From ten to six" is no time of day here.
            self._place(Group(hours=({"hour": clock["minutes_to"]}, {"hour": clock["hour"]})), is_of_days=False)
        elif links.keys() & {"h_to", "h_last"}:
            result.until_clock = clock
        elif "h_except" not in links or links["h_except"].end < piece.start - 1:
            is_said_again = (
                earlier is not None
                and self.placed[-1][1] is earlier
                and earlier.clocks == [clock]
                and "minute" in clock
            )
            if not is_said_again:
                self._place(Group(clocks=[clock]), is_of_days=False)
        else:
            result.left_out.clocks.append(clock)

    def _other(self, piece: Mark) -> None:
        result = self.result
        if piece.kind == "h_repeat":
            result.repeat, result.recurs = {**result.repeat, **piece.fields}, True
            if piece["part"] and piece not in self.own_parts.values():
                self._place(Group(parts=[{"part": piece["part"]}]), is_of_days=False)
        elif piece.kind == "h_step":
            result.step = length_of(piece.fields) or None
        else:
            result.is_muddled |= piece.kind in result.others and result.others[piece.kind] != piece.fields
            result.others[piece.kind] = piece.fields

    def _place(self, group: Group, *, is_of_days: bool, is_excepting: bool = False) -> None:
        if is_excepting:
            self.result.left_out = _joined([self.result.left_out, group])
        else:
            self.placed.append((is_of_days, group))

    def _groups(self) -> list[Group]:
        """Days and hours that take turns go in pairs: "Mon to Thu at 4, Fri at 12"."""
        turns = [list(same) for _, same in groupby(range(len(self.placed)), lambda index: self.placed[index][0])]
        if len(turns) == 3 and len(turns[1]) > 1:
            # "At 8 on weekdays, and on Saturdays at 10" turns round in the middle.
            middle = turns[1]
            cut = next(
                (at for at, index in enumerate(middle) if self.clauses[index] != self.clauses[middle[0]]),
                len(middle) - 1,
            )
            turns[1:2] = [middle[:cut], middle[cut:]]
        runs = [_joined([self.placed[index][1] for index in turn]) for turn in turns]
        if len(runs) < 4:
            return [_joined(runs)] if runs else []
        pairs = [runs[index : index + 2] for index in range(0, len(runs) - 1, 2)]
        pairs[-1] += runs[2 * len(pairs) :]
        return list(map(_joined, pairs))


def _joined(groups: list[Group]) -> Group:
    return Wanted(groups).whole
