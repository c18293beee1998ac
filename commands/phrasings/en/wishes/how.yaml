# The effect in a rule. A negation before a verb is read by commands/wishes/message/clauses.py, so none is listed with it.
not_word: >
  (not | dont | do not | wont | cant | cannot | shouldnt | mustnt | doesnt) verbal=true | never habit=true verbal=true
  | no [more] | stop | quit | cease | neednt soft=true
  | (no (need | reason) | no longer need | dont (need | have)) [to | for] soft=true | no point [in] | no longer
  | (nobody | no one) verbal=true | without | zero | none [of] | avoid | refrain from | rather not | rather you didnt
  | prefer (not | you didnt) | dont ever habit=true | enough [with | of | w] | (didnt | wouldnt) verbal=true | no use
  | last thing i (need | want) | nvr habit=true verbal=true
tell: >
  tell{,ing} | told | send{,ing} | sent
  | (ping{,ing,ed} &<ping_ahead> | notify{,ing} | notified | alert{,ing,ed} &<me_or_about>) standing=true
  | messag{e,ing,ed} &<me_or_about> | text{,ing} &<me_or_about> | nudg{e,ing,ed} &<me_or_about> | warn{,ed}
  | warning &<me> | let{,ting} me know | keep me (posted | informed | updated) | flag{,ging,ged} standing=true
  | mention{,ing} | inform{,ing,ed} | announc{e,ing} | report{,ing} &<me_or_about> | remind{,ing,ed} reminds=true
  | forward{,ing} | pass{,ing} (on | along) | deliver{,ing}
  | (hear{,ing} | know{,ing} | see{,ing} | show{,ing} | read{,ing} | receiv{e,ing} | get{,ting} &<nudge_noun>
  | come{,s} | coming !<on_word> | arrive | reach{,ing} me | bring{,ing} [it | them] up | give me
  | giving me) weak=true | page me | shout standing=true | going on about | deal{,ing} with &<nudge_noun>
  | (disturb{,ing,ed} | bother{,ing,ed} | interrupt{,ing,ed} | bug{,ging} | pester{,ing} | nag{,ging}
  | distract{,ing,ed} | contact{,ing,ed} | buzz{,ing,ed} | beep{,ing} | ring{,ing} | chim{e,ing} | ding{,ing}
  | vibrat{e,ing} | go{,es,ing} off | light{,ing} up | spam{,ming} me | poke me | hassl{e,ing} | talk{,ing} to me
  | mak{e,ing} (a | any) (sound | noise | peep)) whole=true | (ring{,s} &<pause> | rings) weak=true
  | ping &<again_word>
me_or_about: me | us | about | on | for | when | if | before | after | until | during
wake_word: >
  wake [me] [up] | waking [me] [up] | woken [up] | (get | getting) me (up | out of bed) | (drag | pull) me out of bed
  | rouse me
as_emergency: >
  (is | are | as | its | thats | counts as) [always] [an | a] [real] (emergency | emergencies | critical
  | top priority) | worth (being woken | waking [me] [up] | losing sleep)
  | (sleep | slept | sleeping) through weak=true | worth (being | getting) (dragged | pulled | hauled | got) out of bed
  | worth (getting | dragging | pulling) [me] (up | out of bed) | worth a (wake up | 3 am)
  | rather (lose [the | some] sleep | be woken [up])
not_an_emergency: >
  (isnt | arent | not | never | no | no longer | hardly) [really | exactly | ever | count as] [an
  | a] [real] (emergency | emergencies | critical | life or death | crisis | that (urgent | important | serious))
  | (can | could | should | will) [always | easily | safely] (wait | keep) (<till> | for) [the] (morning | breakfast
  | daytime) waits=true
  | (not | isnt | arent | never) worth (waking [me] [up] | being woken | losing sleep | getting up | a wake up)
  | (dont | do not | stop | never) (treat{,ing} | count{,ing} | mark{,ing}) | downgrade | demote
  | [only] (a toy | a hobby) weak=true
mute: >
  mute | (muting | silencing) gerund=true | silence !<copula> !<pause> | suppress | ignore | ignoring | unsubscribe [me] [from]
  | filter out | squelch
  | (block | disable | (turn | switch | shut) off | skip | drop | kill | hide | ditch | bin | scrap | axe | lose
  | cut [out] | cancel | remove | delete | pause | suspend | get rid of | leave out | spare me
  | forget [about] !<it_word> | discard | nuke | lay off | shut up about | shush | quiet{,en} down | give [it] a rest
  | do without | live without) weak=true | off &<after_off> weak=true | can go &<pause> weak=true postposed=true
  | (be | stay | remain | get) (muted | silenced | ignored | (turned | switched) off) state=true
  | (drop | bin | ditch) (it | them) (altogether | entirely | completely) | disregard | tune out | pay no attention to
  | (mute | silence | block) out | (bin | trash) weak=true
after_off: <pause> | <until> | <polite_end> | for | on | at | during | this | tomorrow | today | from
unwanted_word: >
  (dont | do not | couldnt | could not | no longer) [really] (care | give a (damn | shit | toss | fuck)) [less]
  | (not | no longer) (interested | bothered | fussed) | no interest | (sick | tired) of | fed up | had (enough | it)
  | useless | pointless | irrelevant | [just | pure] (noise | spam | clutter) complaint=true | annoying | junk
  | a nuisance | (driving | drives | drive) me (mad | nuts | crazy | insane | up the wall) | doing my head in
  | on my nerves | hate | who cares | why (do | would) i [ever | even] (need | care | want)
  | why (do | are) you (keep | still) | why (is | are | does | do) (it | this | that | they | these) (still | keep)
  | (dont | do not | wont) (need | want | be needing) plain=true | no longer (need | want)
  | (not | no longer) (needed | necessary | relevant | wanted | my (problem | job | business | concern)) | unnecessary
  | nothing to do with me | none of my business | no use to me | (means | mean) nothing to me | waste of
  | never (read | look at | open | act on) of_reading=true | (bores | bore | boring) | i (already know | know already)
  | (dont | do not) (concern | affect | apply to) me
  | (doesnt | does not) (concern | affect | apply to | interest | matter to) me | wasted on me | no use
  | (dont | do not) see (why | the point) | better off not | could do without | not for me | spamm{y,ing} | so over
  | [could] [happily] (live | do | go | manage) [..what] without [another | any more | more] | (is | are) [all] just me
  | why (im | i am) [still] (getting | being told)
  | why (am i | do i | do i still | am i still) (getting | get | seeing | see | being told)
  | not (one | once) ..what worth | never worth | (dont | do not) need [..what] to (buzz | ring | ping | beep)
  | (is | are) (not | no longer) my problem | my problem complaint=true
hold: >
  hold{,ing} [back | off | on to | onto] | held | sit{,ting} on | queue [up] | defer | delay | postpone | stash
  | withhold | buffer | keep back | hang on to | shelve
  | (sav{e,ing} [up] | park | wait{,s} | collect | gather | store | bundle | batch [up] | keep &<kept_until> | catch up
  | hand (it | them) over | keep for later) weak=true | can (wait | sit) | (has | have) to wait
  | sit (there | tight | in the queue) | keep &<back_ahead> | (stay | remain) (unread | queued) | pile{,s} up
  | (hang | hold) fire | keep !<still_ahead> &<later_ahead> weak=true | keep &<away_ahead>
quiet: >
  !<casual> <hush>
  | (quiet | silent | silence | silently | peace [and quiet] | hush | undisturbed | uninterrupted) noun=true
  | <quiet_mode> noun=true
  | [a | my] quiet (time{,s} | window{,s} | period{,s} | spell | slot | block | day{,s}) noun=true
  | quiet hour noun=true cost=-1
  | (<quiet_hours> | my (night | nights | sleep) (is | are | runs | now runs)) noun=true nightly=true
  | [leav{e,ing}] me [completely | totally] (alone | be | in peace) | (keep | keeping) (it | the noise | things) down
  | (a | one | any) (peep | sound) weak=true emphatic=true | cant face (hearing about | reading | seeing) anything
  | off limits | radio silence
  | (im | i am | ill be | i will be) (unavailable | unreachable | off the grid | off grid | offline | not (available
  | reachable)) | dead to the world | phone free | screen free | no phone{,s}
  | (no | zero) (distraction{,s} | interruption{,s}) | (focus | deep work) (time | block | session) noun=true
  | let (me | us | her | him | them) (sleep | lie | rest) [in] | blackout noun=true | tiptoe [around me]
  | without (screens | my phone | a phone) weak=true
  | (cant | cannot | wont be able to | unable to) (touch | look at | check | get to | reach | answer | use) (the | my
  | a) phone | free (of | from) <nudge_noun>
nothing_word: nothing | nada | not a (thing | word | peep | sound)
digest: >
  (in | into | to | for | with | via | until | -) [just | only] [the | my | a | one | your] [daily | evening | nightly
  | end of day | 8 pm] (digest | summary | roundup | round up | recap | wrap up | rundown)
  | [evening | daily] digest only | only [evening | daily] digest | digest &<these>
  | [the] [daily | evening] (digest | summary | roundup) (is | would be | will be) (enough | fine | plenty | sufficient
  | ok) | [the] [daily | evening] (digest | summary | roundup) (will do | material | stuff | fodder)
  | once a day [is (enough | fine | plenty)] weak=true | summari{s,z}e | just list (it | them)
  | (one | a single) (list | summary | message) (in the evening | at the end of the day | a day)
  | (in the evening | at the end of the day) in one go
constantly: >
  always habit=true | every (single) time | without fail
  | (no matter what | whatever happens | whatever [else] is (going on | happening)) absolute=true | unfiltered
  | regardless
at_once: >
  immediately | straight away | straightaway | right away | at once | asap | instantly | as soon as
  | the (moment | second | sec | minute) | without delay | in real time
  | as (it | they) (happen{,s} | come{,s} in | arrive{,s}) | on time | promptly | (top | high | highest) priority
  | (prioriti{s,z}e | whitelist | vip) strong=true | really matter{,s} | that (minute | second | instant) | right then
  | right now weak=true | as a priority
through: (through | thru) !<the_end> !<clock> !<weekday> !<question_mark> | (make | is | are) an exception [for]
even_quiet: >
  (even | also !<quiet> | including) [if | when | while | during | in | on | with | though] [im | i am | ive | i have | i | its
  | youre] [in | on | asked for | set | said | turned on | put you on | told you to be | asked you to be | the | a
  | my] (quiet [mode | time] | dnd | do not disturb | silent [mode] | silence | mute{,d} | focus [mode] | busy
  | meeting{,s} | call{,s} | vacation | holiday | [be] left alone | urgent only)
  | (dont care | no matter | doesnt matter | regardless of) (what | which | if | whether) [im in] [a] (meeting
  | im doing | im busy) | (whatever | no matter what) im (doing | in the middle of | in)
  | (quiet [mode] | dnd | meeting{,s}) or (not | no meeting{,s}) | (or | and) (have | ive) asked for (quiet | silence)
  | (out | in the middle) of (a | any) meeting weak=true
even_night: >
  ([at] any (hour | time) [of [the] (day | night)] | anytime | at all hours | (around | round) the clock | 24 / 7
  | 24 7 | day (and | or) night | night (or | and) day) loose=true | (no matter | regardless of | whatever) the (time
  | hour) | no matter (what time | how late | when) | (night | nights | nighttime) (included | too)
  | including (nights | at night | overnight) | (even | also) [if | when | while] [its | im | i am] (at night
  | overnight | in the (middle of the night | night | small hours) | asleep | sleeping | in bed | late
  | during (the night | [my] quiet hours) | in [my] quiet hours | [at] <small_hour> | the middle of the night
  | it wakes me | you have to wake me | that means waking me) | (at night | overnight) (too | as well) | (dont care
  | doesnt matter) (what time | how late | if (im (asleep | sleeping) | its <small_hour>)) | asleep or not
  | whether [or not] (im | i am) (asleep | sleeping | in bed) | (through | during) [my] quiet hours (too | as well)
  | (through | thru) ([during | in] [my | the] quiet hours | (during | in) the night) | through (at night | overnight)
small_hour: (1 | 2 | 3 | 4 | 5 | one | two | three | four | five) (am | in the morning)
even_emergencies: >
  (even | including | not even | incl) [the | if its | if theyre | for | any] (critical{,s} | emergenc{y,ies} | alarms
  | urgent | red | serious | crit{,s}) [ones | alerts | stuff]
  | [the] (critical{,s} | emergencies | alarms | urgent | crit{,s}) [ones | alerts] (included | too | as well | and all
  | either) | however (urgent | critical | bad)
maintenance: >
  (maintenance [mode | window] | downtime | down time | maint | planned (outage | work{,s}) | change window) named=true
  | reboot{,ing,s} | restarting | upgrad{e,ing} | migrat{e,ing} | reinstall{,ing} | rebuild{,ing} | reflashing
  | rewir{e,ing} | swap{,ping} | replacing | repair{,ing,ed} | servic{ing,ed} | patching | resilver{,ing} | working on
  | tinkering | messing with | (taking | take | pulling) (down | apart | offline)
  | (go | going | be | goes) (red | down | offline) | flap{,ping} | unplug{,ging} | fixing | rebuilding
  | moving the rack | on purpose | expected | testing | (moving | move) the [whole] (rack | server{,s})
  | pulling cables | rewiring | cleaning
only_urgent: >
  <only> [<tell_me>] [for | about | with | if | when | in] [<it_is> | a | an | the] <urgent>
  | <urgent> [<things> | <nudge_noun>] only | <unless_urgent> | <if_not_urgent> | <urgent_mode>
  | only <tell_me> (if | when) (its | it is | theres) [something] <urgent>
  | (unless | except [if | when]) (something | anything | the house | its | it is | theres) [is] [a | an] <urgent>
tell_me: <send_verb> [me]
wanted_word: >
  (want | wanted | care | need | like | love | prefer) weak=true | (do | still) (want | need)
  | (miss | missing) missing=true | handy | useful | count | counts | matter | matters
  | (regret | (my | a) mistake | too hasty | changed my mind | shouldnt have) regret=true | (can | may) come
  | ((stupid | bad | terrible | dumb) idea | undo) regret=true
again_word: >
  again | after all regret=true | back [on] | once more | as (before | usual | normal) | like (before | you used to)
  | back to normal
  | (unmute | un mute | unblock | unsilence | unpause | restore | re enable | reenable | reinstate | resume | unignore
  | (turn | switch) [back] on | bring back | (stop | quit) (muting | ignoring | holding | blocking | hiding | filtering
  | delaying)) strong=true
over: >
  (is | are | its | thats | were | im | i am | all) [all] (over | done | finished | fixed | complete | sorted | back up
  | up again | back together | back online | back | up | awake | home | out | free)
  | ((called | call) off | cancelled | canceled | fallen through | fell through | (isnt | not) happening
  | no longer (on | happening) | postponed) called_off=true
  | (finished | ended | done | landed | wrapped up | got out | let out) [early] | <i_am_back> | the end of that
  | (session{,s} | meeting{,s} | dinner{,s} | trip{,s} | class | gig{,s} | its | thats) [is] off called_off=true
  | never (showed | turned up) called_off=true | scrapped called_off=true | is closed | ghosted called_off=true
  | no show called_off=true | given up called_off=true
take_back_word: >
  (cancel | skip | drop | remove | delete | forget [about] | scrap | lift | end | clear | ditch | kill | undo | revoke
  | take back | get rid of | never mind | scratch | stop | (turn | switch) off | disable | bin
  | reset) [all [of] every=true] &<rule_ahead>
rule_ahead: >
  [all [of]] [the | that | this | my | those | these | your | todays | tomorrows | tonights | tmrws] [last | first
  | second | third | whole] [..what] (<rule_word> | <quiet_noun> | maintenance)
  | (the | that) (<weekday> | lunch | lunchtime | morning | evening | afternoon | weekend) (one | slot | window
  | block)
quiet_noun: >
  quiet [time | window | period | spell | hour{,s}] | silence | dnd | do not disturb | (vacation | holiday) mode
rule_word: rule{,s} | filter{,s} | (the | that | my) (mute{,s} | hold | exception | block) | restriction{,s} | mutes
list_rules: >
  (my | the | your | current | active | all | any | what | which | list | show) [current | active | me] (rules
  | filters | mutes) !<number>
  | (what | whats | which | everything | anything | all) [..what] [is | are | have i | ive | did i | i | i have
  | do i have | am i | you | are you | youre] [got | currently | still | been | being] (muted | mute | silenced
  | filtered | filtering | blocked | blocking | muting | ignoring | ignored | hiding | on hold | (turned
  | switched) off | set up)
  | (what | everything | all | things) [that] (i | ive | i have | have i | did i) (told | tell | asked
  | ask) you (to !<remind_verb> | not | about | so far)
  | (what | which) (instructions | rules | exceptions | arrangements)
  | (what | whats) (have we | did we) (agreed | agree | set up)
  | (list | show | go through | run through | recap | remind me [of]) [me] [all | everything] [that | what] (i | ive
  | we | weve) [have] (set up | set | agreed | changed)
longer_word: >
  extend | prolong | longer | (running | runs | run | going) (over | late | long) | overrun{,ning} | on top | stretch
instead_word: >
  instead plainly=true | actually | make (it | that | this) | make the | change | changed | move | moved | shift{,ed}
  | push{,ed} [back] | switch | rather | i mean{,t} | correction | rescheduled | brought forward | shorten
  | cut (it | that) [short] | on second thought{,s} | scratch that | sorry | oops | no wait | adjust | update
  | new (time | slot | hours) | too (late | early) faint=true | would (work | suit | be better) | (works | is) better
also_word: >
  also | too &<after_too> | as well | plus | add | additionally | on top of that | in addition
  | (same | ditto | likewise) [for | with | goes for] same=true
keep_word: >
  (keep | leave) !<quiet> opening=true | still !<clock>
  | as (usual | normal | before | (it | they) (is | are | was | were)) still=true | (is | are) (fine | ok | okay)
  | unchanged | can stay | stays !<t_length> | carry on | back to normal | stay the (way | same)
  | as (they | it) (are | is) | (ill | i will) want (it | them) (again | back) still=true
  | (can | should | may) (be | come | stay | carry on) (as (normal | usual) | whenever) still=true
  | carry on with (it | them) still=true
occupied: >
  (driving | behind the wheel | on the road | meeting | in meetings | on a call | exam | interview | presenting
  | presentation | on stage | cinema | movie{,s} | theatre | theater | concert | opera | funeral | wedding | church
  | mass | surgery | therapy | flight | flying | in the air | on (a | the) plane | boarding | heads down | head down
  | deep work | focusing | concentrat{e,ing} | teaching | lecture | class | lesson | recording | podcast
  | meditat{e,ing,ion} | yoga | massage | migraine | headache | lying down | lie down | busy | tied up | hands (full
  | are full) | in court | workshop | webinar | studying | revising | date night | school run | bath time | bedtime
  | gym | training | hospital | doctor{,s} | appointment | rehearsal | performance | retreat | hiking | camping
  | operating | with (a | my) (client{,s} | patient{,s} | customer{,s}) | on the line) firm=true
  | (sleep{,s,ing} [in] | asleep | nap{,s,ping} | lie in | lying in | crash{,ing} | in bed | conscious | kip | snooze
  | jetlagged) firm=true sleep=true | start my night firm=true sleep=true habit=true
  | (i | we) [now | usually | always | normally] (sleep | nap | go to (bed | sleep) | (get
  | wake) up) firm=true sleep=true habit=true
  | ((going | off | heading | go | im off) to (bed | sleep) | turning in | early night | calling it a (night | day)
  | hitting the (sack | hay) | good night | goodnight | night night | bed time for me
  | lights out) firm=true sleep=true for_the_night=true
  | (vacation | holiday | on leave | day{,s} off | off work | off sick | out of office | ooo | pto | away
  | annual leave) leave=true | shift | dinner | party | guests | lunch | match | game | practice | working
  | family time | (doz{e,ing} | (getting | get) into bed | bed at | human | functional | lie in) firm=true sleep=true
  | (consultation{,s} | clinic | patients | gig | on air | filming) firm=true
  | (sign of life | awake for | all nighter) firm=true sleep=true | pitching firm=true | cold calling firm=true
phone_word: >
  phone | buzz{,es,ing} | beep{,s,ing} | ping{,s} | ding{,s} | vibrat{e,es,ing,ion} | this thing | goes off | going off
  | noise | sound | chirp{,s,ing} | chim{e,es,ing} | light{s,ing} up | pocket | screen{,s} | notification{,s}
  | interruption{,s} | ring{,s,ing} | buzzing
not_meant: >
  what (would | will) happen | what happens | what if | hypothetically | just curious | (dont | do not) change anything
  | how (do | can | would) i | can i (say | write | type) | can you imagine
  | did (you | i) (mute | ignore | block | hold) | why (did | didnt | is | was | have)
  | i (never | didnt) (said | say | asked | ask) | used to
  | on (instagram | whatsapp | slack | facebook | twitter | telegram)
condition: if | (when | whenever | every time | each time | any time) recurs=true | while | in case | as long as
out_of: take{,s} ..what (out of | off) | (remove | drop) ..what from
i_will_be: >
  (im | i am | ill be | i will be | were | well be | going | flying | travelling | traveling | off | trip) !<pause>
descriptive: >
  you (keep | kept | always | just | sit | sat | hold | held | never | were | have been) | youve been | youre always
rule_number_word: number{,s} | no
telling_of: >
  he | she | they | <reported> | (maybe | perhaps) (one | some) day | someday | ill try | i (could | might) !<request>
  | help me (with | book | find | make)
being: is | are | was | were | has | its | thats | so | very | lovely | nice and | been | seems
asking: >
  (what | whats | how | where | which | who | why | when (is | was | do | does | will | did) | is | are | does | did
  | do (i | you | we) | was | should i | (tell | show) me (what | how | where | when &<asked_ahead> | which | who | the
  | about &<asked_ahead>) | look up | find | search) !<not_asking>
not_asking: >
  about | (do | would) i [ever | even] (need | care | want) | (do | are) you (keep | still) | it (possible | ok | okay)
  | there (a | any) (way | chance) | think | mind | am i supposed | i (want | need | really) | comes | arrives
  | (is | are | does | do) (it | this | that | they | these) (still | keep)
  | (am i | do i) [still] (getting | get | seeing | being told)
asked_ahead: is | my
dont_change: (dont | do not | no need to) (move | change | shift | touch | stop | cancel | drop)
after_too: <pause> | <polite_end>
despite: >
  even !<number> | regardless [of] | despite | no matter | in spite of | never mind (the | my | if)
  | (dont care | doesnt matter) if
  | (override{,s} | bypass{,es} | trump{,s} | beat{,s} &<quiet_ahead> | outrank{,s} | ignore{,s} &<quiet_ahead>
  | interrupt{,s} &<quiet_ahead> | (break{,s} | cut{,s} | punch{,es}) (through | into) | exempt{,ed} | (doesnt
  | does not | shouldnt) (apply to | cover | block | stop)) verb=true
quiet_ahead: "[my | the | any] (<quiet_noun> | quiet mode | meetings | calls | focus)"
request: >
  please | kindly | (can | could | would | will) you
  | (i would | id) (like | love | prefer | appreciate | rather | be grateful) | i (want | need)
  | (can | could | may) i (have | get) | lets | make sure | you (should | can | must | need to) | set | add | give me
arriving: land{,s,ing} | going to | seem{,s} | end{,s} up
narrated: kept | stayed | went | were | remained | sleep &<until>
bygone: >
  was | had | did | yesterday | ago | last (night | week | month | time | year) | slept | took | woke | spent | lost
  | missed
narrowing: >
  (it | they) (says | say | mentions | mention)
  | that (mention{,s} | say{,s} | contain{,s} | are | is | get | have | has) | the ones [that | where | about | with]
  | mentioning | containing
stakes: >
  worth | (never | cant | cannot | mustnt) (miss | afford | forgive) | (lost | lose | losing) | too late
  | nearly missed | almost missed | need to know | terrified | scared | worr{y,ies,ied} | disaster | ruin{,ed}
  | had no idea | only found out
grumbling: >
  another | one more | again | keep{,s} | every (single | time | five | ten | few | other | hour) | constantly
  | all day | non stop | nonstop | endless | why | never | not | dont | cant | no | nobody | enough | ugh | seriously
  | so many | too many | wasted | stopped | left | quit | any more | anymore
of_today: only now | just got | tonight | this once | right now
title_word: mr | mrs | ms | miss | dr | prof | our | the
ping_ahead: me | us | about | for | if | when | until | after | before | during
back_ahead: ..what back
kept_until: (it | them | those) <until>
on_word: on | up
exception_word: exception | the odd one out | the only (one{,s} | thing{,s}) (worth | i (want | need | care))
night_word: night | nights | overnight | asleep | in bed | small hours | quiet hours
later_ahead: ..what (<t_till> | <t_till_date> | for later) | the ones from ..what <t_till>
still_ahead: "[it | things | my phone | me | completely | totally] (<quiet> | down)"
not_over: >
  (not | isnt | arent | havent | nowhere near | far from | almost | nearly) [quite | yet] (done | finished | over
  | back | up | home)
away_ahead: ..what (away from | off) (me | my phone)
errand: >
  (from | off | of | on | to | in) [my | the | this] (calendar | [to do | todo | shopping | chore] list | playlist)
  | my list | reservation | booking | song | meeting room{,s} | (tell | alert | notify | inform | text) (my | the)
  | (tell | ask) (them | him | her) to | send a (text | message) | time off | next day off | (cancel | delete | remove) (the | an | this | that) event | book me | ticket{,s} (to | from)
  | (say | repeat) (it | that) again
quiet_state: quiet | silent | silence
small_talk: nice | lovely | pretty | rather | so far | much | happening | going on | quiet day
the_end: the end
