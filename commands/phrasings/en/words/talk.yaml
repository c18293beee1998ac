# The words around a command: politeness, glue, reasons, and the signs that a remark is more than a reason.
polite_end: >
  please | pls | plz | plez | pleez | pretty please | <thanks> | cheers | ok | okay | will you | would you | can you | could you
  | tactful | mate | buddy | if you can | if you could | if possible | if you dont mind | yeah | lol
courtesy: >
  please | pls | plz | plez | pleez | pl | kindly | pretty please | thanks | thank you | thank u | thx | ty | tnx | cheers | ta
  | thanks (a lot | so much | in advance) | many thanks | thank you (so | very) much | much appreciated
  | [hey | dear | my dear] (tactful | bot | assistant | robot) | mate | buddy | bro | dude | man | pal | friend | dear | love | sir
  | (can | could | would | will | cud) (you | u | ya | we) [possibly | maybe | perhaps] | would you (mind | be able to | care to)
  | do you mind | (would | could) you be so (kind | good) as to | be so (kind | good) as to | be a (dear | pal) and
  | (is it | would it be) possible [for you] to | (is there) (a | any) (way | chance) (to | you could | you can)
  | any chance (you could | you can | of) | do you think you could | i (wonder | was wondering) if you (could | would | can | might)
  | (i would | id) (appreciate it | be grateful | appreciate | love it | prefer it | like it) if you [could | would]
  | it would be (great | nice | lovely | good | helpful) if you [could | would] | do me a (favor | favour) [and]
  | (i want | i need | id like | i would like | id prefer | i would prefer | id rather | i would rather | id love | i would love) (you | u) [to]
  | if you (can | could | would | please | dont mind | wouldnt mind) | if possible | if thats (ok | okay | alright | all right)
  | when you (can | get a chance) | go ahead and | make sure (to | you) | be sure to | try to | try and | you (should | need to | must | have to | gotta)
  | sorry | im sorry | excuse me | no offence | no offense | for me | lets | let us | how about | just | i beg you | im begging you
interjection: >
  ok | okay | okey | k | kk | alright | all right | right , | hey | hi | hello | hiya | yo | oi | oh | ah | ugh | argh | um | uh | hmm | hm | meh ,
  | well | so | actually | also | btw | by the way | anyway | honestly | seriously | really | lol | omg | jeez | geez | god | gosh | damn
  | ffs | wow | oops | whoops | wait | look | listen | yeah | yes | yep | yup | sure | fine , | no , | nah | nope | good (morning | evening | afternoon)
  | morning , | (for gods | for goodness | for heavens | for fucks | for petes) sake | for the love of god | tbh | come on | cmon | you know what
  | on second thought{,s} | already | i think | i guess | great , | cool , | oh and | one more thing | (the | da) (hell | fuck | heck)
  | fucking | bloody | freaking | goddamn | haha | pff | phew | sigh | good night | goodnight | night night | bye | like | then | though | perhaps
glue: >
  the | a | an | my | your | ur | me | you | u | to | of | with | be | any | some | for me | from you | at me | on me | to me | those &<topic> | these &<topic>
  | now | right now | immediately | asap | i want | id like | i would like | i need | id prefer | i prefer | i would prefer | i wanna | id love
  | (can | could | may) i (have | get) | i wish to | time to | its time to | us | do &<imperative> | stupid | damn | annoying | silly | dumb | pointless
imperative: <send> | <on> | <off> | <remind_verb>
and: and | also | plus | but | then | and then | and also | as well as | so | n
or: or | nor
so: so | therefore | hence | please
reason_opening: >
  because | cause | cuz | cos | coz | bc | since | as | im | i am | i have | ive | i need | i got | ill | i will | were | we are | its | gotta | got
  | while (im | i | we | were) | so i can | so that i | they | theyre | thats
busy: >
  busy | swamped | slammed | driving | working | sleeping | asleep | napping | studying | presenting | travelling | traveling | flying | cooking
  | eating | running | teaching | resting | focusing | concentrating | writing | recording | praying | meditating | boarding | sick | ill | tired | exhausted
  | meeting{,s} | call{,s} | class | lecture{,s} | exam{,s} | interview{,s} | presentation | workshop | conference | training | surgery | appointment
  | vacation | holiday{,s} | leave | trip | flight | plane | funeral | wedding | church | cinema | movie{,s} | theatre | theater | concert | gym | dentist | doctor{,s}
  | hospital | bed | nap | sleep | dinner | lunch | date | headache | migraine | away | offline | off | out | ooo | pto | work | shift | deadline | focus | camping | hiking
reason: >
  [because | cause | cuz | since | as | while] [im | i am | were | we are | ill be | i will be | i have | ive got | i need to | i want to | gotta | got]
  [kinda | a bit | really | very | super | still | currently | just | about to | trying to] [going | heading | off | stuck | walking | getting] [in | into | on | at | to | taking | having]
  [a | an | the | my | back to back] <busy> [right now | now | atm | at the moment] [<until>] &<reason_end>
  | (my | your | a | the) resume cost=-2 | see you later | talk (to you | soon) later
reason_end: <pause> | <and> | <hush> | <dont_send> | <no_nudges> | <quiet_mode> | <only> | <not_now> | <later> | <postpone> | <courtesy> | <off> | <try_again>
past: was | were &<busy> | been | had | did | yesterday | ago | last | slept | worked
doubt: >
  if | unless | except | excluding | apart from | other than | only | whenever | when | provided | in case | instead | maybe | kidding | jk | joking | joke
  | not really | never mind | nevermind | scratch that | someday | one day | hypothetically | starting | said | says | lyrics | quote | <tomorrow> &<pause> cost=1
  | on weekends | on weekdays | every (day | night | morning | evening) | or not
request_opening: <off> | <on> | <move> | <remind_verb> | <send> | <when> &<pause> | <hours_range> | <starts> | <ends> | set | change | not <when> | <till> | <topics> &<pause>
reported: said | says | told | tells | wrote | yelled | shouted | asked | texted | was like | screamed | saying | replied | goes | reads
narration: >
  i | he | she | they | we | it | his | her | their | is | are | was | were | did | does | didnt | wasnt | isnt | never | not | dont | had | has | have
  | what | how | why | who | when | where | which | said | if | no

yes: >
  yes | y | yeah | yea | ya | yep | yup | yeh | aye | sure [thing] | ok | okay | okey | k | kk | alright | all right
  | fine | of course | please do | do it | do that | go ahead | go for it | go on | absolutely | definitely | certainly
  | correct | right | thats (right | it | correct) | exactly | indeed | confirm{,ed} | approve{,d} | agree{,d}
  | sounds (good | great) | why not | lets (do it | go) | affirmative | accept | i do | good | great | perfect
  | yes please | allow [it | that | this] | approve (it | that | this) | keep it | true
no: >
  no | n | nope | nah | naw | no way | never | dont [do (it | that)] | do not | cancel [that | it] | never mind | nevermind | nvm | forget it | wrong | negative
  | not (really | that | at all | quite) | (id | i would) rather not | reject{,ed} | deny | decline | no need | leave it | thats (wrong | not it | not what i meant)
  | absolutely not | of course not | definitely not | better not
refusal_opening: >
  no (, | thanks | thank you | need | way | more | i | thats | it | not) | nope | nah | stop | dont | do not | never | enough | go away | pass , | skip | meh | whatever | wrong
refusal: >
  <not_useful> | <irrelevant> | <hush> | <dont_send> | <never_send> | <unwanted> | (dont | do not | couldnt) care | who cares | no thanks | no thank you | not going to
  | wont (do | be | go) | not gonna | rather not | spam | annoying | leave it | forget it | go away | (fuck | piss) off | 👎 | 🚫 | ❌
not_refusal: no (problem | worries | prob) | dont worry | never mind , (i | ill) | (dont | do not) (forget | stop) | (dont | do not) want to (miss | forget)
