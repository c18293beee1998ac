# The words around a command: politeness, glue, reasons, and the signs that a remark is more than a reason.
polite_end: >
  please | pretty please | <thanks> | cheers | ok | okay | will you | would you | can you | could you | tactful | mate
  | buddy | if you can | if you could | if possible | if you dont mind | yeah | lol | bro | dude | man
  | thanks in advance | ty | cheers mate | if (thats | that is) (ok | okay | alright) | would you mind | for me | tbh
  | fr | ngl | lmao | haha | yes | alright | love | dear | [kind] regards | if you would [be so kind]
vocative: man | love | dear | mate | buddy | bro | dude
courtesy: >
  please | kindly | pretty please | thanks | thank you | ty | cheers | ta | thanks (a lot | so much | in advance)
  | many thanks | thank you (so | very) much | much appreciated
  | [hey | dear | my dear] (tactful | bot | assistant | robot) | mate | buddy | bro | dude | man | pal | friend | dear
  | love | sir | (can | could | would | will) (you | ya | we) [possibly | maybe | perhaps]
  | would you (mind | be able to | care to) | do you mind | (would | could) you be so (kind | good) as to
  | be so (kind | good) as to | be a (dear | pal) and | (is it | would it be) possible [for you] to
  | (is there) (a | any) (way | chance) (to | you could | you can) | any chance (you could | you can | of)
  | do you think you could | i (wonder | was wondering) if you (could | would | can | might)
  | (i would | id) (appreciate it | be grateful | appreciate | love it | prefer it | like it) if you [could | would]
  | it would be (great | nice | lovely | good | helpful) if you [could | would] | do me a (favor | favour) [and]
  | (i want | i need | id like | i would like | id prefer | i would prefer | id rather | i would rather | id love
  | i would love) you [to] | if you (can | could | would | please | dont mind | wouldnt mind) | if possible
  | if thats (ok | okay | alright | all right) | when you (can | get a chance) | go ahead and | make sure (to | you)
  | be sure to | try to | try and | you (should | need to | must | have to | gotta) | sorry | im sorry | excuse me
  | no offence | no offense | for me | lets | let us | how about | just | i beg you | im begging you | sis | fam
  | bestie | chief | hon | honey | darling | sweetie | dearie | old (chap | boy) | my (friend | dude | guy | man | dear)
  | [kind | best | warm] regards | sincerely | much obliged | with thanks | god bless | thank you kindly | thanks again
  | (may | might | could | can) i (ask | trouble | get | request) [that] you [to]
  | i (would | must) (ask | request) [that] you [to] | i [hereby] (ask | request) [that] you [to]
  | id (ask | like to ask) [that] you [to]
  | i (would | should | shall) be (most | very | so | ever so | much) (grateful | obliged) if you [could | would]
  | (i would | id) (be obliged | be glad | be happy | be thankful) if you [could | would]
  | if (its | it is) (not too much | no) trouble | if you (would | could) be so kind | at your (earliest) convenience
  | (i was | im) hoping you (could | would | can) | i (hope | wish) you (could | would | can | might)
  | (would | could) you (perhaps | mind terribly) | (is it | would it be) (ok | okay | alright | all right) if you
  | why dont you | how about (you | we) | (shall | should) we | we (can | should | could) | you (could | can) &<off>
  | youd better | i said | i told you to | i (already | just) (said | told you) [to] | for the last time
  | i (would | should) like (it if you | that you)
  | (i | we) (should | would) (like | prefer | be glad | be happy | be pleased | be grateful | be obliged)
  (for | if | that) you [to | would | could] | (id | i would | i should) prefer [that | if] you [would]
  | i (ask | request | insist | demand | require | expect) (that you | you to)
  | (might | could | may | can) i (trouble | ask) you (for | to) | (would | will) you be (good | kind) enough to
  | be (good | kind) enough to | (would | could) you do me the (favour | favor | kindness | courtesy) of
  | do be (a dear | good) and | if you would be so (kind | good)
  | when (convenient | you have a (moment | minute | chance))
  | you (stupid | dumb | useless | silly | damn | annoying) (bot | thing | machine | robot)
  | (stupid | dumb | silly) bot | idiot | moron | you idiot | computer | little (bot | guy | buddy) | is possible [to]
  | it is possible [to] | can you to | i want that you | i would like that you | make so that
  | yours (sincerely | faithfully | truly) | with (gratitude | kind regards | best wishes) | best wishes | all the best
  | pet | duck | hun | luv | sunshine | genius | smartass | smarty pants | champ | kiddo | sport | captain
  | partner &<pause> | theres a (dear | love | good (bot | lad)) | be a (love | lamb | star | darling | good bot) and
  | (any chance | is there any chance) of | how (about | do you feel about) | what (about | say) we
  | (do | would) you (fancy | reckon you could) | you couldnt | i (dont | do not) suppose you could | request you to
  | (please | kindly) (do | ensure | arrange) [to] &<imperative> | (would | will | could | can) you &<pause>
  | (would | will) it be (a pain | a bother | a hassle | a problem | a nuisance | too much [trouble | to ask] | ok
  | okay | alright | all right | fine | hard | difficult | awful | terrible | rude | doable | feasible | easy)
  (to | if you [could] | if we | if i asked you to | for you to)
  | (is it | its) (ok | okay | alright | too much | a problem) (to ask [you] [to | for] | if i ask [you] [to | for])
  | (is | would) (that | it) [be] (ok | okay | alright | possible | doable)
  | be (possible | ok | okay | alright | doable)
  | (i hate to | sorry to | hate to) (ask | be a pain | be annoying | bother you | nag | say (it | this)
  | be (that person | a bother | difficult)) | (i hope | hope) (thats | its | this is) (ok | okay | alright | not rude)
  | i hope you dont mind | (if | hope) (its | thats) (not a (problem | bother) | no (problem | bother))
  | no (worries | problem | pressure | rush) [if not] | would it (hurt | kill you) to
  | do you think (we could | you can | you might | its possible to | i could)
  | (are | would) you (able | be able | willing | be willing | okay | ok) to
  | any way (you can | you could | to | we could)
  | (i was | im) (wondering | thinking) (if | whether) (you | we | i) (could | can | might | would)
  | (can | could) i (bother | bug | get) you to | mind &<imperative> | i think (id | i would) (like | prefer) [you] [to]
  | (maybe | perhaps) (we | you) (could | can | should) | i think (we | you) (could | can | should)
  | (itd | it would | that would) be (great | nice | lovely | amazing | helpful | better | good)
  (to | if [you | we] [could]) | (that would | thatd) (be (great | nice | lovely | amazing | helpful) | help [a lot])
  | (sorry | apologies) (again | for (the (trouble | hassle | bother) | asking | being a pain))
  | thanks (for understanding | a million | a bunch | youre the best) | i (really | truly) appreciate it
  | appreciate (it | you) | (yall | you all | ye) (can | could) | [do you] reckon you (could | can) | legend
  | youre a star | need you to | (can | could) we (do | have) &<no_nudges> | (can | could) you afford to
  | you can afford to | (may | can | could) i ask &<what_prompted> | do (us | me) a (favor | favour | solid) [and]
  | be (a sport | a mate | nice) and | for the love of all that is holy | i wish (youd | you would)
  | it would (help | be (best | better | good | kind)) if you [could | would] | [its] time for you to
  | [and] would be (obliged | grateful | glad) if you [would | could]
interjection: >
  ok | okay | k | alright | all right | right , | hey | hi | hello | hiya | yo | oi | oh | ah | ugh | argh | um | uh
  | hmm | hm | meh , | well | so | actually | also | by the way | anyway | honestly | seriously | really | lol | omg
  | jeez | geez | god | gosh | damn | ffs | wow | oops | whoops | wait | look | listen | yeah | yes | yep | yup | sure
  | fine , | no , | nah | nope | good (morning | evening | afternoon) | morning ,
  | (for gods | for goodness | for heavens | for fucks | for petes) sake | for the love of god | tbh | come on | cmon
  | you know what | on second thought{,s} | already | i think | i guess | great , | cool , | oh and | one more thing
  | the (hell | fuck | heck) | fucking | bloody | freaking | goddamn | haha | pff | phew | sigh | good night | goodnight
  | night night | bye | like | then | though | perhaps | ngl | fr | fr fr | bruh | bruv | lmao | lmfao | rofl | ya | yea
  | yeh | aight | ight | ay | ayy | oof | yikes | gah | grr | omfg | smh | imo | imho | fyi | ps | no cap | deadass
  | for real | hehe | hah | ha | xd | never mind | nah , | sorry to (bother | trouble) you | to be honest | frankly
  | truth be told | i mean | you know | i suppose | i reckon | i feel like | i feel | it seems
  | good (day | grief | lord) | greetings | howdy | heya | hey there | hi there | hello there | dear me | jesus [christ]
  | christ | holy (shit | crap) | wtf | right then | okay then | righto | quick (question | one | thing) | question
  | one thing | just (curious | wondering | checking) | out of curiosity | heads up , | ive changed my mind
  | [i] changed my mind | [ive | i have] decided | on reflection | in that case | hang on | hold on , | hold up
  | sorry , | my bad | scratch that , | go on , | fine by me | anyways | anyhow | for now , | period | innit | eh | huh
  | mm | mmm | ohh | ahh | aw | aww | yay | bet | sure thing | of course | wait no | no wait | oh no | actually no
  | no no [no] | no &<after_no> | er | erm | uhh | umm | uhm | so yeah | ok so | right &<command_opening>
  | i am afraid [that] | im afraid [that] | i must say | i have to say | i confess | i believe | i find [that]
  | i have found [that] | i think that | i feel that | it seems (that | to me) | in my (opinion | view) | if i may
  | if i (may say so | am honest) | with (respect | all due respect) | pardon [me] | forgive me | apologies
  | my apologies | i (apologise | apologize) | sorry for my english | good sir | to whom it may concern | please note
  | note , | for the record | just so you know | you see | the thing is | look here | now then | very well | indeed
  | certainly | what the (hell | fuck | heck) | for crying out loud | (bloody | fucking) hell | fuck | shit | crap
  | dammit | damn it | goddammit | god damn it | bloody hell | fuck sake | christ almighty | oh my god | my god
  | enough already , | sudo | hey hey | okay okay | and stuff | or (something | whatever) | and all that
  | you know what i mean | or so , | kthx | kthxbye | xx | xoxo | x &<last_pause>
  | (ok | okay | oh | alright) (fine | well | good | great | cool) | fine &<may> | tf | the f | wth | right &<may>
  | - - &<help> | after all | ooh | oo | ooo | oh my | oh dear | oh boy | oh man | aha | ahem | whoa | woah | gee
  | golly | blimey | crikey | cor | goodness | my goodness | heavens | woo | woohoo | hooray | nah &<command_opening>
  | mind &<pause> | mind you | to be fair | all the same | for what its worth | fwiw | afaik | iirc | tldr | curious
  | (im | i am) curious | if you ask me | at this point | in my case | for my part | on the other hand | on the contrary
  | conversely | meanwhile , | (how many times do i have to | do i have to) (say | tell you | ask | repeat)
  [it | this | myself] | once again , | again , | i repeat | read my lips | listen up | get this | no offence but
  | (dont | do not) take (it | this) (personally | the wrong way) | nothing personal | no hard feelings | with love
  | shall we say | lets say | say &<count> | lets make it | do the needful | only &<last_pause> cost=4 | na | la | lah
  | yaar | ji | like i said | as i said | as discussed | [i] (forgot | meant) to (mention | say | tell you) [that]
  | i should (mention | say | tell you) [that]
  | just (to let you know | letting you know | a heads up | so youre aware) [that]
  | (in case | if) (it matters | you didnt know) | as you (may | might) know | before i forget
  | while i (remember | think of it) | come to think of it | now that i think (of | about) it
  | (this is | its) (awkward | embarrassing | silly)
  | (dumb | silly | stupid | random | small) (question | request | thing) | update , | news , | good news | guess what
  | i guess that | i realise [that] | i realize [that] | turns out | or else | for once | thank god | thank goodness
  | at last | finally | early &<last_pause> cost=2 | otherwise | apart from that | other than that , | for the rest
  | will ya | wont you | so it is | to be sure | grand | ach | och | aye | sure look | ah sure | mate , | ah here
  | bless (you | your heart) | lord | lordy | mercy | oh (lord | gosh | goodness) | i could [really] &<hush>
  | - - &<until> | ayo | oy | yooo | welp | aiight | okie dokie | right you are
after_no: <undo> | i | thats | that | this | you | please | dont | just | cancel
correction: >
  [,] (no [,] (wait | sorry | actually | no | make (it | that) | i mean)
  | (wait | sorry | actually | oh | oops | er | uh | um) [,] no | [sorry [,]] i (mean | meant) | or rather
  | [actually [,]] make that | actually [,] make it | scratch that | correction | on second thought{,s} | , no ,
  | , sorry , | , actually | , wait ,) [,]
retraction: (just kidding | jk | only joking | kidding | but never mind | but [i] changed my mind) &<last_pause>
particle: >
  even | just | really | actually | literally | honestly | seriously | basically | simply | totally | kind of | please
  | like | maybe | perhaps | probably | definitely | possibly | fucking | freaking | frigging | bloody | damn | goddamn
  | kindly | then | already | quickly | exactly | truly | absolutely | lowkey | low key | also | um | uh | er | erm | tf
  | the (hell | fuck | heck) | on earth | all &<did>
did: did | do | can | have
glue: >
  the | a | an | my | your | me | you | to | of | with | be | any | some | for me | from you | at me | on me | to me
  | those &<topic> | these &<topic> | now | right now | immediately | asap | i want | id like | i would like | i need
  | id prefer | i prefer | i would prefer | i want to | id love | (can | could | may) i (have | get) | i wish to
  | time to | its time to | us | do &<imperative> | stupid | damn | annoying | silly | dumb | pointless
  | i would like to | id like to | i need to | id love to | i would love to | (i would | id) (prefer | rather) [to]
  | i think (id | ill) [like | take] | (can | could | may) i | is it possible to | go &<imperative> | come &<imperative>
  | useless | whole | entire | of yours | from your (side | end) | on my end | for us | our
  | i should (like | prefer | love) [to] | (might | shall) i [have | get] | (could | can | may | might) we (have | get)
  | i (require | request | desire) | i am (wanting | needing) [to] | (i am | im) (asking | begging | telling) you [to]
  | id be (glad | happy) (of | with | to) | wretched | blasted | infernal | darn | darned | effing | shitty | crappy
  | endless | constant | little | (can | could) &<my_setting> | (can | could) we | needed &<pause> | required &<pause>
  | us &<count> | a (go | try | shot | whirl | spin) &<pause> | for my account | (ive | i have) decided to
my_setting: "[my | the] <quiet_hours>"
bland_word: >
  that | this | it | these | those | there | here | for | at | in | by | from | about | out | so | very | much | quite
  | rather | again | still | all | make | get | let | keep | give | take | go | put | being
  | (would | could | should | can | may | might | shall | must) !<you> | want | need | wish | thing{,s} | stuff | way
  | bit | little | yourself | myself | own | such | as | try | ahead | please | good | possible | currently
  | for the future | if you would | one{,s} | each | other | various | whatsoever | ever | able | sure | around | along
  | somehow | something | now on | anymore | any more | further | business | arrangement | setting | option | feature
  | function | functionality | system | service | bot | each time | every time
imperative: <send> | <on> | <off> | <remind_verb> | <reflect> | <hush> | <switch> | <restore>
and: >
  and | also | plus | but | then | and then | and also | as well as | so | n | [and] after that | and while youre at it
  | while youre at it | oh and | and one more thing | additionally | furthermore | moreover | in addition | besides that
  | secondly | firstly | (first | second | next) , &<command_opening> | lastly | finally | as well | and besides
  | with &<amount> | with &<at_least>
conclusion: so | therefore
new_point: also | and also | plus | oh and | secondly
next_command: and (show | list | tell me | mute | unmute | remind me | be quiet | shush)
or: or | nor
clause_start: so | therefore | hence | please | but | and &<may>
but: but
reason_opening: >
  because | cause | since (i | im | ive | we | its | it | they | you | the | my) | as (i | im | we) | im | i am | i have
  | ive | i need | i got | ill | i will | were | we are | its | gotta | while (im | i | we | were) | so i can
  | so that i | they | theyre | thats | [the | my | our]
  (baby | babys | kid | kids | toddler | son | daughter | wife | husband | partner | boss | guests | family | everyone
  | head | battery) | i (never | dont | cant | hate | keep | want | get | work | sleep | already | always | just
  | barely | hardly) | it is | it (keeps | wakes | gets) | they are | you are | youre | you keep | this is | theres
  | (trying | going | heading | about) to | heading | need to | so i | while &<busy>
  | (after | before) (my | the | breakfast | dinner | work | school) | or (ill | i will | else)
command_opening: >
  <dont> &<send> | <hush> | <off> | (turn | switch | put | bring | shut) | <mute_verb> | <pause_verb> | <restore>
  | <may> | only | <remind_verb> | <move> | no &<nudges> | <postpone> | <send> me | <urgent> only | <try_again>
  | <not_now> | <later> | <dont_send> | <no_nudges> | <less> | <less_active> | <may_send> | <speak_up> | <undo>
  | <remove> | (go | get) back | <dont_remind> | <remind_request> | what | <resume> | <only>
  | <courtesy> <remind_request> | <never_wake> | <go_ahead>
casual: >
  (go | stay) away | get lost | disappear | vanish | time out | timeout | zip | gag | dip | stand by | stand down
  | go to (sleep | bed | hell) | (take | have) a (nap | rest | break | breather | hike | seat) | give me a break
  | give over | cool it | knock it off | hold everything | sit (tight | still) | (be | stay | keep) still | lie low
  | lay low | beat it | quiet | silent | silence | too late | stale | expired | outdated | out of date | old news
  | wrong (person | guy) | not (mine | for me | great | good | a fan | needed) | just in time | right on time
  | well done | (great | good | nice) (job | work | idea | point | stuff) | handy | clutch | useless | pointless
  | [i] (almost | nearly) forgot | [i] (dont | do not) care | reverse | rewind | delay | come back | wake up | speak up
  | rise and shine | by accident | catch up | not yet | go back | punt | be normal | its over | thats over | its old
  | its history
plain_order: >
  <dont_send> | <no_nudges> | <never_wake> | shush | stfu | shut up | zip it | leave me
  | (be | keep | stay) (quiet | silent) | <urgent> only | only <urgent>
statement: >
  is | are | am | im | its | were | was | theyre | youre | thats | have | has | ive | got | <busy> | sucks | suck | keep
  | keeps | when | before | after | once | gonna | going | need | needs | gotta | about to | just | trying | cant
  | starts | starting | done | finished
not_a_slip: >
  trivia | massage | massages | remainder | remaining | resumes | nudes | notion | statue | states | selling | sitting
  | nominal | formal | mission | missing | silicon | digress | diet | recipe | recall | urgently | trail | trails
  | expert | streets | steak | steaks | stream | streams | breaking | briefly
copula: is | are
personal: >
  i | im | ive | ill | id | my | me | we | were | our | you | youre | your | it | its | that | thats | this | they
  | theyre | these | them | <busy> | <topics> | <nudges>
addressed: please | tactful | bot | (of | from) you | your <nudge_noun> | <you_send>
binder: >
  to | not | dont | never | will | would | can | could | should | might | cant | wont | didnt | doesnt | i | he | she
  | they | we | who | that | which | a | an | the | my | your | his | her | their | of | in | on | at | for | about
  | with | is | are | am | im | was | were | its | has | have | had | called | named | always | usually | often
  | sometimes | and | or | if | when | like | me | you | just | no | do | did | does | be | been | being | ill | id
  | says | said | this | some | how | from | by | those | these | our | any | every | all | so | too | very | really
  | pretty | quite | finally | nice | got | get | gets | getting | received | ive | theres | seen | tell | ask
governor: of | to | with | the | a | an | any | my | your | some | be
qualifier: >
  on | in | at | for | from | with | to | of | about | by | or | is | are | was | were | has | have | would | means
  | sounds | seems | makes | that | which | when | during | after | before | per | than | each | every | apart | not
  | now
busy: >
  busy | swamped | slammed | driving | working | sleeping | asleep | napping | studying | presenting | travelling
  | traveling | flying | cooking | eating | running | teaching | resting | focusing | concentrating | writing
  | recording | praying | meditating | boarding | sick | ill | tired | exhausted | meeting{,s} | call{,s} | class
  | lecture{,s} | exam{,s} | interview{,s} | presentation | workshop | conference | training | surgery | appointment
  | vacation | holiday{,s} | leave | trip | flight | plane | funeral | wedding | church | cinema | movie{,s} | theatre
  | theater | concert | gym | dentist | doctor{,s} | hospital | bed | nap | sleep | dinner | lunch | date | headache
  | migraine | away | offline | off | out | ooo | pto | work | shift | deadline | focus | camping | hiking | deploying
  | coding | debugging | reading | gaming | streaming | shopping | commuting | swimming | exercising | revising
  | rehearsing | performing | interviewing | operating | babysitting | parenting | feeding | moving | packing | painting
  | watching [a | the] (movie | film | game | show | match) | (deep | focused) work | heads down | head down
  | in the zone | standup | stand up | demo | review | webinar | seminar | lesson{,s} | school | test | finals | therapy
  | yoga | court | mass | service | party | show | game | match | practice | rehearsal | session | clinic | rounds
  | ward | road | train | beach | library | retreat | honeymoon | break | unavailable | unreachable | occupied | tied up
  | engaged | unwell | poorly | hungover | knackered | stressed | overwhelmed
  | (a | the) (client{,s} | patient{,s} | customer{,s}) | guests | family | kids | baby | incident | outage | crunch
  | crash | lock in | locked in | scrubbing | scrub in | podcast | raid | ranked | tractor | site | lab | studio | stage
  | set &<pause> | bath | shower | errands | school run | traffic | wheel | bus | tube | subway | queue | checkout
  | hands (full | are full) | middle of | putting (the | my) | on the phone | walking | cleaning | jogging | cycling
  | climbing | lifting | marking | grading | dinnertime | bedtime | vet | customer{,s} | client{,s} | patient{,s}
  | cant (talk | look | deal) | no time
reason: >
  [because | cause | since | as | while]
  [im | i am | were | we are | ill be | i will be | i have | ive got | i need to | i want to | gotta | got]
  [kind of | a bit | really | very | super | still | currently | just | about to | trying to]
  [going | heading | off | stuck | walking | getting]
  [in | into | on | at | to | taking | having | with | in the middle of | doing | for]
  [a | an | the | my | back to back] <busy> [right now | now | at the moment] [<until>] &<reason_end>
  | (my | your | a | the) resume cost=-2 | see you later | talk (to you | soon) later
  | [the | my] (baby | babys | kid | kids | toddler | everyone) [is | are] [finally]
  (asleep | sleeping | napping | down) | (my | got my) hands [are] full | hands full
  | (long | rough | crazy | busy | bad | big) (day | week | night) [ahead]
  | i (cant | cannot) (keep up | focus | concentrate | think | sleep)
  | (its | it is | theyre | they are | thats | this is) [<a_bit> | getting | too | so]
  (<noisy> | useless | pointless | cringe | early | late)
  | i (never | dont) (read | use | look at | open) (it | them | those) [anyway]
  | (after | before) [the | my] (drop off | school run | breakfast | commute | coffee | workout)
  | i (miss | missed | liked | need) (it | them) | (im | i am) new (to this | here)
  | i (seldom | rarely | hardly) ...why | (ive | i have) thought (about it | it over) | i was (wrong | too hasty)
  | i (typed | wrote | said | sent) (that | it | the) wrong [thing] | [that was a | my] (typo | mistake)
  | (kid | baby | toddler) [finally] (napping | asleep | sleeping | down) | (cant | cannot) talk
  | (keep | leave) <any_topics> [alone | on | as (it is | is | they are) | be | running | going | coming] &<pause>
  cost=-4 | (dont | do not) (touch | change) (<any_topics> | <setting_name> | the (start | end | rest) | anything else)
  cost=-4 | (<topics> | the rest | everything else) (can stay | stays | is fine | are fine) cost=-4
  | (ill | i will) (ask | message you | write) (if | when) i need (you | something | anything | to)
  | if i need (you | something | anything) [,] (ill | i will) (ask | write | message you)
  | [ill be | i will be] (on a | in a | in the) <busy> <bare_spell:until> cost=1 | tell me more &<pause> cost=-5
  | forget (it | that | about it) &<pause> cost=-4
  | (after | before | with) (my | the) (coffee | tea | walk | run | shower | gym)
  | (after | before) (breakfast | dinner | work | school) | each time | every time
  | i (did not | didnt) mean (to | that | it) [do (that | it)] cost=3 | (it was | that was) an accident
  | by (accident | mistake) | (im | i am) (lost | confused)
  | (the | my | our) (meetings | flights | trips | events | appointments)
  (off | cancelled | canceled | over | done | moved | been ..what) cost=-5
  | you (dont | do not) (ping | message | text | bother | nudge) me too (much | often) cost=-5
  | you remind me of ...whom cost=-5 | (i | ill | i will | we | well) (message | text | ping | call | tell | write [to])
  you (later | <when>) cost=-5 | (im | i am) in love with <place> cost=-5 | not now that ...why cost=-5
  | (dont | do not) want (fewer | less | more) <nudges> cost=-6 | i could sleep <until> cost=-3
  | or (ill | i will | im going to | im) ...threat cost=2 | its over , cost=-4
  | (dont | do not) bother &<last_pause> cost=-4 | (dont | do not) mention it cost=-4
reason_end: >
  <pause> | <and> | <hush> | <dont_send> | <no_nudges> | <quiet_mode> | <only> | <not_now> | <later> | <postpone>
  | <courtesy> | <off> | <try_again> | <undo>
past: was | were &<busy> | been | had | did | yesterday | ago | last | slept | worked | already
doubt: >
  if | unless | except | excluding | apart from | other than | provided | in case | maybe | kidding | jk | joking | joke
  | not really | never mind | scratch that | someday | one day | hypothetically | lyrics | quote
  | <tomorrow> &<pause> cost=1 | on weekends | on weekdays | every (day | night | morning | evening) | or not
  | <correction> (<number> | <when> | <until> | <topics>) | only (when | on | in | at | during | for | from)
  | when (im | i am | i) | whenever | <forever> &<pause> | (bedtime | wake up) is <clock>
request_opening: >
  !<doing> (<off> | <on> | <move>) | <remind_verb> | !<doing> <send> | <when> &<pause> | <hours_range> | <starts>
  | <ends> | set | change | not <when> | <till> | <topics> &<pause> | what time | only | whenever | when | instead
  | starting
doing: >
  moving | shifting | pushing | changing | switching | setting | stopping | dropping | killing | skipping | getting
  | seeing | giving | writing | showing | sharing | hearing | delivering | checking | turning
reported: >
  said | says | told | tells | wrote | yelled &<colon> | shouted | asked | texted | was like | screamed | saying
  | replied | goes | reads
quoting: (type | typed | typing | say | write | text) (!<pause> | &<colon>) | (tell | ask) !<glue> !<personal> ..whom
hearsay: said | says
subordinate: if you | that you | for you to | when you | whether
wish: >
  i wish (i | we | it) | if only | (love | like | want | wish | kill) to be (in | on | at) | imagine | what if
  | suppose &<supposed> | dream{,ing,t} | wish (i | we) (was | were)
supposed: i | you | we | that
narration: >
  i | he | she | they | we | it | his | her | their | is | are | was | were | did | does | didnt | wasnt | isnt | never
  | not | dont | had | has | have | what | how | why | who | when | where | which | said | if | no | mum | mom | dad
  | mother | father | sister | brother | wife | husband | son | daughter | boss | manager | doctor | neighbour{,s}
  | neighbor{,s} | colleague{,s} | coworker{,s} | friends | girlfriend | boyfriend | him | anyone | everyone | people
  | phone | slack | whatsapp | instagram | telegram | oven | has

yes: >
  yes | y | yeah | yea | ya | yep | yup | yeh | aye | sure [thing] | ok | okay | k | alright | all right | fine
  | of course | please do | do it | do that | go ahead | go for it | go on | absolutely | definitely | certainly
  | correct | right | thats (right | it | correct) | exactly | indeed | confirm{,ed} | approve{,d} | agree{,d}
  | sounds (good | great) | why not | lets (do it | go) | affirmative | accept | i do | good | great | perfect
  | yes please | allow [it | that | this] | approve (it | that | this) | keep it | true
no: >
  no | n | nope | nah | naw | no way | never | dont [do (it | that)] | do not | cancel [that | it] | never mind
  | forget it | wrong | negative | not (really | that | at all | quite) | (id | i would) rather not | reject{,ed} | deny
  | decline | no need | leave it | thats (wrong | not it | not what i meant) | absolutely not | of course not
  | definitely not | better not
answer_filler: >
  please | <thanks> | oh | ah | well | um | uh | hmm | so | then | tactful | sorry | actually | to | for | number{,s}
  | mate | lol
refusal_opening: >
  no (, | thanks | thank you | need | way | more | i | thats | it | not) | nope | nah | stop | dont | do not | never
  | enough | go away | pass , | skip | meh | whatever | wrong | leave (it | that | this)
refusal: >
  <not_useful> | <irrelevant> | <hush> | <dont_send> | <never_send> | <unwanted> | (dont | do not | couldnt) care
  | who cares | no thanks | no thank you | not going to | wont (do | be | go) | rather not | spam | annoying | leave it
  | forget it | go away | (fuck | piss) off | 👎 | 🚫 | ❌ | leave (that | this | it) (alone | be)
not_refusal: >
  no (problem | worries | probably) | dont worry | never mind , (i | ill) | (dont | do not) (forget | stop)
  | (dont | do not) want to (miss | forget)
