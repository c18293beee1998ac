# What people call the topics, and what they ask about them.
topic_noun: >
  <nudge_noun> | reminder{,s} | stuff | thing{,s} | one{,s} | report{,s} | feature | topic | note{,s} | help | info
  | nonsense | crap | alarm{,s} | check{,s} | summary | summaries | emails | service | business | bit{,s} | blurb{,s}
  | post{,s} | reminders | mails | category | notes | commentary | talk | scans | scanning | tracking | guilt trips
  | lectures | advice | bs | bullshit | shit | junk | on sundays cost=1
topic_name: >
  ([morning | daily | am | calendar] [calendar] (briefing{,s} | brief{,s})
  | (morning | daily) (agenda{,s} | rundown{,s} | schedule | calendar | overview{,s} | plan)
  | morning (summary | summaries | report{,s} | <nudge_noun> | roundup | digest | thing | one) | agenda
  | calendar (summary | overview | rundown)) topic=morning_calendar
  | ([urgent | important] (email{,s} | e mail{,s} | mail | inbox)
  [urgency | scanning | scan{,s} | monitoring | watch{,er,ing}]) topic=email_urgency
  | ([upcoming | calendar] (events | meetings | appointments)
  | (event | meeting | appointment | calendar | pre meeting) &<topic_noun>) topic=event_reminders
  | ((evening | nightly | night | tomorrow | bedtime | next day | night before) (prep | preparation | preview{,s})
  | (evening | nightly) (briefing{,s} | brief | summary | plan{,ning} | <nudge_noun> | rundown | thing | one)
  | prep [for tomorrow]) topic=evening_prep
  | (travel [support | assistance | assistant | day] | trips | flights | (trip | flight) &<topic_noun>
  | itinerar{y,ies}) topic=travel_support
  | ([free] (cancellation{,s} | cancelation{,s}) [protector | protection | guard | watch{,er} | deadline{,s}]
  | cancelled (meetings | bookings | events)) topic=cancellation_protector
  | ([habit] streak{,s} [saver{,s}] | habit{,s} &<topic_noun>) topic=streak_saver
  | ((weekly | week | weeks | sunday | end of [the] week)
  (recap{,s} | summary | summaries | review{,s} | report{,s} | roundup{,s} | round up | wrap up | wrapup | digest
  | overview | rundown) | recap{,s} [of the week] | week in review) topic=weekly_recap
  | (birthday{,s} | bday{,s} | b day{,s}) topic=birthday_reminder
  | (deadline{,s} [countdown{,s}] | countdown{,s} | due date{,s}) topic=deadline_countdown
  | (mood{,s} [pattern{,s} | tracking | tracker | observation{,s} | insight{,s} | trend{,s} | analysis | comments])
  topic=mood_pattern | ((superpower{,s} | super power{,s} | skill) [insight{,s}] | insight{,s}) topic=superpower_insight
  | ([daily | evening | end of day] digest{,s} | daily (roundup | round up | summary)) topic=digest
  | ((morning | daily | wake up | breakfast | start of [the] day)
  (calendar [summary | overview] | outlook | lineup | line up | preview | bulletin | recap | run down | itinerary
  | message | planner | email) | (day | days | todays) (overview | agenda | plan | schedule | rundown)
  | (<nudge_noun> | summary | thing) (in the morning{,s} | every morning) | morning{,s} &<topic_noun>)
  topic=morning_calendar | ((evening | night | bedtime | nightly | end of [the] day)
  (preview | look ahead | lookahead | outlook | planner | run down | overview | check in | agenda | message)
  | (tomorrows | next days | next day) (prep | preview | plan | agenda | schedule | overview)
  | (preview | prep | preparation | plan) (of | for) (tomorrow | the next day)) topic=evening_prep
  | ((weekly | sunday [night | evening] | end of [the] week)
  (<nudge_noun> | thing | one | stats | retro{,spective} | wrap | look back | round up | email)
  | (summary | review | recap | roundup | overview) of (the | my) week) topic=weekly_recap
  | ((travel | trip | flight | airport | journey) (help | helper | info | assist | planning)
  | (travelling | traveling | journeys)) topic=travel_support
  | ((booking | reservation | hotel) cancellation{,s} | (cancelled | canceled) (trips | flights | things | stuff)
  | refund (deadline{,s} | window{,s})) topic=cancellation_protector
  | (calendar (events | reminders | alerts)
  | (reminders | <nudge_noun>) before [my | each | every] (meeting{,s} | event{,s} | appointment{,s} | calls))
  topic=event_reminders | ((how | the way) (i feel | im feeling) | feelings | emotions | mental health)
  topic=mood_pattern | ([the] (evening | daily | nightly) (round up | roundup | wrap up | wrapup | catch up))
  topic=digest | (monday [morning] | week ahead | start of [the] week) (briefing{,s} | brief | overview | preview)
  topic=monday_briefing cost=-0.5 | task{,s} (reminders | <nudge_noun>) topic=tasks | tasks topic=tasks
  | evening look at tomorrow topic=evening_prep | travel days topic=travel_support
  | (<nudge_noun> | reminders | warnings) (ahead of | for) (each | every) (meeting | event | appointment)
  topic=event_reminders
topic: >
  [<determiner>] !<bare_subject> <topic_name> [related] [<topic_noun>] [<topic_noun>]
  | [<determiner>] <topic_noun> <about> [<determiner>] [upcoming] <topic_name>
determiner: the | my | your | those | these | that | this | all [the | my] | any | peoples | friends
everyday_word: >
  [urgent | important | upcoming | free]
  (email{,s} | e mail{,s} | mail | inbox | events | meetings | appointments | travel | travelling | traveling | trips
  | flights | journeys | itinerar{y,ies} | cancellation{,s} | cancelation{,s} | birthday{,s} | bday{,s} | deadline{,s}
  | due date{,s} | mood{,s} | feelings | emotions | mental health | agenda) | tasks
name_tail: >
  urgency | scan{,s,ning} | monitoring | watch{,er,ing} | support | assist{,ance,ant} | helper | planning
  | day &<topic_noun> | protect{or,ion} | guard | deadline{,s} | countdown{,s} | pattern{,s} | track{er,ing}
  | observation{,s} | insight{,s} | trend{,s} | analysis | comments | related | <topic_noun> | days
about: about | on | for | regarding | re | of | with | concerning | from
this: >
  (this | that | it) !<part_name> [one | <nudge_noun>] topic=this
  | (this is | that is | thats | that was | this was | its | it is | it was) topic=this
  | [the] last (one | <nudge_noun>) topic=this | (this | that) ones topic=this cost=1
these: >
  (these | those) [ones | things | <nudge_noun> | reminders] topic=this
  | (this | that | these | those | such) (kind{,s} | sort{,s} | type{,s} | category | class) [of] [<topic_noun>]
  topic=this | (this | that) (topic | subject | stuff | crap) topic=this
  | (<topic_noun> | anything | more) like (this | that | these | those) [one] topic=this
  | (such | similar) <topic_noun> topic=this | <topic_noun> of (this | that) (kind | sort | type) topic=this
  | (that | this) (whole | entire) (topic | category | subject) topic=this
  | (anything | things | stuff | <topic_noun>) (about | on) (this | that) (topic | subject) topic=this
  | (any more | anymore | more) of (these | those | this | that | them) topic=this | em topic=this
  | (this | that) (kind | sort | type) of (message | shit | crap | thing) topic=this | them topic=this vague=true
a_topic: (a | one | some | that one) topic{,s} | (one | some) of (the | my | these | your) (topics | categories)
new_topic_nudges: >
  [the | my | those | these] !<no_name> ..new_topic <nudge_noun>
  | [the] <nudge_noun> (about | from | for) [the | my] !<no_name> ..new_topic
about_new_topic: (about | for | when) [the | my] !<no_name> ..new_topic
i_miss: i [really | kind of | do] miss | (ive been | im) missing | i (do | sort of) miss
regret: >
  miss | missed | missing | regret | mistake | wrong | changed my mind | forgot | forgetting | without (it | them)
  | turns out
keep_sending: keep sending
subscribe_to: >
  (scan | watch | monitor | keep an eye on) my <mailbox> topic=email_urgency
  | send me a (monday briefing{,s} topic=monday_briefing | weekly recap topic=weekly_recap
  | morning briefing topic=morning_calendar)
always: always | every time | no matter what | without fail
not_always: (no need to | dont | do not | stop | you dont (have | need) to | no longer) always | not always
let_through: >
  let [it | them] | through | (get | gets | come | comes | go | goes) through | (is | are) important | matter{,s}
never_hold: (never | dont | do not) (hold [back] | delay | suppress | filter | withhold)
never_emergency: >
  (is | are) never [an] (emergency | emergencies | urgent | critical) | never (counts | count) as [an] emergency
  | (should | must) never wake me [up]
no_emergency: >
  (is not | are not | isnt | arent | is no | is no longer | are no longer) [an] (emergency | emergencies | critical)
  | can [always] wait until morning | (cant | shouldnt | may not) wake me [up]
always_emergency: >
  (is | are) always [an] (emergency | emergencies) | (can | may | should) [always] wake me [up]
  | (can | may) be [an] (emergency | emergencies)
is_emergency: (is | are | count as | counts as) [an] (emergency | emergencies | critical)
never_wake: (never | dont | do not | dont ever) wake me [up]
wake: "[<may> | always] wake me [up]"
move: >
  move | reschedule | shift | push [back] | bump | change | schedule !<for_word> | delay | bring forward | pull | retime
  | switch | bring | slide | nudge &<topics> | knock | adjust | reset | push (forward | up) | move (up | back) | moving
  | shifting | pushing | changing | rescheduling | switching | bumping | prepone | advance | pop | stick | shove
  | setting
for_word: for
earlier_later: earlier | later | sooner | back | forward | up
badly_timed: "[[at] <time_of_day:old>] [is | comes | arrives] [<a_bit>] too (early | late) [for]"
arrive: >
  [should | to | can | could] (come{,s} | arrive{,s} | go{,es} out | be sent | land{,s} | run{,s} | show{,s} up
  | happen{,s} | start{,s} | fire{,s}) | sent | delivered | time | (could | can | should | would) &<topics>
  | (come | arrive | be) [in | through | out] | (is | are | would be) better | (works | work | suits me) [better]
  | (should | needs to | must | to) be [moved | sent | delivered] | moved | do | get | deliver | have | ready
  | (with | over | at) (breakfast | my coffee | lunch | dinner) | waiting [for me]
time_word: time [of | for] | hour | timing
check: check | scan | look at | poll
