# The subject in a rule, and the small words around it. Any word that is not listed may be a name.
about_word: >
  about | regarding | concerning | re | (to do | related | relating | connected) (with | to) | involving
  | on the subject of | (mention{,s,ing} | contain{,s,ing} | says | saying) literal=true
  | [with] the word{,s} literal=true | (from | frm | by | sent by | coming from) origin=true
  | (for | of | on | with | w | over) faint=true
at_word: >
  at | in | into | to | inside | (i | we) (have | got) | ive [got] | weve [got] | doing | taking | going (to | for)
  | during | (im | i am | were | ill be) (on | with)
message_word: >
  <nudge_noun> | alarm{,s} | announcement{,s} | report{,s} | notice{,s} | reminder{,s} reminds=true | nag{,s} | chatter
  | (email{,s} | e mail{,s} | mail{,s} | emailed | writes | inbox | newsletter{,s} own=true) mail=true
  | (calendar{,s} | meeting{,s} | event{,s} | appointment{,s}) calendar=true
thing_word: >
  phone | stuff | thing{,s} | one{,s} | item{,s} | info | information | business | nonsense | crap | shit | topic
  | subject | related
  | (server | box | machine | host | node | vm | app | service | system | sensor | device | bot | job{,s} | result{,s}
  | status | news | feed | channel | log{,s} | activity | request{,s} | run{,s} | check{,s}) own=true | stuf
everything_word: >
  everything | anything | it all | whatever | all of it | something | the lot
  | all (my | the | of my | of the) faint=true
rest_word: >
  (everything | anything | all) else | the rest !<of_my_life> | rest &<can_or_is> | [the | all] other{,s} | otherwise
  | after that | afterwards | from then on | remaining | my own &<own_ahead>
it_word: >
  it impersonal=true
  | (them | those | these | that | this | they | theyre | thats | its | their | her | hers | theirs | him | his | she | he
  | em) | (this | that) (kind | sort | type)
this_word: <these> | this [one | host | server | topic | message | alert] | that (one | kind)
good_word: >
  ok | oks | okay | success{,es,ful} | succeed{,s,ed} | passing | passes | passed | green | healthy
  | (went | goes | go | is | are) (fine | well | ok) | (complet{e,es,ed,ion} | finish{,es,ed} | done | ready) own=true
  | all clear{,s} | worked | works | routine
bad_word: >
  fail{,s,ed,ing,ure,ures} | error{,s} | broke{,n} | break{,s} | problem{,s} | issue{,s} | trouble
  | (goes | go | went | is | are | gone) (wrong | down | bad | red | offline) | wrong | crash{,es,ed} | dies
  | falls over | falling over | outage{,s} | (doesnt | dont | didnt) work | unsuccessful | faults | bad
  | down !<to_or_at> own=true | red own=true
unless_word: >
  unless | except [for] | exept | excepting | other than | apart from | aside from | but not | besides | barring
  | with the exception of | excluding | (anything | everything | all | nothing) but whole=true | bar
  | [the] only exception [is]
only_word: only | just faint=true | solely | exclusively
i_word: i | im | ive | ill | id | me | my | we | were | weve | well | our | us | myself | gonna
and_word: and | n | + | plus | as well as | or | nor | /
clause_word: >
  so | but contrast=true | because | cause | since &<i_word> | as &<i_word> | though | although | however | therefore
  | which | whereas | thats why | and &<i_word> | and then | then &<i_word>
new_statement: >
  im | its !<message_word> | thats | theyre | ive | ill
  | i (am | have | need | will | know | dont | do | cant | want | get | keep) | theres | shes | hes
small_word: >
  the | a | an | any | some | all | every | each | both | your | you | youre | u | is | are | was | be | been | being
  | am | do | does | did | have | has | had | having | will | would | can | could | should | shd | shall | may | might
  | must | (please | kindly) polite=true | thanks | thank you | now | then | there | here | up | out | off | as | than
  | really | very | so | too | quite | even | ever | still | already | yet | more | much | many | most | less | anymore
  | longer | further | get | gets | getting | got | go | goes | going | gone | make | makes | made | let | lets | put
  | (stick | shove | chuck | dump) &<it_word>
  | take | give | keep | keeps | set | use | say | said | think | mind | try | trying | sure | that | what | who
  | called | calling | whoever | whom | whose | where | how | why | whats | yes | yeah | okay | hey | hi | hello | oh
  | ugh | omg | lol | well | right | just | simply | actually | honestly | basically | literally | completely | totally
  | entirely | absolutely | definitely | def | seriously | anyway | stupid | damn | bloody | fucking | silly | little
  | constant | endless | pesky | whole | entire | single | new | own | such | same | first | last | next | good | great
  | nice | lovely | better | best | enough | plenty | fine | possible | able | way | time | times | day | days | start
  | happen{,s,ed,ing} | come{,s} | arrive{,s} | land{,s} | somebody | someone | anyone | people | tactful | dear
  | sorry | cheers | forever | until | before | after | around | bit | lot | kind | sort | like | one | forward | away
  | straight | treat | count | mark | consider | class | turn | switch | bring | stay | stays | become{,s} | seem{,s}
  | look{,s} | need{,s} | want{,s} | coming | sends | sending | posts | tells | shows | directly | either | else | per
  | via | whether | once | today | later | soon | rn | currently | moment | word | title | line | subject line
  | appreciate | grateful | wonder{,ing} | hope | favour | favor | tho | btw | one more | far | screams | sent
  | coming in | comes in
i_am: (i | we) !<could_or_need> | im | were | ive | weve | ill | well | gonna | me
could_or_need: could | might | need (a | an | to book | help) | wanna know | want to know
somebody: her | him | his | she | he | hers | shes | hes
own_ahead: reminders | ones | should | can
of_my_life: of (my | his | her) (life | days)
to_or_at: to | at
can_or_is: can | should | is
before_a_degree: <copula> | its | thats | im | theyre | been | feels
