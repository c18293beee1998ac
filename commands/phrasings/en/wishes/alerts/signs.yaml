# Words that only hint at a wish about alerts. commands/wishes/alerts/signs.py weighs them.
w_answering: >
  <w_answer> | <w_an_answer> | mark{,ed,ing} | tick{,ed,ing} | thumbs up | ignor{e,ed,ing} | miss{,ed} | silen{t,ce} | afk | awol | mia
  | ghost{,ed,ing} | (sleep | slept | sleeping) (through | thru) | overdue | unread | (leave | left) sitting | (im | been) quiet
  | pick (it | them | these | this | those) up | from me | me first | try me | look{,ed} | reachable | forgetful{,ness} | (to | ive | i have) (say | said | taken | used)
w_their_turn: >
  then | after that | past that | failing that | takes over | (is | comes) next | next step | (problem | turn | job) &<pause> | head start | chain
  | plan b | first (refusal | dibs | go) | pass{es,ed} to | hand{,s} [it | them] (over | off) | over my head | otherwise | or else
w_lacking: no | not | dont | havent | hasnt | doesnt | isnt | without | nothing | never | cant
w_alarm: alert{,s} | alarm{,s} | warning{,s} | emergenc{y,ies} | these | this reminder | one of those
w_they_dont: <w_receiver> (never | doesnt | hasnt | isnt | didnt | wont) | (if | when | whether) (he | she)
w_past: sorry | sry | last night | yesterday | i wonder | thanks for | remind (me | us) (at | in | on | to | every | tomorrow)
w_threshold: >
  solid | straight | in a row | continuous{,ly} | up to | at least | (more | longer) than | or (more | longer) | grace | nap{,s} | flap{,ping,py}
  | flaky | sorts itself | by itself | on its own
w_revision: >
  update{,s} | revis{ion,ions,ed,e} | amend{,s,ed,ment} | correct{ing,ion,ions} | blow by blow | play by play | running commentary | development{,s}
  | mov{e,ed} | progress | reading{,s} | worse
w_anew: again | any | all | second | another | new | fresh
w_recovery: >
  reviv{e,es,ed} | went through | (ok | okay | fine | normal | good | working | answering | responding | dry | safe) [again] | fixed | back
  | (two | both) ends | how it ends | ending{,s} | recover{ing,ed}
w_when: when | wen | whn | once | until | as soon as | the (moment | minute | second)
w_breaks: (goes | go | is | its) (down | off | offline | wrong) &<pause> | breaks | fails | dies | comes in | arrives | rings | happens | is done | finishes
