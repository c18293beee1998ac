# Tasks, skills and memory.
todo: task | todo | to do
list_word: list | item
add_task_opening: >
  (add | create | make) [me] [a] [new] <todo> (to | for | called | named | , | - | !<pause> !<list_word>) | new <todo>
  !<list_word> | <todo> &<colon> | add to [my] <task_list> | <listing_verb> <onto_list> &<colon> | add to [my | the]
  <todo_name> &<in_conversation> | <todo_name> (&<colon> | [,] add) &<in_conversation> | add to <other_list>
  other_list=true | todo !<pause> !<list_word> !<todo_filler> !<agenda_time> &<in_conversation> | <onto_list> [,] (put
  | add)
add_task_before: (add | put | <listing_verb> &<in_conversation>) !<no_task_named>
add_task_after: >
  (to | on | onto) [my | the] (tasks | task list) | as a task | [down] <onto_list> [for <when:when> | <due>] | as a
  (todo | to do) [item] &<in_conversation>
due: >
  (by | due [on | by | at] | before | deadline [,] | until) [the] <moment:when> | <when:when> cost=1
  | by [the] end of (the | this) week when.weekday=4
task_list: "[list of] [my] [open | current | pending] (tasks | todos | to dos) | [my] task list"
named_task: "[the | my] (task [,] ...text | ...text task | task{,s} <items>) | [the | my] <known_thing>"
task_done: >
  ([im | i am] (done | finished) with | [i | ive] (finished | completed) | finish | complete | close | (tick | check
  | cross) off | done [,]) <named_task> | <named_task> [is] (done | finished | completed | sorted) | mark <named_task>
  [as] (done | complete | completed) | (tick | check | cross | scratch) [off] ...text (off [of] | from | on)
  <named_todo_list>
task_dropped: >
  <remove> [the | my] (task [,] ...text | ...text task | task{,s} <items>) | (drop | delete) [the | my] <known_thing>
  | (<remove> | take) ...text (off [of] | from) <named_todo_list>
task_kept: keep <named_task>
task_put_off: (snooze | postpone | defer | put off) <named_task>
triaged: (drop change=drop | keep change=keep | do change=do) <items> | keep [it] change=keep
search_for: >
  (find | search [for] | look (up | for) | what do you (know | remember) about | what did i (say | tell you) about)
  [the | my] <known_thing> | (search | look in | look through) [my | your] (tasks | memory | notes) for ...text
  | (find | search for) ...text in (my | your) (tasks | memory | notes) | find [the] task [about] ...text
  | what do you remember about !<narration> !<glue> ...text cost=1 | (find | search) <colon> ...text
agenda_days: >
  <day:when> | (this | the | my) week when.week=0 cost=-1 | (the | my) day when.ahead=0
  | (the | my | this) weekend when.weekday=5 days=2 cost=-1 | my <day:when>
agenda_question: >
  (how does | hows | how is) <agenda_days> look{,ing} | what does <agenda_days> look like
  | (hows | how is) <my_days> [looking] | (whats | what is | what do i have | what have i got) on [for] <agenda_days>
  | how busy (is | am i) <agenda_days> | my (calendar | agenda) [for] <agenda_days>
  | my (calendar | agenda) when.ahead=0 cost=1 | (hows | how is) <agenda_days>
my_days: my (week when.week=0 | day when.ahead=0 | weekend when.weekday=5 days=2 | <day:when>)
mailbox: mail | email{,s} | e mail{,s} | inbox | mailbox
mail_question: >
  [is there | do i have] anything (urgent | important | pressing) in [my | the] <mailbox>
  | ([is there | are there | do i have] any | check for) (urgent | important) <mailbox>
  | (whats | what is) (urgent | important) in [my | the] <mailbox>
habit_list: "[my] habits | my streaks | (how are | hows) my (habits | streak{,s}) [going | doing]"
new_habit: >
  ((track | add | start tracking) [a | the] [new] habit | new habit) [, | of] ...text | track ...text as a habit
habit_done: >
  [i | ive] [just] (did | done | finished | completed | went for | had | took) [my | the | a | todays] <habit>
  [today | this morning] | [my] <habit> [is] (done | ✅ | ✔) [today | for today]
  | (log | check in | done) [,] [my] <habit>
habit_dropped: >
  (stop tracking | untrack | dont track) [my | the] <habit>
  | (stop tracking | untrack | <remove>) [my | the] (habit [,] ...text | ...text habit)
mood_score: >
  [log] [my | todays] mood [today] [is | , | -] [a] <number:score> [(/ | out of | of) <number:out_of>] [today]
  | [im] feeling <number:score> (/ | out of) <number:out_of> [today]
mood_history: (hows | how is | how has | how was) my mood [been] | my mood{,s} | [my] mood (history | log) | moods
the_workflows: "[built in] workflows"
remember_opening: (remember | keep in mind) that !<not_a_fact> | remember [this] &<colon> | remember &<birthday_fact>
not_a_fact: <pause> | time | day | night | one | song | movie | i (need | have) to
birthday_fact: >
  [my] ..person (birthday | bday) [is] [on] <calendar_day>
  | ..person (was born on | has (a | his | her) birthday on) <calendar_day>
forget_fact: >
  forget (<items> | [about] [the | my] <known_thing> | (that | the fact that) &<fact_subject> ...text
  | what (i (said | told you) | you know) about !<me> ...text) | (delete | remove | erase) ...text from [your] memory
fact_subject: i | im | my | <known_thing>
me: me
you: you
known_of_me: >
  what (do you | you) (know | remember | believe) about me | what have you (learned | learnt | noticed) about me
  | about me | your (memory | beliefs)
memory_edits: >
  [the | your] (recent | latest | memory) edits | recent memory changes
  | what (did you change | have you changed) in [your] memory
export_data: >
  (export | download) [all] [of] my data | export [data | everything] | (send | give) me [all | a copy of] my data
  | data export
erase_me: >
  forget [all | everything] [about] me | forget everything you know about me
  | (delete | erase | wipe | remove) ([all] [of] my data | everything [you know] about me)
  | forget [about] (everything | it all) [(i | ive | i have) [ever] (told you | said) | you know | forever | for good]
  &<after_erase> cost=-1
after_erase: <pause> | <polite_end>
winding_down: "[i] [usually | normally] wind down [window | time | hours] [is]"
wind_down_start: (at | around | from | after | to) <time_of_day:start>
# What a question about the settings may single out, beside their own names.
of_rules: rule{,s}
of_silence: muted | mute | silenced | blocked | (turned | switched | turn | switch) off | disabled | silence | paused
of_being_quiet: (are you | am i | youre | you) [still | currently] [being] (quiet | muted | silent | paused) | (what | which) mode
of_nudges_on: (are | is) [my | the] <nudge_noun> [still] (on | off | enabled | disabled)
of_all_settings: settings
