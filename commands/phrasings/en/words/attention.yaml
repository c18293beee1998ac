# When the bot may speak.
nudge_noun: >
  nudge{,s} | message{,s} | msg{,s} | notification{,s} | notif{,s} | notifications | ping{,s} | alert{,s}
  | interruption{,s} | text{,s} | updates | suggestion{,s} | prompt{,s} | poke{,s} | heads up{,s} | check in{,s}
  | checkins | buzz{,es} | warning{,s} | tip{,s} | dm{,s} | pop ups | popups | noise | chatter | spam | nagging | nags
  | disturbance{,s} | distraction{,s} | notices | bleeps | beeps | dings | pingage | blips | nudgings | memos
  | communications | correspondence | reachouts | outreach | buzzing | beeping | prodding | pestering | badgering
  | pinging &<pause> cost=1
nudges: >
  [your | these | those | the] [daily] !<one_text> <nudge_noun> !<me> | nudging | pinging | messaging | notifying
  | texting
nudge_plural: >
  [your | the] (nudges | messages | notifications | pings | alerts | suggestions | updates | tips | texts | prompts
  | heads ups | check ins) | (the odd | the occasional | an occasional) (nudge | ping | message)
one_text: text [message] &<pause> | text message
send: <send_verb> !<the_bot>
the_bot: you &<after_you>
after_you: >
  <pause> | <when> | <until> | <polite_end> | <anymore> | <more> | <less> | <so_much> | <first> | <again> | a | an | the
  | my | about | with
send_verb: >
  send{,ing} | messag{e,ing} | message | ping{,ing} | nudg{e,ing} | notify{,ing} | alert{,ing} | text{,ing} | tell{,ing}
  | bother{,ing} | bug{,ging} | disturb{,ing} | interrupt{,ing} | contact{,ing} | writ{e,ing} | pok{e,ing}
  | pester{,ing} | nag{,ging} | buzz{,ing} | spam{,ming} | distract{,ing} | warn{,ing} | dm | hassl{e,ing}
  | reach{,ing} out | get{,ting} in touch | check{,ing} in [on | with] | let{,ting} me know
  | keep me (posted | informed | updated) | hit me up | mention{,ing} | deliver{,ing} | hear{,ing} [from you]
  | get{,ting} | receiv{e,ing} | see{,ing} | show{,ing} | giv{e,ing} | flag{,ging} | inform{,ing} | prompt{,ing}
  | annoy{,ing} | harass{,ing} | badger{,ing} | chim{e,ing} in | pip{e,ing} up | bring{,ing} up | shar{e,ing}
  | surfac{e,ing} | trouble | bombard{,ing} | blowing up my phone | initiat{e,ing} | hitting me up | blow up my phone
  | beep{,ing} [at] | ding{,ing} | ring{,ing} | hound{,ing} | plagu{e,ing} | tell{,ing} me (things | stuff)
  | (send | sending) (things | stuff) | drop me a (line | note | message) | keep me in the loop | loop me in
  | updat{e,ing} me | pop{,ping} up | butt{,ing} in | speak{,ing} to me | holler | shout | approach{,ing} me | troubling
  | push{,ing} &<nudges> | suggest{,ing} [things | stuff] | offer{,ing} | page | paging | escalate
  | (buzz | buzzing | ping | pinging) my phone | initiate contact | (send | fire) away
  | (getting | being) (pinged | nudged | messaged | notified | interrupted | spammed)
talk: >
  talk{,ing} | speak{,ing} [up] | chat{,ting} | say{,ing} (things | something | stuff) | yap{,ping} | chatter{,ing}
  | make noise | be (chatty | noisy) | blab{,bing} | babbl{e,ing} | jabber{,ing}
not: not | dont | do not | never | no
negation: not | dont | never | no need | cant | wont | shouldnt
dont: >
  dont | do not | not | please dont | you (dont | do not) (need | have) to | no need to
  | you (neednt | shouldnt | mustnt | cant | may not) | stop | quit | cease | no more | refrain from | avoid
  | hold off [on] | (i | id) (dont | do not | rather not) [want | wish | need]
  (you [to] [be] | [to] be | [to] &<receive>) | id rather you didnt | lay off | no | (dont | do not) you dare | give up
  | (i would | id) (prefer | rather | like) (not [to] | you (didnt | did not | not | dont)) [be]
  | (i would | id) (prefer | like) (it if | that) you (didnt | did not | dont)
  | (try | best | better | make sure) not to | you (should | must | will | are to) not | youre not (to | allowed to)
  | i (cant | cannot | mustnt | must not) be | i (want | need) you (not to | to not) | desist from | pause
  | hold back from | take a break from | (im | i am) not to be | would you mind not | lets not | be sure not to
  | stop with the | enough | done with | (i would | id) hate (it if you | for you to)
  | i (dont | do not) (like | want) (it when you | you) | i (wouldnt | would not) (want | like) you to
  | (would it be (ok | okay | alright | possible) | is it (ok | okay)) (if you (didnt | dont) | not to)
  | i (wish | hope) you (wouldnt | didnt | wont)
receive: get | receive | see | hear
dont_send: >
  <dont> (<send> | <talk> | say anything | make a (sound | peep) | disturbed | bothered | interrupted | pinged
  | notified | messaged | contacted) | <dont> (remind | reminding) &<about_a_topic> cost=-2 | send nothing | say nothing
  | not (sending | messaging | pinging | texting | bothering | disturbing | nudging | notifying) &<me> cost=1
  | (dont | do not) start &<ends> | (dont | do not) (need | want) (reminding | to be reminded) &<about_a_topic> cost=-3
  | [i] (dont | do not) want to be (bothered | disturbed | interrupted | pinged | messaged | contacted)
  | (id | i would) (appreciate | prefer | like) not (being | to be) (disturbed | bothered | interrupted | contacted)
  | <dont> send more &<topics> | (id | i would) (like | prefer) to not be
  (disturbed | bothered | interrupted | contacted | pinged | messaged)
  | [i] (dont | do not) want to be woken [up] &<ends>
stop_sending: (<dont> | <may> stop) (send | sending) topic=this &<pause>
stop_checking: >
  <dont> (check | checking | scan | scanning | watch | watching | monitor | monitoring | read | reading) my <mailbox>
  topic=email_urgency
about_a_topic: "[me] <about> (<any_topics> | <these>)"
never_send: >
  (never | dont ever | do not ever | never ever) [again] (<send> | <talk> | remind)
  | never (messaged | pinged | texted | contacted | wrote | nudged | bothered | sent)
stop_altogether: >
  (stop | quit) <send> [me] at all | no more <nudges> at all cost=-1 | no more <nudges> [from you] at all cost=-3
  | (stop | quit) initiating [contact | conversations | things] cost=-2 | (disable | deactivate) yourself
  | <dont> (contact | message | text | write to) me [ever] again &<last_pause>
  | <dont> <send> [me] (things | stuff | anything | <nudges>) [that] i (didnt | did not | havent | dont) (ask | asked)
  for | (just | only) (answer | reply to) (my questions | me) [,] [and | but] otherwise <hush> cost=-2
shut_down: >
  (turn | switch | shut) (it all | everything | the whole thing | all of it) (off | down) &<pause> unsure=true
  | (kill | stop | cease | end | cancel | discontinue) all [the | your | of your] (nudges | proactive <nudge_noun>)
  &<last_pause> | you only (answer | reply | respond) [,] [and] [you] never (start | initiate)
never_word: never | not ever
out_of_my_sight: >
  leave <any_topics> out [of it] [<from_now_on>] | (stay | keep) out of <any_topics>
  | i never want to (see | hear | get) [about | of] (<these> | <this> | <any_topics>) [again]
  | give <any_topics> a (miss | rest) | leave <any_topics> alone &<last_pause> unsure=true
  | <dont> (analys{e,ing} | analyz{e,ing} | track{,ing} | monitor{,ing} | comment{,ing} on | psychoanalys{e,ing}
  | psychoanalyz{e,ing} | guess{,ing} [at] | going on about | banging on about | harping on [about]) &<determiner>
  <any_topics> | [i] (dont | do not) (want | need | care) to (know | hear | be told | be reminded) (about | of)
  <any_topics> | <dont> (<send> | remind | reminding) [me] (before | ahead of | about) [every | each | my | all my]
  (meeting{,s} | event{,s} | appointment{,s}) topic=event_reminders
  | get <any_topics> out of my (face | sight | life | chat)
  | (never | dont ever | do not ever | dont | do not) (bring (this | that | it) up | mention (this | that | it))
  (again | anymore) topic=this cost=-2 | not <these> again
  | (nobody | no one | i never | i didnt) (asked | ask) for <topics> [,] (stop | so stop) [it | them]
  | (turn | switch | shut) off (whatever | the thing that) sends [me] <any_topics> | <topics> useless [,] stop it
  | <topics> (isnt | is not | arent | are not) (for me | my thing | my cup of tea)
  | i (never | didnt) (asked | ask) for [a | an] <topics> [,] (turn | switch) (it | them) off cost=-2
may: >
  you (can | may | could | are allowed to | are free to | are welcome to)
  | youre (allowed | free | welcome | good | ok | clear) to | feel free to
  | (its | it is) (ok | okay | fine | alright | safe) [for you] to | (ok | okay | free | safe) to
  | i (allow | permit) you to | you have (my permission | permission) to
  | i (dont | wouldnt | do not) mind [you | if you] | im (ok | okay | fine | happy) (with | for | to) [you] [to]
  | dont (hesitate | be afraid) to | you (can | may) go ahead and
  | you (have | got) (my blessing | the green light | the go ahead) to | i (give | grant) you permission to
  | permission [granted] to | i (authorise | authorize | consent to) you [to] | i (agree | consent) to [you]
  | (im | i am) (cool | good | alright | open | down | up) (with | to | for) [you] [to]
  | id be (happy | glad | fine | ok | pleased | delighted) (for | with | if | to) [you] [to]
  | i would be (happy | glad | pleased | delighted) (for | if | to) [you] [to]
  | you (are | re) (permitted | cleared | clear | good | ok) to | (its | it is) (cool | all right) (to | if you)
  | (its | it is) (ok | okay | fine | alright) if you | i have no objection to [you] | by all means | go ahead and
  | i (should | would) be (glad | happy | pleased | delighted) (for | if) you [to] | you (have | ve got) my leave to
  | you (are | re) at liberty to | now you can | you can (now | again) | you can to
  | (happy | glad | fine | ok) for you to
may_send: <may> [now | also] [start | go back to | resume] (<send> | <talk>) | <may> &<talk>
may_talk: <may> (talk | speak | come back | (message | ping | text | nudge | write to) me) &<pause>
may_be: <may> | you (should | might) | feel free | try being | start being | being | get
go_ahead: go ahead | fire away | bring it on | carry on | continue | go on
speak_up: >
  (stop | quit | no need to | you can stop | (dont | do not) (need | have) to | no longer need to)
  (be | being | stay | staying | keep | keeping) (quiet | silent) | unmute yourself | unshush | unhush
  | unsilence [yourself] | unpause | wake up &<last_pause> | speak up | come back &<pause> | break (the | your) silence
  | you can come back | youre unmuted | (quiet | silent) (time | period | mode) (is over | over | is done | ends now)
  | (enough | no more) (silence | quiet) | back online | you can wake up | unquiet
  | (<may> | you can) (stop (being quiet | the silence) | unmute | resume | start again | carry on | continue | wake up
  | come out) | (im | i am) (ready | open | available) for (you | <nudges> again)
  | (silence | quiet | break | pause | dnd | mute) [time] [is] (over | done | lifted | ended | finished)
  | (unmute | unpause | unsnooze | unfreeze) (me | everything | all | the bot)
  | (dont | do not) (be | stay | keep) (quiet | silent) (anymore | any more | any longer)
  | (no more | done with | enough of) [the] (hush | shush | being quiet | silent treatment)
  | (come | get) (back (on | online | to life) | off (mute | silent | dnd)) | rise and shine | wakey wakey
  | un (shush | hush | silence | quiet | pause) | pick up where you left off
  | (you | youre) [are] (off mute | un muted | back on) | talk to me &<pause>
  | (no need | you (dont | do not) (need | have)) to (be | stay | keep) (quiet | silent)
  (anymore | any more | any longer) | quiet times (over | up | done) | (break{,s} | silence | quiet) [is] over
  | let (them | it | em | everything) (through | in | flow | rip) &<pause> | wake up &<polite_end> | youre off the hook
  | (bring | send) (them | em) (on | over | through) | (quiets | silences) (over | done)
  | start (talking | speaking) [again] | <may> come (off | out of) (mute | silent | <quiet_mode>)
  | (switch | turn) yourself back on | youre good to go again | (ok | okay) [,] talk &<pause> | unmute &<pause>
  | (chat | talk | ping) away | pipe up again
  | <may> (start up | come out of hiding | unzip it | come back to life | be yourself | stop hiding
  | stop holding back &<pause>) [again] | (shush | hush | nap | timeout | time out) [time] [is] over
  | (take | get) yourself (off | out of) (silent | mute | <quiet_mode>)
  | let the <nudge_noun> (flow | come | through | roll | in) [again] | back to (talking | messaging | pinging)
  | (lift | end | drop | cancel) the (hush | shush | ban | embargo) | (find | use) your voice
  | (focus | nap | quiet) times (over | up | done) | wake (back up | up again)
  | youre (unshushed | unsilenced | unpaused | free to go | back in the game) | (sound | volume) [back] on &<pause>
resume: resume | unmute | carry on | as you were | back on
come_on: (hit me | go for it | shoot) &<pause>
bare_talk: >
  (talk | speak | (message | ping | text) me | start up [again] | pick up [again] | pick it up again | go for it
  | hit me | shoot) &<pause>
changed_amount: >
  from (<length:old> | <quantity:old>) to <length:length> | <length:length> instead of (<length:old> | <quantity:old>)
  | the same hour length.hours=1
all_clear: all clear | you can talk
sound: (the | your) (sound | voice)
i_am_back: >
  (im | i am) (back | free | available | awake | out of (the | my) <busy> | done with (the | my) <busy>) [now | again]
  | all clear | coast is clear | [the | my] (meeting{,s} | call{,s} | exam{,s} | class | movie | vacation | holiday)
  [is] (over | done | finished | ended)
  | (im | i am) (here | home | up | done | finished | around | online | all done | off the (call | phone) | off work)
  [now | again] | back (at my desk | from <busy> | from (the | my) <busy> | now)
  | [just] (got | finished | done with | out of) (back | [the | my] <busy>) | (meetings | calls) (over | done)
  | [the] (baby | kid | kids) (is | are) (up | awake) | babys (up | awake) | [i] (woke up | landed) | im good now
  | (im | i am) (listening | reachable | contactable | all ears | all yours | ready | good
  | back (online | on | at it | in business | on the grid)) [now | again] | back to (it | work | business)
  | [and] were back | all good [now]
freed: >
  <i_am_back> | over | done | finished | ended | wrapped | landed | woke | awake | back | cancelled | canceled | left
  | passed | calmed | survived | is up | got out | let out
hush: >
  [be | keep | stay | go | remain | get] (quiet | silent) | shush | hush [up] | sh | shh | shhh
  | shut (up | it | your (mouth | face | trap)) | shut the (hell | fuck) up | stfu | shaddup | zip it | zip your lip{,s}
  | button it | can it | pipe down | quiet down | keep it (down | quiet) | put a sock in it
  | leave me (alone | be | in peace) | let me (be | sleep | work | focus | rest | concentrate)
  | not a (peep | word | sound) [from you | out of you] | (go | stay) (away | dark)
  | (buzz | bugger | piss | fuck | sod | back) off | get lost | hold your tongue | mute yourself | silence [yourself]
  | take a break | take [the] [rest of | whole] <period:until> off | take <time_off:until> off | give it a rest
  | lay low | lie low | stand down | go to sleep | hold my calls | shoo | cool it | knock it off
  | [maintain | go] radio silen{ce,t} | shhhh | ssh | sssh | shsh | shoosh | shush (it | up | yourself)
  | hush (now | yourself) | (mute | silence) &<until> | quiet &<until> | zip
  | go (mute | offline | on silent | to bed | quiet)
  | (be | stay | keep) (still | mum | muted | on mute | out of my (hair | way)) | hold your (peace | horses | fire)
  | give me (a minute | a sec) of (peace | quiet) | get off my (back | case) | get out of my (face | hair)
  | (take | have) a (nap | rest | breather | hike | day off | time out) | time out | timeout | snooze yourself
  | pause yourself | gag | muzzle (it | yourself) | stop the noise | no (noise | talking | sound | peeps) | zero noise
  | keep (the noise down | your (mouth | trap) shut | schtum) | scram | beat it | bog off | clear off
  | go (sleep | hibernate) | hibernate | be gone | begone
  | let me (nap | study | think | read | relax | drive | chill | eat | get some (sleep | rest | work done)) [in peace]
  | leave me (undisturbed | to it | to (work | sleep)) | not another (word | peep) | mute me
  | put (yourself | me) on (mute | silent | dnd)
  | (i want | i need | id like) to be (left alone | undisturbed | left in peace)
  | (going | im going) (dark | offline | off grid) &<until> | stand by | hold everything | chill &<until>
  | relax &<until> | sleep &<until> | (make | do) (silence | quiet | a (pause | break)) | be (in silence | silence)
  | (stay | keep) (in silence | silence) | hold your (noise | whisht) | shut (the fuck | the hell | tf) up
  | shut your (fucking | damn | bloody) (mouth | face | trap) | (fuck | piss) right off | go to hell | go fuck yourself
  | (be | keep | stay) quite &<hush_end> | quite &<until_point>
  | (staying | keeping | being | going | remaining) (quiet | silent) | shutting up | leaving me (alone | be)
  | keeping it down | piping down | pretend (you dont exist | youre not here | im not here)
  | (give | let) me [have] the <period:until> (off | to myself)
  | not (one more | a single | another | one) (<nudge_noun> | sound) | can you not &<until> | (stay | keep) off my phone
  | disappear | vanish | make yourself scarce | stay (low | down | put) &<until> | (no | zero) (contact | comms)
  | (go | be) (invisible | incognito) | dont exist | take a breather | give me (a break | some (peace | space | air))
  | whisht | wheesht | houl yer whisht | haud yer wheesht | give over | belt up | put a lid on it | give my head peace
  | keep (it | your mouth) (zipped | shut) | zipped | keep (those | these) hours quiet
  | (keep | save) (your <nudge_noun> | it | them) to yourself | leave my phone alone
  | i (need | want) <spell:until> to myself
  | (dont | do not) want to hear (a (peep | word | sound | thing) | anything | from you) [from you | out of you]
  &<until> | leave off &<until> | (hold | keep) (it | them | that) all &<until>
  | hold that thought and (all the others | the rest) | (go | stay | be) (off | offline) &<until>
  | (be | go) on (a break | standby | pause | hold) | (dont | do not) make (any | a) (noise | sound)
  | (mouth | lips) (shut | zipped | sealed) | (quit | stop) (it | yapping) &<until> | log off &<until>
  | clock (off | out) | sit (tight | still | quietly) | go play outside | dip | [go] touch grass
  | (go | run) (along | do something else)
  | let me (have | eat | enjoy | finish | watch | read) (my | the | this | a) ..what in peace
  | (thats | that is) enough [<nudges>] for (today | one day | tonight) until.through.ahead=0
  | (use | need | want | like | love) <bare_spell:until> without
  (my phone (buzzing | pinging | going off) | <nudges> | you) | not exist | leave me out of it
  | (stay | keep) (off | out of) my (screen | inbox | notifications | pocket | ear{,s})
  | give (my phone | me | us) a (rest | breather) | (can | could | may) i have (the | this) <period:until> off
  | (im | i am) (unplugging | switching off | logging off | going (off grid | off the grid | offline | dark)) &<until>
  | (im | i am) (not | un) (available | reachable | contactable) to you
  | whatever you have [,] (sit on | hold | keep | save) it cost=-2 | sit (this | the) <period:until> out
  | sit <period:until> out | (stayed | kept | were | went) (quiet | silent) &<until>
  | (chill | relax | chillax | cool off | rest) [out] &<until> | [i] (need | want) a (breather | break | rest) from you
  | (kept | stayed | remained) (quiet | silent) &<last_pause> cost=2
hush_end: <pause> | <until> | <polite_end>
time_off: <length:length>
quiet_mode: >
  (quiet | silent | silence | mute | focus | sleep | stealth | meeting | vacation | holiday | zen | dnd
  | do not disturb) mode | dnd | d n d | do not disturb | quiet (time | period) | [go | be] on mute
  | the (mute | pause | silence | quiet)
  | (deep work | nap | driving | airplane | shush | hush | stfu | ninja | busy | away) mode | dont disturb [mode]
  | on silent | to silent | (the | this) (silent treatment | hush | gag order) | focus time | quite mode | quit mode
peace: >
  [some | a little | a bit of | total | complete] (peace [and quiet] | quiet | silence) | a (break | rest | breather)
  | some (space | room) | [some] (quiet time | alone time | downtime | down time | headspace
  | time to (myself | think | focus | work)) | (uninterrupted | undisturbed | quiet) (time | work | focus)
lull: quieter | keep it low
give: >
  give | give me | grant | let me have | i (need | want | could use | could do with | require)
  | (id | i would) (like | love | appreciate) | (can | could | may) (i | we) (have | get) | allow me | lets have
  | can we have | id like to have
for_now: >
  for now | for a (while | bit | little while | little bit | moment | spell) | for the (time being | moment)
  | temporarily | a (while | bit) | awhile | for some time | until further notice | until i say (so | otherwise)
  | for a (sec | second | minute | tick) | for the present | for a (good | short) while
  | until i (say | tell you) [to | otherwise] | until (im | i am) (back | done | finished) | a (sec | moment | minute)
  | (while | whilst) (im | i am) [in | on | at] [a | the | my] <busy> &<more_exactly>
  | (<till> | before) (then | that [time]) until_then=true unsure=true
more_exactly: "[,] <until>"
stop: stop [it | that] | enough | thats enough | cut it out | quit it
stop_it: make (it | them) stop topic=this
pause_verb: >
  pause | suspend | hold !<last_pause> [off] [on] | mute | silence | snooze &<all_nudges> | freeze | put on hold
  | on hold | hush | shush | quiet | take a break from | (a | need a) break from | pausing | muting | holding
hold_off: (hold off | pause | mute | suspend | silence) !<this>
keep_back: hold back | keep back | save [up] | queue [up] | sit on | stash | withhold | delay
all_nudges: "[all] [the | my | your] <nudges> | everything"
mute_verb: mute | silence | unsubscribe [me] from | muting | silencing
disable_verb: disable | deactivate | (turn | switch | shut) off | block
off: >
  <disable_verb> | stop | kill | drop | end | quit [it with] | cut [out] | skip | ditch | scrap | axe | nix | lose
  | cancel | halt | cease | discontinue | suppress | hide | ban | lift | get rid of | do away with | enough [with | of]
  | no more | knock (it off with | off) | lay off | spare me | forget [about] !<anything> | shut down | turn of
  | cut it out with | filter out | ignore | leave out | take (off | away | out) | switch out | shut | bin | trash
  | chuck !<then_back> | dump | toss | nuke | zap | yeet | squelch | snuff out | withhold | omit | exclude | terminate
  | abolish | dispense with | put (an end | a stop) to | pull the plug on
  | (stop | enough | chill | cool it | ease off | lay off) (with | on) | give [it] a rest | shut up (about | with)
  | be done with | leave off | drop it with | abandon | retire | can &<topics> | screw | fuck &<topics> | to hell with
  | bye [bye] &<topics> | goodbye &<topics> | stopping | (turning | switching) off | dropping | cancelling | canceling
  | killing | skipping | pack (in | it in with) | jack in | sack off | call time on
  | stop (observing | using | applying | respecting | honouring | honoring | doing | running | with)
take_away: stop | no more | enough [with | of] | quit | (knock | lay) off | ditch | drop
state_off: >
  off | to disabled | to false | none &<pause> | disabled &<last_pause> cost=1 | false | on the head
  | (can | may | should | could | must | is to | needs to | need to) be
  (cancelled | canceled | stopped | removed | deleted | dropped | disabled | muted | (turned | switched) off
  | discontinued | scrapped | paused)
finish: >
  end | exit | leave | finish | (get | come | go) out of | (im | i am | were) (done | finished) with | done with
  | is over | lift | clear | take (me | yourself) (off | out of) | (come | get) off | remove
early: early | ahead of time
on: >
  enable | activate | (turn | switch | put) on | start | begin | allow | engage | enter | go (into | in) | set up
  | initiate | kick off | going (into | in) | entering | switching (to | into) | starting &<quiet_mode>
turn_on: enable | activate | (turn | switch) on
state_on: >
  on | to enabled | to true | off (mute | pause)
  | (can | may | should | could | must) be
  (enabled | restored | resumed | unmuted | (turned | switched) (back on | on) | activated | brought back)
made_off: (switched | turned | shut) off | disabled | muted | stopped | gone | paused | silenced | removed
made_on: (switched | turned | put) [back] on | enabled | activated | restored | unmuted | running | resumed
start: start | begin | enable | activate | turn on | get started | lets (start | begin | go)
bare_on: (turn | switch) on &<pause>
restore: >
  (bring | put | give me | turn | switch | get | add) back [on] | bring &<then_back> | restore | resume | unmute
  | un mute | unpause | unblock | unsilence | reenable | re enable | reactivate | re activate | restart | reinstate
  | resubscribe [me] [to] | (stop | quit) (muting | blocking | hiding | skipping)
  | (remove | lift | cancel | end) the (mute | pause) (on | from | for) | revive
  | (i want | id like | i need | give me | gimme | can (i | we) (have | get) | let me have | get | put | add)
  &<then_back> | unhide | unsnooze | unban | resurrect | return &<topics> | carry on with | continue [with] | fire up
  | take &<then_off_mute> | renew | reintroduce | re (add | start | instate | subscribe [me] [to])
  | (bringing | putting | turning) back [on] | bringing &<then_back> | resuming | restoring | unmuting
  | start &<then_up> | (chuck | throw | stick | pop | whack | bung | flick | flip | kick) &<then_back>
  | (undo | reverse | take off | drop | clear) the (mute | pause | block) (on | from | for) cost=-2 | start &<then_back>
then_back: (<any_topics> | <this> | <these> | <nudges>) back
then_up: <any_topics> up
then_off_mute: <topics> off (mute | pause)
again: again | back [on] | once more | once again | (as | like) before | like you used to | up again | back up
back_please: back please
once_more: again | once (more | again)
switch: >
  turn | switch [over] | set | put | make [it] | change | update | adjust | use | go [with | for] | keep [it | things]
  | configure | leave | shut | flip | toggle | move | shift | bump | push | fix | extend | should (be | run | go)
  | (is | are | have | do) !<subject> [now] | try | stick (to | with) | limit (it | yourself | things) to
  | restrict [yourself | it] | stay | setting | making | changing | turning | switching | keeping | pop | stick | knock
  | lets try | (a | an) (different | new | other | longer | shorter | bigger | smaller) &<setting_name>
  | run &<hours_range> | go (down | up) &<new_count>
change_it: change | adjust | update
go_back: (go | get | switch | change | set it | put it) back | return | revert | reset | back
yourself: yourself | the bot
anything: >
  anything | everything | it all | all of it | a thing | something | whatever | all &<until>
  | all (of them | the things) | owt | anything (good | interesting | juicy | big)
everything: everything | all [the | of the] (nudges | messages | notifications | things | stuff) | it all
nothing: nothing [from you | at all]
none: no [more | further] | zero | without | enough [with | of] [the] | none of
all: all [of] | every | any
at_all: at all | whatsoever | in the slightest | to me | for me
anymore: anymore | any more | any longer | no longer | no more | in future | in the future
forever: >
  forever | for ever | for good | permanently | completely | entirely | altogether | indefinitely | ever [again]
  | once and for all | totally | fully | period | full stop | for good and all | for keeps | full time | for all time
  | no exceptions | i mean it | in perpetuity | not just (today | for now | for a day) | for real this time
  | at any time | under any circumstances | for always | for all the time | for ever and ever
from_now_on: >
  from now on | going forward | from here on [out] | in [the] future | henceforth | from today | starting (today | now)
  | from <tomorrow> [on] | starting <tomorrow>
now: now | right now | currently | at the moment | at present | these days | as of (now | today) | at the mo
first: >
  first | on your own [initiative] | by yourself | proactively | unprompted | unasked | uninvited | out of the blue
  | of your own accord | spontaneously | without
  (me asking | being asked | my asking | asking | waiting for me | a prompt)
  | (start | starting | initiate | initiating) (conversations | a conversation | chats | contact)
  | without (me | my) (prompting | starting | writing first | having to ask) [you]
  | without (waiting | being prompted | prompting) [for me to ask] | before i ask | on your (own accord | end)
  | (when | if) i (havent | didnt | dont) (ask | asked) | off your own bat | out of nowhere | randomly | unsolicited
  | (start | begin | open) (a | the) (conversation | chat) | make the first move | take the lead
reach_out: >
  (reach out | get in touch | check in [on me | with me]
  | keep me (posted | in the loop | informed | updated) [on (things | stuff)]) | (nudge | prompt) me &<last_pause>
you_to: (i want | id like | i would like) you to
start_talking: >
  (start | starting | initiate | initiating | begin | open)
  (conversations | a conversation | the conversation | any conversations | chats | contact | anything)
proactive: >
  [being | be] (proactive | unsolicited | unprompted | automatic | auto)
  [mode | stuff | features | behaviour | behavior] | proactivity | proactiveness | initiative
be_proactive: be proactive | take the initiative | take initiative
useful_moment: >
  (when | whenever | if) ((something | anything | it) [<urgent> | useful | relevant]
  (comes up | happens | matters | is (useful | worth it | needed))
  | (theres | you have | you see | you notice | you spot) (something | anything)
  [useful | worth (it | saying | knowing | my time) | relevant | i should know]
  | you (think | feel) (its (useful | worth it | needed | helpful) | it (helps | matters | would help) | you should
  | i need it | like it) | you (like | want [to] | see fit | need to) | needed | useful | necessary
  | its (useful | helpful | needed | worth it))
  | (when | whenever | if) (theres | there is | you have | you see | you spot | you think) (something | anything) [that]
  (i (should | need to | ought to | might want to) (know | see | do) [about] | worth ..what | useful | helpful
  | to (say | tell me))
unless_asked: >
  (unless | until | except when | except if)
  (i (ask | write | message | text | talk | speak | start | do | say something) [you | to you | for it] [first] | asked
  | spoken to) | unless (i | ive | i have)
  (messaged | written | asked | texted | spoken | reach out | ping | contact | initiate | start it
  | start the conversation | specifically ask | say so | call) [you | to you] [first | something | a question]
  | (until | unless) (youre | you are) (asked | spoken to)
  | unless i (have | had) (written | spoken | asked | contacted | messaged | addressed) [you | to you] [first]
  | (unless | until) i (address | approach) you [first]
only_when_asked: >
  (only | just) [ever] (<send> | <talk> | reply | respond | answer) [me | to me] (when | if | after)
  (i (ask | write | message | text | talk | speak | do) [you | to you] [first] | asked | spoken to)
  | (<talk> | reply | respond | answer) only (when | if)
  (i (ask | write | message | talk) [you | to you] [first] | asked | spoken to) | (reactive | replies) only
  | dont speak unless spoken to | (only | just) (reply | respond | answer) [to (me | my (messages | questions))]
  &<pause> | (<talk> | <send>) [me | to me] only (when | if | after)
  (i (ask | write | message | text | talk | speak) [you | to you] [first] | asked | spoken to)
  | be (purely | strictly | only) reactive | (reactive | passive | reply only | manual) mode
  | wait (for me to | until i) (ask | write | message | talk | speak | text) [you | to you] [first]
  | ill (ask | message you | come to you | reach out | text you | let you know) (if | when) i (need | want)
  (you | something | anything) | i only want you to (answer | reply | respond) | (answer | reply | respond) only
opt_in: >
  opt [me] [back] in [to | for] | sign me [back] up [for] | subscribe [me] [to] | count me in [for] | (im | i am) in for
  | enroll me [in] | optin | opting in | (im | i am) in &<pause> | (sign | opt) (me | us) (up | in)
  | i (consent | agree) to | i (want | would like) to (opt in | sign up | subscribe | try) [to | for]
  | lets (try | do | have | give) &<nudges> | (nudge | ping | message) away | go proactive | be proactive from now on
  | (switch | turn) yourself on | you (can | may) (start | begin) &<pause> | (enable | activate) yourself
  | <may> [start] (nudge | nudging) me &<last_pause> cost=-2 | (turn | switch) (this | the) (thing | bot) on
  | give [the | your] <nudge_noun> a (go | try | shot | chance | whirl)
  | (dont | do not | no need to) wait (for me to | until i) (ask | write | message | start) [you] [first]
  [[,] [just] <send> [me]] | (enable | activate) (it | this) &<last_pause> cost=3
  | (hit me with | send me | give me | bring on | lets have) (the | your) nudges &<last_pause> cost=-5
  | (im | i am) (happy | ok | fine | ready) to be (nudged | messaged first | prompted)
lets_try: >
  (lets | id like to | i want to) (try | test) [out]
  | (im | i am) (ready | willing | happy | keen) to (try | test | have | get) [out] | i (would like | want) to give
  | (lets | id like to) give
opt_out: >
  [im] (opt | opting) [me] out [of | from] | unsubscribe [me] [from] | count me out [of] | take me off | optout
  | i (want out | withdraw [my] consent | revoke [my] consent | quit) [of | for | to] | take me off (the | your) list
  | remove me from | (cancel | end) my subscription [to] | sign me (off | out) [of | from] | deregister [me]
  | im out &<pause>
wanted: >
  i [do] (want | need | prefer) | id (like | love | prefer) | i would (like | love | prefer) | i (wouldnt | dont) mind
  | i could (use | do with) | (can | could) i (have | get) | im ready for
  | i (would | should) (welcome | appreciate | enjoy) | id (welcome | appreciate | enjoy) | i (wish | want) to
  | (im | i am) (interested in | up for | down for | open to | ok with | fine with | happy to)
  | i (can | could) (handle | take | manage | stand | deal with | cope with) | yes to | i (do | still) want
  | (lets | we can) (have | do | try) | ill (take | have) | i should (like | prefer | love | be glad (of | to))
  | might i (have | get) | may i (have | get) | i (wouldnt | would not) say no to | [i] could (do with | use)
unwanted: >
  [i] [really] (dont | do not | no longer) [really] (want | need | like | use | read | care (about | for)) | no need for
  | (im | i am) (done | through) with | [im | i am] (sick | tired) of | [im | i am] fed up with
  | [im | i am] not interested in | i (can | could) (do | live) without | i hate | ive had enough of
  | [is | are] (not needed | no longer needed | unnecessary) | (isnt | arent) needed | can (go | stop)
  | (has | have) to (go | stop) | (dont | do not) bother with | i never (read | use)
  | (i | ive) (have no | got no) (use | need) for | i (dont | do not) (wish | care) to (receive | get | have | see)
  | i (would | will) (not | no longer) (need | be needing | require) | i (wont | shant) (need | be needing)
  | i (dont | do not | no longer) (require | wish for | enjoy | look at | open) | (im | i am) over
  | (im | i am) not (into | a fan of | using | reading) | i (cant | cannot) stand | i dislike
  | (id | i would) rather not (have | get | see | receive) | (id | i would) prefer not to (have | get | see | receive)
  | i (can | could) (skip | manage without | go without) | (needs | need | gotta | got to | must | should) (go | stop)
  | (is | are) (not for me | not wanted | unwanted | not necessary | not required
  | no longer (wanted | required | necessary)) | no thanks to | i no longer (wish | want | need | care) to
  | i have no [further | more] (need | use | wish | desire) (of | for | to) | i (do not | dont) (want | need) more
  | i (shall | will) not (need | require | be (needing | requiring)) | i not (want | need) | i no (want | need)
  | needs to (go | stop | end) | thats enough [of] | (could | can) (do | live) without | (dont | do not) fancy
  | (cant | cannot) be (bothered | arsed | doing) with | not (fussed | bothered) about | no interest in | not keen on
  | (ive | i have) had it (with | up to here with) | not another | i never want
  | (im | i am) (so | really) (over | done with) | i could (live | do) with no
  | (id | i would) be (happier | better off | fine) without | (im | i am) (happier | better off) without
fed_up: >
  [im | i am] [getting] (sick | tired | sick and tired) of | [im | i am] fed up with | i (hate | cant stand | dislike)
no_thanks: no thanks | no thank you | no more &<pause> | begone

only: >
  only | just | nothing but | solely | exclusively | strictly
  | (limit | restrict | keep) (it | yourself | things | <nudges>) to | stick to | nothing except | and nothing else
  | (nothing | none) (other than | apart from | besides | save) | no more than | purely | merely
  | (limit | restrict | confine) (yourself | <nudges> | it | me) to | (stick | keep) (with | to)
  | filter (to | for | down to) | reserve <nudges> for | i only (want | need) [to] | (id | i would) only like [to]
  | i just (want | need) [to] | i only have (time | bandwidth | energy | room | capacity | headspace) for
  | (restrict | limit | narrow [it] [down] | filter | pare [it] (down | back)) to
  | i only want to be (disturbed | bothered | interrupted | contacted | pinged | messaged | notified | told)
  [for | about | with]
urgent: >
  [really | truly | very | super | absolutely | genuinely | actually | the most | most | real | actual | genuine]
  (urgent | important | critical | essential{,s} | crucial | vital | serious | pressing | emergenc{y,ies}
  | (high | top) priority | priority | time (sensitive | critical) | life (or | and) death | on fire | burning | big)
  [(or | and) <urgent>] | [that | which | what] [really | actually | truly] (matters | matter | cant wait | cannot wait)
  | [real | actual | true | genuine] (fire{,s} | crisis | crises | disaster{,s} | catastrophe{,s} | showstoppers
  | blockers | p (0 | 1) [s] | sev (0 | 1) [s] | must (knows | know | dos) | urgencies | urgency)
  | (mission | business) critical | high (importance | urgency | stakes)
  | (of | with) [real | great | the utmost | utmost | high] (importance | urgency) | necessary | major | dire | severe
  | significant | life threatening | (burning | falling) down | (dying | bleeding | dead | exploding)
  | (i | that i) (need | have | must) [to] know | [it] (cant | cannot) wait | (asap | need to know) &<things>
  | deadly serious | crit{,s} | (broken | down | wrong | breaks | break | breaking) &<pause> cost=2
  | (that | which) (needs | need | requires | require) (my | immediate) attention | needs me | sos | red alert{,s}
if_it_is: (if | when | in case of | in) [<it_is>] | whats | what is | thats | that is | that are | for
things: >
  stuff | thing{,s} | one{,s} | matter{,s} | item{,s} | issue{,s} | news | business | shit | bits | situations | cases
  | something | alerts &<pause> cost=1 | basis | stuffs | topics | information | info | events | problems | reasons
  | kind
unless_urgent: >
  (unless | except [for] | but | other than | apart from | besides | save for | only) [<if_it_is> | <it_is>]
  [a | an | the] <urgent> | (barring | bar | aside from | excepting | with the exception of | short of | outside of
  | but for | if (its | it is) not) [<if_it_is>] [a | an | the] <urgent> | unless you (must | have to | need to)
  | unless [<it_is>] [a | an] matter of <urgent>
if_not_urgent: if (its not | it is not | it isnt | it aint) [an | a] <urgent>
not_urgent: >
  [that | which | thats | if its | whats] (non | not | isnt | is not | arent | are not | less) <urgent> | nonurgent
  | unimportant | noncritical | nonessential | trivial | minor | low priority | (small | little) (stuff | things)
  | routine | (that | which) can wait | (the | any | all the) (fluff | noise | filler | small talk | minor stuff)
  | everyday (stuff | things) | (regular | normal | ordinary | usual | other | lesser | boring | mundane)
  (stuff | things | ones) | [the] (rest | others) &<too> | everything else | (less | lower) (important | priority)
  | not so <urgent> | the (trivia | chit chat | chatter)
urgent_mode: >
  (urgent | emergency | emergencies | priority | critical | important) [only]
  (mode | filter | setting | restriction | thing) | (urgency | importance) filter
  | (<urgent> only | only <urgent>) (mode | rule | thing | filter | setting | business | restriction | policy)
  | <urgent> or nothing | if it can wait [,] (dont send it | let it wait | it can wait | it waits | hold it)
  | <urgent> [<things>] (is fine | is ok | are fine | yes | can come through) [,] [but]
  (the rest | everything else | anything else) (can wait | no | waits)
  | <urgent> [<nudges> | <things>] (is | are) (ok | okay | fine) [,] but nothing else
not_only: >
  not (just | only) | no longer (just | only) | [it] (doesnt | does not | no longer) (have | has | need | needs) to be
  | (dont | do not | no need to | stop) (limit | restrict | limiting) [it | yourself | things] to | more than [just]
  | (even | also) (if | when) its not | neednt be
  | (it | they | things | <nudges>) (dont | do not | neednt | need not | no longer) [have to | need to] be
  | (dont | do not | no need to | you (dont | do not) (have | need) to)
  (wait for | stick to | keep (it | things) to | hold out for | filter for)
  | (stop | quit) (sticking to | filtering [for | to]) | not (merely | exclusively | solely) | beyond
  | (enough | done) (of | with) [the] only | even if [it] (isnt | is not) | no more (only | just)
no_longer: no longer | not | no more | (enough | done) (of | with)
mode: >
  mode | service | operation{,s} | behaviour | behavior | level{,s} | settings | frequency | routine | programming
  | schedule | pace | amount | rhythm | arrangement{,s} | way{,s} | regime | manner | state | cadence | flow | pattern
  | self
normal: >
  normal{,ly} | [as] usual | regular | standard | default{,s} | ordinary | as normal
  | (as | like) you normally (do | would) | typical | customary | the usual way | the normal way
back_to_normal: >
  [go | get | switch | going | things | its] back to [the | your] [being] <normal>
  | (return | revert | reset) to <normal> | business as usual
  | (go | get | switch | change | things | everything | all | lets go | you can go) back to
  (how (it was | things were | you were) [before] | the way (it was | things were) | the usual
  | your (usual | normal | old) (self | ways | routine)) cost=1 | normal service [resumed | can resume]
  | (stop | quit) filtering [things | <nudges>]
  | (lift | remove | drop | clear | turn off) [the | all | any] (filter{,s} | restriction{,s})
  | (all | everything) (is welcome | welcome) [again] | unfiltered | no [more] filter{,s,ing}
  | (open | reopen) the (floodgates | gates) | full (service | volume | feed) | (be | act | behave) <normal>
  | you can (go back | return) to <normal> | go back to how (it was | things were) (normally | usually)
  | (stop | quit) (filtering | sorting) (by | on | for) (urgency | importance | priority)
  | (no need to | you (dont | do not) (need | have) to) filter [anymore | any more | things]
  | everything again &<polite_end> | let (everything | it all) (through | in | come) [again]
  | back to how (it was | things were | it used to be) (normally | usually | originally)
  | (as | like) (normal | usual) again | <may> (open the (tap | taps | floodgates) | stop (filtering | triaging))
  | (ok | okay) everything again | as you were [,] all <nudges> cost=-2
too: too | as well | also | even
is_fine: >
  [is | are | would be | will be | sounds] (fine | ok | okay | good | great | welcome | alright | perfect)
  | works [for me] | will do | would (suit | work for) me [better | fine | well]
  | (suits | suit) me [better | fine | best] | (is | would be) (better | best | ideal | nice | lovely | plenty good)
  | would (be appreciated | help | work) | should be (fine | ok | good) | sounds (right | reasonable | about right)
  | seems (fine | right | reasonable) | (wouldnt | would not | wont) (hurt | go amiss) | would do | does the job
  | would be ample
no_bother: (dont | do not) bother me

a_bit: >
  a (bit | little | tad | touch | lot | little bit | notch) | slightly | somewhat | much | way | far | lots | even
  | kind of | rather | a good deal | a few | quite | very | really
more: more [of] | extra | additional | a lot more | plenty more | lots of | (some | a few) more
more_often: more (often | frequently | regularly | frequent)
more_active: >
  more (proactive | active | chatty | talkative | forthcoming | vocal | involved | assertive | hands on | pushy
  | present) | chattier | less (quiet | shy | passive)
  | (dont | do not | no need to) (be [so] shy | hold back [so much]) | (take | show) more initiative
  | (step | ramp | crank | dial | turn) it up | (dont | do not) be so quiet | step up your game | speak up more
  | more (forward | outgoing | engaged | attentive | eager | helpful &<first> | persistent | insistent | aggressive
  | communicative | generous | liberal | bold | verbose &<nudges>) | (bolder | louder | pushier | noisier | naggier)
  | (up | raise | increase | boost | turn up | crank up | dial up) (the | your)
  (proactivity | proactiveness | activity | chattiness | initiative)
  | (dont | do not | no need to) (be (so | too) (shy | timid | reserved | cautious | polite | passive)
  | hold (yourself | so much) back) | stop holding back
  | (step | ramp | crank | dial | turn | pick | kick) (it | things) up [a notch] | (push | bug | nag | chase) me harder
  | keep me on my toes | be (all over | on) me more | pick up the pace | stay on top of me | more reminders
  | more on top of (me | things) | not be so (quiet | shy)
  | more (pushing | nagging | prodding | chasing | nudging | reminding | poking | accountability)
  | (turn | crank | dial | ramp | step | bump) (the | your) <nudge_noun> up [a notch] | (dont | do not) go easy on me
  | (lay | pile) it on | (get | stay | be) on my (case | back) [more] | make yourself heard
  | (im | i am) not (getting | hearing) enough [from you | <nudges>]
  | keep (them | em | these) coming [,] more often [if anything] cost=-2
  | (need | want | do with | use) more (prodding | pushing | nagging) | more on my (case | back)
  | more (hand holding | supervision | structure | prompting) &<last_pause>
less: >
  less [often | frequently | frequent] [of] | fewer [of] | not (as | so) (often | much | many)
  | not (nearly | quite) (as | so) (often | much | many) | half as (many | much | often)
  | more (rarely | sparingly | seldom | selectively) | sparingly | rarely | infrequently
  | (a bit | a little) of a break from
less_active: >
  less (proactive | active | chatty | talkative | pushy | annoying | noisy | intrusive | naggy | needy | eager | spammy
  | aggressive) | quieter | (tone | dial | turn) (it | things) (down | back) | (ease | let) (up | off) [on | with]
  | (dont | do not | stop) (be | being) (so | as)
  (chatty | pushy | annoying | noisy | proactive | intrusive | needy | naggy) | back off a (bit | little)
  | go easy [on | with] | take it (easy | down a notch) [on | with]
  | (chill | calm down | relax | cool it | slow down) (with | on) | rein it in | dial back
  | (stop | quit | dont) spam{,ming} cost=-1 | less (<noisy> | forward | vocal | present | in my face | involved | keen)
  | more (quiet | reserved | selective | restrained | sparing | discreet | passive | relaxed | chill | hands off
  | low key | subtle | tactful) | (dont | do not | stop) (be | being) (so | as | this | too) <noisy>
  | (tone | dial | turn | scale | pull | rein | reel | wind | knock) (it | things | yourself) (down | back | in)
  [a notch | a peg] | (back | lay) off <a_bit> | (pipe | quiet | simmer | settle) down <a_bit>
  | (throttle | pace | restrain) yourself | (dont | do not) (overdo it | go overboard) | pump the brakes [on]
  | hold back <a_bit> | (lighten | loosen) up (on | with) | give me (more | a bit more | a little more) (space | room)
  | (cut | trim | thin) (down | back | out) (on | the) &<nudges> | (fewer | less) reminders
  | (stop | quit) blowing up my phone cost=-2 | go easier [on | with] [the] [reminders]
  | go easy (on | with) the reminders | (be | get) (a bit | a little) less | take it easier
  | go <a_bit> (easier | easy | lighter) [on | with] | lighten the load
  | (turn | dial | tone | scale | pare | rein | cut) (the | your) <nudge_noun> (down | back | in) [a notch | a peg]
  | <dont> (<send> | remind) [me] [about | with | for | over] every (little | single | tiny | last) (thing | detail)
  cost=-2 | (reduce | lower | cut [down] [on] | cut back [on] | limit) how (often | much) you (<send> | <talk>) [me]
  | pick your (battles | moments) | read the room | (dont | do not) need (so | this | that | as) many <nudges>
  | enough (with | of) the (constant | endless | nonstop | incessant) <nudge_noun> cost=-2
  | half as (many | much | often) (would | will) (do | be (fine | enough | plenty)) | slow your roll
  | (do you have to | must you | do you need to) (<send> | <talk>) [me] <so_much> | (take | dial) it down
  | take a chill pill | hold your horses (with | on) | easy (on | with) the &<nudges>
  | (must you | do you have to) be so <noisy> | cut (the (volume | number) of | the | your) <nudge_noun> (in | by) half
  | less (enthusiasm | chatter | noise | nagging | zeal | talking)
raise: >
  raise | increase | bump [it] [up] | up [it] | boost | (ramp | crank | dial | turn | step) up | double cost=1 | extend
  | lengthen | widen | expand | kick [it] up | push [it] up | take it up | go up
lower: >
  lower | reduce | decrease | drop [it] &<new_count> | cut [it] (back | down) [on]
  | (tone | dial | turn | scale) (down | back) [on] | bring [it] down | slow down | chill [out] | calm down | shorten
  | cut &<new_count> | halve | minimise | minimize | lessen | throttle | trim | curb | limit &<nudges>
  | ease (up | off) [on] | scale (it | them) (back | down) | take it down | knock [it] down | tone down
  | chill [out] [with | on] | cut &<nudges> cost=1 | down &<pause> cost=1 | drop &<my_cap>
frequency: frequency | volume | rate | amount | number | pace
so_much: >
  (so | this | that | as) (much | many | often | frequently) | all the time | constantly
  | every (five | 5 | two | 2) minutes | too (much | often | many) | (quite | nearly) (so | as) (much | many | often)
  | every (other | single) (minute | second | hour) | non stop | nonstop | all day [long] | a million times [a day]
  | over every little thing | (about | for | with) every little thing
too_much: >
  (too | so) (much | many | often | frequent | frequently) | (way | far) too (much | many | often) | all the time
  | constantly | nonstop | non stop | overkill | excessive | overwhelming | a (bit | little | tad) much | a lot of
  | (more | way more) than i (want | need | can (handle | read | take) | like)
  | (too | so) (damn | darn) (much | many | often) | (an awful | a hell of a) lot [of] | over the top | incessant{,ly}
  | endless{,ly} | relentless{,ly} | excessively | (too | so) many of (these | those | them) | too much often
  | very (often | much | many) | (rather | somewhat | a little | a bit | far | much | altogether) too
  (much | many | often | frequent | frequently | numerous) | too numerous
  | [way | much | far] more [often] than (id | i would | i) (like | want | need) | [a] bit much [with | on]
getting: >
  [im | i am | youre | you are | this is | thats | its | there are | theres | these are | are | is | i]
  [getting | becoming | been] | you keep | youre
you_are: youre | you are | your
too_noisy: >
  [this is | its | are | is] [being | getting] [<a_bit>] (too | so) <noisy> | (im | i am) (overwhelmed | drowning)
noisy: >
  chatty | noisy | talkative | pushy | naggy | spammy | proactive | loud | eager | intrusive | needy | active | keen
  | clingy | annoying | persistent | insistent | frequent | aggressive | enthusiastic | extra | overbearing
  | distracting | disruptive | trigger happy
you_are_noisy: >
  <you_are> [being | getting | becoming] [<a_bit>]
  ([too | so | very | overly | pretty] <noisy> | too much | a lot
  | (spamming | flooding | bombarding | overdoing it | nagging | overwhelming | blowing up my phone
  | doing (too much | the most) | driving me (crazy | nuts | mad | insane)) [me] [with <nudges>])
  | (im | i am) [being | getting] (drowning | buried | swamped | flooded | bombarded | overwhelmed | spammed)
  (in | with | by | under) <nudges> | <nudges> (are | is) [getting] [<a_bit>]
  ([too] <noisy> | a lot | out of (hand | control) | driving me (crazy | nuts | mad | insane))
  | (notification | alert | nudge) (fatigue | overload) | you (spam | nag) [me] [a lot]
  | (its | this is | thats | it is | this has) [getting | become | gotten] [<a_bit>] (spammy | naggy)
  | [i find] the (number | amount | volume | frequency) of [your] <nudge_noun> [is] [<a_bit>]
  (overwhelming | excessive | too (much | high) | ridiculous | insane | exhausting | tiresome | annoying)
  | (thats | this is) the <ordinal:old> <nudge_noun> (today | this (morning | hour) | in an hour | in a row) [,]
  [<too_much>] cost=-2 | [a] (bit | tad | little) too <noisy> | you (<send> | <talk>) [me] more than my ..whom
  | why so many <nudges> cost=-1 | i feel [<a_bit>]
  (nagged | pestered | spammed | bombarded | hounded | badgered | harassed)
  | my (phone | phones) [has | is] [been] (going off | buzzing | blowing up | pinging) [all day | nonstop | constantly]
  (because of | thanks to) you | you are too often <send>
too_quiet: >
  (youre | you are | your | youve been | you have been) [being] [a bit | way | a little] (too | so | awfully)
  (quiet | passive | shy | silent) | i (hardly | barely | rarely | never) hear from you
  | (you have | youve) gone (quiet | silent) [on me]
  | i (miss hearing | dont hear enough | would like to hear more) from you
  | you (hardly | barely | rarely | never) [ever] (<send> | <talk> | say anything) [me]
  | i (dont | do not) hear from you (enough | much | often [enough])
  | i (hardly | barely | rarely | never | dont) (get | see | hear) (anything | much | enough | a thing) from you
  | you are too rarely <send>
too_rarely: too (rarely | seldom | little | few) | (dont | do not) &<send> | enough &<pause> | not enough
lately: lately | today | these days | recently

count: >
  <number:count> | once count=1 | twice count=2 | thrice count=3 | [a] single count=1 | a couple [of] count=2
  | a single one count=1 | (a | one) handful [of] count=5 cost=1 | half a dozen count=6
  | <count:old> [<nudges> | <times>] [<per_day>] <correction> <count>
  | (twos count=2 | threes count=3 | fours count=4 | fives count=5 | ones count=1) &<my_limit>
my_limit: (my | the) (limit | max) | enough | plenty
my_cap: "[the | my] [daily] (cap | limit | max)"
new_count: "[from <number:old>] (to | at) <count> | <count> (instead of | not) <number:old>"
times: time{,s}
per_day: >
  (a | per | each | every | in a | in one | for the | in any) day | daily | (per | in | every) 24 (hours | h)
  | / (day | d) | (a | per | each) (d | calendar day) | in (a single | any one | any given) day
  | on any (given | one) day | over (a | the) day | through the day | (in | within) (a | any) 24 (hour | h) period
  | days worth | (daily | a day) total | in day | for [a | one] day | by day | in the day
count_a_day: <count> <nudge_noun> day
at_most: >
  at [the] most | at [the] very most | max | maximum | tops | (no | not | never) more [often] than | up to | only | just
  | (is | are | would be | will be) (enough | plenty | sufficient | the limit | my limit | the max
  | all i (want | need)) | and no more | no more &<pause> | or (less | fewer) | cap [it | me | them | yourself] [at]
  | limit [it | me | them | yourself] | keep it (to | at) | at max | not over | (dont | do not) exceed | stick to
  | enough | and thats it | (is | are | would be | will be | should be | sounds | seems)
  (quite | more than | about | plenty) (enough | right | sufficient) | (will | would | should) (do | suffice) | suffices
  | i can (only | just) (handle | take | manage | deal with) | i can (handle | take | manage | deal with)
  | (is | are) (my | the) (max | maximum | cap | ceiling | most i can take) | no (higher | greater) than | not to exceed
  | (dont | do not | never) go (over | above | past | beyond) | at the (max | maximum | outside) | or under | capped at
  | limited to | (restrict | confine) [it | me | them | yourself] to
  | keep (it | them | yourself | <nudges>) (under | below | down to | within | to) | a (max | maximum | limit | cap) of
  | (and | but) not (one | any) more | thats (it | all | the limit | my limit) | you get | youre allowed
  | stop (at | after) | ration [me | yourself] to | i only (want | need) | (id | i would) only like
  | (no | not) more then | as (a | the | my) (max | maximum | limit | cap | ceiling | upper limit) | upper limit
  | be possible as a (max | maximum | limit | cap) | and thats (your lot | all you get | final | the lot)
  | (is | are | would be | will be) (ample | my lot | about my limit | all i can (take | handle))
  | i can (put up with | live with | tolerate | cope with | stand | bear) | (hard | strict) (cap | limit) [of | at]
  | not (one | a single one) more | is the most i (want | need | can take)
  | (cap | limit | keep | hold) things (at | to) | allow up to | [a] budget of | allowance of
cannot_bear: is too (much | many) | (is | would be) overkill
more_than: more [often | frequently] than | over | above | more then
limit: limit | cap | quota | maximum | max | ceiling | allowance | budget &<per_day>
change_how_many: (change | adjust | set) (how many | the number of) [<nudges>] [you send | i get] [me] <per_day>
allow: allow | permit | give me
daily_limit: (daily | per day | day) [<nudge_noun>] <limit> | <nudge_noun> <limit> | number of <nudge_noun> <per_day>
between: >
  [in] between [each | every | two | any two | consecutive] | after (each | every) | from one to the next
  | before (the next | another | sending another) | (in between | inbetween)
  | (after | since) (the last | the previous | your last | one | a) [one]
  | before (you | sending | messaging | pinging | nudging) [<send>] [me] (again | the next [one] | another [one])
  | (before | until) (the | your) next [one] | separating | from each other | before you send (another | the next) [one]
  | (no | not | never) back to back [<nudges>] | before (pinging | messaging | nudging | bugging) me again
  | before you <send> [me] again
them: them | each [one] | one | things
at_least: >
  at least | min | minimum [of] | no less than | not less than | or more | a good | at minimum | a full
  | (a | the) minimum [of] | (never | no | not) (closer | sooner | shorter) than | at the (very least | least)
  | or (longer | so) | a solid | a clear | no fewer than | minimum &<between>
closer_than: (within | less than | closer than | closer together than | under | sooner than)
two_within: >
  (no | never | not) (two | 2) <nudges> (within | in | in the same | closer than)
  | (dont | do not | never) send (two | 2) [<nudges>] within | (no | never | not) (two | 2) (within | in)
  | <dont_send> [me] twice (within | in [under | less than]) | (no | never | not) twice (within | in)
leave: >
  leave | keep | wait | give | allow | put | have | pause | hold off | there should be | take | let | pass | go by
  | elapse | there (must | needs to | has to | ought to) be | i need | make sure (theres | there is) | ensure | maintain
  | enforce | insert | add | take a | rest | hold | stay quiet | be quiet | shut up | breathe | enforce a
with_a: with [a]
gap: >
  [min | minimum] (gap{,s} | interval{,s} | spacing | cooldown | cool down | delay | buffer | breathing room)
  | (pause{,s} | break{,s} | time | space) &<between>
  | (rest | wait | waiting | quiet | silence | peace | room | distance | separation | breather) [time | period]
  &<between> | cooling off period
min_gap_named: (min | minimum) (gap | interval | spacing) | cooldown
apart: apart | (apart from | from) (each other | one another) | in between &<pause>
space_out: >
  (space | spread) [them | it | things] [out] [by] | out [by] &<amount> | (spaced | spacing) [out] [by]
  | stagger [them] [by] | separate [them] [by] | separated by
quiet_hours: >
  (quiet | silent | sleep | sleeping | night | dnd | do not disturb | off | no disturb | nighttime)
  (hours | hrs | window | schedule) | night mode | quiethours | curfew | quiet (time | period) &<hours_follow>
  | [the] (night | nightly | nighttime | overnight) (silence | quiet | pause | restriction{,s} | block)
  | (quiet | silent | sleep | no ping | no message | no notification | no nudge | blackout | rest)
  (hour | times | periods | zone | block)
  | (my | the) (bedtime | night time | nighttime | overnight | night | nightly)
  (rule{,s} | setting{,s} | limit{,s} | mute | ban | blackout | dnd) | bedtime mode
  | (quiet | dnd) (at night | overnight) &<state_off> | qh | downtime &<hours_follow> | off limits hours | quite hours
  | curfew (for | on) <nudges> | quit hours
hours_follow: "[is | to] (<hours_range> | <starts> | <ends>)"
i_sleep: <i_sleep_myself> | (the baby | the kids | my baby | my kids | we | everyone) (sleeps | sleep)
i_sleep_myself: >
  i [usually | normally] sleep | (im | i am) (asleep | sleeping | in bed) | i (go to (bed | sleep) | am in bed)
  | my (sleep | bedtime) is | my nights are | my (night | sleep time | sleeping time) is
block_out: block (out | off) | nights off | no go (hours | zone) | blackout | black out | protect | reserve
so_make_them: those | these | that | them | accordingly | to match | (those | these) are | to (that | those | this)
off_limits: (is | are) (off limits | a no go | out of bounds | my quiet time | for sleeping | quiet time)
kept_clear: (free | clear) (of | from) <nudges> | (<nudge_noun> | notification) free | sacred
sleep_hours: >
  (i | im | i am) [usually | normally | generally] (go to (bed | sleep) | in bed | asleep | turn in | sleep)
  (at | around | about | by) <time_of_day:start> [,] [and] [i | im] [get | wake] (up | awake) (at | around | about | by)
  <time_of_day:end> | [my] bedtime is <time_of_day:start> [,] [and] (wake up is | i (get | wake) up at | up at)
  <time_of_day:end>
at_that_time: >
  then | during (that time | those hours) | in (that window | those hours) | at that time | in between
  | between (those | these) (times | hours) | while i sleep | for that (time | long | period)

zone_word: >
  time zone{,s} | timezone{,s} | tz | zone | [my | the | your] clock{,s} | time zone setting | local (time | zone)
  | (my | the) (time | location | region) &<zone_follows>
zone_cue: >
  time zone{,s} | timezone{,s} | tz | your clock{,s} | (times | time | clock) (is | are) [all] (wrong | off)
  | wrong time | local time | the time (there | here)
zone_follows: (to | is) <place>
local_time: >
  (use | switch to | go by) [the] local time
  | (adjust | update | change | fix | switch) [the | my | your] (time | times | <zone_word> | schedule) [accordingly]
  | adjust accordingly | (set | reset | sort | sync | shift | move) (the | my | your)
  (time | times | clock{,s} | <zone_word>) [accordingly]
  | (adjust | update) (everything | things | yourself | for that) [accordingly]
  | (use | go by | follow) (that | their | this) (time | <zone_word>) | (keep | bear) that in mind
  | (fyi | just so you know) | (put | pop | get | set | switch | move) (me | us | yourself) (on | onto | to | over to)
  local time | (use | go by | follow) the time (there | here)
  | (switch | change | move | put | flip) (my | the | your) (clock{,s} | time) over
in: in | for | as | its
i_am_in: >
  (im | i am | were | we are | i now live | living | currently | now | based) [now | currently]
  [back | based | living | staying | located | working | over | here] (in | on) | back (home in | in)
  | (im | i am | were | we are) (visiting | at | out in | down in | up in | off in | now at)
  | (im | i am | were | we are) [now] (on (holiday | vacation | a trip | business) | at <busy>) in
  | (working | staying | travelling | traveling | writing | here) (from | in)
  | i (work | reside | stay | live) now (in | from) | im (working | writing) from | my (location | city | home) is [now]
  | location [,] | (im | i am | we are | were) (since | from | as of) (today | yesterday | now) in
  | i (stay | am staying) (now | currently) in | (now | today) (im | i am) in
  | (im | i am) (at present | presently) [residing] in | i (have taken up residence | am residing) in
  | (im | i am | were | we are) [back] home in | home [again] in
  | (im | i am | were | we are) [now | currently] (based | working | operating) out of
  | (im | i am | were | we are) (staying | living | visiting) [with] (my | our) ..host in
  | (im | i am) at (my | our) ..host in | (im | i am | were | we are) spending (the | a) ..stay in
i_am_now_in: >
  (im | i am | we are | were) (now | currently) [back | home | based | living] in | (im | i am) [back] home in
  | i now live in
moved_to: >
  [i | ive | i have | we | weve | we have | im] [just]
  (moved | relocated | landed | arrived | flew | flown | touched down | got | made it | returned) [back | over]
  (to | in | into | at) | (greetings | hello) from
  | [i | ive | i have | we | weve | we have | im | i am | were] [just | finally | recently | now]
  (moved | relocated | emigrated | settled | landed | arrived | come | came | gone) [house | home | back | safely]
  (to | in) | (hi | hey | hello | good morning) from | (today | yesterday) i (flew | moved | arrived | landed) (to | in)
moved_there: >
  <place> is (home | my home | where i am | where i live)
  | (i | we) (live | work) in <place> (now | these days | from now on)
live_by: >
  go by | follow | run on | (im | i am) on | work (in | on) | (put | set | switch | move) me (on | onto)
  | back (on | to) | now on | (were | we are) on | stay on | (im | i am) (back | now) on
stay: >
  <spell:stay> | <until_point:stay> | for work | on (business | holiday | vacation) | (this | for the) (week | month)
  | for a (while | bit) | today | these days | (since | from | as of) (today | yesterday | now) | from now on
  | yesterday | last (week | night | month) | this morning
place_time: <place> [standard | local] time | <named_zone> [time] | <named_zone> <zone_word>
in_place: (in | to | at) <place> | from <place> | (in | to | from) <fond> <place>
fond: >
  sunny | rainy | beautiful | lovely | snowy | cold | hot | good old | chilly | grey | gorgeous | windy | foggy
  | downtown | central

brief: >
  (keep | make) (it | them | things | [your] (messages | answers | replies))
  (short | brief | concise | terse | shorter | snappy) [and sweet] | be [more] (brief | concise | terse | succinct)
  | be (briefer | shorter) | (brief | short | concise | terse) (mode | voice | style | tone)
  | shorter (messages | answers | replies | nudges) | (less | fewer) (wordy | words | verbose)
  | (get | straight) to the point | just the facts | voice brief | (cut | skip) the (fluff | pleasantries)
warm: >
  be [more] (warm | friendly | personal) | be (warmer | friendlier | nicer)
  | (warm | friendly | warmer | friendlier) (mode | voice | style | tone | messages) | voice warm
  | (dont be | no need to be | stop being) so (brief | terse | short | curt | dry)
address_form: address me (informally form=familiar | (formally | politely) form=polite)
trial: trial (mode | period | run) | [the] trial
it_is: >
  its | it is | it | somethings | something is | something | theres [something] | there is [something] | the house is
  | things are | they are | theyre | its something | someone is | someones
  | the (world | building | server | sky | place) is | prod is | its about | it involves | there are
  | you have [something] | youve got [something] | anything is | anything | stuff is | they | that is | thats
subject: <setting_name> | <topics> | <nudges> | my | i | you | there | <urgent> | only
