# An order to pass something on to another person. It shares a lexicon with trouble.yaml alone.
telling: "[<and_then>] <tell_order> !<of_a_reminder>"
and_then: and [then | also | please]
tell_order: >
  (tell | call | ring | phone | text | message | msg | dm | ping | notify | inform | warn | alert | contact | ask
  | email | wake [up]) <addressee> | let <addressee> know | give <addressee> a (call | ring | shout | heads up
  | message) | (get hold of | get in touch with | reach [out to] | write to) <addressee> | (get | have) <addressee>
  [to] (call | come | ring) | (forward | send | pass | relay | show | share | escalate | say | report) [<passed>] [on
  | along | over] (to | with) <addressee> | (forward | send | show) <addressee> <passed> | make sure <addressee>
  (knows | sees) | get <addressee> &<clause_end> | mind (telling | calling | texting | letting) <addressee> | i (want
  | need | would like) <addressee> to know | (shoot | drop) <addressee> a (text | line | message | note)
passed: >
  this [one | message | alert] | that | it | these | them | (a | the) (message | text | note | alert) | hi | hello
  | word
addressee: >
  <person> | [my | our | the] <relative> | everyone | everybody | someone | somebody | him | her | them | the others
relative: >
  wife | husband | partner | spouse | hubby | girlfriend | boyfriend | mum{,my} | mom{,my} | mother | mama | dad{,dy}
  | father | papa | parents | son | daughter | kid{,s} | child{,ren} | baby | toddler | brother | sister
  | grand{ma,pa,mother,father,ad,son,daughter} | granny | gran | nan{,a} | aunt | uncle | family | neighbour{,s}
  | neighbor{,s} | friend | boss | carer | nurse | doctor | roommate | flatmate
of_a_reminder: "[a | is] (reminder{,s} | task) | [is] done | instead"
errand: remind | reminder | remember | task | todo | to do | dont (let me | forget) | note to self
