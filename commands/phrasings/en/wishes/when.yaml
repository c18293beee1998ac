# The time in a rule. Each piece is read by itself, and commands/wishes/when/ puts them together.
o_clock: >
  [<roughly>] <clock> [<o_clock_part>] | <the_hour> <o_clock_part>
  | (breakfast hour=8 | teatime hour=17 | (dinner | dinnertime | supper) hour=19 | bedtime hour=22 | (eod
  | close of business | end of [the] [work] day) hour=18) exact=true vague=true cost=1
o_clock_part: (in the | this | [the] (next | following)) <part_name> | at night part=night
to_word: to | until | through | thru | - | up to | up until | through to
t_hours: >
  [from | between | after] <o_clock:start> <to_word> <o_clock:end> [<the_next_day>]
  | between <o_clock:start> and <o_clock:end>
  | (before | until) <o_clock:end> (or | and | nor) (after | past) <o_clock:start> outside=true
  | (after | past) <o_clock:start> (or | and | nor) before <o_clock:end> outside=true
  | (outside [of] | out of) [the hours [of]] <o_clock:end> (<to_word> | and) <o_clock:start> outside=true
t_from: >
  (after | past | later than | beyond) <o_clock:start> onward=true
  | (from | starting [at | from] | as of) !<one_thing> <o_clock:start> [on | onward{,s}]
  | (start{,s} | begin{,s} | kick{,s} in | takes off) [at | from] <o_clock:start> | <o_clock:start> onward{,s}
  | (i | we) [now | usually | normally | always] (go to (bed | sleep) | turn in | hit the (hay | sack)) [early
  | earlier] (at | around | by) <o_clock:start> onward=true | start my night (at | from) <o_clock:start> onward=true
  | ([my] bedtime is [now] | (im | were) [usually] (in bed | asleep) by | bed (at | by)) <o_clock:start> onward=true
  | after (work | hours | office hours | i clock off) start.hour=18 onward=true
t_till: >
  <till> i clock off end.hour=18 | (<till> | through) [at least] <o_clock:end> [<the_next_day>]
  | <till> after <o_clock:end> | <till> after lunch end.hour=13
  | (end{,s,ing} | finish{,es,ing} | over | done | back | out | free | land{,s,ing} | home | wrap{,s,ping} up | arrive
  | off again) (at | by | around | about) <o_clock:end> | (land{,s,ing} | back | ends) <marked_clock:end>
  | <till> [the | this] (evening | tonight | after work | i get home | im home) end.hour=18
  | <till> [the | this] afternoon end.hour=13 | <till> [the | tomorrow] morning morning=true
  | <till> i (wake | get) up morning=true
  | <till> (i | we | it | the train | they) ..what (at | around) <o_clock:end> cost=1
t_before: >
  (before | b 4 | earlier than | prior to) <o_clock:end>
  | (i | we) [now | usually | normally | always] (get | wake) up (at | around) <o_clock:end>
  | (i | we) dont (get | wake) up <till> <o_clock:end>
t_at: >
  (at | around | by) <o_clock:at> | (for | to) &<digits> <o_clock:at> | to <o_clock:at> &<after_time>
  | <marked_clock:at> [<o_clock_part>] | <spoken_clock:at> [<o_clock_part>] | <dotted_clock:at>
t_number: <number:hour> !<unit>
t_part: >
  [in the | during the | early | all | over | at | the | that] (morning part=morning | (afternoon
  | arvo) part=afternoon | evening part=evening)
  | [in the | during the] (mornings part=morning | afternoons part=afternoon | evenings part=evening) habit=true
  | (in | during) the (evening part=evening | afternoon part=afternoon) usual=true cost=-1
  | (at night | [at] nights | overnight | (in | during | through) the night | in the middle of the night | all night
  | [at] night time | nighttime | (while | when) (i sleep | im (asleep | sleeping))) part=night usual=true
  | (during | in) the (day | daytime | day time) part=day usual=true | daytime part=day usual=true
  | (at | during | over | for | through | around) [my] (lunch | lunchtime | lunch (time | break
  | hour)) part=lunch usual=true
  | (at | during | over) (dinner | dinnertime | supper | dinner time) part=dinner usual=true
  | [during | in] [my | normal] (work | working | office | business) hours part=work habit=true
  | (during | in) [the | my] (workday | work day | working day) part=work habit=true
  | (while | when) im (at work | working | (at | in) the office) part=work habit=true
  | (outside [of] | out of) [my | normal] [work | working | office | business] hours part=work habit=true outside=true

one_date: >
  !<the_next_day> <near_day> | [the] <weekday> | (this [coming] | [the] coming) <weekday> this=true
  | !<the_first> <calendar_day> | [the] next <weekday> week=1 | todays ahead=0 | (tomorrows | tmrws) ahead=1
  | tonights ahead=0 | this (mornings | evenings) ahead=0 | this <weekday_plural>
  | <weekday> [of] (this (week | wk) this=true | next week week=1)
t_date: >
  [on | for | all [day] | all of | the whole of] <one_date:first> [all day]
  | [on | for | over | during | all] (this | the) [whole | coming] weekend first.weekday=5 more_days=1
  | all weekend first.weekday=5 more_days=1 | [on | for | over] next weekend first.weekday=5 next_week=true more_days=1
  | [for] [all [of] | the rest of | the remainder of] (this week | this wk) week=0
  | [for] (all | the rest of the) week week=0 | [for] [all [of]] next (week | wk) week=1
  | [for] the rest of the (day | evening | night) first.ahead=0
  | [for] (all | the whole | the entire) (day | evening) [long] all_day=true
  | for the (day | night | evening) all_day=true
  | from (morning | dawn) <to_word> (night | evening | dusk) all_day=true
  | [for] (this | the rest of the) month month=true
t_dates: >
  [from | between | for | on] <one_date:first> <to_word> <one_date:last> [inclusive]
  | between <one_date:first> and <one_date:last>
  | [from | on] [the] <day_number:first> (<to_word> | and) <calendar_day:last> same_month=true
  | [from] <calendar_day:first> <to_word> [the] <day_number:last> same_month=true
t_from_date: >
  (from | starting [on | from] | beginning [on] | as of) (<one_date:first> | next week week=1) [on | onward{,s}]
t_till_date: >
  (<till> | before) [<roughly>] !<the_next_day> <day:moment> | <till> <moment_with_day:moment>
  | <till> the weekend moment.weekday=5
  | (<till> [the] end of | through | thru | <till> after | <till> and including) <one_date:last>
  | (<till> [the] end of | through) (the | this) (week | weekend) last.weekday=6
  | (back | home | return{,ing} | away until) [on] (<day:moment> | <moment_with_day:moment>) | <till> <month:moment>
moment_with_day: <day> [at] <o_clock> | <o_clock> !<the_next_day> <day> [<part_name>] | <day> <part_name>
t_days: >
  [on | at | for | during] [the] (weekends | weekend{,s} days) weekday=5,6
  | (on | at) the weekend weekday=5,6 usual=true | <every> weekend weekday=5,6 | weekend weekday=5,6 usual=true cost=1
  | [on | <every> | during | for] [the] (weekday{,s} | workday{,s} | (work | working | week | business
  | school) day{,s}) weekday=0,1,2,3,4 | during the [work] week weekday=0,1,2,3,4
  | [on] (weeknight{,s} | (week | school | work) night{,s}) weekday=0,1,2,3,4 part=evening
  | [on | from] (monday | mon) (<to_word>) (friday | fri) weekday=0,1,2,3,4 usual=true cost=-1
  | [on] <every> <weekdays> [(+ | /) <weekdays>] | [on | for] <weekday_plural> [[, | and | or | + | /] <weekdays>]
t_habit: >
  <every> (day | week | wk | time) | [on] any day | everyday | daily | weekly | from now on | going forward | as a rule
  | in general | for good | permanently | usually | normally | regularly | routinely | most (days | nights) | in future
  | <every> <part_name> | nightly part=night | all (days | week long) | seven days a week | on a daily basis
t_once: >
  [just | only] [for] this (once | time | one time) | for once | just (once | the once) | one off | as a one off
  | this one only
t_length: >
  (for | over) [<roughly> | a good] [the] [next | nxt | coming] <length:length> [or so]
  | [<roughly> | a good] <length:length> [or so] bare=true | [the] (next | nxt | coming) <length:length>
  | [for] the next <one_unit:length> !<off_word>
  | [for] (the next | an | 1) (hour | hr) (and | n | +) a half length.minutes=90 | next <one_unit:length> !<off_word>
  | back in [<roughly>] <length:length> | for <usual_spell> &<pause> cost=1
t_longer: >
  [for] another (<one_unit:length> | <length:length>)
  | (<length:length> | one <one_unit:length>) (more | longer | extra | on top | later)
  | [for] <number:minutes> more <minute_unit> more=true | [for] <number:hours> more <hour_unit> more=true
  | [for] <number:days> more day{,s} more=true | an extra (<one_unit:length> | <length:length>)
  | (add | by) <length:length> | one more <one_unit:length>
t_soon: (in | starting in) [<roughly>] <length:length>
t_lead: >
  [<roughly>] (<length:length> | <number:minutes> bare=true cost=1) (before | b 4 | ahead [of] | in advance [of]
  | early | earlier | beforehand | prior [to] | out | [of] (warning | notice | heads up | lead [time]))
  | (the | a) (day | night | evening) before length.days=1
  | half an hours (warning | notice | heads up) length.minutes=30
  | (lead time | warning | notice | heads up) [of | to] <length:length>
t_meetings: >
  (during | in) [my | any | all] (meetings | calls | appointments | events)
  | (while | when | whenever | if) (im | i am) (in | on) (a (meeting | call) | meetings | calls)
  | (while | when | whenever) my calendar (says | shows) [im | me] [as] busy
t_during: during | while (im | i am | were) (at | in | on) | for the (duration | length) of | throughout
t_till_event: <till> [after | the end of] | <till> (im | i am) (done (with | w) | out of | back from | finished with)
t_holidays: "[on | during | over] [the] (public | bank | national | school) holiday{,s} | (on | during) holidays"
t_open: >
  from now &<till> | for now | for a (while | bit) | until further notice | until i (say | tell you) [so | otherwise]
  | temporarily | for the (time being | moment) | indefinitely
t_then: >
  (<till> | before) (then | that !<message_word>) until=true | [from | starting] then
  | [on | all | for] that [whole | one] day all_day=true
  | [at | during | for | in] (that | this | those | these) (time{,s} | hours | day{,s} | window | period | slot
  | stretch) | meanwhile | in the meantime | on those | in between
t_old: instead of | rather than | as opposed to
the_next_day: "[the] next day"
off_word: "False"
time_word_alone: >
  week{,s} | wk{,s} | weekend | month{,s} | fortnight | hour{,s} | hr{,s} | minute{,s} | min{,s} | tonight | noon
  | midnight | sunset | sunrise | half | quarter | after (my | the) | dawn | dusk | <weekday> | until | ends | starts
one_thing: one !<after_time> !<to_word> !<half>
the_first: the (first | second | third | last) !<after_time> !<of_word> !<weekday>
of_word: of
