# Questions about the bot.
question: >
  what | whats | which | what (is | are) | is | are | am i [in | on] | do i [have] | does | do | did | have | has | are you [in | on] | is there | are there | when | whens | how (long | big) | where | was there
  | what (do | did | have) | any | can i see
what_time: (what time | when) [is | does | do | will] [you send | i get] | whens
how_many: how (many | often | much | frequently) [of] [do | did | have | are | can | will | were]
show: >
  show | list | display | view | see | tell me [about] | give me | gimme | print | open | check | let me see | (pull | bring) up | read [out] | dump | share | send | review | go (over | through) | remind me [of] cost=-1
  | (can | could | may) i see | what about | get
have: (do | have) i [have | got] | i have | ive | ive got | i | you have | (do | have) you [have | got] | there | for me | look like | are you (using | on) | do you (use | think im in) | am i [in | on]
current: current | active | present | existing | overall | usage | latest | exactly
why: why | whyd | wy | y &<you_sent> | how come | what for | for what reason | whats the reason [for] | what was the reason [for] | reason [for] | whys | why is | why was
you_sent: >
  [did | do | are | have | would | were] (you | u) [just | even | keep | decide to | choose to | have to | feel the need to | think to] (<send> | sent | messaged | pinged | nudged | told | texted | notified | bothered | remind | reminded | reminding | wake | woke | say | said | interrupted | showed)
  | (did | do | am | have) i [just | keep | been] (get | getting | receive | receiving | seeing | got | see | being (told | pinged | nudged)) | i (got | received) | [was | were] sent | was i (pinged | nudged | notified | told)
  | [did | do] you (think | thought) [<this>] [was | is] (important | urgent | relevant | worth it | worth sending | i needed | i need)
you_held: >
  ((didnt | did not | havent | dont) (you | u) | [did | have] (you | u) (not | didnt | havent | never | chose not to | decided not to)) (<send> | told | sent | remind | say) | (didnt i | did i not) (get | hear | see) | wasnt i (told | notified)
  | [did | have | are] (you | u | youve | youre) [been] (hold | held | holding | keep | kept | keeping | suppress | suppressed | skip | skipped | filter | filtered | hide | hid | hidden | withhold | withheld | sit on | sat on | sitting on | save | saved | swallow | swallowed) [back | out | from me | up]
explain: explain [to me] | justify | explanation | reasoning
what_prompted: >
  what (made you | prompted | triggered | caused) [send | <send>] | (what was | whats | what is) (that | this) [<nudge_noun>] (for | about) | where did (that | this) [<nudge_noun>] come from
  | (whats | what is | what was) the (point | reason | reasoning | logic | thinking) (of | for | behind) | how did you decide [to <send>] | what makes you think i (need | care about | want)
the_numbers: (the | with [the]) (numbers | figures | score{,s} | math | maths | calculation) [behind (it | that | this)]
i_missed: (did | have) i (miss | missed) [out on] | (i | ive | i have) [may have | might have] missed &<missed_follows> | whatd i miss | wat did i miss | (miss | missed) anything | am i missing
missed_follows: <pause> | <while_away> | <time_past> | anything | something
held: >
  [was | were | got | is | has been | have been] (missed | held [back] | suppressed | skipped | withheld | unsent
  | filtered [out] | queued [up] | piled up | not sent) | [the] backlog
while_away: >
  (while | when | since) (i | you | u | we | it | <quiet_mode>) (was | were | went | have been) [being | in | on] [a | the] (<busy> | quiet | gone | muted | silent | <quiet_mode> | on | paused) | while i slept | (during | in) [the | my] (<quiet_mode> | <quiet_hours> | <busy> | night) | in the meantime | meanwhile
what_happened: what (happened | came in | came up) | (did anything | anything) (happen | happened | come in | come up | new | for me) | whats new | any (news | updates) | anything &<while_away> | anything <urgent>
catch_up: catch me up | fill me in | bring me up to (speed | date) | catch up
settings: setting{,s} | preference{,s} | prefs | config | configuration | setup | options | status | (how are you | how am i | how is it | how have i got you | how are things) (configured | set up | set) | <nudge_noun> (settings | preferences) | what mode are you in
is_state: >
  [still | currently] (enabled | disabled | muted | paused | active | (turned | switched) (on | off) | set [to | for | at] | configured | running | silenced | blocked | in effect)
state: still (on | off) | start | end | begin | topics | (did | have) i (mute | muted | turn off | turned off | disable | disabled) | (you | u) [still] (quiet | muted)
stats: >
  stats | statistics | stat | metrics | analytics | (acceptance | hit | success | response | accept) rate | track record | scorecard | (usage | nudge | performance | activity) (report | numbers | summary) | my numbers | your numbers | report card
i_answered: "[do | did | have] i [actually | usually] (ignore | ignored | accept | accepted | dismiss | dismissed | like | liked | answer | answered | respond | responded | reject | rejected | act on | find useful | found useful) | [were | are] (useful | accepted | ignored | dismissed)"
how_useful: >
  how (useful | helpful | accurate | good | well | annoying) (are | have | were) (you | your <nudge_noun> | the <nudge_noun>) [been] [doing] | (how are | how have) (your | the) <nudge_noun> [been] (doing | performing | landing)
undo: >
  undo | revert | roll [it | that] back | rollback | (take | put | change | set | switch) (it | that) back | scratch that | reverse | ctrl [+] z | i didnt mean (that | to | it | to do that) | go back &<pause> | cancel that cost=-0.5
  | [put it | change it | go] back (to how | the way | how | to the way | to what | as) (it was | things were) [before] | never mind [,] undo | (that | it) was a mistake
last_change: >
  [the | my | that | your] (last | previous | latest | most recent) (change | command | action | setting{,s} | thing [i (said | did | set)] | edit | request | step) | (the | that | this) change | what (i | you) just (set | did | said | changed | asked [for]) | [the] last [one] &<pause> cost=1
help: help [me] | halp | hlp | menu | manual | instructions | usage | docs | guide | [i] need [some] help | info
how_to_use: >
  what (can | do) (you | u) do [for me] | what (can | should | do) i (say | ask | tell you | type | do) [you | to you | here | with you] | how (do | does) (you | this | it | this bot | this thing) work
  | how (do | can | should) i (use | talk to | control | configure | work) (you | this | this bot | this thing) | how to use [you | this] | [list of | available | supported] commands [list] [are there | are available | can i use | do you (know | understand | support | have | accept)]
  | what are you (capable of | able to do | for | good for) | [your] (capabilities | features) | what (you | u) can do | command list | cheat sheet | how (you work | this works) | what do you understand | what are my options | help (menu | page | text)
reflect: >
  [time for] [do | run | start | trigger | perform] [a | some | your | the] [self | daily | nightly] reflection | [self] reflect [on (how (you | youve | things) [have] (did | been doing | are doing | are going | went) | [your | the | our | my] [recent | last] (<nudge_noun> | performance | day | week | behaviour | behavior | feedback | work | conversations) | yourself | it)]
  | (review | analyse | analyze | evaluate | assess | look back (at | on | over) | think (about | over) | go over | rethink) (your [own] [recent | past | last] (<nudge_noun> | performance | behaviour | behavior | work | mistakes) | yourself | how (youve been doing | you did | youre doing) | my (feedback | reactions))
  | (tune | recalibrate | adjust | retune | calibrate) yourself | recalibrate | learn from (my (feedback | reactions) | your mistakes | today) | [do | run] [a] self (review | assessment | check | evaluation) | [do | run] a retro{,spective} | introspect
the_rest: "[the] rest [of (them | it)] | next [page | ones] | (show | see | load | list) [me] more | what else | [the] others | [the] remaining [ones] | keep going"
