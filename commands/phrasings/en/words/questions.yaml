# Questions about the bot.
question: >
  what | whats | which | what (is | are) | is | are | am i [in | on] | do i [have] | does | do | did | have
  | are you [in | on] | is there | are there | when | whens | how (long | big) | where | was there
  | what (do | did | have) | any | can i see
  | (tell me | remind me | let me know | i forgot | i forget | i (want | need) to know | id like to know | do you know
  | (can | could | may) i (ask | know | check)) [,] (what | which | when | whether | if | how (long | many))
  | what about | whatre | whatve | until when | how much | [have you] got any | got | do you have any | have you any
what_time: (what time | when) [is | does | do | will] [you send | i get] | whens | what times
how_many: how (many | often | much | frequently) [of] [do | did | have | are | can | will | were]
show: >
  show | list | display | view | see | tell me [about] | give me | print | open | check | let me see | (pull | bring) up
  | read [out] | dump | share | send | review | go (over | through) | remind me [of] cost=-1 | (can | could | may) i see
  | what about | get | (id | i would) like to (see | know | view | review | check)
  | i (want | need) to (see | know | view | check) | (run | walk | take) me through | summarise | summarize | report
  | (whats | what is) on | lay out | go through | fetch | pull | provide [me] [with] | recap | rundown of | overview of
  | summary of | i should like to (see | know | view | review) | (might | may) i (see | have | know) | be shown | ls
  | cat | explain | describe | look at | how are | give us | run through | go down | read back | rattle off
  | talk me through
have: >
  (do | have) i [have | got] | i have | ive | ive got | i | you have | (do | have) you [have | got] | there | for me
  | look like | are you (using | on) | do you (use | think im in) | am i [in | on]
  | (i | ive | i have) (set | got | configured | chosen | picked) | (did | have) i (set | choose | pick | configure)
  | (do | did) we have | you (use | are using | have for me | have me (in | on) | think im in)
  | (are | is) (there | set) | are | is | set (to | at | for) | on file | from me | at &<pause>
current: current | active | present | existing | overall | usage | latest | exactly | my own
why: >
  why | whyd | wy | y &<you_sent> | how come | what for | for what reason | whats the reason [for]
  | what was the reason [for] | reason [for] | whys | why is | why was
  | why (on earth | in the world | the (hell | heck | fuck) | ever)
  | (whats | what is | what was) (the | your) (reason | reasoning | rationale | thinking | logic) [for | behind]
  | on what (basis | grounds) | (tell me | explain | i (want | would like) to (know | understand)
  | id like to (know | understand) | i (wonder | dont (get | understand | see)) | (may | can | could) i (ask | know)
  | (im | i am) (curious | wondering) | any (idea | reason)) [,] why | what was that for | what &<what_for>
what_for: <you_sent> [me] <this> for
you_sent: >
  (did | do | are | have | would | were) you
  [just | even | keep | decide to | choose to | have to | feel the need to | think to]
  (<send> | sent | messaged | pinged | nudged | told | texted | notified | bothered | remind | reminded | reminding
  | wake | woke | say | said | interrupted | showed)
  | (did | do | am | have) i [just | keep | been]
  (get | getting | receive | receiving | seeing | got | see | being (told | pinged | nudged)) | i (got | received)
  | [was | were] sent | was i (pinged | nudged | notified | told)
  | [did | do] you (think | thought) [<this>] [was | is]
  (important | urgent | relevant | worth it | worth sending | i needed | i need)
  | [did | do] you (feel | think | decide | believe | consider) [that]
  (i (needed | need | should | would want | wanted | had) [to] [know | see | hear]
  | (this | that | it) (mattered | matters
  | [was] (necessary | worth [a | an | the] (<nudge_noun> | mentioning | telling me))))
  | (is | was) (this | that | it) (here | showing [up] | popping up | being sent | sent [to me]
  | (important | urgent | relevant | flagged | worth [a] <nudge_noun>))
  | did (this | that | it) (come [up | through] | pop up | show up | fire | trigger | arrive | get (sent | through))
  | (should | would) i (care | need (this | that)) | [did | have] you (brought | bring) (this | that | it) up
  | you (flagged | alerted | warned | mentioned | buzzed | poked | bugged | disturbed | contacted | wrote)
  | (have | did) i (had | have | get | got | received | gotten) | i (get | receive | see) &<this>
  | (tell | ping | message | send | notify | bother) me (&<this> | &<now>)
  | (you | youve | you have) (sent | messaged | pinged | nudged | told | texted | notified | bothered | reminded)
  | you <send> &<this_for> | (this | that | it) (come | get | go) (through | up | in)
this_for: "[me] <this> for"
you_send: >
  you [keep] (<send> | sent | messaged | pinged | nudged | told | texted | notified | bothered | reminded | woke | said
  | interrupted | showed)
you_held: >
  ((didnt | did not | havent | dont) you
  | [did | have] you (not | didnt | havent | never | chose not to | decided not to))
  (<send> | told | sent | remind | say) | (didnt i | did i not) (get | hear | see) | wasnt i (told | notified)
  | [did | have | are] (you | youve | youre) [been]
  (hold | held | holding | keep | kept | keeping | suppress | suppressed | skip | skipped | filter | filtered | hide
  | hid | hidden | withhold | withheld | sit on | sat on | sitting on | save | saved | swallow | swallowed)
  [back | out | from me | up] | [did | have | are] (you | youve | youre) [been]
  (block | blocked | drop | dropped | leave out | left out | queue | queued | bottle up | bottled up | stash | stashed
  | hiding | withholding | storing | stored | saving | collecting | collected | silenced | suppressing | filtering)
  [up | for me] | (you | did you) (decide | decided | choose | chose) (against | not to) [<send>]
  | (havent | didnt) you (shown | mentioned | passed on | pass on) | you (would have | wouldve) (sent | told me)
  | (did | have) you (keep | kept | stay | stayed) (quiet | silent) about
  | [did] you (want | wanted | mean | meant | try | tried) to (send | tell) [me] | were you going to (send | tell) [me]
so_silent: >
  (are you | have you been | were you | you are | youre) [being] [so] (quiet | silent)
  | (arent you | havent you been) (saying anything | <send> [me])
explain: explain [to me] | justify | explanation | reasoning
what_prompted: >
  what (made you | prompted | triggered | caused) [send | <send>]
  | (what was | whats | what is) (that | this) [<nudge_noun>] (for | about)
  | where did (that | this) [<nudge_noun>] come from
  | (whats | what is | what was) the (point | reason | reasoning | logic | thinking) (of | for | behind)
  | how did you decide [to <send>] | what makes you think i (need | care about | want)
  | (what | whats | what is) (was | is) (that | this) (all about | in aid of)
  | what (brought | set) (that | this) (on | off) | what (led | drove | possessed | moved | inspired) you to <send>
  | (whats | what is) (with | up with) (this | that) [<nudge_noun>]
  | (what | which) (rule | reason | signal) (triggered | fired | caused)
  | (whats | what is | what was) (behind | the (idea | deal) (behind | with)) | (what | whats) (that | this) for
  | how (did | does) (this | that) (get through | qualify) | (walk | talk) me through (that | this | your reasoning)
  | (show | explain) your (reasoning | work | thinking | logic)
  | what (was | is) <this> (in aid of | for | about | all about) | what made you (think of | bring up | mention | flag)
  | (whatd | what did) you (<send> [me] | say) <this> for
  | what (made | makes) you (think | decide | believe | assume | feel) [that]
  (i (needed | wanted | need | want | care | cared | would | should | had) | id | <this>) [...what]
  | why (was | is) <this> worth ...what
  | why (do | would | should | did) i (need | want | have) to (know | see | hear) [about] <this>
  | what (prompted | triggered | caused | sparked) <this>
  | (whats | what is | what was) your (reasoning | thinking | logic | rationale) [here | there]
  | [is there | was there] (any | a) [particular | special | good] reason (for | behind) <that_nudge>
  | what (led to | brought on | set off | is behind | was behind | explains | warranted) (<that_nudge> | <this>)
  | why (did | does) <this> (deserve | merit | warrant | need | get) ...what
  | why (bring | mention | raise | flag | send) <this> [up] [now]
  | was <this> [really] worth (a | an | the) <nudge_noun> &<question_mark>
of_the_bot: <that_nudge> | your <nudge_noun> | you (sent | send | held | kept | pinged | messaged | skipped)
that_nudge: (that | this | the last | your last | the latest) (<nudge_noun> | one | reminder)
the_numbers: (the | with [the]) (numbers | figures | score{,s} | math | maths | calculation) [behind (it | that | this)]
i_missed: >
  (did | have) i (miss | missed) [out on] | (i | ive | i have) [may have | might have] missed &<missed_follows>
  | whatd i miss | what did i miss | (miss | missed) anything | am i missing | (i | ive) (miss | missed) &<while_away>
  | (anything | something | what) (i | ive | i have) missed | (miss | missed) (much | something)
  | (i | did i) (not | didnt) (see | get | hear about) | [that] i (havent | have not) (seen | heard about)
  | (do | should) i [need to] (know | catch up on) &<while_away> | (slipped | went | got) (by | past) [me]
  | miss anything (good | interesting | important | big)
a_lot_of: much | a lot | many
missed_follows: <pause> | <while_away> | <time_past> | anything | something
held: >
  [was | were | got | is | has been | have been]
  (missed | held [back] | suppressed | skipped | withheld | unsent | filtered [out] | queued [up] | piled up | not sent)
  | [the] backlog | [was | were | got | is | has been | have been]
  ( hidden | kept (back | from me) | left out | dropped | swallowed | blocked | saved up | stacked up | built up
  | accumulated | in the queue | on hold | undelivered | not shown | unseen) | [the] queue | pending &<nudges>
  | [has] been (piling | building | stacking) up | piling up | waiting &<while_away> | waiting from
  | been (held | kept | holding) [back]
while_away: >
  (while | when | since) (i | you | we | it | <quiet_mode>) (was | were | went | have been) [being | in | on] [a | the]
  (<busy> | quiet | gone | muted | silent | <quiet_mode> | on | paused) | while i slept
  | (during | in) [the | my] (<quiet_mode> | <quiet_hours> | <busy> | night) | in the meantime | meanwhile
  | (while | when | whilst | since) (i | you | we | it) [was | were | had] !<pause> ...away
  | (while | whilst) (away | gone | muted | quiet | offline | out | asleep) | in my absence
  | since (i left | we last (spoke | talked) | last time | i last (checked | looked))
  | (during | over) (the | my | your) (silence | break | pause | weekend | absence | quiet [time | spell | period]
  | time (off | away)) | (from | since) (this morning | today | earlier | last night | yesterday | overnight) cost=1
what_happened: >
  what (happened | came in | came up) | (did anything | anything) (happen | happened | come in | come up | new | for me)
  | whats new &<while_away> | any (news | updates) &<while_away> | anything &<while_away> | anything <urgent>
  | anything (i (should | need to) know | worth knowing) [about] (from | &<while_away>)
catch_up: >
  catch me up | fill me in | bring me up to (speed | date) | catch up | get me (up to speed | caught up)
  | (give me | i need) (a | the) (catch up | catchup | lowdown) | let me catch up | update me on what i missed
  | clue me in | recap what i missed cost=-2 | help me catch up
  | (what | anything) (do i need | is there) to catch up on
  | anything i (should | need to | ought to) know [about] <time_past>
  | [did] anything (pile | piled | build | built | stack | stacked) up | (was | is) there anything &<while_away>
  | what (have you got | do you have) [for me] &<while_away>
  | was anything (suppressed | held [back] | skipped | filtered | withheld)
  | what (would you have | did you want to | were you going to) (sent | send | told | tell) me
settings: >
  setting{,s} | preference{,s} | prefs | config | configuration | setup | status &<pause>
  | (how are you | how am i | how is it | how have i got you | how are things) (configured | set up | set)
  | <nudge_noun> (settings | preferences) | what mode are you in
  | (current | my | your) (rules | setup | set up | limits | config | mode)
  | (how | what) (are you | am i | is (it | this | everything)) [currently] (set | configured) [up | to | as | for me]
  | how (you are | youre | i am | im | ive got you | i have you | things are | everything is) [currently]
  (set [up] | configured) | what (have i | did i | ive | i have) (set | configured | changed | set up | configure)
  [so far] | (what | which) (mode | rules)
  (am i (in | on) | are you (in | on | following | using) | is (on | active | set))
  | (notification | nudge | alert) (setup | config | rules)
  | (are you | am i) [still | currently]
  (muted | quiet | silenced | paused | on (mute | silent) | opted (in | out) | signed up
  | allowed to <send> [me] [first]) | (when | what time | what hours) (are you | do you (go | stay)) (quiet | silent)
  | how (long | much longer) (are | will) you [be] [staying] (quiet | muted | silent) [for]
  | (whatve | what have) you got me set (to | at | on) | (list | show [me]) [my | the] muted topics
  | how many [<nudges>] <per_day> (am i allowed | do i get | are you allowed | can you send)
  | where (do | are) my settings (stand | at) | whats on and whats (off | not)
  | what (limits | restrictions | rules) (do i have | have i (set | got) | are (set | in place | on))
is_state: >
  [still | currently] (enabled | disabled | muted | paused | active | (turned | switched) (on | off)
  | set [to | for | at] | configured | running | silenced | blocked | in effect)
state: >
  topics | (did | have) i (mute | muted | turn off | turned off | disable | disabled) | you [still] (quiet | muted)
  | topics (did | have) i (mute | muted | turn off | turned off | disable | disabled | silence | silenced)
muted_by_me: "[is | are] (muted | (turned | switched) off | silenced | disabled | enabled | paused)"
begins: start | end | begin | finish | kick in | run | last
still_on: still (on | off) | (on | off) &<after_state>
after_state: <pause> | <now> | or
stats: >
  stats | statistics | stat | metrics | analytics | (acceptance | hit | success | response | accept) rate | track record
  | scorecard | (usage | nudge | performance | activity) (report | numbers | summary) | my numbers | your numbers
  | report card | (your | my | the) (performance | score{,s} | record | tally | totals | counts | figures
  | batting average | accuracy) | (engagement | feedback | interaction | message | notification | nudge)
  (rate | counts | count | history | summary | figures | totals | data | breakdown)
  | (ignore | dismiss | dismissal | approval | reply) rate | (some | the) numbers on [your] <nudges>
  | (percentage | share | fraction | proportion | percent) of [your | the] <nudges> | breakdown of [your | the] <nudges>
  | dashboard | [the] numbers &<time_past> | numbers wise | (give me | gimme) the numbers &<last_pause> cost=-2
  | how are you doing [,] numbers wise | hows your (accuracy | hit rate | track record | aim)
  | how many of (those | them | these | your <nudge_noun>) (were | are | did i find)
  (useful | helpful | any good | ignored | dismissed)
  | what (percent | percentage | share | fraction) [of (them | those | your <nudge_noun>)] <i_answered>
i_answered: >
  [do | did | have] i [actually | usually]
  (ignore | ignored | accept | accepted | dismiss | dismissed | like | liked | answer | answered | respond | responded
  | reject | rejected | act on | find useful | found useful) | [were | are] (useful | accepted | ignored | dismissed)
how_useful: >
  how (useful | helpful | accurate | good | well | annoying) (are | have | were)
  (you | your <nudge_noun> | the <nudge_noun>) [been] [doing]
  | (how are | how have) (your | the) <nudge_noun> [been] (doing | performing | landing)
  | how (are | have) you [been] (performing | scoring)
  | how (am i | have i been) (responding | reacting) [to (you | [your] <nudges>)]
  | how (well | good) (are you | have you been | do you) (doing | do | working | performing)
  | (are | have) (your | the) <nudge_noun> [been] (any good | useful | helping | working | landing)
  | how often (are | were) you (right | wrong | useful | helpful)
  | how (your | the) <nudge_noun> (have been | are) (doing | going | landing | performing)
undo: >
  undo | revert | roll [it | that] back | rollback | (take | put | change | set | switch) (it | that) back
  | scratch that | reverse | ctrl [+] z | i didnt mean (that | to | it | to do that) | go back &<pause>
  | cancel that cost=-0.5 | [put it | change it | go] back (to how | the way | how | to the way | to what | as)
  (it was | things were) [before] | never mind [,] undo | (that | it) was a mistake | undo (it | that) | un do
  | (cancel | scrap | scratch | forget | ignore | disregard | strike | retract | rescind | withdraw)
  (what i [just] (said | asked [for] | did | told you) | my last (message | request | instruction))
  | i take (it | that) back | (cmd | command | control) [+] z | (roll | step) back | back (that | it) out
  | (thats | that is | that was) not what i (meant | wanted | asked for)
  | i (didnt | did not) (want | intend) (that | to do that) cost=1
  | (put | change | set | switch | turn) (it | that | things | everything | them) back
  [(to | the way) [how | what | the way] (it was | they were | things were)] [before]
  | (restore | go back to | revert to | return to) [the | my] (previous | old | earlier | prior | former)
  (setting{,s} | value | state | one) | rewind | (pretend | as if) i (didnt say | never said) (that | anything)
  | wrong (command | setting) | unsend | (didnt | did not) mean (it | that | to) | put (it | that) back cost=-1
  | [that was] wrong [,] go back
last_change: >
  [the | my | that | your] (last | previous | latest | most recent)
  (change | command | action | setting{,s} | thing [i (said | did | set)] | edit | request | step)
  | (the | that | this) change | what (i | you) just (set | did | said | changed | asked [for])
  | [the] last [one] &<pause> cost=1 | (the | my | that) (thing | change | setting | command) (i | you) [just]
  (did | made | set | changed) | (the | my | that) (last | previous | latest | recent)
  (one | instruction | adjustment | update | tweak | alteration | move)
  | whatever (i | you) [just] (did | changed | set) | [what | whatever] you [just] did
help: >
  help [me] | halp | hlp | menu | manual | instructions | usage | docs | guide | [i] need [some] help | info | how to
  | (user | quick) guide | tutorial | instruction{,s} | getting started | a little help
  | i (need | could use | want | would like) [some | a little] (help | assistance | guidance | instructions)
  | assistance | man tactful | what are my options | what do you do
lost: >
  confused | confusing | (im | i am) lost | new (here | to this) | no (idea | clue) | (dont | do not) (understand | get)
  | just (installed | joined) | first time
how_to_use: >
  what can you do [for me] | what (can | should | do) i (say | ask | tell you | type | write | do &<with_you>)
  [you | to you | here | with you] [to do] | how (do | does) (you | this | it | this bot | this thing) work
  | how (do | can | should) i (use | talk to | control | configure | work) (you | this | this bot | this thing)
  | how to use [you | this] | [list of | available | supported] commands [list]
  [are there | are available | can i use | do you (know | understand | support | have | accept)]
  | what are you (capable of | able to do | for | good for) | [your] (capabilities | features) | what you can do
  | command list | cheat sheet | how (you work | this works) | what do you understand | help (menu | page | text)
  | what (are | is) your (commands | functions | features | capabilities | skills | abilities | purpose | job)
  | what (else | all | things | stuff | kind of (things | stuff) | sort of (things | stuff) | sorts of things
  | kinds of things) (can | do) (you do | i (say | ask | tell) [you] [to do] [for]) [for me]
  | what can you help [me] with | how (can | do) you help [me]
  | what (commands | words | phrases | options)
  (can i (use | say | give you | type) | do you (know | take | understand | accept) | are (there | available) | exist
  | work) | how (am i (supposed | meant) to | does one | should one | would i)
  (use | talk to | operate | work | control) (you | this [thing | bot])
  | how (do | can) i (operate | set you up | change [your | my | the] settings | give you (commands | instructions)
  | interact with you | get started | make you (stop | quiet | shut up) | mute you | set (a reminder | reminders))
  | (explain | tell me | show me | teach me) how
  (to use (you | this [thing | bot]) | (you work | this [thing | bot] works | it works))
  | what (i can | i may) (say | ask | tell you | type | do) [you | to you | here | with you]
  | i (dont | do not) (know | understand)
  (how (to use (you | this) | (this | it) works | you work) | what to (say | type | ask))
  | what (is | does) this [bot | thing] (for | do) | what you are (capable of | able to do)
  | how (i can | to) (use | work with | talk (to | with) | control) (you | this [bot])
  | what (may | might) i (ask | say | tell) [you | of you] [to do]
  | what (you can | you are able to | are you able to) do [for me]
  | which (commands | functions) (you have | do you have | i can use)
  | (instructions | guidance | advice) (on | for) (how to use | using) you
  | how (one | i) (uses | use | should use | might use) you | what do you (respond | react) to
  | what (words | language | phrases | things) do you (know | understand)
  | [i need] help (using | with) (you | this [bot] | the commands)
  | what are you (able to | going to | here to | meant to | supposed to) (help [me] with | do) [for me]
  | show me (the ropes | around) | i (have | ve got) no (idea | clue)
  (how to (use | work | talk to) (you | this [thing | bot]) | how (this | it) works | what (you do | to (say | type)))
  | (give me | gimme) (a | the) tour | where do i (start | begin) &<last_pause>
  | help me [out] with (the | your) commands | what are my options here
with_you: here | with you
reflect: >
  [time for] [do | run | start | trigger | perform | make | conduct | carry out | undertake | begin | kick off | have]
  [a | some | your | the] [self | daily | nightly] reflection
  | [self] reflect [on (how (you | youve | things) [have] (did | been doing | are doing | are going | went)
  | [your | the | our | my] [recent | last]
  (<nudge_noun> | performance | day | week | behaviour | behavior | feedback | work | conversations) | yourself | it)]
  | (review | analyse | analyze | evaluate | assess | look back (at | on | over) | think (about | over) | go over
  | rethink) (your [own] [recent | past | last] (<nudge_noun> | performance | behaviour | behavior | work | mistakes)
  | yourself | how (youve been doing | you did | youre doing) | my (feedback | reactions))
  | (tune | recalibrate | adjust | retune | calibrate) yourself | recalibrate
  | learn from (my (feedback | reactions) | your mistakes | today)
  | [do | run] [a] self (review | assessment | check | evaluation) | [do | run] a retro{,spective} | introspect
  | (reflect | think | look back | ponder | meditate) (on | about | over | at | upon)
  (how (<you_are> | youve been | you have been | you did | its been | it has been | things have been | weve been | its
  | things are | it) [doing | going | went | gone | performing]
  | what (youve | you have | you) (learned | learnt | sent | did | could do better)
  | what (worked | works | went (well | wrong)) [and what (didnt | doesnt)]
  | (today | the day | the week | this week | your day))
  | (do | run | have | take | start) [a | an | some | your] [little | quick]
  (think | introspection | soul searching | post mortem | postmortem
  | self (analysis | critique | audit | examination | improvement)
  | review of (yourself | your (<nudge_noun> | work | performance)))
  | (critique | grade | audit | examine | improve | check | retrain | optimise | optimize | fine tune | self tune)
  yourself | take (a (moment | minute | sec) | some time) to <reflect> | take stock
  | (update | refresh | revise | consolidate) (your (beliefs | memory | model of me) | what you (know | think) about me)
  | (figure | work) out what i (like | want | find useful)
  | (see | check) what you (can | could) (learn | do better | improve) | self (review | assess | evaluate | critique)
  | reflection (time | pass | run) | (study | examine | go through | look (at | over))
  (my (feedback | reactions | responses) | your [own] [recent] (<nudge_noun> | performance | mistakes))
  | (adjust | adapt | improve | learn) (accordingly | from (it | that | them))
  | <reflect> and (adjust | adapt | improve | learn | report back)
  | <reflect> (on | about | of | over | upon) [your | the] [own] [recent | last | past]
  (<nudge_noun> | performance | work | behaviour | behavior | conduct | day | week)
  | (have a think | think | reflect) (about | on) (whats | what has | what) [been] (useful | working | helpful | helped)
  [and what (hasnt | isnt | didnt)] | <reflect> (on | about) (whats | what has | what is | what) [been]
  (working | worked | useful | helpful | helped | going (well | wrong)) [and what (hasnt | isnt | didnt)] [so far]
  | think about what (youve | you have) done | learn from (this | the | last) (week | day | month)
  | (perform | conduct | carry out) a self (assessment | review | evaluation | check)
  | (have a think | think | reflect) (about | on) how [your | the] <nudge_noun> (have been | are)
  (going | doing | landing) | (run | do | start) your (self (review | assessment | reflection | check) | review | retro)
  | <look_over> (how | which | what | whether | where) [of] [your | the] [recent]
  (<nudge_noun> | youve been doing | you have been doing | you did | you could (do better | improve)
  | you (went | got it) wrong) [...how]
  | <look_over> (the | this | your) [past | last] (weeks | days | months) (<nudge_noun> | performance | work)
look_back: >
  (take | have) a [good | hard | long | close] look at your [own] [recent]
  (<nudge_noun> | performance | behaviour | work | self) | <reflect>
look_over: >
  think (about | over | through | back on) | review | (take | have) a look (at | back at) | look [back] (at | over | on)
  | reflect (on | upon) | consider | analyse | analyze | assess | evaluate | go (over | through) | figure out | work out
  | study | examine | mull over | ponder
the_rest: >
  [the] rest [of (them | it)] | next [page | ones] | (show | see | load | list) [me] more | what else | [the] others
  | [the] remaining [ones] | keep going
stats_days: >
  [for | from | in | over | during] (today days=1 | [since] yesterday days=2 | [the] (this | last | past) week days=7
  | the (last | past) <number:days> days) cost=-0.5
by_topic: (by | per | for each) (topic | category | subject) | in (detail | full) | broken down

# "Why?" with open wording, which interpret/about_the_bot.py reads.
it_came: >
  <you_sent> | <you_send> | <it_woke> | (did | do | would) you [just | even | keep] (ring | buzz | beep | bug | flag)
  | you (rang | beeped | interrupt | wrote) | [my | the] phone [was | is | keep | kept] (ring | rang | ringing
  | buzz{,ed,ing} | beep{,ed,ing} | (go | going | went) off) | (was | were) i (alerted | warned | reminded | disturbed
  | interrupted | messaged) | did ..thing (message | ping | text | write to | notify | alert | bother | contact) me
  | i (got | was) woken [up]
it_woke: >
  (wake | waking | woke | woken | waked) (me | us) | (i | we) [get | got | was | were | being] woken | you (wake
  | woke) | (get | got | drag | dragged) me (up | out of bed) | (wait | waited) (till | until | for) [the] morning
it_never_came: >
  <you_held> | <so_silent> | (didnt | havent | wouldnt | wont | did not | couldnt) you | you (didnt | never | did not)
  | (did | have | would) you (not | never | fail to | forget to | wait | delay | ignore | miss) | (didnt | havent
  | wasnt | werent | dont | arent) (i | we) (get | got | hear{,d} | see{,n} | receive{,d} | been | told | warned
  | alerted | notified | reminded | informed | woken | getting) | (was | did | have | am) i (not | never) | i (didnt
  | never) (get | got | hear{,d} | see | saw | receive{,d}) | (didnt | did not | never | hasnt | has not) [...thing]
  (come | came | arrive{,d} | ring | rang | (go | went) off | fire{,d} | show{,ed} up | reach{,ed} me | get through
  | wake me) | (wasnt | not | never) [...thing] (sent | shown | delivered) | (no | not a) (word | <nudge_noun>
  | reminder{,s} | <topics>) | nothing (about | from | came) | (was | is | were | got | get) [...thing] (held [back]
  | suppressed | delayed | skipped | hidden | [so] late) | i (wasnt | was not | was never) (told | reminded | warned
  | notified | alerted | informed) | (only | just) [now] (finding out | hearing | seeing | learning) | (dont | didnt)
  i know | (said | say | sent | got) nothing
asks_what_came: >
  what (was | is) (that | the | this | all that) (racket | noise | ring{,ing} | buzz{,ing} | beep{,ing} | alarm | fuss
  | <nudge_noun>) | what &<it_woke> | what was (so | that) (urgent | important) | what (rang | beeped | buzzed | went
  off) | (was it | is it) (necessary | worth [it] | so important) [to] &<it_woke> | did you (have | need) to
  &<it_woke> | what did you &<it_woke> | what was (that | this | it) &<past_time> | what [on earth | the hell] (was
  | is | could be) so (urgent | important | pressing | bad) | what was (that | it) &<pause> | (couldnt | could) (it
  | that | this) [not] [have] &<it_woke> | how did ...thing (get | come | break) (through | past)
asks_what_never_came: >
  (what happened (to | with) | whatever happened to | what became of | where did) [the | my | that] [..thing]
  (<nudge_noun> | <topics>) | (wheres | where is | where was) [my | the | todays] &<briefing_name>
briefing_name: "[morning | daily | evening] (briefing | digest | brief) | [weekly] recap"
asks_what_it_is: >
  (what is | whats | what was | what the (hell | heck) is | wtf is | what are) (this | that | these | all this)
  [<nudge_noun> | thing] [supposed to (be | mean)] | what does (this | that | it) mean
  | who (sent | wrote | is sending) [me] (this | that | it) | (who | where) (is | was) (this | that | it) from
  | (whos | wheres) (this | that) from | where (did | does) (this | that | it) come from
is_a_reproach: >
  why (not | dont you | cant you | wont you | do you | are you | must you | would you not | do i (keep | still | get))
  | why am i | how come you (keep | always)
someone_else: he | she | they | his | her | their | people
past_day: >
  yesterday back=1 | [the] day before yesterday back=2 | today back=0 | this <part_name> back=0
  | (last night | tonight | overnight | [in] the middle of the night | while i (slept | was (asleep | sleeping)))
  part=night | [on | last] <weekday>  | <number:back> days ago
past_time: <past_day> | <part> | <at_clock> | <length:ago> ago

# Asking how a thing is done. What it is about is in talk/subjects.yaml.
asks_how: >
  how (do | can | could | would | should | might | does) (i | we | one) | how to | how (i | one) (can | could | do)
  | how do you !<decide> | how (does | do) ...thing work | how ...thing (work | works) &<pause> | (what | which
  command) (do | should | can | would) i (say | type | write | tell you | do | use) (to | if | for | when) | whats the
  (command | way | trick | word) (to | for) | where (do | can) i | [i need | need] help (with | on | about) | (tell
  | teach) me [more] about how | what (counts | qualifies) as | what (does | do) [the | a | an] ...thing (mean | do
  | stand for) &<pause> | whats the difference between | what (is | are) [the | a | an] ...thing for &<pause> | how
  (are | is) ...thing (chosen | decided | picked | sent) | how do you <decide> | (whats | what is) (<quiet_mode>
  | trial mode | a (digest | nudge | rule | topic | snooze | workflow)) &<pause> | (whats | what is) the (easiest
  | best | quickest | simplest | right) way to | how i ..thing | how long does ...thing last | explain (<quiet_mode>
  | <quiet_hours> | [the] digest | rules | reminders) &<pause> | what (kind{,s} | sort{,s} | type{,s}) of
decide: decide | choose | know | pick | learn
asks_what_if: >
  what (would | will | is going to) happen (if | when | to) | what happens (if | when | to | after | with | during | in)
  | what (if | would it do if | does it do (if | when)) i | (will | would) (i | you | ..thing) still
  | if i ...thing [,] (will | would | do | does | can) (i | you | it | they | that | ..other)
asks_if_able: >
  (can | could | do) you (do | support | handle | offer | speak | understand) | do you know how to | are you capable
  of | do you have (a | an | any) [..thing] (way | feature | option | mode | setting) | does (this | it) support | (is
  there (a | any) way to | is it possible to | are you able to | can (i | you)) ..thing (a | an) (reminder | rule
  | task | topic) &<pause> | (are you able to | can you) (set | make | create | do) [..thing] reminders &<pause> | can
  [a | the | my] reminder{,s} (repeat | recur | be) | can you remind (my ..thing | someone [else] | other people) [too
  | about (stuff | things)] &<pause>
may_ask_how: >
  (can | could | may) (you | i | we) | (is | would) it [be] possible | is there (a | an | any | some) | any way to
  | are you able to | do you | will you | (what is | whats | what are) [a | an | the] | (tell | teach) me [more] about
  | explain | help | i (dont | do not) (understand | get) | does (the | a) | who can | where (is | are) my
  | <question_word> | is | are | does | will | would
is_puzzled: >
  i (dont | do not | cant) (get | understand | know | see | figure out | work out) | (no idea | not sure | i wonder)
  | any idea | i (want | need | would like) to know
to_see: see | view | check | list | show | find | look
# These ask why without the word.
complains_of_it: >
  you (never | didnt | did not | havent) (tell | told | warn{,ed} | remind{,ed} | notify | notified | mention{,ed}
  | alert{,ed} | wake | woke) | you (woke | forgot to (tell | remind | warn)) | i (wasnt | was not | was never) (told
  | reminded | warned) | i (never | didnt) (get | got | receive{,d}) [the | my | a | any] [..thing] (<nudge_noun>
  | reminder | <briefing_name>) | did ..thing (send | report) (anything | something) | [my | the] [..thing] (reminder
  | <briefing_name> | <nudge_noun>) (never | didnt) (come | came | arrive{,d} | ring | rang | (go | went) off)
suggests: why (dont | not) you (be | keep | stay | just | stop | try | remind)
# It goes on from what was said before: "and the digest?"
is_elliptic: "[and] (what | how) about | (and | or | also) !<may_ask_how>"
