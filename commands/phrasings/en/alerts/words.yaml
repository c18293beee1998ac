# What questions about alerts and acknowledgements share. commands/alerts/marks.py explains the flags.
a_noun: >
  (alert{,s} | outage{,s} | incident{,s} | downtime | criticals) bad=true | monitoring
  | (warning{,s} | problem{,s} | issue{,s} | error{,s} | failure{,s} | fault{,s} | fires | trouble | emergenc{y,ies}) weak=true bad=true
  | (alarm{,s} | monitors | servers | service{,s} | host{,s} | systems | machines | boxes | sites | nodes | sensor{,s} | device{,s}
  | containers | checks | infra{,structure} | source{,s} | board | dashboard | stack) weak=true
a_all: >
  all weak=true | everything{,s} | both | the [whole] (lot | bunch) | (every [single] | each) one [of <a_it>] | every
  | (all | both | each) (of <a_it> | of &<a_the> | two | three | four | five | <digits>) | (them | em) (all | both)
a_it: it | its | this | that | thats | they | them | em | these | those | (this | that) one
a_is: is | isnt | are | arent | was | wasnt | were | has | hasnt | have | havent | had | did | didnt | does | doesnt | do
a_not: not | no | never | dont | nope | nothing | (i | we) (havent | didnt | have not | did not)
a_about: about | with | for | from | frm | regarding | re | to | of | at | in | on | into | under | after | before | near
a_and: and | or | plus | +
a_break: but | because | though | although | since &<a_me> | (so | as) &<a_me> | -
a_me: i | im | id | ive | i am | i have | we | weve | we are
a_if: if | when | whenever | unless | once | until | as soon as | in case | next time | every time
a_the: the | my | our | a | an | any
a_end: ","
a_small: >
  <a_the> | <a_me> | me | us | there | here | now | right | just | already | currently | again | please | hey | hi | hello
  | [good] morning | yo | so | well | ok | okay | k | oh | ah | um | hm{,m} | ugh | argh | yes | yeah | yep | yup | ya | yea | sure
  | alright | fine | cool | thanks | thank you | cheers | ta | sorry | mate | bot | buddy | dude | man | lol | damn | shit | crap
  | fuck | ffs | oops | bloody | fucking | stupid | actually | really | even | exactly | finally | also | too | then | anyway
  | by the way | quick{,ly} | quick question | at the moment | at present | as we speak | at all | so far | right away
  | straight away | asap | today | tonight | this (morning | week | wk | month) | lately | recently | these days | thing{,s,y} | stuff
  | one{,s} | situation | business | matter | message | notification | been | be | being | got | else | other | myself | personally
  | [at | back] home | around here | over | either | properly | fully | completely | whole | same | ever | by | as | some | very
  | [in | give me | eta] (<digits> | five | ten | a | a few | a couple of | two | one) (min{,s} | minute{,s} | sec{,s} | second{,s})
  [away | out] | hang on | hold on | no (worries | problem | panic) | dont (worry | panic) | relax | calm down | chill
  | [for the] heads up | for (telling me | letting me know) | 👍 | 👌 | 👀 | ✅ | 🙏
# A wish that another reader knows, or that nobody here can grant.
a_order: >
  remind{,er,ers} | snooze | mute | unmute | silence | ignore | forward | escalate | cancel | delete | remove | add | remember
  | (ping | notify | alert | wake | warn | message | text | ring | call | nudge | bug) (me | us) | give me a shout
  | (tell me | let me know) !<a_wh> (when | once | as soon as | the (moment | second | minute) | again | about) | keep me (posted | updated)
  | let <a_person> know | (tell | ask | ping | wake | call | ring | message) <a_person> | (let me know | tell me) if
  | (dont | do not | never | only | always | stop) (tell{,ing} | send{,ing} | ping | notify | wake | ring | alert | show)
  | (be | keep | stay) [..name] (quiet | silent) | quiet (until | for) | hush | shush | (turn | switch) [<a_it>] (on | off) | undo
  | (can | could | would | will) you (fix | make | get | bring | shut | turn | take | keep | hold | restart | reboot | stop | send | put | set)
