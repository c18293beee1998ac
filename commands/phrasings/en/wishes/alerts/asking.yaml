# What all wishes about alerts share: asking to be told, a condition, a length, and taking one back.
w_tell_me: >
  (tel{,l,ling,lin} | ding | ping{,ing,in} | notify{,ing} | alert{,ing} | messag{e,ing} | text{,ing} | buzz{,ing} | ring{,ing} | nudg{e,ing}
  | warn{,ing} | inform{,ing} | pag{e,ing} | bother{,ing} | bug{,ging} | disturb{,ing} | poke | updat{e,ing} | send{,ing}
  | dm | call | involv{e,ing} | shout at | pester{,ing} | spam{,ming} | interrupt{,ing} | nag{,ging}) (me | us)
  | (wake | waking) (me | us) [up] wakes=true | let{,ting} (me | us) know | keep me (posted | informed | updated)
  | (give | send | drop | shoot) me (a | an | another) [quick | new | fresh | proper] (shout | ping | heads up | buzz | nudge
  | message | line | note | notification | alert | ring | yell) | hit me up | follow up | remind me &<w_if>
  | (want | like | need | have | love | prefer) to (know | hear | be (told | notified | pinged | alerted | informed | bothered))
  | (want | like | need | get | send) (a | an | another) [new | fresh | proper | real | actual | separate] (ping | message
  | notification | alert | heads up | ring | buzz | nudge | sound) | (i | we) [only] care | worth (a ping | telling)
  | (ping{,ing} | notify{,ing} | ring{,ing} | shout | yell | holler | buzz | beep | report{,ing} | announce | mention{,ing}
  | alerting | paging | make a (sound | noise) | say (so | something | anything) | speak up | flag) | (alert | say) &<w_after_alert>
  | be (rung | pinged | told | notified | alerted | buzzed) | (a | another) (nudge | ping | heads up | shout) (would | will | please)
  | re (alert | notify | ping | ring | send) [me] again=true | (realert | renotify | reping | resend) [me] again=true
  | <w_tell_me> again again=true
w_after_alert: <w_if> | only | on | for | about | again
w_if: >
  if | iff | when | wen | whn | once | next time | as soon as | the (moment | minute | second | sec | instant) | in case | (should | shoud) &<w_i> | provided
  | (whenever | every [single] time | everytime | each time | any time | anytime) recurs=true | <w_unless>
w_i: i | id
w_unless: unless | until | except (if | when)
w_which: that | which
w_that: that
w_only: only | solely
w_standing: >
  always | whenever | every [single] time | everytime | each time | any time | anytime | from now on | in [the] future
  | going forward | as a rule | in general | by default | every | each | as a general rule
  | [make it] standard | as a matter of course | permanent{,ly} | routinely
w_once: "[just | only] this (once | time) | just once"
w_stop: >
  stop | quit | dont | do not | never | no longer | no more | (no | dont) need [to | for] | neednt | enough [with]
  | dont (bother | want) | no point | (dont worry | dw) about
w_for_good: stop | quit | never | no longer | no more | any more | anymore | from now on | again
w_be_sure: (dont | do not) forget to
w_cancel: >
  cancel | remove | delete | drop | scrap | forget [about] | (turn | switch) off | disable | get rid of | never mind | ditch | take <w_receiver> (off | out of)
  | undo | kill | no more | stop | enough [with | of] | (dont | no longer) (need | want)
# An `order` takes back even what the same message has spelled out.
w_regret: >
  never mind | forget [about] | scrap | changed my mind | (was | were) (fine | better | enough) | will do again | had (enough | my fill)
  | too (many | much | noisy) | (dont | no longer) need | go back to | is enough | no need | as (it was | before) | (a | my) mistake | regret | enough (with | of)
  | drop | remove | cancel | get rid of | (turn | switch) off | ditch
  | (cancel | scrap | drop | remove | undo | forget | stop) (that | this | it) order=true
w_instead: instead | change | make (it | that) | set | switch | bump | rather | shorten | extend | increase | reduce | actually | no &<pause> | (yes | yeah | ok) [,] but
w_also: also | too | as well | and | then | plus | add
# Another order in the same message.
w_order: mute | unmute | silence | snooze | (be | keep | stay) quiet | quiet &<until> | remind me !<w_if> | add | cancel | put !<w_it> !<w_receiver>
w_and: and [then | also]
w_asking: >
  what !<w_i> | whats | why | how | did | was | were | is !<w_it_possible> | are | has | have you | where | when (did | was | will | is
  | does) | (tell | show) me (what | why | how | whether) | imagine | suppose | (who | do you | does | will you still) rules=true
w_it_possible: it possible | there (a | any) way
w_length: >
  <length:length> | <number:bare> (quiet | silent | whole | full) <minute_unit> | <length:length> (later | after that | more | on) more=true
  | (another | a further | an extra) (<length:length> | <number:bare> !<unit>) more=true
  | <number:bare> more [<minute_unit>] more=true | <number:bare> + <minute_unit> | another hour bare=60 more=true
  | (after | in | within | at | for | than | over | to | make (it | that) | give (it | me)) !<length> <number:bare> !<unit> !<w_of_a_clock>
w_of_a_clock: am | pm | oclock | <colon> | at night | in the (morning | evening) | tonight | tomorrow | <month> | +
w_next: next | coming
w_emergency: >
  emergenc{y,ies} | critical{,s} | crit{,s} | urgent | life or death | (red | p 1 | sev 1) alert{,s}
w_important: important | serious | high [priority] | major
w_things: thing{,s} | stuff | something | anything | everything | whatever | service{,s} | host{,s} | outage{,s} | alert{,s} | incident{,s}
w_idle: >
  actually | really | properly | in a row | straight | continuously | solid | at least | (more | longer) than | or (more | longer)
  | for (some | any | whatever) reason | by (then | itself) | on its own | minute{,s} | first | open | existing | ongoing
  | active | firing | with (a | the) sound | out loud | loud{,ly} | too | finally | instead | automatically | either
  | from now on | otherwise | fresh | separate | could | within | inside | later | would be | theres | thing | rule | else | sensor{,s}
