# The pieces of a schedule, each as small as it can be. commands/household/schedule.py puts them together.
h_round_minute: 00 n=0 | 05 n=5 | 15 n=15 | 30 n=30 | 45 n=45
h_figures: >
  <colon_clock> | <dotted_clock> | <spoken_clock> | <hour_figures> [h] <h_round_minute:minute> !<unit> !<month>
  | <digits_clock> &<half> | 0 <digits_clock> | <number:minutes_to> to <number_word:hour> &<h_no_range> cost=1
h_no_range: in | <half> | instead | <pause>
h_clock: >
  [at | around | about | by] [<roughly>] (<h_figures> [<half>] | <number:hour> [,] <half> | <number:hour> (oclock
  | o clock) [<half>] | !<h_meal> <named_hour> | <number:hour> (p half=pm | a &<pause> half=am | ish)
  | <late_hour> h) [sharp | ish] | (at | around) [<roughly>] (<hour_figures> | <number_word:hour>
  | <digits_clock>) !<unit> !<h_counted> [sharp | ish]
h_number: <hour_figures> | <number_word:hour> | <number> | <digits_clock>
h_meal: >
  (breakfast | bfast | brekkie) part=morning usual=8 | (lunch | lunchtime | lunch time) part=noon usual=12
  | (dinner | dinnertime | supper | tea | teatime) part=evening usual=19 | (bed | bedtime) part=night usual=22
h_part: >
  [in the | at | during the | the] [early | late] (morning part=morning | (afternoon | aft | arvo) part=afternoon
  | (evening | eve) part=evening | night part=night) | [in the | on] (mornings part=morning
  | afternoons part=afternoon | evenings part=evening | nights part=night | lunchtimes part=noon) recurs=true
  | (at | with | w | after | before | b 4 | around) <h_meal>
  | (bedtime part=night usual=22 | teatime part=evening usual=17) | first thing part=morning usual=8
  | last thing [at night] part=night usual=22 | mid morning part=morning usual=10
  | after (work part=evening | school part=afternoon usual=16) | in the am part=morning | pm part=afternoon
  | morn part=morning | overnight part=night | (lunchtime | lunch time | midday) part=noon usual=12 names_one=true
h_weekday: <weekday> | (weds weekday=2 | thurs weekday=3) !<pause> cost=0.1
h_date: >
  today ahead=0 | todays ahead=0 | (<tomorrow> | tomorrows) ahead=1 | [the] day after <tomorrow> ahead=2 | (yesterday | yesterdays | yday) ahead=-1
  | (tonight | tonights | tonites | 2 night) ahead=0 part=night | last (night | nights) ahead=-1 part=night
  | this ((morning | mornings | morn | am) part=morning | (afternoon | afternoons | aft | arvo) part=afternoon | (evening | evenings | eve) part=evening) ahead=0
  | [on] <weekday> | [on] this [coming] <weekday> this=true | [on] [the] (next | nxt | following) <weekday> week=1
  | [on] <weekday> week week=1 | [on] <weekday> [of] next week week=1 | [on] last <weekday> past=true | [on] [<weekday> [,]] <h_calendar_day>
  | <length:after> (from (today | now) | time) &<h_in_days>
h_in_days: <pause> | at | to | and
h_calendar_day: >
  [the] <digits:day> (st | and | rd | th) [[of] <month>] | the <ordinal:day> [of <month>] &<h_after_a_date>
  | [the] <day_number> [of] <month> | <month> [the] <day_number> | <written_date:...written> | <numeric_day:numeric>
  | christmas [day] month=12 day=25 | [the] (end | last day) of (the month month_ahead=0 | <month>) edge=last
  | the new year month=1 day=1 | [the] <ordinal:day> !<h_not_a_date> &<h_after_a_date> cost=0.5
h_after_a_date: <pause> | and | at | of | to | <till> | through | is | for | when | please | inclusive | <h_clock>
h_week: >
  [all | for | during] [of] (this week{,s} week=0 | (next | nxt) (week{,s} | wk) week=1 | this wk week=0
  | the week after next week=2 | last (week | wk) week=-1)
  | (all | [for] [the] rest of (the | this) | [the] end of (the | this)) week week=0
  | [on | at | over | for | during] (this | the [coming]) weekend{,s} week=0 weekend=true
  | next weekend week=1 weekend=true | this wkend week=0 weekend=true
h_month: (in | during | for | all [of] | through) <month> | this month month_ahead=0 | next month month_ahead=1 | last month month_ahead=-1
h_days: >
  [on | at] (<weekday_plural> | sats weekday=5 | suns weekday=6 | mons weekday=0 | fris weekday=4)
  | [on] (weekday{,s} | workday{,s} | (work | working | week | business | school) (day{,s} | morning{,s})) weekday=0,1,2,3,4
  | [on | at] [the] (weekends | wknds) weekday=5,6 | [on] weekend weekday=5,6 | [on] (school nights | weeknights) weekday=6,0,1,2,3 part=evening
h_every: every [single] | each
h_other: other interval=2 | (second | alternate) interval=2 | <ordinal:interval> | <number:interval> | couple of interval=2
h_repeat: >
  (<h_every> day | everyday | daily | once (a | per) day | a day &<h_no_lead> | each and every day | seven days a week) freq=DAILY | nightly freq=DAILY part=night
  | (<h_every> | once every | once in) <h_other> day{,s} freq=DAILY | [on] alternate days freq=DAILY interval=2
  | (<h_every> [<h_other>] (week{,s} | wk{,s}) | weekly | once (a | per) week | once every <h_other> weeks) freq=WEEKLY
  | (fortnightly | biweekly | (every | once a) fortnight) freq=WEEKLY interval=2
  | (<h_every> [<h_other>] month{,s} | monthly | once a month | of (the | <h_every>) month | of month) freq=MONTHLY
  | [on] [the | <h_every>] <nth> <weekday> (of | in) [the | <h_every>] month freq=MONTHLY
  | [on] [the] (last day | end) of <h_every> month freq=MONTHLY edge=last | quarterly freq=MONTHLY interval=3
  | (<h_every> year | yearly | annually | once a year) freq=YEARLY
h_no_lead: <pause> | at | for | and | from | starting
h_each: <h_every> [time] | (<h_every> (other | second) | [on] alternate) interval=2 | every third interval=3 | whenever
h_step: >
  (<h_every> | once every | at intervals of) (<in_minutes:length> | <in_hours:length> | <h_hours:length>) | (hourly | (once an | <h_every>) <hour_unit> | on the hour) length.hours=1
  | <h_every> (half [an] hour length.minutes=30 | quarter [of an] hour length.minutes=15 | other hour length.hours=2) | half hourly length.minutes=30
  | <h_every> <h_minutes:length> !<unit> !<h_weekday> | <h_time_length:length> (apart | intervals | gaps) | <number:hours> hourly
h_hours: <in_hours> [and] <in_minutes> | hour and a half minutes=90
h_minutes: 5 minutes=5 | 10 minutes=10 | 15 minutes=15 | 20 minutes=20 | 30 minutes=30 | 45 minutes=45
h_time_length: <in_minutes> | <in_hours> [[and] <in_minutes>] | <h_hours> | (hour | hr) hours=1 | quarter [of an] hour minutes=15
h_span: <h_time_length> | <in_days> | <how_much:days> (night{,s} | evenings | mornings) | fortnight weeks=2 | <number:days> full days
h_in: in [<roughly>] <h_span:length> [time] | <h_span:length> from now | in <h_minutes:length> !<unit>
h_for: >
  (for | over) [<roughly>] [the] [next | coming | following] <h_span:length> | [the] next <h_span:length>
  | (for | over) the (next | coming) (week length.weeks=1 | month length.months=1) | [a] <number:days> [-] day course | x <in_days:length>
  | [in | over | for] [the] (last | past) (<h_span:length> | week length.weeks=1 | month length.months=1) past=true
h_more: >
  [for] (another <h_span:length> | <h_span:length> (more | longer | extra) | <number:days> (more | extra | further | additional) (day{,s} | night{,s})
  | <number:weeks> (more | extra | further) week{,s} | (an extra | one more) (day days=1 | week weeks=1) | a further <h_span:length>)
  | (<number:count> (more | extra | further) | another <number:count>) <h_counted> | <h_span:length> (shorter | less | fewer) back=true
h_lead: >
  <h_span:length> (before | b 4 | ahead [of] | in advance [of] | beforehand | prior [to]) back=true
  | <h_span:length> (after | afterwards) | [on] the (day | <part_name>) before back=true days=1
  | (night part=night | day | evening part=evening) (before | b 4) back=true days=1
  | [on] the day after !<tomorrow> days=1 | [on] the (morning part=morning | day) of days=0
  | (straight | right | just) after length.minutes=0 | (just | right | shortly) before back=true length.minutes=10
  | [on] the (next | following) (day | <part_name>) days=1 follows=true
h_shift: <h_span:length> ((earlier | sooner | early | forward) back=true | later | late | back) | (later | back) by <h_span:length> | (earlier | forward) by <h_span:length> back=true
h_length: <h_span:length>
h_counted: >
  time{,s} | dose{,s} | tablet{,s} | pill{,s} | capsule{,s} | injection{,s} | session{,s} | reminder{,s} | goes | tries | round{,s} | shot{,s}
  | application{,s} | treatment{,s} | sachet{,s} | repeats | lots | x
h_count: >
  <number:count> <h_counted> [in (all | total) | total | altogether | max]
  | <number:count> (in (all | total) | total | altogether) | twice count=2 | x <number:count>
  | a total of <number:count> [<h_counted>] | <number:count> (left | to go | remaining)
h_per_day: (<number:count> (times | x | doses) | twice count=2 | thrice count=3) [a | per | each | every | /] (day | daily)
h_no_end: no end [date] | without an end [date] | indefinitely | ongoing | open ended | until further notice | for now | for the time being | for good | forever
h_next: "[the | its] next [<number:count>] (one{,s} | time | dose{,s} | turn) | this (time | once) | just (this once | the once) | (one | a) dose"
h_from: from | frm | (start{,s,ing} | startin | begin{,s,ning}) [from | on | with | at] | as (of | from) | between | since | [the] first [one | dose] [is | being | at | on] !<h_month_word> first=true
h_month_word: of | thing | <weekday>
h_to: to | <till> | til | (through | thru | through to | up to and including | to the end of) through=true | - | (end{,s,ing} | finish{,es,ing} | stop{,s,ping}) [on | after | with] through=true
h_last: "[the] last (day | one | dose) [is | being | on | will be] | is the last [day | one | dose] | inclusive | included"
h_except: except [for | on] | excluding | apart from | other than | but not | not | bar | never | skip{,ping} | no | without | leave out | minus
h_not_a_date: one | dose | time | day | week | of (all | them)
