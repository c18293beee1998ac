# When the bot may speak.
nudge_noun: >
  nudge{,s} | message{,s} | msg{,s} | notification{,s} | notif{,s} | notifs | ping{,s} | alert{,s} | interruption{,s} | text{,s} | updates | suggestion{,s}
  | prompt{,s} | poke{,s} | heads up{,s} | check in{,s} | checkins | buzz{,es} | warning{,s} | tip{,s} | dm{,s} | pop ups | popups | noise | chatter | spam | nagging | nags
  | disturbance{,s} | distraction{,s} | notices
nudges: "[your | these | those | the] [daily] <nudge_noun> | nudging | pinging | messaging | notifying | texting"
send: >
  send{,ing} | messag{e,ing} | msg | ping{,ing} | nudg{e,ing} | notify{,ing} | alert{,ing} | text{,ing} | tell{,ing} | bother{,ing} | bug{,ging} | disturb{,ing}
  | interrupt{,ing} | contact{,ing} | writ{e,ing} | pok{e,ing} | pester{,ing} | nag{,ging} | buzz{,ing} | spam{,ming} | distract{,ing} | warn{,ing} | dm | hassl{e,ing}
  | reach{,ing} out | get{,ting} in touch | check{,ing} in [on | with] | let{,ting} me know | keep me (posted | informed | updated) | hit me up | mention{,ing} | deliver{,ing}
  | hear{,ing} [from you] | get{,ting} | receiv{e,ing} | see{,ing} | show{,ing} | giv{e,ing} | flag{,ging} | inform{,ing} | prompt{,ing} | annoy{,ing} | harass{,ing} | badger{,ing}
  | chim{e,ing} in | pip{e,ing} up | bring{,ing} up | shar{e,ing} | forward{,ing} | surfac{e,ing} | trouble | bombard{,ing} | blowing up my phone | initiat{e,ing}
talk: talk{,ing} | speak{,ing} [up] | chat{,ting} | say{,ing} (things | something | stuff)
not: not | dont | do not | never | no
dont: >
  dont | do not | not | pls dont | (you | u) (dont | do not) (need | have) to | no need to | (you | u) (neednt | shouldnt | mustnt | cant | may not) | stop | quit | cease | no more
  | refrain from | avoid | hold off [on] | (i | id) (dont | do not | rather not) [want | wish | need] [you] [to] [be] | id rather you didnt | lay off | no | (dont | do not) you dare | give up
dont_send: >
  <dont> (<send> | <talk> | say anything | make a (sound | peep) | disturbed | bothered | interrupted | pinged | notified | messaged | contacted)
  | <dont> (remind | reminding) &<about_topics> cost=-2 | send nothing | say nothing
about_topics: "[me] <about> (<topics> | <these>)"
never_send: (never | dont ever | do not ever | never ever) [again] (<send> | <talk> | remind)
may: >
  (you | u) (can | may | could | are allowed to | are free to | are welcome to) | youre (allowed | free | welcome | good | ok | clear) to | feel free to
  | (its | it is) (ok | okay | fine | alright | safe) [for you] to | (ok | okay | free | safe) to | i (allow | permit) you to | you have (my permission | permission) to
  | i (dont | wouldnt | do not) mind [you | if you] | im (ok | okay | fine | happy) (with | for | to) [you] [to] | dont (hesitate | be afraid) to
may_send: <may> [now | also] [start | go back to | resume] (<send> | <talk>) | <may> &<talk>
may_be: <may> | (you | u) (should | might) | feel free | try being | start being | being | get
go_ahead: go ahead | fire away | bring it on | carry on | continue | go on
speak_up: >
  (stop | quit | no need to | you can stop | (dont | do not) (need | have) to | no longer need to) (be | being | stay | staying | keep | keeping) (quiet | silent)
  | unmute yourself | unshush | unhush | unsilence [yourself] | unpause | wake up | speak up | come back &<pause> | break (the | your) silence | you can come back | youre unmuted
  | (quiet | silent) (time | period | mode) (is over | over | is done | ends now) | (enough | no more) (silence | quiet) | back online | you can wake up | unquiet
resume: resume | unmute | carry on | as you were | back on
i_am_back: >
  (im | i am) (back | free | available | awake | out of (the | my) <busy> | done with (the | my) <busy>) [now | again] | all clear | coast is clear
  | [the | my] (meeting{,s} | call{,s} | exam{,s} | class | movie | vacation | holiday) [is] (over | done | finished | ended)
hush: >
  [be | keep | stay | go | remain | get] (quiet | silent) | shush | hush [up] | sh | shh | shhh | shut (up | it | your (mouth | face | trap)) | shut the (hell | fuck) up | stfu | shaddup
  | zip it | zip your lip{,s} | button it | can it | pipe down | quiet down | keep it (down | quiet) | put a sock in it | leave me (alone | be | in peace) | let me (be | sleep | work | focus | rest | concentrate)
  | not a (peep | word | sound) [from you | out of you] | (go | stay) (away | dark) | (buzz | bugger | piss | fuck | sod | back) off | get lost | hold your tongue | mute yourself | silence [yourself]
  | take (a break | the <period:off> off) | give it a rest | lay low | lie low | stand down | go to sleep | hold my calls | shoo | cool it | knock it off | [maintain | go] radio silen{ce,t}
quiet_mode: >
  (quiet | silent | silence | mute | focus | sleep | stealth | meeting | vacation | holiday | zen | dnd | do not disturb) mode | dnd | d n d | do not disturb | quiet (time | period)
  | [go | be] on mute | the (mute | pause | silence | quiet)
peace: "[some | a little | a bit of | total | complete] (peace [and quiet] | quiet | silence) | a (break | rest | breather) | some (space | room)"
give: give | gimme | grant | let me have
for_now: for now | for a (while | bit | little while | little bit | moment | spell) | for the (time being | moment) | temporarily | a (while | bit) | awhile | for some time | until further notice | until i say (so | otherwise)
stop: stop [it | that] | enough | thats enough | cut it out | quit it
pause_verb: pause | suspend | hold [off] [on] | mute | silence | snooze &<all_nudges> | freeze | put on hold | on hold | hush | shush | quiet | take a break from | (a | need a) break from
all_nudges: "[all] [the | my | your] <nudges> | everything"
mute_verb: mute | silence | unsubscribe [me] from
disable_verb: disable | deactivate | (turn | switch | shut) off | block
off: >
  <disable_verb> | stop | kill | drop | end | quit [it with] | cut [out] | skip | ditch | scrap | axe | nix | lose | cancel | halt | cease | discontinue | suppress | hide | ban | lift
  | get rid of | do away with | enough [with | of] | no more | knock (it off with | off) | lay off | spare me | forget [about] | shut down | turn of | cut it out with | filter out | ignore | leave out
state_off: off | to disabled | to false
finish: end | exit | leave | finish | (get | come | go) out of | (im | i am | were) (done | finished) with | done with | is over | lift | clear | take (me | yourself) (off | out of) | (come | get) off | remove
on: enable | activate | (turn | switch | put) on | start | begin | allow | engage | enter | go (into | in | to) | set up | initiate | add | kick off
state_on: on | to enabled | to true
start: start | begin | enable | activate | turn on | get started | lets (start | begin | go)
restore: >
  (bring | put | give me | turn | switch | get | add) back [on] | bring &<then_back> | restore | resume | unmute | un mute | unpause | unblock | unsilence | reenable | re enable | reactivate | re activate
  | restart | reinstate | resubscribe [me] [to] | (stop | quit) (muting | blocking | hiding | skipping) | (remove | lift | cancel | end) the (mute | pause) (on | from | for) | revive
then_back: (<topics> | <this> | <these> | <nudges>) back
again: again | back [on] | once more | once again | (as | like) before | like you used to | after all
switch: >
  turn | switch [over] | set | put | make [it] | change | update | adjust | use | go [with | for] | keep [it | things] | configure | leave | shut | flip | toggle | move | shift | bump | push | fix | extend
  | should (be | run | go) | (is | are | have | do) !<subject> [now] | try | stick (to | with) | limit (it | yourself | things) to | restrict [yourself | it] | stay
go_back: (go | get | switch | change | set it | put it) back | return | revert | reset | back
yourself: yourself | the bot
anything: anything | everything | it all | all of it | a thing | something | whatever
everything: everything | all [the | of the] (nudges | messages | notifications | things | stuff) | it all
nothing: nothing [from you | at all]
none: no [more | further] | zero | without | enough [with | of] [the] | none of
all: all [of] | every | any
at_all: at all | whatsoever | in the slightest | to me | for me
anymore: anymore | any more | any longer | no longer | no more | in future | in the future
forever: forever | for ever | for good | permanently | completely | entirely | altogether | indefinitely | ever [again] | once and for all | totally | fully | period | full stop
from_now_on: from now on | going forward | from here on [out] | in [the] future | henceforth | from today | starting (today | now) | from <tomorrow> [on] | starting <tomorrow>
now: now | right now | currently | at the moment | atm | at present | these days | as of (now | today)
first: >
  first | on your own [initiative] | by yourself | proactively | unprompted | unasked | uninvited | out of the blue | of your own accord | spontaneously
  | without (me asking | being asked | my asking | asking | waiting for me | a prompt) | (start | starting | initiate | initiating) (conversations | a conversation | chats | contact)
proactive: "[being | be] (proactive | unsolicited | unprompted | automatic | auto) [mode | stuff | features | behaviour | behavior] | proactivity | proactiveness | initiative"
be_proactive: be proactive | take the initiative | take initiative
useful_moment: (when | whenever | if) (something | anything | you | its | it | theres | needed | useful | necessary) [...why]
unless_asked: (unless | until | except when | except if) (i (ask | write | message | text | talk | speak | start | do | say something) [you | to you | for it] [first] | asked | spoken to)
only_when_asked: >
  (only | just) [ever] (<send> | <talk> | reply | respond | answer) [me | to me] (when | if | after) (i (ask | write | message | text | talk | speak | do) [you | to you] [first] | asked | spoken to)
  | (<talk> | reply | respond | answer) only (when | if) (i (ask | write | message | talk) [you | to you] [first] | asked | spoken to) | (reactive | replies) only | dont speak unless spoken to
opt_in: opt [me] [back] in [to | for] | sign me [back] up [for] | subscribe [me] [to] | count me in [for] | (im | i am) in for | enroll me [in] | optin | opting in
opt_out: "[im] (opt | opting) [me] out [of | from] | unsubscribe [me] [from] | count me out [of] | take me off | optout"
wanted: (i | id) [do | really] (want | like | love | need | prefer) | i would (like | love | prefer) | i (wouldnt | dont) mind | i could (use | do with) | (can | could) i (have | get) | im ready for
unwanted: >
  [i] [really] (dont | do not | no longer) [really] (want | need | like | use | read | care (about | for)) | no need for | (im | i am) (done | through) with | [im | i am] (sick | tired) of
  | [im | i am] fed up with | [im | i am] not interested in | i (can | could) (do | live) without | i hate | ive had enough of | [is | are] (not needed | no longer needed | unnecessary)
  | (isnt | arent) needed | can (go | stop) | (has | have) to (go | stop) | (dont | do not) bother with | i never (read | use)

only: only | just | nothing but | solely | exclusively | strictly | (limit | restrict | keep) (it | yourself | things | <nudges>) to | stick to | nothing except | and nothing else
urgent: >
  [really | truly | very | super | absolutely | genuinely | actually | the most | most | real | actual | genuine] (urgent | important | critical | essential{,s} | crucial | vital | serious | pressing
  | emergenc{y,ies} | (high | top) priority | priority | time (sensitive | critical) | life (or | and) death | on fire | burning | big) [or <urgent>]
  | [that | which | what] [really | actually | truly] (matters | matter | cant wait | cannot wait)
if_it_is: (if | when | in case of | in) [<it_is>] | whats | what is | thats | that is | that are | for
things: stuff | thing{,s} | one{,s} | matter{,s} | item{,s} | issue{,s} | news | business | shit | bits | situations | cases | something
unless_urgent: (unless | except [for] | but | other than | apart from | besides | save for | only) [<if_it_is> | <it_is>] [a | an | the] <urgent>
not_urgent: >
  [that | which | thats | if its | whats] (non | not | isnt | is not | arent | are not | less) <urgent> | nonurgent | unimportant | noncritical | nonessential | trivial | trivia | minor | low priority
  | (small | little) (stuff | things) | routine | (that | which) can wait
urgent_mode: (urgent | emergency | emergencies | priority | critical | important) [only] (mode | filter | setting | restriction | thing) | (urgency | importance) filter
not_only: >
  not (just | only) | no longer (just | only) | [it] (doesnt | does not | no longer) (have | has | need | needs) to be | (dont | do not | no need to | stop) (limit | restrict | limiting) [it | yourself | things] to
  | more than [just] | (even | also) (if | when) its not | neednt be
mode: mode | service | operation{,s} | behaviour | behavior | level{,s} | settings | frequency | routine | programming | schedule | pace | amount | rhythm
normal: normal{,ly} | [as] usual | regular | standard | default{,s} | ordinary | as normal | (as | like) you normally (do | would)
back_to_normal: "[go | get | switch | going | things | its] back to [the | your] [being] <normal> | (return | revert | reset) to <normal> | business as usual"
too: too | as well | also | even
is_fine: "[is | are | would be | will be | sounds] (fine | ok | okay | good | great | welcome | alright | perfect) | works [for me] | will do"

a_bit: a (bit | little | tad | touch | lot | little bit | notch) | slightly | somewhat | much | way | far | lots | even | kinda | kind of | rather | a good deal | a few
more: more [of] | extra | additional
more_often: more (often | frequently | regularly | frequent)
more_active: >
  more (proactive | active | chatty | talkative | forthcoming | vocal | involved | assertive | hands on | pushy | present) | chattier | less (quiet | shy | passive) | (dont | do not | no need to) (be [so] shy | hold back [so much])
  | (take | show) more initiative | (step | ramp | crank | dial | turn) it up | (dont | do not) be so quiet | step up your game | speak up more
less: less [often | frequently | frequent] [of] | fewer [of] | not (as | so) (often | much | many)
less_active: >
  less (proactive | active | chatty | talkative | pushy | annoying | noisy | intrusive | naggy | needy | eager | spammy | aggressive) | quieter | (tone | dial | turn) (it | things) (down | back) | (ease | let) (up | off) [on | with]
  | (dont | do not | stop) (be | being) (so | as) (chatty | pushy | annoying | noisy | proactive | intrusive | needy | naggy) | back off a (bit | little) | go easy [on | with] | take it (easy | down a notch) [on | with]
  | (chill | calm down | relax | cool it | slow down) (with | on) | rein it in | dial back | (stop | quit | dont) spam{,ming} cost=-1
raise: raise | increase | bump [it] [up] | up [it] | boost | (ramp | crank | dial | turn | step) up
lower: lower | reduce | decrease | drop [it] &<new_count> | cut [it] (back | down) [on] | (tone | dial | turn | scale ) (down | back) [on] | bring [it] down | slow down | chill [out] | calm down | shorten | cut &<new_count>
frequency: frequency | volume | rate | amount | number | pace
so_much: (so | this | that | as) (much | many | often | frequently) | all the time | constantly | every (five | 5 | two | 2) minutes | too (much | often | many)
too_much: (too | so) (much | many | often | frequent | frequently) | (way | far) too (much | many | often) | all the time | constantly | nonstop | non stop | overkill | excessive | overwhelming
getting: "[im | i am | youre | you are | this is | thats | its | there are | theres | these are | are | is | i] [getting | becoming | been] | you keep"
too_noisy: >
  [youre | you are | ur | u r | this is | its | are | is] [being | getting] [a bit | way | a little | far] (too | so) (chatty | noisy | talkative | pushy | naggy | spammy | proactive | loud | eager | intrusive | needy | active)
  | (youre | you are | ur | u r) [being | getting] [really | kinda | so | a bit] (spamming | flooding | bombarding | overdoing it | annoying | nagging | overwhelming | spammy) [me] | (im | i am) drowning in <nudges>
too_quiet: (youre | you are | ur | youve been | you have been) [being] [a bit | way | a little] (too | so | awfully) (quiet | passive | shy | silent) | i (hardly | barely | rarely | never) hear from you
too_rarely: too (rarely | seldom | little | few) | (dont | do not) &<send> | enough &<pause> | not enough
lately: lately | today | these days | recently

count: <number:count> | once count=1 | twice count=2 | thrice count=3 | [a] single count=1 | a couple [of] count=2
new_count: "[from <number:old>] (to | at) <count> | <count> (instead of | not) <number:old>"
times: time{,s}
per_day: (a | per | each | every | in a | in one | for the | in any) day | daily | day | (per | in | every) 24 (hours | h) | / (day | d)
at_most: >
  at [the] most | at [the] very most | max | maximum | tops | (no | not | never) more [often] than | up to | only | just | (is | are | would be | will be) (enough | plenty | sufficient | the limit | my limit | the max | all i (want | need))
  | and no more | no more &<pause> | or (less | fewer) | cap [it | me | them | yourself] [at] | limit [it | me | them | yourself] | keep it (to | at) | at max | not over | (dont | do not) exceed | stick to | enough | and thats it
more_than: more [often | frequently] than | over | above
limit: limit | cap | quota | maximum | max | ceiling | allowance | budget &<per_day>
daily_limit: (daily | per day | day) [<nudge_noun>] <limit> | <nudge_noun> <limit> | number of <nudge_noun> <per_day>
between: "[in] between [each | every | two | any two | consecutive] | after (each | every) | from one to the next | before (the next | another | sending another)"
them: them | each [one] | one | things
at_least: at least | atleast | min | minimum [of] | no less than | not less than | or more | a good | at minimum | a full
leave: leave | keep | wait | give | allow | put | have | pause | hold off | there should be | take
gap: "[min | minimum] (gap{,s} | interval{,s} | spacing | cooldown | cool down | delay | buffer | breathing room) | (pause{,s} | break{,s} | time | space) &<between>"
apart: apart
space_out: (space | spread) [them | it | things] [out] [by] | out [by] &<amount>
quiet_hours: >
  (quiet | silent | sleep | sleeping | night | dnd | do not disturb | off | no disturb | nighttime) (hours | hrs | window | schedule) | night mode | quiethours | curfew
  | quiet (time | period) &<hours_follow> | [the] (night | nightly | nighttime | overnight) (silence | quiet | pause | restriction{,s} | block)
hours_follow: "[is | to] (<hours_range> | <starts> | <ends>)"
i_sleep: i [usually | normally] sleep | (im | i am) (asleep | sleeping | in bed)

zone_word: time zone{,s} | timezone{,s} | tz | zone | [my | the | your] clock{,s}
local_time: (use | switch to | go by) [the] local time | (adjust | update | change | fix | switch) [the | my | your] (time | times | <zone_word> | schedule) [accordingly] | adjust accordingly
in: in | for | as | its
i_am_in: (im | i am | were | we are | i live | we live | i now live | living | currently | now | based) [now | currently] [back | based | living | staying | located | working | over | here] (in | on) | back (home in | in)
moved_to: >
  [i | ive | i have | we | weve | we have | im] [just] (moved | relocated | landed | arrived | flew | flown | touched down | got | made it | returned) [back | over] (to | in | into | at) | (greetings | hello) from
live_by: go by | follow | run on | (im | i am) on | work (in | on)
stay: <spell:stay> | <until_point:stay> | for work | on (business | holiday | vacation)
place_time: <place> [standard | local] time | <named_zone> [time]

brief: >
  (keep | make) (it | them | things | [your] (messages | answers | replies)) (short | brief | concise | terse | shorter | snappy) [and sweet] | be [more] (brief | concise | terse | succinct) | be (briefer | shorter)
  | (brief | short | concise | terse) (mode | voice | style | tone) | shorter (messages | answers | replies | nudges) | (less | fewer) (wordy | words | verbose) | (get | straight) to the point | just the facts | voice brief | (cut | skip) the (fluff | pleasantries)
warm: >
  be [more] (warm | friendly | personal | human) | be (warmer | friendlier | nicer) | (warm | friendly | warmer | friendlier) (mode | voice | style | tone | messages) | voice warm
  | (dont be | no need to be | stop being) so (brief | terse | short | curt | dry)
trial: trial (mode | period | run) | [the] trial
it_is: >
  its | it is | it | somethings | something is | something | theres [something] | there is [something] | the house is | things are | they are | theyre | its something
subject: >
  <setting_name> | <topics> | <nudges> | my | i | you | there
