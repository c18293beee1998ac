# Words that settle what the model leaves open.
h_nag: >
  <until_done> | nag{,ging} | (keep | keeps) (on | at | going | reminding | nagging | bugging | buggin | pinging
  | ringing | repeating | asking | pestering | trying | coming | buzzing) | pester | badger | hassle | hound
  | bug (me | him | her | us | <person>) | chase (me | him | her | us) | again and again | until (i | ive | im | we
  | weve | he | hes | she | shes | its | it | someone | somebody | one of us | anyone | <person>) [have | has | is
  | am | actually | finally] <h_answering> | until done | (if | unless | in case) (i | we | he | she | nobody | no one
  | theres | <person>) [still] [dont | do not | havent | doesnt | hasnt | no | have not] (<h_answering> | ignore
  | miss) | until ..who <h_answering> | (go on | carry on) reminding | try me
h_answering: >
  say{,s} | said | answer{,s,ed} | repl{y,ies,ied} | respond{,s,ed} | confirm{,s,ed} | tell{,s} | told | done | do
  | does | did | take{,s,n} | took | tick{,s,ed} | mark{,s,ed} | react{,s,ed} | acknowledge{,s,d} | give in | had
  | actually | ack{,s} | fed | given | gives
h_again_once: once more | one more (time | try | go | nudge) | a second (go | try | attempt | time | nudge) | another (go | try) | just once | again once | once again
h_habit: keep reminding | reminders | regular{,ly} | recurring | repeating | routine | from now on | every week | always
h_only: only | just
h_also: also | too | as well | add | plus | extra | another | both | cc | copy | in addition
h_asks: >
  <f_remind> | <remind_verb> | remind{er,ers} | remnd | nudge | ping | prod | prompt | poke | buzz | alarm | <f_wake> | <h_nag> | shout | alert me
h_ends: >
  <f_remove> | stop | no more | finished with | done with | end | no longer | any more | anymore | for good
h_skips: >
  skip{,ping} | pause{,d} | (on | a) hold | hold | suspend | no need | dont | do not | not | no | leave [<f_it>] out | leave | off | without | mute | silence | miss
h_of_all: (all | every [one] | any) [of] [my | the] [daily | usual | regular] (reminder{,s} | nudges | routines | pings) | my reminders | no reminders | everything
h_of_the_end: end{,s,ed} | finish{,es,ed} | (is | its) (over | done) | get out | gets out | lets out
h_everyone: >
  (us all | all of us | everyone | everybody | every one | the (whole | entire) (family | house | household
  | lot of us) | the (family | household | others | rest of them) | all of them | them all | all three of us
  | the lot of us | the three of us | both of them | them both | us | all)
  | we [could | can | should | would | will | need to] all | well all | each of us | both of us
h_me: me | myself | us both | both of us | the two of us
h_the_room: (the | our | this) [family | shared | group | house] (room | chat | group | channel) | in here | here
h_tells: >
  tell | let ..who (know | no | kno) | message | msg | text | ask | pass [<f_it>] (on | along) | inform | warn | notify | say to | send | ping | forward | relay | give ..who a (shout | heads up)
h_reports: (let me know | tell me | lmk | report back | ping me) (when | once | if | as soon as) (he | she | they | its | it | hes | shes | theyve | <person>)
h_how_often: how (often | many) | miss{,ed} | streak | skipped | forg{ot,otten} | how (well | good | consistent) | which days | track record | tally
h_soonest: next | nxt | soonest | first | upcoming | coming up next | now what | after this
h_home: home | back (to | on) normal | normal time | usual time
h_closing: <polite_end> | <thanks> | ever so much | if you (would | could | dont mind) | for me | will you | would you | could you
h_here: (in | to | at | from | on) <place> | <place> time | <place>
h_of_the_start: start{,s,ed} | begin{,s}
h_every_time: (every | each) (time | week | lesson | session | class) | whenever | always
h_back_then: >
  back | again | resume{,s} | restart{,s} | pick [<f_it>] up | as (usual | normal) | carry on | home | returns
h_on_hold: >
  pause{,d} | on hold | hold off | suspend | for a (while | bit) | on ice | (until | till | til) i (say | tell | let)
  | (dont | do not) (delete | remove | cancel) | for now
h_skips_one: skip{,ping} | miss | this (time | once) | leave [<f_it>] out
h_on_top: add{,ed} | extra | additional | further | on top | extend{,ed} | another
h_in_all: in (all | total) | total | altogether | not <number> | instead | make it | (course | its) is
h_between: between
h_later_than: after | from
h_earlier_than: before | until | till
h_greeting: hi | hello | hey | (good | gud) (morning | afternoon | evening) | sorry | oh | ok | okay
h_that: that | to | this
h_asking: ask | check with | find out from | see (if | whether)
# Just before a verb of telling, and in place of one.
h_not_to: (dont | do not | didnt | never | no need to | (dont | not) (need | have) to | not to | neednt | mustnt | shouldnt) [ever | you]
h_tells_me: (tell | message | msg | text | inform | warn | notify | ping) (me | us) | let (me | us) know
h_him: him | her | them
h_request: >
  (could | can | would | will) (you | u | we) | please | pls | plz | i (need | want) you to | id like | do you mind
  | would you mind
h_oops: >
  no [,] (sorry | wait | actually | make (it | that)) | sorry [,] (no | i mean) | i (mean | meant) | make that
  | or rather | scratch that | wait [,] no | actually [,] no | no [,] (hang on | hold on | not) | hang on [,] no
  | oops | on second thought{,s}
h_he: he | she | they | hes | shes | theyre
h_until_it_is: >
  (until | till | til) !<h_clock> !<h_date> !<h_number> !<h_part> !<h_week> | unless
  | if (i | we | nobody | no one | he | she) | until one of us
h_not_yet: >
  (havent | hasnt | not | didnt | isnt | wont | have not | has not) [..who] yet
  | (havent | hasnt | didnt | wont | refus{es,ed} to) (taken | take | had | done | do | given | fed)
  | still (havent | hasnt | not | need to | have to)
h_not_before: >
  (not | dont | shouldnt | no point) ..who ..who before | before (then | that) | until then | not (before | until)
h_passes_it: >
  (pass | send | forward | show | give | relay) (this | it | that)
  | tell (<person> | him | her | them) (about (this | it) | this &<pause>)
h_remembers: remember [as well | also | too] [that] | remeber [that] | note that | keep in mind [that]
h_adds: add | put | stick | pop | write | jot
h_ticks: (tick | cross | take | strike | knock) [..who] off | remove
h_shares: >
  [the] whole (household | family) | shared | (all of us | everyone | everybody | we all) (can | could) | family list
h_a_reminder: remind{,er,ers,ing} | nudge{,s} | alarm{,s} | ping{,s}
h_again: again | then
h_instead: instead | not | rather than | move{,s,d} | swap | switch | better
h_clears: clear | empty | wipe | reset | start [<f_it>] (over | afresh | again)
h_a_list: list | lst
h_tells_someone: >
  (tell | message | text | ask | inform | warn) (<person> | <h_him> | everyone)
  | let (<person> | <h_him> | everyone) know
h_zone: <place> time | <named_zone>
h_do_not: dont | you &<h_resembles> | do not | stop | never | no need to
h_forwards: >
  (forward{,ing} | redirect{,ing} | route | routing) !<f_it> | (send | sending | pass | passing) (these | those | all)
h_no_longer: stop | dont | do not | no more | no longer | quit | cancel | end
h_as_well: also | too | as well | both | cc | copy | in addition
h_what_was_said: what (did | does | was) ..who (say | write | want | send | report | saying)
h_whether: if | whether | when | where | what | how | why | who
h_resumes: resume | unpause | restart | turn <f_it> back on
h_is_asking: >
  (did | have | has | had) (i | we | anyone | someone | <person>) | cant (remember | recall) | not sure
  | <h_how_often>
h_and: and | + | or
h_of_quiet: >
  quiet | silen{t,ce} | disturb | mute | shh | shush | dnd | peace | briefing | digest | bother | interrupt{,ions}
  | notification{,s} | pop{,s} up | (no | dont) (ping{,s} | message{,s}) | calendar | meetings
h_right_now: right now | , now | straight away | right away | asap | immediately | at once | urgent{,ly}
h_pauses: pause | on hold | suspend | (dont | do not) delete
h_but: but | rather
h_where_to_buy: >
  (chemist{,s} | pharmacy | drugstore) name=pharmacy | (shop{,s,ping} | supermarket | store) name=shopping
h_leads_on: to | that | about | of | re
h_till: until | till | til
h_clashes: clash{,es,ing} | double book{,ed} | bad time | (am i | im | whether im) (free | busy | available)
h_should_know: >
  (should | ought to | needs to | want to | wants to | has to | must) (know | hear | see this | be told)
  | (has no idea | doesnt know)
h_notes: (remember | note) [as well | also | too] that
h_their_time: (their | his | her | local) time | over there
h_why: why | how come
h_resembles: remind me of
