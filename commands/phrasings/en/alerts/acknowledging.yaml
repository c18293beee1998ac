a_ack: >
  [you can | go ahead and] (ack{,k,ed,d,ing} | acknowledg{e,ed,ing}) | as (acked | acknowledged | seen) own=true
  | (is | are) (acked | acknowledged)
a_taking: >
  (on | onto | on to | on top of | all over) needs=true | (on it | on the case | on (my | the) way | omw | en route) whole=true
  | (looking | checking) [into | at | on] | (looking into it | investigating) whole=true | digging (in | into) | (having | taking) a look | debugging | troubleshooting
  | (working on | dealing with | handling | fixing | sorting [out] | taking care of | seeing to | restarting | rebooting | resetting
  | power cycling | picking up | taking | tackling | attending to | claiming | replacing | clearing | renewing | closing | mopping [up]) needs=true
  | <a_will> (look [into | at] | (take | have) a look | check [on] | investigate | go [and] (look | check | see) | be right (there | down))
  | <a_will> (handle | look after | deal with | take care of | fix | sort [out] | take | get on | see to | pick up | restart | reboot | reset | replace
  | renew | close | own) needs=true
  | (heading | headed | going | running | driving | walking | popping) [out | back] (there | over | home | back | down{,stairs} | up{,stairs}
  | to (check | look | see | fix)) whole=true
  | ((i | ive | i have) got (it | this | that) | got this | leave <a_it> (with | to) me | (its | thats | (this | that) ones | is | are) (mine | on me)
  | my (problem | job) needs=true | [i] take it from here | [you can] count me (in | as (informed | aware)) | (put | mark) me down (for | as) needs=true
  | put my name (on | next to | against) | (its | thats | it is | is) (in hand | under control)) own=true
  | (ive | i have) got needs=true
  | (know | aware | known | seen | saw | i see | read needs=true | got it | gotcha | noticed | got (the | your) message | [is] noted | roger [that] | copy [that] | understood
  | will do | mine | coming | in hand | under control | heard [you] | received | not news to me) weak=true
a_will: (ill | i will | we will | let me | im going to) [just | go] own=true | will | going to | about to | off to
# What an acknowledgement does anyway, and words that lead to one.
a_enough: >
  [you can] (stop | quit) [the] [ringing | pinging | repeating | nagging | buzzing | beeping | paging | shouting | alerting | bugging | noise]
  [me] &<a_ends> | shut up | enough | [you can] (mark | consider)
  | (no need to | dont | do not) (escalate | keep (ringing | pinging | repeating) [me] | repeat [it]
  | (tell | wake | bother | call | ping | ring | page) (<a_person> | anyone) [else | up])
  | (nobody | no one) else (needs | has) to | no need for (anyone | anybody) [else] to
a_ends: <a_end> | <a_me> | already | now | please
a_it_is: its | thats
a_fault: down | offline | fail{ed,ing,ure} | broken | full | low | dead | out | filling up
a_hedge: >
  cant | cannot | can not | couldnt | wont | unable | no (time | way | idea | access) | not (now | home | at home | me | mine | my | there | yet)
  | later | tomorrow | in the morning | next week | on (monday | the weekend) | maybe | might | wish | should | hope | thought
  | someone | somebody | anyone | anybody | nobody | (any | some) 1 | busy | away | kidding | jk | as if | yeah right | yesterday
  | keep (ringing | pinging | reminding | trying)
a_except: except | apart from | other than | but not | <a_all> but | besides
a_wonders: what{,s} | why | who{,s} | how | where | which | he{,s} | she{,s} | theyre | you{,re}
a_number: >
  [number] (<digits_1:items> | <digits_2:items>) [[,] <a_number>] | [the] (first items=1 | second items=2 | third items=3)
