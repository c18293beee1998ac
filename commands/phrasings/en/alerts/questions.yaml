# A `cost` lets a plainer alternative for the same words win.
a_asks: >
  (what{,s} | which | anything{,s} | any | how many | top) any=true opens=true cost=0.25
  | ((is | are) there (any | anything | something) | (is | has | did) (anything | something) | what (is | are | has | hasnt | &<a_often>)
  | which | whats | anything (still | else) | do (i | we) have) any=true
  | (who{,s} | how{,s} | when{,s} | where | <a_anyone> | check | am i | since when) opens=true cost=0.25
  | (show | list | give | name | rank) [me] opens=true cost=0.25 any=true
  | (is | are | has | did | was | isnt) opens=true cost=0.25
  | (is | has | did) (&<a_it> | &<a_all> | &<a_anyone>) | when (did | was | does | has) | how long{,s} | (what | how) about
  | who (is | has) | what time | (back | up | online | fixed | ok | working) yet | or (not | nah | what | no &<a_end>) | when &<a_end> | <a_wanting> [if | whether] | (check | confirm) (if | whether)
  | (tell | remind) me &<a_wh> | let me know &<a_wh> | (tell me | let me know) (if | whether) &<a_of_now> weak=true cost=0.25
a_wanting: >
  any idea | do you know | (want{,s} | need{,s} | like) to know | wonder{,ing} | curious | (ask{,s,ing} | remember | recall) &<a_wh>
  | (cant | dont) (remember | recall) | (can | could | would) you [please] (check | see | say | tell me | show [me] | list | confirm | give me)
a_of_now: "[<a_the>] ..name (is | are | has) | <a_it> | <a_all> | anything{,s} | <a_anyone>"
a_wh: what{,s} | which | who{,s} | how | whether | when (did | was | ...name &<a_last>)
a_when: when{,s} | what time | how (long | old | recent | stale | fresh) | (date | time) of | last time
a_anyone: anyone | anybody | someone{,s} | somebody{,s} | nobody | no one | everyone | the others | who{,s} | (any | some | no) 1
a_state: >
  ([went | gone | go | going | been] down | offline | off line | firing | alerting | unreachable | unresponsive | unresolved | uncleared
  | failing | degraded | on fire | crashed | (acting | playing) up | (still | anything | whats | is) red
  | (whats | what is | anything{,s}) [still] (broken | busted | borked)) bad=true
  | [back] (online | on line) [yet] | [come | came] back up !<a_the> | up (again | and running | or down) | up (&<a_end> | yet | now)
  | (is | are | still) up !<a_up_to> | reachable | recover{,ed} | (all | everything [is] | everythings | still) green | all clear
  | (red | dead | died | dies | die | dying | broke{,n} | break{,s,ing} | busted | borked | fail{,s,ed} | wrong | bad | fire{,d}
  | crash{,es,ing} | drop{,s,ped,ping} [out | off] | disconnect{,s,ed,ing} | (fall{,s,ing} | fell) over | cut{,s,ting} out | trip{,s,ped,ping}
  | (go | goes | going | went) off | unhealthy | unhappy | amiss | the matter | mess | damage | misbehav{e,es,ing} | not working
  | need{,s,ing} ([my] attention | fixing | me | looking at) | to fix | (worry | worried | concerned) [about] | in trouble) weak=true cost=0.25 bad=true
  | ([come | came] back [yet] | up | (fixed | ok | working) yet | green | ok | okay | fine | alright | all right | good | healthy | normal | alive | fix{,ed} | sorted
  | resolve{,d} | clear{,ed} | solved | restored | repaired | work{,s,ing} | running | responding | stable | open | closed | shut | active
  | ongoing | outstanding | current | still | over | stopped | ended | gone [away] | out | better | worse | settled | happening | going on
  | doing | looking | holding up | behaving | how long{,s} | since when | start{,ed} | update | news | any (change | luck)
  | the (deal | story) | up with | available | accessible | connected | usable | (sorted | fixed) itself | in order | safe | yet
  | status | state | health | overview | rundown | sitrep) weak=true cost=0.25
a_what_about: (what | how) about | and
a_up_to: to | for | next | with
a_handled: >
  ack{,s,ed,d} | acknowledge{,d,s} | unack{ed,nowledged} | unclaimed | unhandled
  | (pick{,ed,ing} [<a_it>] up | see | seen | saw | notice{,d} | know{,s} about | aware | respond{,ed} | react{,ed} | answer{,ed}
  | (look | looked | looking) (at | into) | (deal | dealt | dealing) with | handl{e,ed,ing} | working on | fixing
  | (take | takes | taken | took | taking) [care of] | claimed | investigating | checked | checking | sorting | on it | on the case
  | (<a_anyone> | <a_person>) [else] [already] (on | got | has | problem | job) | owns) weak=true
a_last: ([the] (last !<a_a_day> | latest | most recent{,ly}) | newest | how (old | recent | stale | fresh)) weak=true
a_a_day: night | week | month | year | weekend
a_report: >
  last (report{,ed} | check{,ed} in | checkin | contact | phone{,d} home) | sign{,s} of life
  | still (reporting | checking in | sending)
  | (hear{,d} [anything] [from] | report{,s,ed,ing} [in] | check{,s,ed,ing} in | checkin | heartbeat{,s} | contact | signal | word from | peep | in touch
  | last (seen | ping{,ed} | run | ran | sen{d,t} | post{,ed} | update{,d} | message | reading | speak | spoke) | quiet | silent) weak=true
a_flapping: >
  [keep{,s}] flap{,s,ped,ping,py,per,pers} | flak{y,iest,ey,ing} | [going | goes | go] (up and down | down and up) | yo yo{,ing}
  | flip flop{,s,ping} | noisiest | chattiest | (repeat | worst | top | biggest) (offender{,s} | spammer{,s}) | cr{y,ies,ied,ying} wolf
  | false (alarms | positives) | least (stable | reliable)
  | (bounc{es,ing,y} | unstable | unreliable | flicker{,s,ing} | on and off | off and on | noisy | blip{,s,ping} | coming and going
  | comes and goes | back and forth | intermittent{,ly}) weak=true
a_often: >
  (keep{,s} [on] | kept | [the] most [often] | often | always | constantly | repeatedly | frequent{,ly} | all the time | over and over
  | again and again | how many times | nonstop | (so | too) (much | many) | every (few | five) minutes | worst | biggest | fewer) weak=true
a_noise: (spam{,s,ming,my} | noise | ping{s,ing} | buzz{es,ing} | notifications | pag{es,ing} | complain{s,ing} | nag{s,ging}) weak=true
# It is a question, but another's.
a_elsewhere: >
  whats up &<a_end> | why | how come | what caused | miss{,ed} | (what | whatd) ..name (say | said | write) | say &<a_end> | mean{,s} | calendar | agenda
  | schedule{,d} | meeting{,s} | appointment{,s} | task{,s} | to do | todo | (my | the | shopping) list{,s} | rule{,s} | setting{,s}
  | muted | snoozed | digest | held | holding back | how (do | can | to | should | would) | should (i | we) (do | buy | get) | will | tomorrow
  | (are | were) you | you (ok | okay | up | still | there | alive) | your | youre | weather | (goes | comes | gets) (down | back | up | offline) !<a_often>
  | what (happens | if) | what (do | can) i do | who (gets | is told) | would !<a_you> | reach me | (get | gets | come | comes) (through | past)
  | silenced | allowed | unread | (piled | stacked | queued | lined | saved | coming) up | you (send | sent) | due | later | planned
  | (put | write | wrote | written | got | jot | note) [<a_it>] down | down (to | under | as | there)
a_you: you
