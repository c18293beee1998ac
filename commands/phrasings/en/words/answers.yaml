# Answers to a nudge, and reminders.
item_word: >
  (number | no | item | nudge | reminder) <number:items> | [the] <ordinal:items> [one | item] | <unit_word:items> cost=1
thanks: >
  (thanks | thank you | ty | tysm | cheers | ta | many thanks)
  [a lot | so much | very much | a bunch | a million | a ton]
  [for [the | that | this | your] [heads up | reminder | nudge | tip | ping | info | warning | update | reminding me
  | letting me know | telling me | flagging [it | that | this]]] | [much] appreciated
  | [i] appreciate (it | that | this | the (heads up | reminder | nudge))
  | (thanks | thank you | cheers) [<a_lot>] [kindly | much] [,] for
  (that | this | [the | your] [<a_lot>] [useful | helpful | timely | kind]
  (<nudge_noun> | reminder | help | note | notice | suggestion) | the catch | catching (that | this | it)
  | pointing (that | this | it) out) | (im | i am) [<a_lot>] grateful [for (that | this)] | thank you kindly | thankyou
  | tyvm | tq | merci
a_lot: >
  very | really | super | so | quite | pretty | extremely | actually | indeed | most | truly | terribly | incredibly
  | hella | mega | ever so | jolly | genuinely | rather | highly
useful: >
  [is | was | are] [<a_lot>] (useful | helpful | handy | timely | relevant | valuable)
  | (good | nice | great) (catch | flag | call | nudge | reminder | tip | timing | shout | to know | save | heads up
  | suggestion) | (that | this | it) [really] (helped | helps) | (just | exactly) what i needed
  | [youre a] (lifesaver | life saver) | you saved me | spot on | perfect timing | well (timed | spotted)
  | i needed (that | this) | glad you (told | reminded) me | more (like | of) (this | these)
  | keep (these | them | those | em) coming
  | (that | this | it) (was | is) (a (big | great | real | huge) help | great | perfect | good | gold | clutch
  | brilliant | excellent | spot on | on point | worth (it | knowing) | welcome | appreciated | just right | a good one)
  | (very | much | greatly) (appreciated | needed)
  | (great | good | nice | excellent | brilliant | solid | perfect | lovely | awesome)
  (job | work | one | stuff | bot | looking out | thinking | idea | advice | point | spot | find | ping | alert | info
  | thing you (told | reminded) me) | (well | nicely) done | (came | comes) in handy
  | [i] (would have | wouldve | almost | nearly | totally would have) (forgotten | forgot | missed)
  [that | it | about (that | it)] | [you] saved (my (life | day | bacon | butt | ass | skin) | the day) | clutch
  | big help | right on time | just in time | [i] (found | find) (that | this | it) [<a_lot>] (useful | helpful)
  | [i] (love | loved | liked) (that | this | it) [one | <nudge_noun>]
  | youre (the best | a star | a legend | a gem | awesome) | w (nudge | reminder | bot) | yes [,] more of (that | this)
  | (that | this) is (what i (want | need) | the kind of thing i (want | need))
  | <thanks> [,] i [had | would have] [completely] (forgot | forgotten) [[all] about (it | that)]
  | (that | this | it) (helped | helps) (a lot | a ton | so much | loads | me [a lot | out] | heaps | big time)
  | (that | this | it) saved (me | my (day | bacon | life))
  | (that is | thats | this is) (exactly | just) (the (kind | sort) of thing | what) i
  (want | need | like | wanted | needed) | [i] needed (that | this)
  | (that | this | it | you) [just] (saved | spared) me ...what | <thanks> [,] (saved | spared) me ...what
  | <this> (was | is) [<a_lot>] (good | great | nice | a good (one | call))
  | [so] glad you (flagged | caught | mentioned | said | sent | spotted | pinged) [me | that | this | it | something]
  | (good | lucky) (thing | job) you (said | flagged | mentioned | pinged | caught) [me | that | this | it | something]
  | 10 / 10 | (nice | good | cool | thanks) [,] [i] (didnt know | had no idea about | wasnt aware of) (that | this)
  | (thats | that is) good to know | (useful | helpful) as (always | ever | usual)
  | how (thoughtful | useful | helpful | handy | timely) | [i] appreciated (that | this) [one]
  | [a | an] [<a_lot>] (useful | helpful | handy | timely) (reminder | <nudge_noun> | one)
approval: >
  plus [one] | on it | im on it | will do | got it | noted | accept{,ed} | thumbs up | (nice | good) one | love it
  | [i] like (it | this | that) | ill (do | get on | handle | take care of) (it | that) | roger [that] | upvote
  | good bot | ack | [big | huge] w &<last_pause>
praise: >
  great | perfect | nice | cool | awesome | brilliant | excellent | good | lovely | wonderful | amazing | sweet | fab
done: >
  [is | are | all | already | its] (done | completed | finished | sorted | handled)
  | [i | ive] [just] (did | done) (it | that) | taken care of | mark [it | as | it as] done
  | [i | ive | i have] already (did | done | handled | sorted | finished | dealt with | took care of | taken care of)
  [it | that | this] | (dealt with | took care of | handled | sorted | finished) (it | that) | all (set | sorted)
  | done and dusted
mark_as: (mark | flag | label | file | log | count | tag | rate) [<this>] [as]
not_useful: >
  [is | was | are] (not | isnt | wasnt | arent) [<a_lot> | that | at all | particularly | too]
  (useful | helpful | needed | necessary | interesting | wanted
  | worth [a | the] (ping | nudge | interruption | message))
  | [is | was | are] [<a_lot> | totally] (useless | unhelpful | pointless | unnecessary)
  | (didnt | doesnt | does not | did not) help
  | [i] (didnt | did not | dont | do not) need (that | this | it | to know [that | this]) | dismiss{,ed}
  | (bad | poor | useless | pointless) (nudge | call | suggestion | tip | reminder) | waste of [my] time
  | [i] (dont | do not) care [about (that | this | it)]
  | (that | this | it) (was | is) (no help | of no (use | help) [to me]
  | (a | such a) waste [of (time | a <nudge_noun>)] | (just | pure) (noise | spam) | noise | spam | junk | rubbish
  | garbage | trash | dumb | stupid | silly | lame | annoying | bad | unwanted | uncalled for
  | not worth (it | sending | telling me | knowing | interrupting me [for])) | (no | zero) (use | help | value) [to me]
  | of no use | not worth (it | my time)
  | [i] (didnt | did not | dont | do not) (want | like | find) (that | this | it)
  [one | <nudge_noun> | useful | helpful]
  | [i] (didnt | did not | dont) need (that | this | the) (one | <nudge_noun> | reminder)
  | [i] (didnt | did not) need (to be told | telling | reminding) [that]
  | (you | that) (didnt | did not) need to (send | tell me) (that | this) | could have done without (that | this | it)
  | not (great | good | a good one | a fan | needed | helping)
  | [i] already (knew | know) (that | this | about (that | this | it)) | tell me something i dont know
  | (wasnt | was not) worth it | l (nudge | bot) | (that | this) [one] (was | is) a (miss | dud | fail | flop)
  | missed the mark | swing and a miss | (no | zero | little | not much) (value | use | point | benefit) (in | to)
  <this> | (adds | added) (nothing | no value) | low value | no good (to | for) me
  | (bit | a bit | kind of | pretty) (pointless | useless)
  | (couldve | could have) (done | lived) without (that | this | it)
  | (thats | this is | its) [just | pure] (noise | spam | junk | clutter) | thumbs down (on | for | to) (that | this)
  | i could have (lived | done) without (it | that | this)
  | not (something | anything | what) i (needed | need | wanted to know | care about)
  | nothing (useful | helpful | new) [there | here]
disapproval: >
  minus [one] | no thanks | no thank you | nah thanks | thanks [,] but no [thanks] | thumbs down | skip | [ill] pass
  | ignore | downvote | bad bot | reject{,ed} | dislike | i (already knew | knew | know) [that] [already] | who cares
shrug: (meh | nope | nah | no need) &<after_shrug> | [im | i am] not interested &<after_shrug>
irrelevant: >
  [is | was | are] [totally | completely | now] (irrelevant | outdated | obsolete | stale | out of date | off topic
  | moot | unrelated) [to me | for me | now] | [is | was | are] (not | isnt | wasnt | arent | no longer) [<a_lot>]
  (relevant | applicable | current | an issue) [to me | for me] | (doesnt | does not | no longer) (apply | applies
  | concern me | concerns me | matter | matters) [to me | here] | [has] nothing to do with me | not (for me | mine
  | my (problem | concern | thing | business)) | n a | old news | wrong person | [is | was] (of no (relevance
  | concern) | not (pertinent | related | about me | meant for me | my department | my job | my area | on topic) | no
  longer (needed | happening | on | valid | true | a thing) | beside the point | immaterial | inapplicable | expired
  | overtaken by events) [to me] | (has | have) no (relevance | bearing) [to | on] [me] | (does not | doesnt) (affect
  | involve | pertain to | relate to) me | (none of | not) my (business | concern) | [has] [got] nothing to do with
  (me | anything) | that ship has sailed | too late [for that] [now] | wrong (guy | topic) | (does not | doesnt)
  (pertain | relate) [to me] | (thats | that is | this is | its) (old | history | over | past | in the past | not (my
  | our) ..thing) | (not | isnt) my (meeting | event | task | email | flight | deadline) | [its | that was | thats] [a
  | just a] false (alarm | positive)
postpone: >
  snooze | postpone | defer | delay | put [it | this | that] off | push [it | this | that] (off | back)
  | push (it | this | that) | hold (that thought | this | that | it) | park (it | this | that) | shelve
  | (save | leave | keep) (it | this | that) &<for_later> | snooze [for] <round_minutes:until> &<pause>
  | snooze (it | this | that) | zz{,z} | (put | set) (it | this | that) aside | table (it | this | that)
  | punt [it | this | that] | (kick | bump) (it | this | that) [down the road] | (can | could) (it | this | that) wait
  | (it | this | that) (can | will have to | has to) wait | (sit | hold) on [to] (it | this | that)
  | wait &<until_point> | put a pin in (it | this | that)
  | (save | leave | keep) (it | this | that) for the weekend when.weekday=5 | back burner (it | this | that)
round_minutes: >
  15 length.minutes=15 | 20 length.minutes=20 | 30 length.minutes=30 | 45 length.minutes=45 | 60 length.minutes=60
  | 90 length.minutes=90
for_later: for (later | <when>) | <until_point>
not_now: >
  not [just | right] now | not (at the moment | at the moment | yet | a good (time | moment))
  | [its | this is | nows] [a] bad (time | timing | moment)
  | (cant | cannot) [deal with (this | it | that) | talk | do (it | this | that)] (right now | now | at the moment)
  | now (is not | isnt) [a] good [time] | nows not [a] good [time] | (cant | cannot) [right] (now | at the moment)
  | (not | no) (free | available | able to) (right now | now | at the moment)
  | (now | this) (is | isnt) (a bad | not a good | not the | a good) (time | moment)
  | (its | this is) not (a good | the [right | best]) (time | moment)
  | not (the time | this (second | minute | moment) | at present | at this (time | moment | point))
  | no time (right now | now | for (this | that) [right] now)
  | (cant | cannot) (look | deal | think about (it | this | that) | get to (it | this | that)) [at (it | this | that)]
  [right] now | (busy | in the middle of something) [right now | at the moment] , &<later>
  | [right] now i (cant | cannot | can not | am busy | have no time) | i (cant | cannot | can not) [right] now
  | not in this moment | i (have no | dont have) time [right] now
not_today: >
  not today when.ahead=1 | (maybe | how about | lets say | make it | better) <at> | <at> maybe
  | <at> (would be | is | works | suits me) better | later [today] [,] <at_clock:when> cost=-1
just_a_day: <day:when> please
later: >
  [maybe | for | a bit | a little | until] (later [on] | l 8 are) | in a (bit | while | little while | moment | sec)
  | (some other | another) time | ill (look at | deal with | do | get to | check) (it | this | that) later
  | (in | after) a (few | minute | min | tick | jiffy | second | little bit | little)
  | (at | for) (a later | another | a better | a more convenient) (time | moment)
  | (some time | sometime | a while) later | later (today | on today) cost=2 | when im (free | done | back | less busy)
  | afterwards | laters | shortly | soon
at: >
  (to | for) <moment:when> cost=1 | after <clock:when> cost=1 | by <length_ahead:when> | when (its | it is) <clock:when>
try_again: >
  (try | ask) [me] [again] | come back [to (me | this | it)] [with (this | it)] | check back [with me] | get back to me
  | circle back | bring (it | this | that) (back | up) [up] [again] | repeat | resend | re send | follow up
  | ill (look at | deal with | do | get to | check) (it | this | that)
  | (hit | ping | poke | nudge | bug | tell | ask | get | catch | buzz) me [up] (again | back)
  | (bump | raise | resurface | revisit | retry | reping | mention) [it | this | that] [again]
  | (come | get | circle | loop) back (to | on | with | about) (it | this | that) | check (again | in again)
  | (lets | we can) (talk | do (this | it | that) | deal with (this | it | that) | discuss (this | it | that))
  | (can | could) (it | this | that) wait | (it | this | that) (can | will have to | has to) wait | catch me
  | ill (look | see | think about it | handle (it | this | that) | read (it | this | that)
  | get back to (you | it | this)) | do (this | that | it) &<at> | hit me up
  | ill (deal with | look at | do | handle | get to) (it | this | that) <at> [,] [so] (<send> | remind) me then cost=-2
  | (again | same thing | same again) &<when>
give_me_time: >
  (give me) <bare_spell:until> | (give me | give it | i need) <usual_spell:until> &<pause>
  | (another | just another) <length_spell:until> &<pause> | (give it | wait | i need) <bare_spell:until>
  | give us <bare_spell:until> | &<more_minutes> <bare_spell:until> &<pause>
more_minutes: <number> more

remind_verb: remind{,ing} [me | us] | re mind me | remind me | remind me again
reminder_word: reminder | reminde
remind_opening: "[<when:when> [,] [<courtesy>] [<courtesy>]] (<remind_request> | remind <person>)"
remind_request: >
  remind (me | us) | remind &<remind_follows> | reminder &<reminder_follows> as_noun=true
  | keep reminding me until_done=true | nag me until_done=true loose=true
  | (set | create | add | make | schedule | put | set up | put in | give | send | leave | need | want | get | have) [me]
  [up] [a | an | another | the | one] [new | quick | little] [<repeat:when> | recurring | repeating] <reminder_word>
  [alert | notification | alarm | set [up]] [for me | for myself] as_noun=true
  | (a | new) [<repeat:when>] <reminder_word> as_noun=true | (dont | do not) let me forget
  | (make sure | ensure | see) [that] i (dont forget | do not forget | remember) | help me (remember | not forget)
  | [i (want | need) | id like | i would like] to be reminded | (can | could) i be reminded | remember to remind me
  | dont forget to remind me | (ping | nudge | message | text | notify | alert | poke | buzz | bug | prompt | warn
  | hit) me [up] loose=true | (tell me | let me know) loose=true telling=true
  | (give | send | shoot | drop) (me | us) a [quick | little] (ping | nudge | shout | poke | heads up | message | buzz)
  loose=true | make sure i loose=true linked=true | i (mustnt | must not | cant) forget loose=true
  | remember &<remember_to> | (remember | note) that i (need | have) to linked=true
  | set [me] an alarm loose=true as_noun=true
  | (set | create | make | add | put in | give me | set up) [me] [a | an]
  (reminder | alarm | alert | notification | note) (to remind | reminding) me
  | (help me | can i | could i | dont forget to | remember to | i (need | want | have) to | id like to)
  (set | create | make | add | get | have) [up] [a] <reminder_word> as_noun=true
  | (jog my memory | give me a reminder | be sure to remind me | make sure (to | you) remind me)
  | (dont | do not) let me (miss | skip) | (i need | i want | id like) reminding | remindme | hit me with a reminder
  | (drop | shoot | throw) me a reminder | remember me &<remind_follows>
  | (i (should | would) (like | appreciate | be (glad | grateful) (of | for))
  | (might | may | could | can) i (have | get)) a <reminder_word> as_noun=true | i (should like | wish) to be reminded
  | (make | do) me (remember | a remind) | remind to me | (notify | warn) me &<when> loose=true
  | note to self loose=true linked=true | remind (em | mr | ne | m) &<remind_follows>
  | (wake up | wakeup | quick | friendly | little | another | one more | calendar) <reminder_word> &<reminder_follows>
  as_noun=true | [i (want | need) | id like] to get reminded | <length_ahead:when> <reminder_word> as_noun=true
  | (shout | yell | holler) at me loose=true | (reminde | reminder | reminds | remined | remaind) me &<when>
  | (id like | i would like | i want | i need | (can | could) i (have | get)) a [quick | little]
  (ping | nudge | shout | poke | heads up | prod) loose=true | (prod | holler at | page | dm) me loose=true
remind_follows: <when> | to | about | (the | my) !<pause> | for | of | that
remember_to: to
reminder_follows: "[,] (<when> | to | for <moment>) | , !<pause> !<filler> | about | for | that"
remind_next: "[another] [one] <when:when> &<link> loose=true"
remind_detail: >
  <when:when> | (for | by) <moment:when> &<after_time> | for <day:when> | for <length_ahead:when> &<link_or_end>
  | (to | for) <calendar_day:when> | to remind me | <until_done> | <ahead_of:when> | again | <that_day:when>
that_day: >
  ([on] (that | the same) (day | <part_name>) | on the day | [on | in] the <part_name> of [it | that day]) [<at_clock>]
  that_day=true | the <part_name> before [<at_clock>] lead.days=1 that_day=true
  | (<at_clock> | <part>) ([on] (that | the same) day | on the day) that_day=true
  | <at_clock> that <part_name> that_day=true
length_ahead: <length:after>
ahead_of: >
  <length:lead> (before | ahead [of] | in advance [of] | early | earlier | beforehand | prior [to])
  | the day before lead.days=1
link: >
  to | (about | of | re | regarding | for) of_event=true | that of_event=true
  | (that i | i) (need | have | must | should | ought | want) [to] | saying | to say | so i | so that i
  | (as | called | titled | named | that says | with the text) of_event=true | not to forget [to]
  | so [that] i (dont | do not) forget [to | about] | that (its | it is) time to | (its | it is) time to
  | to (remember | not forget) to | to (alert | tell | notify) me (to | that)
until_done: >
  [and] [keep (reminding | nagging | bugging | pinging) [me] | nag [me] | repeat [it]] until
  (i (say | confirm | reply | mark it | tell you) [its | im | it is] [done] | i (do it | have done it | did it)
  | ive done it | (its | it is | im) done | done) until_done=true
when_in_text: >
  <when:when> &<after_time> | <ahead_of:when> &<pause>
  | (about | the | of | from | since | until | before | by | after | my | a | our | is | last | to) <when:when>
  of_event=true cost=1 | for (<when:when> | <clock:when> &<pause>) of_event=true after_for=true
  | <plain_time:when> cost=0.5
plain_time: "[<day>] at <marked_clock> [<day>]"
question_word: >
  what | whats | who | how | why | where | when | which | whether | if | of (what | which | how | who | where)

the_reminder: >
  [the | that | this | my] [last | latest | previous | most recent] <reminder_word>
  [i just (set | made | added | created | asked for) | <items>]
  | [the | that] reminder (i | you | we) [just] (set | made | added | created | asked for | set up)
  [just now | earlier | a (minute | moment) ago] | [the] reminder from (earlier | before | just now)
named_reminder: >
  [the | that | this | my] !<the_reminder> !<glue> ...text <reminder_word>
  | [the | that | this | my] [<repeat:old> | <marked_clock:old>] reminder{,s}
  (about | for | to | re | on | of | that says | regarding | concerning | called) [the | my] ...text
  | (the | my) ...text reminders cost=1 | the (one about ...text | ...text one) cost=3
  | the ...text one (off | from | out of) (my | the) (reminders | reminder list) cost=-1
remove: >
  cancel | delete | remove | drop | scrap | clear | erase | kill | forget [about] !<anything> | get rid of | discard
  | ditch | trash | scratch | never mind | unset | call off | wipe | nix | take (off | out)
  | (take | cross | strike) (off | out | away) | nuke | axe | bin | zap | yeet | dump | lose | skip | abort | withdraw
  | revoke | disregard | ignore | undo | dismiss | never mind [about] | do away with | strike | toss | chuck
  | unschedule | rm | del | scrub | take &<named_reminder>
cancel: cancel
dont_remind: >
  (<dont> | never) (remind | reminding) me | [i] (dont | do not | no longer) need (reminding | to be reminded)
  | (you | youll) (dont | do not | wont | no longer) (need | have) to remind me
  | (i (wont | will not) need | theres no need for) (a reminder | reminding) | you can (stop | quit | skip) reminding me
  | (forget | never mind) [about] reminding me | (stop | quit) (nagging | bugging) me &<about_to>
  | (dont | do not) bother reminding me
about_to: to
dont_remind_of: <dont_remind> [anymore] (about | to | of | that) [the | my] ...text
make_it: make (it | that) | change (it | that)
person_may_remind: >
  <person> (may | can | is allowed to) (remind me | (send | set) [me] reminders [for me])
  | (let | allow) <person> [to] (remind me | (send | set) [me] reminders [for me])
  | (allow | accept) reminders from <person>
person_may_not_remind: >
  <person> (may not | cant | cannot | may no longer | can no longer | is not allowed to)
  (remind me | (send | set) [me] reminders [for me])
  | (dont | do not) (let | allow) <person> [to] (remind me | (send | set) [me] reminders [for me])
  | (<none> | <off> | <unwanted> | <mute_verb>) reminders from <person> cost=-2
  | stop <person> [from] (reminding me | sending me reminders)
answer_follows: <polite_end> | <yes> | thats | that | i | do | and | to | for | remind | go
# What would limit a command, and so must not be passed over or end up in a reminder's text.
exception: >
  (except | excluding | apart from | other than | but not | not) [for] [on | at | in | during] [the]
  (<weekdays> | <days> | <day> | <part> | holidays)
limit_of_any: <exception> | <hours_range> | only (<days> | on <weekdays>) | (starting | beginning) [from] <day>
limit_in_text: >
  <exception> | (starting | beginning) [from] <day> | (twice | <number> times) (a | per | every) (day | week | hour)
  | <hours_range> of_series=true | <repeat> of_series=true | (and | then) [then] (again | also) [<link>] <when>
  | (and | then | also) [then | also] remind me ...more
  | (when | whenever | once | as soon as | next time) (i | we | im) (get | am | arrive | leave | reach | pass | are | go | at | in | near)
  [to | at | in | by | near] [the | my] (home | work | back | there | !<home> ..place &<link_or_end>) condition=true
  | (when | whenever | once) im (home | back | there) condition=true
recalls: (you | they | these | those) remind me of
home: home | work | back | there
pronoun: it | that | this | them
all_of_us: us | everyone | everybody
