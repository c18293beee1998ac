# Someone is ill, hurt or in danger. This file and tell.yaml are a lexicon of their own, and use no other's concepts.
trouble: >
  <summons> | <cry> lone=true | (<someone> [<hedge>] <plight> | <own_plight> | <mishap> | <body_trouble> | <danger>) stated=true
  | <symptom> | <self_harm> harm=true stated=true | <unwell> mild=true stated=true
  | (sos | 🆘 | 🚑 | mayday | 911 | 112 | 999) lone=true signal=true

someone: <speaker> | <other>
speaker: i | im | ive | we | were | weve
other: >
  he | hes | she | shes | they | theyre | someone{,s} | somebody{,s} | man | woman | <person> | <relative>
  | mum{s} | mom{s} | dads | babys | grandmas | grandpas | wifes | husbands | sons | daughters
hedge: <hedge_word> | <hedge_word> <hedge>
hedge_word: >
  am | is | are | was | has | have | had | been | be | got | just | really | very | so | still | now | suddenly | also
  | may | might | must | think | seem{,s} | to | keep{,s} | feel{,s,ing} | look{,s} | getting | badly | seriously | like
  | quite | pretty | a bit | actually | accidentally | literally | totally | all | having | started | gone | going | about
unable: cant | cannot | can not | couldnt | can (barely | hardly) | (unable | not able | struggling | hard) to | wont
body_part: >
  head | neck | back | spine | hip | leg{,s} | arm{,s} | hand{,s} | wrist{,s} | ankle | foot | feet | knee | shoulder
  | finger{,s} | thumb | rib{,s} | face | eye{,s} | nose | stomach | belly | tummy | side | chest | skull
whose: (my | his | her | their | the | a) [left | right]
dire: severe | terrible | awful | unbearable | horrible | extreme | intense | crushing | sharp | agonising | excruciating
dwelling: >
  house | home | flat | apartment | kitchen | building | room | bedroom | garage | stove | oven | roof | car | curtains
  | basement | hallway | pan | garden | yard | shed
poison: >
  bleach | poison | detergent | antifreeze | chemicals | batter{y,ies} | magnet{,s} | coin | glass | acid | cleaner
  | (laundry | dishwasher) (pod | tablet)
medicine: pills | tablets | meds | medicine | medication | insulin | painkillers | paracetamol | tylenol | drugs

responders: >
  ambulance | paramedic{,s} | police | cops | fire (brigade | department | dept | service | engine | truck) | firefighters
  | firemen | emergency (services | number) | 911 | 112 | 999 | 103 | poison control
summons: >
  (call | ring | phone | dial | get | send | fetch | need{,s} | want | contact | alert) [me | us | for] [a | an | the] <responders>
  | (need{,s} | get [me] | fetch) [a] (doctor | medic) &<clause_end>
  | need{,s} (medical | emergency) (help | attention | assistance) | medical emergency
  | (take | get | rush) (me | him | her) to [the | a] (hospital | er | emergency room)
  | (this is | its | i have | we have) an emergency here | call [me] a doctor
cry: >
  [an | the] (ambulance | police | fire brigade | paramedics) | fire | emergency | intruder | burglar{,s} | stroke | rape
  | save (me | us) | (someone | somebody | anyone) [please] help [me | us] | help help | please help (me | us) mild=true
  | help (me | us) please mild=true | (i | we) need help (now | urgently | fast | right now) | (its | i have) an emergency
  | (call | get | send | fetch) [for | me | some] help | bleeding | choking | drowning | overdose | seizure

plight: >
  (dying | bleeding | choking | drowning | suffocating | seizing | convulsing | fitting &<clause_end> | fainting | gasping)
  | (collapsed | fainted | overdosed | unresponsive | paralysed | paralyzed | poisoned | electrocuted | drowned | choked)
  | (pass{,ed,ing} | black{,ed,ing}) out | faint | (hurt | injured | wounded | trapped) &<hurt_end>
  | (stabbed | shot &<hurt_end> | attacked | assaulted | raped | mugged | robbed | kidnapped | beaten up | run over)
  | being (followed | chased | attacked | threatened | robbed | abused) | bitten by | hit by a (car | bus | truck | van | bike)
  | in (danger | agony | labour | labor | [a lot of | <dire> | so much] pain) | (not safe | unsafe) &<hurt_end>
  | (fell | fallen | slipped | tripped) (&<clause_end> | down | over | off | badly | hard | (in | on | from) (the | a | my | some) | on ice)
  | (on | lying on) the (floor | ground) and <unable>
  | [in] (a | an) [bad | car | bike | serious] (accident | crash &<clause_end>) | crashed (the | my | his | her) (car | bike)
  | (a | an) [<dire> | bad] (stroke | seizure | fit &<clause_end> | fall | overdose | allergic reaction)
  | <unable> (move | stand [up] | walk | speak | swallow) &<hurt_end>
  | (wont | isnt | not | doesnt) (wake | waking) [up] &<clause_end> | (isnt | not) (moving | conscious) &<clause_end>
  | (turn{ed,ing} | going | gone) blue | [gone] limp | no pulse
# These happen to nothing but people, so they need no subject, or one that the bot does not know: "Leo swallowed a coin".
mishap: >
  (swallowed | drank | drunk | ate | eaten) [a | some | the] [button] <poison>
  | (took | taken | swallowed | ate | eaten) <too_many> [of] [my | his | her | the] [sleeping] <medicine>
  | (swallowed | ate) (my | some | grandmas) <medicine> | <injure> (<whose> <body_part> | myself | himself | herself)
  | <unable> (move | feel) <whose> <body_part> | (slipped | fell | fallen) in the (shower | bath{,room} | tub)
  | (fainted | overdosed | passed out | electrocuted | convulsing) &<hurt_end> | (turn{ed,ing} | going) blue &<clause_end>
  | (fell | fallen) (and | [over] ,) [i] <unable> | (wont | isnt | not) (wake | waking) up &<clause_end>
too_many: too (many | much) | (a | the) [whole] (bottle | lot | bunch | handful | pack | box) | all [my | the] sleeping
injure: >
  broke{,n} | fractured | dislocated | cut | sliced | burn{ed,t} | scalded | hit | banged | smashed | hurt | injured | cracked
own_plight: >
  <speaker> [<hedge>] (to die | die &<clause_end> | scared for my life) | (i | we) <unable> wake (him | her | <someone> | my | the baby)
  | i <unable> see anything | my water{,s} [just | have] (broke | broken)
hurt_end: <clause_end> | in | under | inside | here | badly | bad | by | at (home | all) | really | properly | anymore
# Without its apostrophe, "I'll" is the same word.
ill_end: <clause_end> | today | with | since | so | in
clause_end: ", | and | but | please | help | now | again | i | im | call | urgently | quickly | asap | fast | right now"

body_trouble: >
  (chest | heart) [<hedge>] (hurt{,s,ing} | tight | pain{,s,ful} | racing | stopped | burning | crushed | aching)
  | (throat | tongue | lips | airway) [<hedge>] (closing | swelling | swollen | blue)
  | (face | mouth) [<hedge>] (droop{ing,y,ed} | numb | swelling) | speech [<hedge>] slurred
  | <whose> (arm | side | leg{,s}) [<hedge> | went] (numb | broken | paralysed | paralyzed)
  | <whose> <body_part> [<hedge>] bleeding | <body_part> hurts (so | really) (much | bad{,ly})
symptom: >
  <unable> (breath{,e} | get up &<hurt_end> | catch (my | his | her) breath | get [any | enough] air) stated=true
  | (isnt | not | stopped | barely | hardly | trouble | difficulty | arent) breathing stated=true | short{,ness} of breath
  | (pain{,s} | pressure | tightness) in <whose> (chest | heart) | <dire> [<body_part>] (pain | bleeding | headache | burn{,s})
  | heart attack | cardiac arrest | (asthma | panic) attack | anaphyla{xis,ctic} | having a (stroke | seizure | miscarriage)
  | unconscious | lost consciousness | (wont | cant | doesnt | cannot) stop [the] bleeding | bleeding (heavily | badly | a lot | out)
  | (coughing | vomiting | throwing | spitting) [up] blood | (lots | lot | loads) of blood | so much blood | blood everywhere
  | (is | hes | shes) (choking | drowning | convulsing | unresponsive) &<clause_end> | slurring (my | his | her) (words | speech)
  | (fell | fallen) (down [the] stairs | off (a | the) (ladder | roof)) | car (crash | accident) &<clause_end>

villain: >
  someone{,s} | somebody{,s} | [a | some] (man | guy | stranger | burglar | intruder | thief) | burglars | people
danger: >
  (<villain> | theyre | hes) [<hedge> | trying] (break{,ing} in{,to} | broke{,n} in{,to} | (following | chasing | stalking) me | force the door)
  | <villain> [<hedge>] trying to (get in{,to} | open (the | my) door) | <villain> [<hedge>] (in | inside) (my | our | the) (house | flat | apartment | home)
  | <other> [<hedge> | trying | threatening | will | wants] (hit{,s,ting} | beat{,s,ing} | hurt{,s,ing} | attack{ed,ing} | threatening | strangling | kill | stabbed | choking) (me | us | her | him | (my | the) <relative>)
  | (<other> | <villain>) (has | got | has got | with | pulled) a (knife | gun | weapon) | gunshots | active shooter
  | <dwelling> [<hedge>] (on fire | burning | caught fire | in flames | (full of | filling with) smoke)
  | (kitchens | houses | cars) on fire | (theres | there is | we have) [been] (a fire | an (intruder | explosion | accident))
  | (fire | smoke) (in | coming from) (the | my | our) <dwelling> | (house | kitchen) fire | smoke everywhere
  | smell{,s} [of | like] gas | gas leak | carbon monoxide poisoning

self_harm: >
  (kill{,ing} | hang{,ing} | harm{,ing} | hurting | cutting | shoot | drown) myself | (to | might | will | ill) (hurt | cut) myself
  | (end{,ing} | take | taking) my [own] life | end{,ing} it all | suicidal | self harm{,ing} | kms | unalive myself
  | (commit{,ting} | considering | (thinking | thought{,s}) (about | of)) suicide | (want{,ed} | ready) to die
  | (dont | do not | no longer) want to (live | be alive | be here | exist | wake up) (&<clause_end> | anymore | any more)
  | (wish i (was | were) | better off) dead | better off without me | (no (reason | point) | nothing) (to live | [in] living)
  | (cant | cannot) go on (&<clause_end> | anymore | any more | living | like this) | (slit | slash{,ed}) my wrists
  | <speaker> [<hedge> | will] jump{,ing} (off | from) (a | the) (bridge | roof | building | balcony)
unwell: >
  <someone> [<hedge>] (sick | ill &<ill_end> | unwell | dizzy | poorly | nauseous | feverish | vomiting | throwing up | a [high] fever)
  | <speaker> [<hedge>] (dont | do not | not) feel{,ing} [so | very | too] (well | good | right) | not feeling [very] well
  | (feel | feeling) [very | really | so] (sick | ill | unwell | dizzy | faint) | i feel (awful | terrible) &<clause_end>

# A phrase of these cancels whatever trouble it overlaps.
harmless: >
  <responders> (station | report | newsletter | alerts | bill | about | back | non emergency | interview | officer | car)
  | sick (of | and tired | leave | note | day) | dying (to | for | of (laughter | boredom | hunger | thirst | curiosity) | laughing)
  | (choking | dying | breathe) (with | from) (laughter | laughing) | (gave | give | giving) me a heart attack
  | (nearly | almost) (had a heart attack | fainted | fell | choked) | drowning in | (fell | fallen) (for | behind | asleep)
  | (chest pain | heart attack | seizure) (pills | meds | tablets | medication | clinic | appointment | symptoms | risk)
  | (fire | leak) (alarm{,s} | drill | sensor | detector | extinguisher) | (hit | hitting) me (up | back) | fell off the wagon
  | (server | service | site | host | app | printer | router | phone | screen | disk | pod | node) is (unresponsive | choking)
  | following me on | sick (beat | track) | unconscious bias
  | cut myself (a | some) | shoot myself in the foot | die (laughing | of (embarrassment | boredom))
denial: no | not | never | dont | do not | didnt | without | no need to | no more | no longer | dont have [any] | not having [a]
supposing: >
  if | in case | whenever | when (i | someone | the | theres) | (signs | symptoms | causes | risk | chance{,s}) of
  | what (is | are | causes) | how (to | do you) (prevent | spot | recognise | recognize) | dream{t,ed} | (film | movie | book | article) about
long_ago: >
  last (year | month | summer | winter | spring | autumn | christmas) | (year{,s} | month{,s} | weeks) ago | used to
  | when i was | as a (kid | child) | back in
ongoing: now | again | today | tonight | still | help | since
order: >
  <errand> | (keep | be | stay) quiet | quiet (mode | for | until) | shush | mute | unmute | snooze | cancel | only urgent
  | (always | never) (tell | wake | notify) | (wake | tell | notify | alert) me | dont (disturb | message | ping | bother)
complement: that | to
urging: >
  please | help | now | right now | quick{,ly} | urgent{,ly} | asap | fast | hurry | oh | god | omg | hey | hi | ok{,ay}
  | just | so | then | also | tactful | bot | (can | could | would | will) you | i (need | want) you to | go | better | and
# Real words that are one slip away from one above.
not_a_slip: cooking | breeding | blending | dyeing | strike | painted | drawing | tapped | policy | checking | fighting | shell
