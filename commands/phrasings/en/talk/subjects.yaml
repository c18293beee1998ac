# The words that show what a question or a miss is about. Each subject has `about_` and `try_` texts in help.yaml.
# A longer wording wins over a shorter. `cost=1` marks a word that goes with many subjects, and `cost=2` an
# everyday one, which is enough for a suggestion and not for an answer.
subject_reminders: remind{,er,ers,ing} cost=1 | (alarm{,s} | timer{,s}) cost=1 | (forget to | wake me [up] at) cost=2
subject_repeats: >
  (repeat{,s,ing,ed} | recurring | recur | regular | periodic) [remind{er,ers}] | (daily | weekly | monthly)
  remind{er,ers} | remind{,er,ers} [me] [to] (every | each | daily | weekly | repeat{,s}) | nag{,ging} | keep reminding
  | (every | each) (day | week | month | morning | weekday) cost=2
subject_changing: >
  (cancel | delete | remove | change | move | edit | stop | reschedule | get rid of | turn off | see | list | fix)
  [a | an | the | my | all [my] | one of my] [..which] reminder{,s} | (cancel | delete | reschedule) cost=2
subject_others: >
  remind{,er,ers} [to | for] (other{,s} | someone | somebody | another | everyone | us | my (wife | husband | partner
  | son | daughter | kid{,s} | family | mum | mom | dad)) | other people | (someone | somebody) else | shared room{,s}
  | group chat{,s}
subject_briefing: >
  briefing{,s} | morning (message{,s} | summary | update{,s} | thing | brief | report | agenda | text | ping | overview)
  | (message{,s} | summary) (in the | every) morning{,s} | daily (agenda | brief)
subject_digest: digest{,s} | (evening | daily) (summary | roundup | round up) | evening (message{,s} | list)
subject_extras: >
  recap{,s} | weekly (summary | report | review) | workflow{,s} | evening prep | summary (every | each | of the | of
  my) week
subject_quiet: >
  quiet mode | do not disturb | dnd | focus mode | (quiet | shush | shut up | silent | peace | pause | snooze you)
  cost=1 | (mute | silence | pause) (you | everything | all) | leave me alone | (break | nap | busy | holiday
  | vacation) cost=2 | (on | for) [a] (holiday | vacation) cost=1
subject_night: >
  quiet (hours | time{,s}) | (at | during the | in the) night | night mode | overnight | (on | at) [the] weekend{,s}
  cost=1 | (while | when) (i | im) (sleep | asleep | sleeping) | (nights | sleep{,ing} | bed{,time}) cost=2
subject_urgent: urgent [only] | (only | just) [get] [the] (urgent | important) | important cost=2
subject_mute: >
  (mute{,d,s} | muting | unmute | block | silence | ignore | filter | unsubscribe) cost=0.5 | undo a mute | (stop
  | turn off | disable) (getting | hearing | [a | one | some | certain] (topic{,s} | alert{,s} | notifications))
  cost=1 | topic{,s} cost=1 | (stop | turn off | disable | get rid of | annoying) cost=2 | (alert{,s} | notifications
  | messages) (go away | stop) cost=1
subject_always: >
  always (tell | get | hear | notify | let | come) | never miss | whitelist | (get | come | break) through | priority
subject_emergencies: emergenc{y,ies} | critical | 🚨 | siren | (wake | waking) me cost=1
subject_pace: >
  (message | ping | text | write | nudge | talk | bother | notify) [to] [me] (less | more) | (fewer | less | more | too
  many) (messages | notifications | pings | nudges | alerts | often) | [daily] limit{,s} | how often | frequency
  | proactive | chatty | spam{,ming} cost=1 | too (much | often) cost=1
subject_snooze: >
  snooz{e,ed,ing} | postpone | ⏰ | 💤 | [alarm] clock (emoji | button | icon | reaction) | put (it | something) off
  | later cost=2
subject_feedback: >
  thumb{,s} [up | down] | 👍 | 👎 | react{,ion,ions,ing} | emoji{,s} cost=1 | feedback | irrelevant | (teach | train) you
  | (learn{,ing} | button{,s} | dislike) cost=1 | (dont | do not) (answer | reply | respond) | ignore (you | a (message
  | nudge))
subject_deciding: >
  (decide | choose | pick) [what | when | which] | (know | tell) (whats | what is) (important | worth) | nudge{,s}
  cost=1
subject_rules: rule{,s} | exception{,s} | maintenance
subject_undo: undo cost=0.5 | revert | take (it | that | something) back | (mistake | wrong) cost=2
subject_missed: missed | (held | hold | holding | kept | keep) (back | from me) | suppressed | held | miss cost=1
subject_calendar: >
  calendar{,s} | caldav | ics | agenda | (schedule | appointment{,s} | plans | event{,s} | meeting{,s}) cost=2
subject_events: >
  (meeting | event | calendar | appointment) (reminder{,s} | alert{,s} | notification{,s}) | lead time
  | (before | about | of | for) [my | a | each] (meeting{,s} | event{,s} | appointment{,s})
subject_mail: (email{,s} | e mail{,s} | mail | inbox | gmail | imap | mailbox) cost=0.5
subject_tasks: task{,s} | todo{,s} | to do list{,s} | deadline{,s} | (shopping | grocery) list | checklist | list cost=2
subject_habits: habit{,s} | streak{,s} | mood{,s} | track{,ing} cost=2
subject_memory: remember{,ing} cost=1 | memory | (note{,s} | fact{,s}) cost=1 | birthday{,s} | forget cost=1
subject_privacy: >
  privacy | private | [my] data | export | gdpr | forget (me | everything) | [you] (know | store | keep | have) about me
  | (delete | erase | wipe) (everything | my (account | history)) | (see | read{,s}) my messages
subject_zone: >
  time zone{,s} | timezone{,s} | (travel{,ling,ing} | abroad) cost=1 | (another | different) country | trip cost=2
subject_language: language{,s} | english | russian | german | spanish | french | ukrainian | chinese | italian
subject_voice: (shorter | briefer | brief | wordy | verbose | tone) cost=0.5
subject_agents: agent{,s} | permission{,s} | approv{e,al,als} | consent | spending | (spend | allow) cost=2
subject_sources: >
  source{,s} | webhook{,s} | api | ntfy | grafana | alertmanager | home assistant | integration{,s} | uptime kuma
  | (connect | hook up | integrate) cost=1 | (server | script{,s}) cost=1
subject_off: >
  (turn | switch | shut) you (off | on | back on) | (disable | stop) you | opt (out | in) | never message me [first]
  | (stop | turn off) (everything | all) | for good cost=1
subject_trial: trial [mode]
subject_settings: (setting{,s} | preferences | stats | statistics) cost=0.5
