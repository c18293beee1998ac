# Numbers, lengths of time, clock times, days and repeats.
unit_word: one n=1 | two n=2 | three n=3 | four n=4 | five n=5 | six n=6 | seven n=7 | eight n=8 | nine n=9
teen_word: >
  ten n=10 | eleven n=11 | twelve n=12 | thirteen n=13 | fourteen n=14 | fifteen n=15 | sixteen n=16 | seventeen n=17
  | eighteen n=18 | nineteen n=19
tens_word: >
  twenty n=20 | thirty n=30 | (forty | fourty) n=40 | fifty n=50 | sixty n=60 | seventy n=70 | eighty n=80 | ninety n=90
number_word: >
  <unit_word> | <teen_word> | <tens_word> [<unit_word>] | zero n=0 | a dozen n=12
  | (a | one) hundred [[and] <tens_word>] n=100
unit_ordinal: >
  first n=1 | second n=2 | third n=3 | fourth n=4 | fifth n=5 | sixth n=6 | seventh n=7 | eighth n=8 | ninth n=9
ordinal: >
  <digits> (st | and | rd | th) | [<tens_word>] <unit_ordinal> | tenth n=10 | eleventh n=11 | twelfth n=12
  | thirteenth n=13 | fourteenth n=14 | fifteenth n=15 | sixteenth n=16 | seventeenth n=17 | eighteenth n=18
  | nineteenth n=19 | twentieth n=20 | thirtieth n=30
how_much: >
  <quantity> [more] | (a | an | another | a whole | a full | a single) n=1 | another <quantity>
  | [a] couple [of] [more] n=2 | [a] few [more] n=3 | <number> and a half n=0.5
roughly: about | around | approx | approximately | roughly | like | exactly | just | say | maybe | at least

minute_unit: minute{,s} | min{,s} | m
hour_unit: hour{,s} | hr{,s} | h
unit: <minute_unit> | <hour_unit> | second{,s} | sec{,s} | day{,s} | week{,s} | month{,s} | year{,s} | times | percent
in_minutes: <how_much:minutes> [-] <minute_unit> | <how_much:seconds> (second{,s} | sec{,s})
in_hours: >
  <how_much:hours> [-] <hour_unit> [and a half minutes=30 | and a quarter minutes=15] | hour and a half minutes=90
  | [a] half [an | a] <hour_unit> minutes=30 | [a] quarter [of] [an] hour minutes=15
  | three quarters of an hour minutes=45 | <digits:hours> h <digits_2:minutes>
in_days: >
  <how_much:days> (day{,s} | d) | <how_much:weeks> (week{,s} | wk{,s} | w) [[and] <number:days> day{,s}]
  | <number:months> month{,s} | (a | another) month months=1 | a couple [of] months months=2 | <number:years> year{,s}
  | a year years=1 | half a year months=6 | a fortnight weeks=2 | half a day hours=12
  | <number:workdays> (business | working | work) day{,s} | a day and a half hours=36
length: >
  (<in_minutes> | <in_hours> [[and] <in_minutes>]
  | [<number:years> year{,s} [and]] [<number:months> month{,s} [and]] <in_days> [[and] (<in_hours> | <in_minutes>)])
  [or so | ish] | <length:old> <correction> [for] <length> | <in_hours> and <spoken_minute:minutes> cost=1
  | <in_hours> and <digits_2:minutes> &<after_time> cost=1 | <in_hours> and <digits_2:minutes> &<remind_request> cost=1

half: (am | a [,] m) half=am | (pm | p [,] m) half=pm
spoken_minute: <teen_word> | <tens_word> [<unit_word>] | (oh | o) <unit_word>
named_hour: >
  [12 | twelve] (noon | midday | mid day) hour=12 half=pm | [12 | twelve] midnight hour=24
  | (lunch | lunchtime | lunch time) hour=12 half=pm | [12 | twelve] mid night hour=24 | noonish hour=12 half=pm
  | high noon hour=12 half=pm
the_hour: <number:hour> | <named_hour>
spoken_clock: >
  <number_word:hour> <spoken_minute:minute> | half [past] <the_hour> minute=30
  | [a] quarter (past | after) <the_hour> minute=15 | [a] quarter (to | until | of | before) <the_hour> minutes_to=15
  | <number:minute> [<minute_unit>] past <the_hour> | <number:minute> <minute_unit> after <the_hour>
  | (!<a_one> <number_word:minutes_to> | <number:minutes_to> <minute_unit>) (to | before) <the_hour>
  | three quarters past <the_hour> minute=45 | <unit_word:hour> hundred [and] <spoken_minute:minute>
  | <number_word:hour> <unit_word:minute> &<after_time> cost=2 | <number_word:hour> <spoken_minute:minute> <minute_unit>
plain_clock: >
  <hour_figures> | <number_word:hour> | <dotted_clock> | <spoken_clock> | <digits_clock> cost=1
  | <hour_figures> [h] <digits_2:minute> !<month> !<unit>
marked_clock: >
  (<plain_clock> | <colon_clock>) ([,] <half> | p half=pm | a &<after_time> half=am) | <colon_clock> [h | hrs | hours]
  | <late_hour> h | <plain_clock> (oclock | o clock) [<half>] | [12 | twelve] (noon | midday) hour=12 half=pm
  | [12 | twelve] midnight hour=24
late_hour: >
  13 hour=13 | 14 hour=14 | 15 hour=15 | 16 hour=16 | 17 hour=17 | 18 hour=18 | 19 hour=19 | 20 hour=20 | 21 hour=21
  | 22 hour=22 | 23 hour=23
clock: (<marked_clock> | <named_hour> | <plain_clock> !<unit> !<half>) [sharp | ish | on the dot | or so]
at_clock: >
  (at [<roughly>] | around | round about) <clock> | <spoken_clock> &<day> cost=1 | [about] <marked_clock> [sharp | ish]
  | <plain_clock> <part> | (at | around) <digits_clock> (hours | hrs) exact=true | <plain_clock> ish
  | <at_clock:old> <correction> (<at_clock> | <clock>) | at <hour_figures> h | on <marked_clock>
  | in <plain_clock> (oclock | o clock) cost=1
part_name: >
  morning{,s} part=morning | (afternoon{,s} | arvo) part=afternoon | (evening{,s} | eve) part=evening
  | (night{,s} | night) part=night
part: >
  [early | late | first thing | later] (in the | at | during the) [early | late] <part_name> | [early] <part_name>
  | in the am half=am part=morning | first thing part=morning

weekday: >
  (monday | mon) weekday=0 | (tuesday | tue | tues) weekday=1 | (wednesday | wed | weds) weekday=2
  | (thursday | thu | thur | thurs) weekday=3 | (friday | fri) weekday=4 | (saturday | sat) weekday=5
  | (sunday | sun) weekday=6
weekday_plural: >
  mondays weekday=0 | tuesdays weekday=1 | wednesdays weekday=2 | thursdays weekday=3 | fridays weekday=4
  | saturdays weekday=5 | sundays weekday=6
workweek: >
  weekday | weekdays | workday{,s} | (work | working | week | business) day{,s}
  | (monday | mon) [to | through | thru | -] (friday | fri) cost=-1
month: >
  (january | jan) month=1 | (february | feb) month=2 | (march | mar) month=3 | (april | apr) month=4 | may month=5
  | (june | jun) month=6 | (july | jul) month=7 | (august | aug) month=8 | (september | sep | sept) month=9
  | (october | oct) month=10 | (november | nov) month=11 | (december | dec) month=12
year: <digits_4> | two thousand [and] <number_word> n=2000 | twenty <tens_word> [<unit_word>] n=2000
tomorrow: tomorrow | 2 morrow | 2 moro
near_day: >
  [later] today ahead=0 | <tomorrow> ahead=1 | [the] day after <tomorrow> ahead=2 | [later] tonight ahead=0 part=night
  | [later] this <part_name> ahead=0 | 2 night ahead=0 part=night cost=-1 | this (very | same) day ahead=0
  | [the] next day !<state_off> ahead=1
which_week: this [coming] week week=0 | [the] (next | following) week week=1 | the week after next week=2
which_month: this month month_ahead=0 | [the] next month month_ahead=1
day_number: <ordinal:day> | <number:day> !<half> !<unit> !<clock_sign>
late_day: 24 n=24 | 25 n=25 | 26 n=26 | 27 n=27 | 28 n=28 | 29 n=29 | 30 n=30 | 31 n=31
clock_sign: ": | . | oclock"
nth: <ordinal:nth> | last nth=-1
calendar_day: >
  <month> [, | - | /] [the] <day_number> [[, | - | / | in | of] <year:year>]
  | [the] <day_number> [day] [- | / | .] [of] <month> [[, | - | / | in] <year:year>] | <written_date:...written>
  | <digits_4:year> [- | /] <month> [- | /] <day_number> | <digits_4:year> [- | /] <day_number> [- | /] <month>
  | <weekday> [,] [the] <ordinal:day> | <weekday> <late_day:day> &<link> cost=0.5 | <numeric_day:numeric>
  | the <ordinal:day> [of (the month | <which_month>)] | [the] <ordinal:day> [day] of <which_month>
  | [the] <nth> <weekday> (of | in) (<which_month> | <month>)
  | [the] (end | last day) of (the month month_ahead=0 | <which_month> | <month>) edge=last
  | [the] (start | beginning | first day) of (<which_month> | <month>) day=1 | christmas [day] month=12 day=25
  | christmas eve month=12 day=24 | new years eve month=12 day=31 | new years [day] month=1 day=1
  | (halloween month=10 day=31 | valentines day month=2 day=14 | boxing day month=12 day=26
  | independence day month=7 day=4 | xmas month=12 day=25)
numeric_day: <digits:first> / <digits:second>
loose_numeric_day: <digits:first> (. | -) <digits:second>
day: >
  <near_day> | [on] [this | the] <weekday> | [on] [this | the] (coming | upcoming) <weekday> coming=true
  | [on] [the] (next | following) <weekday> week=1 | [on] <weekday> after next week=2 | <which_week>
  | [on] <calendar_day> | on <loose_numeric_day:numeric> | on [the] <day_number> &<after_time> cost=1 | on <ordinal:day>
  | <which_month> | ([on | over] this | on the | at the | over the) weekend weekday=5 | next weekend weekday=5 week=1
  | <part> of [this] <weekday> | <day:old> <correction> <day> | [on] <weekday> (of | in) <which_week>
  | on <weekday> <loose_numeric_day:numeric> cost=1
after: >
  (in | after | within) [<roughly>] <length:after> [time | from now] | <length:after> (from now | later)
  | <length:after> (from | after) <day> anchored=true | in <usual_minutes:after> &<link_or_end>
  | <after:old> <correction> (<after> | <length:after>) | in <quantity:old> <correction> [in] <length:after>
usual_minutes: >
  (5 | five) minutes=5 | (10 | ten) minutes=10 | (15 | fifteen) minutes=15 | (20 | twenty) minutes=20 | 25 minutes=25
  | (30 | thirty) minutes=30 | (40 | forty) minutes=40 | 45 minutes=45 | 90 minutes=90
length_spell: <length:length>
usual_spell: <usual_minutes:length>
link_or_end: <pause> | <link> | <polite_end>

weekdays: (<weekday> | <weekday_plural>) [[, | and | , and] <weekdays>]
every: every [single] | each
a_second: second
a_one: one
other: other interval=2 | second interval=2 | third interval=3 | <number:interval> | <ordinal:interval>
repeat: >
  (<every> day | everyday | daily | once a day) freq=DAILY | <every> <part_name> freq=DAILY
  | nightly freq=DAILY part=night | <every> <other> day{,s} freq=DAILY
  | ([<every> | on] <workweek>) freq=WEEKLY weekday=0,1,2,3,4
  | (<every> weekend | on [the] weekends | weekends) freq=WEEKLY weekday=5,6
  | [on] <every> [<other>] <weekdays> freq=WEEKLY | on <weekday_plural> [[, | and | , and] <weekdays>] freq=WEEKLY
  | <weekday_plural> [[, | and] <weekdays>] &<at_clock> freq=WEEKLY
  | [on] <weekday> (mornings part=morning | afternoons part=afternoon | (evenings | nights) part=evening) freq=WEEKLY
  | (<every> [<other>] week{,s} | weekly | once a week) [on <weekdays>] freq=WEEKLY
  | (fortnightly | biweekly | every fortnight) freq=WEEKLY interval=2
  | (<every> [<other>] month{,s} | monthly | once a month) [on the <nth> <weekday>] freq=MONTHLY
  | [on] [the | <every>] (<ordinal:day> [day] | <nth> <weekday> | last day edge=last) of <every> month freq=MONTHLY
  | <every> (<ordinal:day> | <nth> <weekday> | last day edge=last) of the month freq=MONTHLY
  | <every> !<a_second> <ordinal:day> &<after_time> freq=MONTHLY | on the last day edge=last
  | (quarterly | every quarter) freq=MONTHLY interval=3
  | ([of] <every> year | yearly | annually | once a year) freq=YEARLY | <every> <month> <day_number> freq=YEARLY
  | (<every> [<other>] <hour_unit> | hourly | once an hour) freq=HOURLY
  | <every> <number:interval> <minute_unit> freq=MINUTELY | every half [an] hour freq=MINUTELY interval=30
  | <every> (second !<weekday> !<unit> | <number:interval> (seconds | secs)) freq=SECONDLY
  | (at | on) the (start | beginning) of <every> month freq=MONTHLY day=1
  | (at | on) the end of <every> month freq=MONTHLY edge=last
  | (<every> | once a) (week | weekly) [,] <weekdays> freq=WEEKLY | once (every | in) <other> week{,s} freq=WEEKLY
  | once (every | in) <other> day{,s} freq=DAILY
  | on a (daily freq=DAILY | weekly freq=WEEKLY | monthly freq=MONTHLY) basis
  | on alternate (days freq=DAILY | <weekday_plural> freq=WEEKLY) interval=2
  | <every> <workweek> <part_name> freq=WEEKLY weekday=0,1,2,3,4 | in the mornings freq=DAILY part=morning
  | in the evenings freq=DAILY part=evening | <every> <nth> <weekday> [of the month] freq=MONTHLY cost=1
  | on the <nth> <weekday> of the month freq=MONTHLY cost=1
  | <every> first <weekday> [of the month] freq=MONTHLY nth=1 cost=-1
  | (mornings part=morning | evenings part=evening | afternoons part=afternoon) &<at_clock> freq=DAILY cost=-1
repeat_end: <until_point:ending> | <for_length:ending>
when_piece: >
  <at_clock> | <day> | <part> | <after> | <repeat> | (starting | beginning | starting from | as of) <day:starting>
  | <repeat> [<at_clock>] <repeat_end> | <at_clock> and [again] [at] <clock:second_clock> &<after_time>
  | <day> <plain_clock> &<after_time> cost=1 | <repeat> <plain_clock> &<after_time> cost=1
  | <part> <plain_clock> &<after_time> cost=1
  | [on] <weekday> [, | and] <weekday> [, | and | , and] <weekdays> freq=WEEKLY cost=-1
  | [on] <weekday> (, | and) <weekday> freq=WEEKLY doubtful=true cost=-0.5 | <at_clock> <place_time:in_zone>
  | <same_time> <day> | <day> <same_time>
same_time: "[at] (this | the same | same | the current) time same_time=true"

till: until | up to | up until
until_point: >
  <till> [<roughly> | after &<clock>] <moment> | <till> the <part_name> | <till> the weekend weekday=5
  | <till> (im back | i get back | i return) <when> | <till> after lunch hour=13
  | (<till> [the] end of | through | thru | through to | <till> after) (<period> | <day:through>)
  | <till> (eod | the day is over) through.ahead=0 | <till> <month> day=1
  | <till> (the | this) (<weekday> | weekend weekday=5) cost=1 | <till> <moment:old> <correction> [<till>] <moment>
  | <till> (im | i am) (done | finished | out | back | free | home) [(with | w | of | from) [the | my] <busy>]
  <at_clock> | <till> [the | my] <busy> (ends | finishes | is over | is done) <at_clock>
  | <till> i (wake up | get up | land | finish | leave | get (home | back | out | off)) <at_clock>
  | <till> (teatime | dinner | dinnertime | bedtime | supper | breakfast | pickup) <at_clock>
  | <till> after [the | my] <busy> <at_clock> | <till> [the | my] <busy> <at_clock> cost=1
back_at: >
  (back | done | free | finished | home | land{,s} | return{,ing} | end{,s} | finish{,es} | (is | be) over | wrap{,s} up
  | wake up | see you) [by] (<when:until> | <clock:until> &<pause>)
for_length: >
  for [<roughly>] [the] [next | coming] <length:length> | [for | over] the next <one_unit:length>
  | [the] next <length:length> | next <one_unit:length> &<plain_order> cost=2 | for <usual_spell> &<pause> cost=1
  | for like <length:length>
one_unit: hour hours=1 | day days=1 | week weeks=1 | month months=1 | fortnight weeks=2
period: >
  ([the] day | today | tonight | tonight | [the | this] (night | evening)) through.ahead=0
  | [the | this] (week | weekend) through.weekday=6 | [the | this] month through.edge=last
  | [the | this] morning ahead=0 hour=12 half=pm | [the | this] afternoon ahead=0 part=evening
spell: >
  <for_length> | (for | over | during) [the] [rest of | remainder of | whole | entire] <period> | [the] rest of <period>
  | all <period> [long] | the (whole | entire) <period> | &<deictic> <period> | overnight through.ahead=0
  | [for] today and <tomorrow> through.ahead=1 | [for] the (rest | remainder) of (today | tonight) through.ahead=0
  | for (a | the) (night | evening) through.ahead=0 | this arvo ahead=0 part=evening
deictic: today | tonight | this

hours_range: >
  [from | between | to | for] <time_of_day:start> (to | <till> | through | thru | and | -) <time_of_day:end>
  | [from | to] <time_of_day:start> <marked_clock:end> cost=1
  | [from | between] <early_afternoon:start> (to | <till> | and | -) <early_afternoon:end> unsure=true cost=-0.5
waking_range: >
  [from | between] <time_of_day:end> (to | <till> | and | -) <time_of_day:start> | after <time_of_day:end>
  | before <time_of_day:start>
starts: >
  [or | and | nor] (after | past | later than | from
  | (start{,s,ing} | begin{,s,ning} | kick{,s} in) [at | from | time] [to]) <time_of_day:start> [on | onwards | onward]
hours_edge: >
  (start | begin | [the] (start | beginning) [time] of) [my | the] <quiet_hours> (at | to | from) <time_of_day:start>
  | (end | finish | [the] end [time] of) [my | the] <quiet_hours> (at | to) <time_of_day:end>
  | (i (go to (bed | sleep) | turn in | hit the (sack | hay) | crash) | (im | i am) (in bed | asleep))
  (at | around | by) <time_of_day:start> [,] [so] (<dont_send> [me] | <no_nudges> | nothing) after (that | then)
  | i (get | wake) up (at | around) <time_of_day:end> [,] [so] (<dont_send> [me] | <no_nudges> | nothing)
  (before | until) (that | then) | (push | move | shift | delay) [my | the] <quiet_hours> back to <time_of_day:start>
  unsure=true | (stop | go quiet | knock off | shut up | be quiet) (at | by) <time_of_day:start> &<habitually>
  | (<dont_send> [me] | stop <nudges> | go (quiet | silent)) (at | by) <time_of_day:start> &<habitually>
  | (extend | stretch | lengthen) [my | the] <quiet_hours> (to | <till>) <time_of_day:end> cost=-2
  | my day (starts | begins) at <time_of_day:end> [,] [so] (<dont_send> [me] | <no_nudges> | nothing) before
  (that | then)
ends: >
  [or | and | nor] (before | earlier than | prior to | (end{,s,ing} | finish{,es} | stop{,s}) [at | time] [to])
  <time_of_day:end> | (run | last | go | continue | extend{,ed}) <till> <time_of_day:end>
till_clock: <till> <time_of_day:end>
before_day: before &<day> <moment:until>
days: >
  [on | at | for | during] [the] (weekend{,s} | saturdays and sundays | saturday and sunday | days off) days=weekends
  | [on | for | during] [the] (<workweek> | week nights | weeknights | school nights) days=weekdays
habitually: >
  every (day | night | morning | evening) | each (day | night | morning | evening) | daily | nightly | always | ever
  | at night | in the (mornings | evenings) | from now on | as a rule | in general | overnight | going forward
  | (on | in the) (mornings | evenings) | mornings | evenings | nights | each (week | sunday) | on sundays
  | every sunday | permanently | by default | as standard | normally | usually | generally | in future
at_night: >
  at night | during the night | overnight | in the middle of the night | at nights | late at night | nights
  | through the night | in the night | (while | when) (i sleep | im (asleep | sleeping))
  | (night | nighttime | overnight) &<nudges> | (night time | late night | middle of the night) &<nudges>
overnight: overnight
any_hour: >
  [at] any (time | hour) [of [the] (day | night)] | anytime | at all hours | (around | round) the clock | 24 / 7 | 24 7
  | day (and | or) night | even at night | whenever | (whenever | any time) you (like | want | need [to] | please)
  | (no matter | regardless of | whatever) the (time | hour) | no matter (what time it is | how late [it is])
  | (night | nights) included | including (nights | at night) | all (day and | day and all) night | all night [long]
  | (night | nights) (or | and) (day | days)
  | even (overnight | in the middle of the night | when im (asleep | sleeping) | at <clock> | late at night
  | during the night) | at whatever hour
  | (i dont care | it doesnt matter | doesnt matter) (what time | when | how late) [you]
new_time: >
  [<old_time>] (to | at | for | until | by | around | to be at) <time_of_day:time> | <marked_time:time>
  | [<old_time>] (to | at | for) <roughly> <time_of_day:time>
  | (to | at | for) <time_of_day:old> <correction> [to | at | for] <time_of_day:time> | in <marked_time:time>
  | on <marked_time:time> | - <time_of_day:time> | <plain_clock:time> &<pause> cost=1
marked_time: <marked_clock> [<part>]
old_time: from <time_of_day:old>
instead: instead [of [at] <time_of_day:old>] | [,] (not | rather than) [at] <time_of_day:old>
new_when: "[from <moment:old>] [to | for | until] <moment:when>"
lead: >
  [to] [<roughly>] <length:length> (before | ahead [of] | in advance [of] | early | beforehand | prior [to])
  [they start]
every_amount: >
  <every> <length:length> | (every | once an | each) hour length.hours=1 | hourly length.hours=1
  | every half hour length.minutes=30
once_per: >
  (once | one [<nudges>] | 1 [<nudges>] | a <nudges>) [per | in | a | an]
  (<every_amount> | <length:length> | hour length.hours=1) | <every_amount>
  | (once | one [<nudges>] | 1 [<nudges>]) / <length:length>
time_past: >
  [for | from | in | over | during] (today | yesterday
  | [the] (this | last | past) (week{,s} | month{,s} | night | morning | afternoon | few (days | weeks))
  | the (last | past) <length:ago> | the (week | month | day)) | so far | lately | recently | earlier | overnight
  | just now | since (yesterday | <moment:since>) | this morning | to date | in total
  | (from | in | over) the (last | past) (few | couple [of]) (hours | days)
after_time: >
  <pause> | <and> | <link> | <polite_end> | <when_piece> | <until_done> | <reason_opening> | for | with | in | on | at
  | from | so | before | if | when | re | instead | as | by
stray_time: >
  (at | around) (<digits> | sunset | sunrise | dawn | dusk | bedtime | dinner | dinnertime | breakfast) | <digits> :
  | <half> | (before | after) (work | school | dinner | lunch | breakfast | bed | class) | except | excluding | but not
  | or <moment> | <place_time> | <named_zone> | twice | every | <number> times | <correction> | <loose_numeric_day>
  | <marked_clock> | on <number> &<after_time> | (of | in) <which_week> | timezone | time zone
stray_before_time: >
  (at | on | in | around) <number> [<unit>] [and [<number>]] | mid | following | <length> | <digits> (: | - | /)
  | <number> hundred [and [<number>]] | (end | start | beginning | middle | week | rest) of | quarters | <ordinal> week
  | on (easter | good | black | cyber | palm) | <minute_unit> (past | to)
