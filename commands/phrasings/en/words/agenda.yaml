# What is on, and when or where one event is. Only a conversation makes these questions for the bot.

# With a day, `asks_agenda` is enough whatever stands beside it, and `hints_at_agenda` only by itself.
asks_agenda: >
  (what [else | all] [<plan_nouns>] (do (i | we) (have | hav) | have (i | we) [got] | (i | we) (have | got) | ive got | i have got
  | do i got | will i have) | what [else] (am i | are we | im | i am) (doing | up to | [supposed | meant] to be doing)
  | (whats | what is | what else is) (on | happening | going on | planned | scheduled | booked | lined up | coming [up]
  | in store) | what do i need to do
  | (do (i | we) have | have (i | we) [got] | (if | whether) (i have [got] | ive got | theres | there is))
  (anything | something | much | a lot | time | stuff | [any] <plan_nouns> | (a | an) <plan_noun>)
  | (am i | are we | will i be | (if | whether) (im | i am)) (free | busy | available | booked [up] | doing anything)
  | how (busy | full | packed) (is | am i) | when am i (free | busy)) &<in_conversation>
hints_at_agenda: >
  ((whats | what is) !<the_date> | what does | how does
  | hows | how is | anything | (is | are) there (anything | something | much | any)
  | [got | ive got] (anything | any) | (what | which | how many) &<plan_nouns> | (free | busy | is) &<asked_time>
  | <hunch> [that] (theres | there is | there was | i have [got] | ive got | i had) (something | anything))
  &<in_conversation>
the_date: (the day | today) !<agenda_filler>
hunch: >
  i (have | had | get | got) (a | the | this) feeling | ive got a feeling | i (think | thought | believe | suspect)
  | i [seem to] (remember | recall) | im (pretty | fairly) sure | i feel like
asked_time: <agenda_time> [free | clear | busy] &<question_mark>
asks_if_free: (am i (free | busy | available) | do i have anything [on]) [then | that day] &<question_mark> &<in_conversation>
shows_agenda: >
  show | list | check | open | read [out] | see | view | (tell | give) me | go (over | through) | (pull | bring) up
  | what about | whats on
plan_nouns: plans | meetings | appointments | appts | events | calls | engagements | commitments
calendar_noun: calendar{,s} | schedule | agenda | diary | timetable | cal | itinerary
own_agenda: >
  ([in | on] (my | our | the) <calendar_noun> | my (plans | appointments | meetings) | agenda | calendar | schedule)
  &<in_conversation>
agenda_word: <own_agenda> | (<plan_nouns> | the plan) &<in_conversation>
agenda_time: >
  [for | on] (!<repeat> <when:when> | <agenda_days> | (this | the) <calendar_span> | next weekend when.weekday=5
  when.week=1 days=2 cost=-1) | (on | at | over) (the | this) weekend when.weekday=5 days=2 cost=-1
  | [for] [the] rest of (the day when.ahead=0 | today when.ahead=0 | the week when.week=0)
  | (todays when.ahead=0 | tomorrows when.ahead=1) | later [on] when.ahead=0 cost=1 | <agenda_stretch>
calendar_span: (coming | next few | next 7) days when.ahead=0 days=7 | (coming week | week ahead) when.ahead=0 days=7
agenda_hour: (at | around) <clock:hours> cost=1 | <agenda_stretch>
agenda_stretch: >
  ((from | between) <clock:start> (to | <till> | and | -) <clock:end> | (after | from) <clock:start> [on | onwards]
  | (before | <till>) <clock:end> | <clock:start> - <clock:end> cost=1) !<month>
agenda_filler: >
  on | for | like | look{,s,ing} | planned | scheduled | booked | lined up | coming up | going on | happening | else
  | free | clear | busy | to do | left | at all | again | there | up | is | are | i have | do i have | or not | important | special | in store
agenda_lead: >
  (tell | show) me [again] | remind me [again] [,] !<awaited_moment> &<inner_question> | let me (know | see) | check | see | look [up] | do you (know | remember)
  | i (want | need | wanted | would like) to (know | see | check) | id like to (know | see | check) | i forg{ot,et}
  | ive forgotten | i (cant | dont) remember | [i was | im | i] wonder{,ing} | (mind | about) (telling me | checking)
  | telling me | (run | walk | take) me through | read [me] [out]
inner_question: what | whats | when | where | if | whether | which | how
awaited_moment: when [the | my] <plan_words> (starts | begins | ends | finishes | is over)
asks_whats_next: >
  ((whats | what is | what do i have | what have i got | what ive got | what i have) [on | up | coming [up]] next
  | (when | whens | when is | what time is | whats | what is | wheres | where is) (my | the) (next | first)
  (meeting | appointment | event | thing | call) | [my] next (meeting | appointment)) &<in_conversation>

asks_about_plan: >
  ((when | whens) !<of_a_clause> | [at] what time{,s} | [on] (what | which) (day | date) | where | wheres | how long
  | (till | until) (when | what time) | do i have | have i got | (whats | what is) the address (of | for)
  | is &<named_for_a_day>) &<in_conversation>
named_for_a_day: (the | my) ..what <asked_time>
of_a_clause: you | it | they | he | she | [is | was] your
plan_word: "!<glue> !<plan_filler> <plan_name>"
plan_words: <plan_word> [(with | at | for | to | of | about) [the | my] <plan_word>]
named_plan: <plan_words:...text> cost=2 | <known_thing>
plan_noun: appointment | appt | meeting | visit | class | lesson | session | practice | thing | event | booking
plan_filler: >
  is | was | are | does | do | will | am | i | we | that | this | next | again | have | got | start{,s} | begin{,s}
  | end{,s} | finish{,es} | over | at | on | due | last | held | happening | scheduled [for] | going [to] | go to
  | see{,ing} | supposed to | need to | take place | today | located
own_plan_question: >
  <asks_about_plan> [is | does] ((my | our) !<plan_filler> ..text (appointment | appt | meeting)
  | (my | our | the) (appointment | appt | meeting) (with | at) [the | my] ..text)
  | (when | what time) do i have [my | the] !<plan_filler> !<glue> ..text &<in_conversation> cost=3
