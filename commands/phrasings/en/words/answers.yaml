# Answers to a nudge, and reminders.
item_word: (number | no | item | nudge | reminder) <number:items> | [the] <ordinal:items> [one | item] | <unit_word:items> cost=1
thanks: >
  (thanks | thank you | thank u | thx | ty | tnx | thanx | tysm | cheers | ta | many thanks) [a lot | so much | very much | a bunch | a million | a ton]
  [for [the | that | this | your] [heads up | reminder | nudge | tip | ping | info | warning | update | reminding me | letting me know | telling me | flagging [it | that | this]]]
  | [much] appreciated | [i] appreciate (it | that | this | the (heads up | reminder | nudge))
a_lot: very | really | super | so | quite | pretty | extremely | actually | indeed | most
useful: >
  [is | was | are] [<a_lot>] (useful | helpful | handy | timely | relevant | valuable) | (good | nice | great) (catch | call | nudge | reminder | tip | timing | shout | to know | save | heads up | suggestion)
  | (that | this | it) [really] (helped | helps) | (just | exactly) what i needed | [youre a] (lifesaver | life saver) | you saved me | spot on | perfect timing | well (timed | spotted)
  | i needed (that | this) | glad you (told | reminded) me | more (like | of) (this | these) | keep (these | them | those | em) coming
approval: plus [one] | on it | im on it | will do | got it | noted | accept{,ed} | thumbs up | (nice | good) one | love it | [i] like (it | this | that) | ill (do | get on | handle | take care of) (it | that) | roger [that] | upvote | good bot | ack
praise: great | perfect | nice | cool | awesome | brilliant | excellent | good | lovely | wonderful | amazing | sweet | fab
done: "[is | are | all | already | its] (done | completed | finished | sorted | handled) | [i | ive] [just] (did | done) (it | that) | taken care of | mark [it | as | it as] done"
not_useful: >
  [is | was | are] (not | isnt | wasnt | arent) [<a_lot> | that | at all | particularly | too] (useful | helpful | needed | necessary | interesting | interested | wanted | worth [a | the] (ping | nudge | interruption | message))
  | [is | was | are] [<a_lot> | totally] (useless | unhelpful | pointless | unnecessary) | [im] not interested | (didnt | doesnt | does not | did not) help | [i] (didnt | did not | dont | do not) need (that | this | it | to know [that | this])
  | dismiss{,ed} | (bad | poor | useless | pointless) (nudge | call | suggestion | tip | reminder) | waste of [my] time | [i] (dont | do not) care [about (that | this | it)]
disapproval: >
  minus [one] | no thanks | no thank you | no thx | nah thanks | thanks [,] but no [thanks] | thumbs down | skip | [ill] pass | ignore | meh | nope &<pause> | nah &<pause> | no need | downvote | bad bot | reject{,ed} | dislike | i (already knew | knew | know) [that] [already] | who cares
irrelevant: >
  [is | was | are] [totally | completely | now] (irrelevant | outdated | obsolete | stale | out of date | off topic | moot | unrelated) [to me | for me | now]
  | [is | was | are] (not | isnt | wasnt | arent | no longer) [<a_lot>] (relevant | applicable | current | an issue) [to me | for me]
  | (doesnt | does not | no longer) (apply | applies | concern me | concerns me | matter | matters) [to me | here] | [has] nothing to do with me | not (for me | mine | my (problem | concern | thing | business)) | n a | old news | wrong person
postpone: >
  snooze | postpone | defer | delay | (put | push) [it | this | that] (off | back) | push (it | this | that) | hold (that thought | this | that | it) | park (it | this | that) | shelve | (save | leave | keep) (it | this | that) &<for_later>
  | snooze [for] <round_minutes:until> &<pause>
round_minutes: 15 length.minutes=15 | 20 length.minutes=20 | 30 length.minutes=30 | 45 length.minutes=45 | 60 length.minutes=60 | 90 length.minutes=90
for_later: for (later | <when>) | <until_point>
not_now: not [just | right] now | not (at the moment | atm | yet | a good (time | moment)) | [its | this is | nows] [a] bad (time | timing | moment) | (cant | cannot) [deal with (this | it | that) | talk | do (it | this | that)] (right now | now | atm) | now (is not | isnt) [a] good [time] | nows not [a] good [time]
not_today: not today when.ahead=1 | maybe <at>
later: "[maybe | for | a bit | a little | until | till] (later [on] | l 8 r) | in a (bit | while | little while | moment | sec) | (some other | another) time | ill (look at | deal with | do | get to | check) (it | this | that) later"
at: (to | for) <moment:when> cost=1
try_again: >
  (try | ask) [me] [again] | come back [to (me | this | it)] [with (this | it)] | check back [with me] | get back to me | circle back | bring (it | this | that) (back | up) [up] [again] | repeat | resend | re send | follow up
  | ill (look at | deal with | do | get to | check) (it | this | that)
give_me_time: (give me | gimme) <bare_spell:until>

remind_verb: remind{,ing} [me | us] | re mind me | rmd me | remind me again
reminder_word: reminder | remider | reminde
remind_opening: >
  [<when:when> [,] [<courtesy>] [<courtesy>]] (<remind_request> | remind <person>)
remind_request: >
  remind (me | us) | remind &<remind_follows> | reminder &<reminder_follows> as_noun=true
  | keep reminding me until_done=true | nag me until_done=true loose=true
  | (set | create | add | make | schedule | put | set up | put in | give | send | leave | need | want | get
  | have) [me] [up] [a | an | another | the | one] [new | quick | little] [<repeat:when> | recurring
  | repeating] <reminder_word> [for me] as_noun=true | (a | new) [<repeat:when>] <reminder_word> as_noun=true
  | (dont | do not) let me forget | (make sure | ensure | see) [that] i (dont forget | do not forget | remember)
  | help me (remember | not forget) | [i (want | need) | id like | i would like] to be reminded
  | (can | could) i be reminded | remember to remind me | dont forget to remind me
  | (ping | nudge | message | text | tell | notify | alert | poke | buzz | bug | prompt | warn) me loose=true
  | (give | send | shoot | drop) me a (ping | nudge | shout | poke | heads up | message | buzz) loose=true
  | make sure i loose=true linked=true | i (mustnt | must not | cant) forget loose=true | remember &<remember_to>
  | (remember | note) that i (need | have) to linked=true
remind_follows: <when> | to | about
remember_to: to
reminder_follows: "[,] (<when> | to | for <moment>) | , !<pause> !<filler>"
remind_next: "[another] [one] <when:when> &<link> loose=true"
remind_detail: <when:when> | for <moment:when> &<after_time> | <until_done> | <ahead_of:when> | again
ahead_of: <length:lead> (before | ahead [of] | in advance [of] | early | earlier | beforehand | prior [to]) | the day before lead.days=1
link: >
  to | (about | of | re | regarding | for) of_event=true | that of_event=true | (that i | i) (need | have | must | should | ought | want) [to] | saying | to say | so i | so that i
until_done: >
  [and] [keep (reminding | nagging | bugging | pinging) [me] | nag [me] | repeat [it]] (until | till | til) (i (say | confirm | reply | mark it | tell you) [its | im | it is] [done] | i (do it | have done it | did it) | ive done it | (its | it is | im) done | done) until_done=true
when_in_text: >
  <when:when> &<after_time> | <ahead_of:when> &<pause>
  | (about | the | of | from | since | until | till | before | by | after | my | a | our | is | last | to) <when:when> of_event=true cost=1
  | for (<when:when> | <clock:when> &<pause>) of_event=true after_for=true
question_word: what | whats | who | how | why | where | when | which | whether | if

reminder_list: "[my | the] [active | current | upcoming | pending | scheduled | open] reminders [list] | list of [my] reminders | reminder list"
pending: set [up] | scheduled | pending | coming up | active | upcoming | left | lined up | there | planned | saved | queued | for (today | <tomorrow> | this week | next week) | today | <tomorrow> | right now | currently | so far
reminder_question: >
  (did i | have i | do i have | is there | did you | have you) [already] [set | got | make | made | add | create | set up] (a | any | the) reminder{,s} [set] [(for | about | to) [the | my] ...text]
  | (when | what time) (is | was) <named_reminder> [set for | due | set] | whens <named_reminder> | (is | show [me]) <named_reminder> [still] [set | on | active]
  | (when | what time) (will | are) you [going to] (remind | reminding) me (about | to | of) [the | my] ...text
  | what (are you | will you | were you | did i ask you to | have i asked you to) [going to | supposed to | meant to | gonna] [be] (remind | reminding) me [about | of | to do] | (when is | whens | whats | what is) my next reminder
the_reminder: "[the | that | this | my] [last | latest | previous | most recent] <reminder_word> [i just (set | made | added | created | asked for) | <items>]"
named_reminder: >
  [the | that | this | my] !<the_reminder> !<glue> ...text <reminder_word>
  | [the | that | this | my] [<repeat:old> | <marked_clock:old>] reminder{,s} (about | for | to | re | on | of
  | that says) [the | my] ...text | (the | my) ...text reminders cost=1 | the (one about ...text | ...text one) cost=3
remove: cancel | delete | remove | drop | scrap | clear | erase | kill | forget [about] | get rid of | discard | ditch | trash | scratch | never mind | nevermind | unset | call off | wipe | nix | take (off | out)
cancel: cancel
dont_remind: (<dont> | never) (remind | reminding) me | [i] (dont | do not | no longer) need (reminding | to be reminded)
dont_remind_of: <dont_remind> [anymore] (about | to | of | that) [the | my] ...text
make_it: make (it | that) | change (it | that)
person_may_remind: >
  <person> (may | can | is allowed to) (remind me | (send | set) [me] reminders [for me]) | (let | allow) <person> [to] (remind me | (send | set) [me] reminders [for me])
  | (allow | accept) reminders from <person>
person_may_not_remind: >
  <person> (may not | cant | cannot | may no longer | can no longer | is not allowed to) (remind me | (send | set) [me] reminders [for me])
  | (dont | do not) (let | allow) <person> [to] (remind me | (send | set) [me] reminders [for me]) | (<none> | <off> | <unwanted> | <mute_verb>) reminders from <person> cost=-2 | stop <person> [from] (reminding me | sending me reminders)
