# What a follow-up wants done with the thing in focus.
f_correct: >
  no | nope | nah | wait | hang on | hold on | sorry | sry | soz | oops | whoops | ugh | argh | actually | correction
  | my (bad | mistake | fault) | typo | on second thought{,s} | (come to | now that i | now i) think (of | about) [it]
  | scratch that &<f_soon_a_time> | [i | ive] changed my mind | change of plan{,s} | (mixed | muddled | got) [it
  | them] (up | wrong) | wrong | hmm | hm | oh | duh | obviously | realised | realized | just remembered | i forgot
  | turns out | in fact | though | i (meant | mean | should have said | shouldve said) firm=true | meant firm=true
  | [or] rather firm=true | instead firm=true | (should | shouldve | should have | supposed to | meant to) (be | been
  | say | said | read) firm=true | [the] wrong (one | topic | thing) firm=true
f_soon_a_time: "[,] [only | <f_move>] (<f_time> | <f_number> | <until>)"
f_move: >
  make | move | change | reschedule | push | shift | bump | put !<f_put_back> | set | switch | postpone | snooze | delay
  | defer | bring | pull | redo | update | edit | fix | try | swap | knock | slide | kick | park | hold | save
  | (come | get | check | circle) back | follow up | resend | ask [me]
f_put_back: "[it | that | them] back !<f_length> !<f_shift> !<f_to>"
f_to: to | by | until | for | at | <f_time>
f_propose: >
  lets [say | do | have | go (with | for) | try | make] | let us [say | do | have] | how about | what about | maybe
  | perhaps | say | better [be | do | have] | (id | i would | i) (prefer | rather) [have | do] | go (with | for) | do
  !<f_me> | can we [do | say | have] | could we [do | say | have] | (i | id | ill) (need | want | like | take) (it
  | that | them | this) | (needs | has | have | got | ought) to be | (itll | it will | itd | it would) (have to | need
  to | better) be | give me | i guess | i think | probably | wonder{,ing} (if | whether) (you | we) (could | can
  | would | might)
f_me: i | you | we | my | the | not
f_verdict: >
  then &<pause> | it is &<pause> | works [better | best | for me | too] | suits [me] [better] | (will | would
  | should) (do | work | suit) | (is | would be | will be | should be | sounds | seems) [much | a lot | probably]
  (better | best | fine | good | ok | okay | safe | safer | great | perfect | enough | plenty | ideal | easier | more
  like it | right | the one) | (itll | it will) have to be | please | (would | will) be (kinder | nicer | handier
  | preferable | more convenient) | even &<pause> | (would | will) be | (is | are) plenty
f_also: >
  also | too &<f_end> | as well | again &<f_end> | (another | one more | a second | an extra | second) [one | reminder | time | ping | nudge] !<unit>
  | one of (those | these | them) | plus | add | ditto same=true | likewise same=true | same [thing | again | one | goes | deal] same=true
  | ([at] [the] same (time{,s} | hour) | at that time) same=true same_time=true | (while (youre | you are | im) at it | along with (it | that)) same=true
  | in addition | on top [of that]
f_end: <pause> | <polite_end> | <f_time> | at | for | on
f_remove: >
  cancel | delete | remove | drop | scrap | clear | erase | kill | get rid of | discard | ditch | bin | axe | nix
  | lose | dump | skip skips=true | forget [about] &<f_pointer> | (take | cross | strike) [it | that | them] (off
  | out) | call (it | that) off | del | rm | can go [away] &<pause> | (stop | quit) (reminding | nagging) [me] | (dont
  | do not) remind me | no more reminders | (stop | quit) sending [me] &<f_it> | (neednt | dont [need to]
  | do not [need to] | no need to) (send | show) [me] &<f_it> | (dont | do not | wont | will not
  | no longer) [be] need{,ing} &<f_pointer> | (neednt | dont (need | want) to | never) (hear | see
  | get) [about] &<f_it> | neither [one | of them] (is | are) (wanted | needed)
f_pointer: <f_item> | <f_number> | <f_all> | the | my
f_take_back: >
  never mind | (forget | scratch | scrap | ignore | disregard) (it | that | this | i (said | asked) [anything | it
  | that]) | forget about (it | that) | (dont | do not) (bother | worry about (it | that)) | as you were | belay that
  | (no need | not (needed | necessary) | no longer (needed | necessary) | not needed any{,more}) [for (it | that)
  | to [(chase | nag | remind | tell | ping) me]] needless=true | [i | we] (dont | do not | wont | will not | no
  longer | shant) [be] need{,ing} (it | that | this | them | the reminder | a reminder | reminding) [one]
  needless=true | (its | thats | it is | that is | is) (off | cancelled | canceled | pointless | unnecessary
  | redundant) &<f_after_all> needless=true | [theres | there is] no (point | sense | use) needless=true
f_after_all: <pause> | now | after all | then
f_leave: >
  neither [one | of them] !<f_is> | none [of (them | those)] | (leave | keep) (it | them | both | things | everything
  | that) [both | all] [be | alone] | (leave | keep) both | ill (decide | tell you | think about it | let you know
  | get back to you) [later] | not sure [yet] | i (dont | do not) know [yet] | (both | they) can stay | keep em
f_restore: >
  undo | revert | restore | reinstate | (put | bring | change | set | switch | move | turn) [it | that | them
  | that one] back &<f_as_it_was> | [i] (need | want) (it | that | them) [one] back | (as | how | the way | where) (it
  | they) (was | were) [before] | back to (the original | what it was | the old (one | time)) | the (original
  | old) (time | one) was (fine | right | better | ok) | (keep | need) (it | that) [one] after all | i (do
  | still) need (it | that) | didnt mean to (cancel | delete | move) | [i | ill | id] (want | need) (it
  | that) [one] after all | (go | going | get) back to (the [original | first | old] time | what i [first] said)
  | (had | got) it right [the] first time | back to what i (said first | first said)
f_as_it_was: <pause> | <polite_end> | as | how | the way | on | in
f_done: >
  <done> | done | [i | ive | i have] [just | already] (took | taken | had | swallowed | paid | sent | called | rang
  | bought | got | fed | signed | booked | posted | fixed | emptied | collected | picked up | watered) (it | them
  | that | mine | him | her | those) [already] | taken &<pause> | (tick | check | cross) [it | that | them] off
  | (tick | check | cross) off | complete{,d} | finished | did &<f_pointer> | (is | are) (behind me | out of the way
  | off my plate)
f_show: >
  show [me] | open | read [me] [out] | (tell me | say) more [about | on] | more (about | on) | details [on | of | about | for] | expand
  | whats | what is | what was | (when | what time) (is | was) | whens | what time
f_remind: >
  <remind_request> | remind | reminder &<f_end> | (tell | ask | ping | nudge | poke | bug | show) me | (dont | do not
  | mustnt) forget | (get | need | want) a (nudge | ping | reminder | poke | prod) | (show | showed | send | sent) (it
  | this | that) [to me] again | a (nudge | ping | reminder | poke | prod) &<f_end> | prodded | nudged | pinged
  | poked | reminded
f_once: >
  (just | only) [the | this] (once | one time) | (once | one time) only | [a] one (off | time thing) | just this (one | time)
  | (not | no | dont) (repeating | recurring | repeat [it] | a repeat) | not &<f_every> <repeat> | no need to repeat [it]
f_for_good: from now on | going forward | in [the] future | permanently | for good | always | every time | from here on | <f_onward>
f_onward: from <day> on{,ward,wards}
f_nag: <until_done> | (keep (reminding | nagging | bugging | pinging | at) | nag | pester) [me]
f_rename: >
  (call | name | label | word) (it | that) | rename [it | that] [to | as] | (it | that | the text) should (say | read)
  | (make | have) it (say | read) | change the (text | wording | name | title) to | (its | thats | it was | it is) (about | for | to)
f_as_task: "(to do | todo | task) list | as a (task | todo | to do) | a (task | todo) instead | my (tasks | todos)"

# Times that only a follow-up can say.
f_loose_time: >
  after lunch hour=13 half=pm | before lunch hour=11 minute=30 half=am | after (work | the office) hour=6 half=pm
  | after school hour=4 half=pm | after (dinner | supper | tea) hour=8 half=pm | (at | around) (dinner | dinnertime
  | supper) hour=7 half=pm | (before bed | at bedtime) hour=10 half=pm | after breakfast hour=9 half=am
  | <half> &<f_after_half> | [the] <part_name> | in the pm half=pm | <weekday_plural> [[, | and
  | or] <weekdays>] freq=WEEKLY | <day> (<number:hour> !<unit> !<clock_sign> | <f_clock>)
  | [from] <day:starting> on{,ward,wards} | half past &<f_after_all> minute=30
  | [a] quarter past &<f_after_all> minute=15 | from <day:starting> !<f_up_to>
f_shift: >
  (hour | hr) length.hours=1 (earlier back=true | later) | [by] <length:length> (earlier | sooner | before [that
  | then | it | this] | ahead [of (that | it)] | beforehand | early | prior) [than that] back=true
  | [by] <length:length> (later | after (that | then | it | this) | after &<pause> | afterwards
  | on &<pause>) [than that] | (later | back) [by] <length:length> | (earlier | sooner | forward
  | up) [by] <length:length> back=true | by <length:length> | [the] (day after [that] !<tomorrow> !<f_next> | next day
  | following day) length.days=1 | [the] (day before [that] | previous day) length.days=1 back=true
  | [the] (week after [that] !<tomorrow> !<f_next> | following week) length.weeks=1
  | [the] week before [that] length.weeks=1 back=true
  | [the] <part_name:when> before &<f_no_object> length.days=1 back=true
f_next: next
f_not: >
  not | instead of | rather than | isnt | wasnt | no &<f_days> | never | didnt | havent | hasnt | wont | cant | dont
  | (except | excluding | apart from | other than | but not | without | skipping | minus | leave out | bar) [for] excepts=true
f_days: "[on] (<weekday_plural> | weekend{,s})"
f_from: from | was | said | than
f_until: until | since | by | before | for
f_weekend: "[on | at] [the] weekend{,s} when.weekday=5,6"

# Pointing at things.
f_it: it | that [one] | this [one] | its | thats | the reminder | that reminder | this reminder | one &<f_it_follows> cost=1
f_it_follows: for | at | on
f_all: >
  (both | the two | those two | these two) [of (them | those | these)] [ones | reminders] count=2 | (all [of (them | those | these)]
  | them all | the lot | everything | them | those | these | all <number> [of them]) | [the] (first <number:first> | last <number:last>) of_lines=true
f_item: >
  ((number | item | line | reminder sort=reminder | task sort=task) <number:items> !<half> !<clock_sign>
  | [the] <ordinal:items> ((one | item | reminder | task) | [one] of (them | those | these | the two)) | the (top
  | former) [one] items=1) of_lines=true | [the] !<f_number_and> <ordinal:items> !<month> !<f_of>
f_of: of
f_last: "[the] (last | bottom | latter | latest | final) [one | reminder | item] !<unit> !<weekday> !<part_name> !<number>"
f_other: "[the] other [one | reminder | ones] | the rest | the others"
f_which: >
  [the] (<when:when> | <marked_clock:when> | <plain_clock:when> | <part_name:when>) (one | ones | reminder | dose
  | thing) | the one (<when:when> | for <moment:when>) | [the] (later | late) one latest=true | [the] (earlier | early
  | sooner) one earliest=true | (todays when.ahead=0 | tomorrows when.ahead=1) [one]

# The words around them.
f_verb: >
  call | ring | phone | email | text | message | write | send | buy | get | grab | pick | collect | fetch | order
  | pay | book | take | give | feed | water | walk | check | clean | wash | put | turn | switch | bring | pack
  | charge | lock | close | open | print | post | return | renew | sign | ask | tell | cook | defrost | empty | fill
  | start | leave | go | do | make | cancel | fix | hang | move | read | reply | submit | stretch | drink | eat | look
  | find | set | drop | iron | sort | change | update | top | unload | bake | prepare | thank | replace | label
  | apply | descale | measure | confirm | draft | review | wrap | hoover | vacuum | mow | lock | swap | test | install
  | restart | reboot | back | file | scan | upload | download | refill | transfer | chase | invite | arrange
  | schedule | visit | meet | shop | tidy | paint | repair | sell | donate | recycle | plant | study | practise
  | practice | register | claim | copy | mail | ship | wake | heat | freeze | dry | fold | weigh
f_link: to !<moment> !<length> !<f_which> | about | for !<moment> !<length> !<f_which> | re
f_article: the | a | an | my | our | some | his | her | their
f_small: >
  <courtesy> | <interjection> | <particle> | <emoji> | at | on | in | to | of | be | is | are | will | would | should
  | could | can | me | us | you | just | only | now | then | so | but | there | time | reminder | reminders | one
  | ones | around | about | over | back | up | with | i (need | want) | id like | need | want | you (can | could)
  | anymore | any more | after all | that is | it is | already | all | for | dear | if (you can | possible | thats ok)
  | repeat | repeating | recurring | regular | thing | sharp | exactly | sure | happen | down | really | at all | how
  | right | well | ever | let me (think | see) | who am i kidding | [on] (that | the same) day
f_and: and | n | oh and | and then
f_break: so | but | because | cause | as &<f_clause> | since &<f_clause> | then &<f_propose>
f_clause: i | im | ill | we | he | she | they | its | it | the | my
f_story: >
  was | were | had | did | been | yesterday | ago | last (night | week | month | year | time) | used to | woke | slept | lost | won | went | came
  | got | took | told | said | says | saw | made | spent | left | started | finished | ended | kept | ran | arrived | cancelled | canceled
  | always | usually | normally | never | wish | reminds | remind me of
f_statement: >
  i | im | ive | ill | id | he | hes | she | shes | they | theyre | we | weve | you | youre | is | are | am | isnt | was | were | has | have
  | had | its | thats | theres | does | doesnt | what | why | how | who | where | when | if | <f_story> | thanks | thank
f_question: >
  why | who | where | how !<f_about> | what if | what (would | happens | happened) | would it | (if | suppose
  | supposing) i | wonder{,ing} | curious | hypothetically | in theory | wish | if only | imagine
f_about: about | does | is
f_agenda: >
  what about | how about | whats [on] | what is [on] | what | hows | how (is | does) | look{,s,ing} [like] | anything [on] | (do | have) i (have | got) [on]
  | i have | am i (free | busy) | any (plans | meetings) | like | got | on | there | rest of
f_no: <no> | 👎 | ❌
f_stays: (is | are | ones) (fine | ok | okay | right | good) (where | as | &<pause>) | can stay | stays | (keep | leave) (the | number | <number>)
f_only: only | just
f_not_for_me: not (for me | me) | (its | thats | it is) for <person> | for <person> instead
f_no_more: anymore | any more | no longer | no more | again | ever | for good | is over
f_errand: (need | have | got | want | ought) to | gotta | must | mustnt | should
f_verb_end: up | on | in | back | over
f_one: one
f_notice: <length:length> [s] (notice | warning | heads up | lead time)
f_that_day: >
  [on] (that | the same) (day | morning | afternoon | evening) | on the day | the same date
f_week_after: <weekday> after [that] &<pause> | the (following | one after)
f_after_half: <pause> | not | <f_correct> | <polite_end>
f_lift: back on | unmute | (turn | switch) on
f_digest: digest | (in | into | to | for) [the | my] [evening | daily] (summary | round up | roundup)
f_this_device: >
  (this | that) (host | server | machine | box | device | monitor | sensor | check | service | job | container | site
  | instance | node | vm) | (this | that) (ones | one is)
f_unwanted: >
  (live | do | manage) without | (never | not) (hear | see) (about | of | <these> | <this>) | (sick | tired | enough)
  of (<these> | <this>) | spare me | (dont | do not) (care | want to know) about <these> | stop{,ped} sending [me]
  (<these> | <this>)

# Somebody else's words.
f_reported: >
  said | says | told | tells | telling me | shout{,s,ed,ing} | yell{,s,ed,ing} | suggest{s,ed} | reckons
  | thinks i should | asked | wrote | keeps saying | announce{s,d} | insist{s,ed} | status
f_somebody: he | she | they | his | her | their
f_myself: me | please | im | ill | i (need | want | have) | id
f_conclusion: so | therefore | please | (hes | shes | theyre) right | do (that | it) | (can | could | would) you
f_find: (find | search [for] | look up) !<f_me> !<f_article> ..text &<last_pause>
f_number_and: <digits> and
f_every: every | daily | weekly | monthly
f_append: (add | append | include | put) ...text (to | in | into | onto) (it | that | the | this) [reminder | text | note] &<pause> | (also | and) mention ...text
f_detail: where | when | what time | how long | end{,s} | finish{,es} | start{,s} | address | place
f_goes_on: (never | dont | do not) [ever] (stop | quit | mute | silence | turn (these | them | it) off)
f_up_to: to | until
f_left: whats left | what (is | are) left | (what | which) (remains | ones are left) | what does that leave | anything (else | left) | the rest &<question_mark>
f_needs_one: (do with | use | need | like | want) a (reminder | nudge)
f_about_it: (about | of) (<this> | <these>)
f_leads_to_a_text: >
  <f_remind> | i | im | ill | ive | id | me | we | you | remind{er,ers,ing,ed} | namely | <f_as_task> | list | task
  | add | note
f_supposing: >
  what if | if (i | we) (ever | were | was) | suppos{e,ing} | imagine | hypothetically | in theory | wish | if only
f_preposition: with
f_snooze: snooze | another
f_steering: >
  quiet | silence | mute | hold | wake me | always tell | (save | keep) (whatever | everything | anything) | no (more
  | pings | alerts | messages)
f_remember: remember | note | keep in mind | bear in mind | for the record | memori{s,z}e
f_no_object: <f_after_all> | too | as well | at | and
f_is: is | are
f_checks: >
  (did | have | do) (you | i) | is (it | that | this) | was (it | that) | are (they | those) | (or | for) (good | ever
  | not) | forever
f_relative: after | before | during | until
f_wake: wake me | get me up | wake up call
f_renaming: rename | call it | should (say | read)
f_rules: rule{,s}
f_names_nothing: out | off | away | still | get | got | thing{,s}
f_tasks: task{,s} | to do{,s} | todo{,s} | chores
f_for_the_bot: >
  remind{s,er,ers,ing} | forget | forgot | remember | nudg{e,ing} | prod{,s,ding} | shout | ping | poke | list
  | task{,s} | to do{,s} | todo{,s}
f_no_change: (dont | do not | no need to) change anything | just (curious | wondering | asking) | out of curiosity
