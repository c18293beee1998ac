# "If I don't answer, tell Bob". A cue needs a condition before it, unless it is `whole`.
w_unanswered: >
  <w_i_dont> [been | get to | manage to] <w_answer> | <w_i_dont> (pick{,ed} (it | them) up | look{,ed} at | get to | deal{,t} with)
  | (nobody | no one | noone | none of us) [has | is] <w_answer>
  | (i | ive | i have | im | i am) [still | ever | somehow] (miss{,ed} | ignor{e,ed,ing} | (sleep | slept | sleeping) through
  | (stay | am | go) (silent | quiet) | overlook | sit on | unresponsive | unreachable | silent | (say | said) nothing | been (quiet | silent) | leave (it | one) hanging)
  | (you | youve) (dont | do not | havent | cant | cannot | fail to) (hear{,d} [back | anything] [from me] | reach [me] | wake me [up]
  | get (hold of me | through [to me] | (an | a | any) <w_an_answer> [from me]) | raise me | rouse me) | you hear nothing [from me]
  | (no | without [a | an | any | my] | zero) (<w_an_answer> | (done | thumbs up) reminds=true) [from me] whole=true | ((nothing | silence) from me | without (me | my) (<w_answer> | marking | ticking | taking)) whole=true
  | (quiet | silent) <minute_unit> | (dont | havent | not) (see | seen | looking)
  | (of silence | [go | goes | going | stay{,s} | sit{,s} | is | are | left | remain{,s}] [still] (unanswered | unacknowledged | unacked
  | un (acked | answered) | unconfirmed | unattended | unhandled)) whole=true
  | (isnt | arent | not | hasnt been | doesnt get | dont get | goes | gets) (answered | acknowledged | acked | confirmed
  | handled | picked up | dealt with | responded to | ignored | missed | unread | (a | an) <w_an_answer>)
  | (isnt | not | hasnt been) (taken | marked [as] done | done | ticked [off]) reminds=true
  | i (miss | ignore | (dont | havent) <w_answer>) &<w_length> whole=true
  | (he | she | they | <person>) (doesnt | dont | does not | hasnt | wont) (<w_answer> | either) further=true
  | failing that further=true | [theres] still nothing
w_i_dont: >
  (i | we) [still | ever] (dont | do not | havent | havnt | have not | didnt | cant | cannot | fail to | forget to | never | wont) [still | yet]
  | (im | i am | ive) [still] not | dont &<w_answer>
w_answer: >
  answer{,s,ed,ing} | respond{,s,ed,ing} [to] | repl{y,ies,ied,ying} [to] | react{,s,ed,ing} [to] | ack{,s,ed,ing}
  | acknowledg{e,es,ed,ing} | confirm{,s,ed} | pick{,s,ed,ing} up | see | seen | notice{,d} | (wake | woken | waking) [up]
  | get back to you | tell you | tap{,ped} | touch{,ed} | read | handle{,d} | (say | said) anything | check{,ed} in
w_an_answer: answer{,s} | response | reply | reaction | ack | acknowledg{e,}ment | confirmation | word | peep | sign of life
w_undone: >
  <w_i_dont> [(take | taken | took | do | done | mark{,ed} | tick{,ed} [off] | had | said [that] [i | ive] (took | taken | did | done)) reminds=true]
  | i (forget | forgot | skip) reminds=true
w_escalate: >
  escalat{e,es,ed,ing} | escalation{,s} noun=true | (backup | fallback | emergency | second) (contact | person)
  | (as | is | be | <whose>) (my | the | a) (fallback | backup &<w_backup_ahead>) | fall back (to | on) | second in line
  | back me up | cover for me
w_anybody: (somebody | someone) [else]
w_backup_ahead: <pause> | for | if | after | on
w_tell_them: >
  tel{,l,ling} | told | chuck | ping{,ing} | notify{,ing} | alert{,ing} &<w_receiver> | messag{e,ing} &<w_receiver> | text{,ing} | call{,ing} | ring{,ing} | buzz
  | warn{,ing} | inform{,ing} | pag{e,ing} | contact{,ing} | wak{e,ing} [up] | bother{,ing} | bug{,ging} | poke | nudge | try | get | dm
  | remind | let{,ting} &<w_receiver> | (loop{,ing} | bring | pull | rope) [in] | involve | cc | copy | reach out | shout | know
  | send{,ing} | forward{,ing} | pass{,ing} [<w_it>] [on | along] | hand{,ing} [<w_it>] [over | off] | post{,ing} | (go | goes | going) [on] to
  | bump | kick | route | relay | push | put <w_it> | drop <w_it> | share | be (told | notified | alerted | pinged | woken) | hear{,s}
  | gets | give &<w_receiver> | raise | blast | broadcast
w_it: it | them | that | this
w_receiver: >
  <person> | <whose> (problem | turn | job | department | call | to (handle | deal with) | &<w_a_role>)
  | (everyone | everybody) [else] everyone=true | the (others | (whole | entire) (house | household | family) | household
  | family | fam | rest of the (family | house)) everyone=true
  | ((the | our) [family | fam | shared | group | house | household | common | team] (room | chat | group | channel)
  | (family | fam | shared | group) (room | chat)) room=true
  | (my | our) (wife | husband | partner | mum | mom | mother | dad | father | son | daughter | brother | sister | neighbo{u,}r
  | friend | boss | flatmate | roommate | colleague | carer) | (mum | mom | dad) | (him | her) pronoun=true
  | (in | post [it]) here room=true
w_a_role: (my | the | our) (backup | fallback)
w_message: that | i | im | ill | ive | we | were | he | she | hes | shes | to !<w_receiver> | <colon> | not to | sorry
w_relayed: (he | she | they) (should | can | must | needs | has to | could) | hes to | (call | ring | try) (me | my)
w_replacing: instead
w_then: then | after that | next | followed by
w_not: not | never | instead of | rather than | except
