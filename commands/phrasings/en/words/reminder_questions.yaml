# Asking which reminders are set. interpret/reminder_questions.py puts these pieces together, in any order.
reminder_list: >
  [my | the] [active | current | upcoming | pending | scheduled | open] reminders [list] | list of [my] reminders
  | reminder list | [my | the] (reminder{,s} (queue | overview) | alarms and reminders)
remaining_reminders: and (show | tell) me (whats left | the rest | what remains) cost=-3

# What is asked for. `many` may stand alone; `new` is not there to be shown; `bears` only so many unknown words;
# `asks` needs no cue; `needs_what` is a question only beside `asks_what`; `no_subject` is never about something.
asked_for: >
  (reminders [list{,s}] | reminder (list{,s} | queue | log) | list{,s} of [all] [my | the] reminder{,s}) many=true
  | reminder [alarm{,s} | alert{,s} | notification{,s} | item{,s} | note{,s}] | (a | an) reminder new=true
  | (remind | remember | reminding | memory | to remember | dont forget) list many=true
  | (list [of] | my) [things | stuff | items] ([not] to [not] | [that] [i] <intending>) <remembering> many=true
  | my list !<of_something> bears=0
  | <intending> <remembering> needs_what=true no_subject=true bears=1
  | (things | stuff | anything | items | what) [not] to <remembering> no_subject=true bears=1
  | (was i | there) to <remembering> needs_what=true no_subject=true bears=1
  | (forgetting | (did | have) i (forget | forgot | forgotten) | i (forgot | have forgotten) to do) needs_what=true
  no_subject=true bears=1
  | (what | anything) [(it (is | was) | (is | was) it)] [that] (i | ive) [have] (forgot | forgotten) &<pause> asks=true
  bears=0
  | (ask{,ed} | tell | told | wanted | request{,ed}) [you | for] [to] <reminding> bears=1 past=true
  | (<intending> | will you | youll | you will | want{,ed} | need{,ed}) <reminding> needs_what=true bears=1
  | ((are you | youre | you are | you be) reminding me | (being | getting | i be) reminded) bears=1
  | (did | have) i [already] (set | made | make) one &<before_a_subject> asks=true bears=1
intending: >
  [didnt | dont | did not | do not] (want{,ed,ing} | need{,ed,ing} | try{,ing} | tried | supposed | suppose | meant
  | mean | going | have | had | has | got | ought | plan{,ned,ning} | hop{ed,ing} | wish{,ed} | intend{,ed,ing} | like
  | ask{,ed,ing} | tell | told | said | say | request{,ed} | promise{,d} | save{,d} | (make | made | took) [a] note [of]
  | (note{,d} | wrote | write | put | jot{,ted}) [down] | set) [you | myself] [not] to [not]
  | (should | must | shouldnt | mustnt | gotta) [i] [not] | (have | had | help | helping) you | you helping me
  | needs to | are you helping me
remembering: >
  [help me [to | not [to]] | let me | make sure i [dont] | be] (remember{,ed,ing} | recall{,ing} | forget{,ting} | (keep
  | bear) in mind | keep track of | memorize | remind myself)
reminding: "[be] (remind | reminding) me | [be | get] reminded | reminding &<before_a_subject>"
of_something: of !<reminder_list> | to do | for !<asked_day>

# Cues. `leading` asks only before all else, and `trailing` also after it; `of_subject` may be followed by a subject;
# `weak` is also said to get a new reminder; `vague` is in statements too; `past` tells of when they were set;
# `of_time` asks when one is due.
asks_what: >
  (what | whats) !<what_not> | whatre | whatve | which | how{,s} (many | much | long) | where
  | how (does | do | is | are) &<my_reminders> | you know what
  | (when &<auxiliary> | whens | what (time | day | date)) of_time=true
  | (anything | everything | something{,s} | (the | those | that | all | any | some) (thing{,s} | stuff | item{,s})
  | things) vague=true | remind me [again] [of | about] (what{,s} | which | how many)
  | remind me [of | about] [all] (the | those) (thing{,s} | stuff | items)
auxiliary: is | are | was | will | do | does | did | am
what_not: about | if | [is] a
asks_whether: >
  ((is | was | are | were) !<courtesy> | isnt | arent) leading=true of_subject=true | (is | are | was | were) there
  | (if | whether | (confirm | verify | check | make sure) that) leading=true of_subject=true
  | (do | dont | did | will) (i | we) [still | already] (have | got | get) of_subject=true
  | have (i | we) [got] of_subject=true | do you have | have you got | am i | any
  | ((did | didnt | have | havent | had) (i | we | you) | (if | whether) (i | ive | i have | you)) [already | ever]
  [remember{,ed} to | forget to | (ask{,ed} | tell | told) you to] <setting_done> of_subject=true past=true
  | (did | didnt) i past=true | (do | should) i | (did | does | do (my | the)) leading=true
setting_done: >
  set [up] | setup | add{,ed} | put [in | down] | make | made | create{,d} | schedule{,d} | include{,d} | list{,ed}
  | save{,d} | request{,ed} | ask{,ed} for | (write | wrote | written | jot | jotted | note | noted) [down] | enter{,ed}
  | leave | left | place{,d} | record{,ed} | log{,ged} | store{,d} | program{,med}
asks_to_see: >
  show | list | display | view | see | tell | read | check | open | print | review | repeat | recite | describe | recap
  | iterate | enumerate | name | state | say | speak | hear | know | recall | summarise | summarize | rundown | summary
  | overview | look | find | search | confirm | verify | access | browse | announce | relay | recount | itemize | detail
  | (go | run | walk | take | talk) [me | back] (though | through | over | down) | (pull | bring | call) up | rattle off
  | play back | refresh (me | my memory) | (fill me in | update me | brief me | inform me | catch me up) | wonder{,ing}
  | i (want | need | wanted | would like | wanna) [to] (see | hear | know | check | review) | let me know
  | (give | send | get | share | fetch | provide | play | bring | gimme) weak=true
  | (i (need | want) | (id | i would) like | (can | could | may) i (have | get)) &<my_reminders> weak=true
  | remind me (of | about) [all] &<my_reminders> | listing | showing | reading | telling | checking | repeating
  | going (through | over) | help me (remember | recall) &<asks_what> | [im] curious
  | (tell | read | list | show | repeat) [me] (them | those) trailing=true
my_reminders: (my | the | a) (reminders | reminder list | list)
asked_day: >
  [(for | on | due | by) due=true] (<agenda_days> | <day:when> (<part_name> | <part>) | <when:when> cost=0.5)
  | todays when.ahead=0 | tomorrows when.ahead=1 | tonights when.ahead=0 | this weeks when.week=0
  | next weeks when.week=1

# Orders. A setting verb is one only before what it would set.
setting_verb: >
  set | setting | setup | add | adding | make | making | create | creating | put | putting | schedule | need | want
  | id like | would like | leave | place | write | save | include | enter | (can | could | may) i (have | get) | new
  | another | start | i (need | want | would like)
other_request: >
  <remove> | move | reschedule | <mute_verb> | <pause_verb> | <postpone> | <repeat> | remind | off | turn | switch
  | stop | change | edit | update | rename | mark | why | how (do | can | does | to | about | come | would | should)
  | what (about | if) | miss{,ed} | no more | too (many | much) | fewer | less | dont | do not | never | thank{,s}
  [you] for | mean{,s} | work{,s,ing} | wrong | useful | useless | annoying | helpful | done | sent | ignore{,d}
  | email | text | possible | muted | silenced | blocked | rule{,s} | (did | have) you send | (can | may) <person>
  | <setting_verb> one | <remind_request> <after>

pending: >
  set [up] | scheduled | pending | coming [up] | active | upcoming | left | lined up | there | planned | saved | queued
  | right now | currently | so far | (in | on) (the | your | my) (queue | list | books | pipeline) | outstanding | on
  | running | going | waiting | due | ahead | in place | on file | stored | created | made | added | still | for me
  | for later | next | current | existing | remaining | my | the | all
  | [that] (i | ive | i have | i had | you | youve) [already | just] (<setting_done> | got [set] | gave you) past=true
question_filler: >
  i | ive | id | im | you | youve | we | it | its | they | them | that | thats | this | these | those | of | for | about
  | in | into | onto | at | from | up | out | back | down | over | through | again | earlier | before | previously
  | later | yesterday | recently | lately | already | yet | ever | so | have | has | had | got | do | does | did | been
  | will | would | can | could | should | theres | here | each | every | one{,s} | thing{,s} | item{,s} | stuff
  | entries | content{,s} | details | whole | full | complete | more | else | other | as | once | some | few | couple
  | aloud | out loud | listed | written | contain{,s,ed} | included | says | like | let | help | quick | important
  | first | last | kind{,s} | sort{,s} | today
  | i (forgot | forget | (dont | do not | cant | cannot) (remember | recall | know)) | (do | can) you remember | or not
  | was it | is it | <polite_end>
before_a_subject: for | about | to | that | regarding | concerning | re | of | on | saying | called | with
before_a_name: the | my | a | an | any | that | our
after_a_name: reminder{,s} !<list_word>
on_the_list: (on | in | to | into | onto | among | part of | one of | as) [my | the | your] <asked_for>
