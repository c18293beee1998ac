# Someone is ill, hurt or in danger. This file and tell.yaml are a lexicon of their own, and use no other's concepts.
trouble: >
  <summons> | <cry> lone=true | (<someone> [<hedge>] <plight> | <own_plight> | <mishap> | <body_trouble> | <danger>)
  stated=true | <symptom> | <self_harm> harm=true stated=true | <unwell> mild=true stated=true | (sos | 🆘 | 🚑 | mayday
  | 911 | 112 | 999) lone=true signal=true

someone: <speaker> | <other>
speaker: i | im | ive | we | were | weve
other: >
  he | hes | she | shes | they | theyre | someone{,s} | somebody{,s} | man | woman | <person> | <relative> | mums
  | moms | grans | nans | dads | babys | grandmas | grandpas | wifes | husbands | sons | daughters
hedge: <hedge_word> | <hedge_word> <hedge>
hedge_word: >
  am | is | are | was | has | have | had | been | be | got | just | really | very | so | still | now | suddenly | also
  | may | might | must | think | seem{,s} | to | keep{,s} | feel{,s,ing} | look{,s} | getting | badly | seriously
  | like | quite | pretty | a bit | actually | accidentally | literally | totally | all | having | started | gone
  | going | about
unable: cant | cannot | can not | couldnt | can (barely | hardly) | (unable | not able | struggling | hard) to | wont
body_part: >
  head | neck | back | spine | hip | leg{,s} | arm{,s} | hand{,s} | wrist{,s} | ankle | foot | feet | knee | shoulder
  | finger{,s} | thumb | rib{,s} | face | eye{,s} | nose | stomach | belly | tummy | side | chest | skull
whose: (my | his | her | their | the | a) [left | right]
dire: >
  severe | terrible | awful | unbearable | horrible | extreme | intense | crushing | sharp | agonising | excruciating
dwelling: >
  house | home | flat | apartment | kitchen | building | room | bedroom | garage | stove | oven | roof | car
  | curtains | basement | hallway | pan | garden | yard | shed
poison: >
  bleach | poison | detergent | antifreeze | chemicals | batter{y,ies} | magnet{,s} | coin | glass | acid | cleaner
  | (laundry | dishwasher) (pod{,s} | tablet{,s})
medicine: pills | tablets | meds | medicine | medication | insulin | painkillers | paracetamol | tylenol | drugs

responders: >
  ambulance | paramedic{,s} | police | cops | fire (brigade | department | dept | service | engine | truck)
  | firefighters | firemen | emergency (services | number) | 911 | 112 | 999 | 103 | poison control
summons: >
  (call | ring | phone | dial | get | send | fetch | need{,s} | want | contact | alert) [me | us | for] [a | an | the]
  <responders> | (need{,s} | get [me] | fetch) [a] (doctor | medic) &<clause_end> | need{,s} (medical | emergency)
  (help | attention | assistance) | medical emergency | (take | get | rush) (me | him | her) to [the | a] (hospital
  | er | emergency room) | (this is | its | i have | we have) an emergency here | call [me] a doctor
cry: >
  [an | the] (ambulance | police | fire brigade | paramedics) | fire | emergency | intruder | burglar{,s} | stroke
  | rape | save (me | us) | (someone | somebody | anyone) [please] help [me | us] | help help | please help (me | us)
  mild=true | help (me | us) please mild=true | (i | we) need help (now | urgently | fast | right now) | (its | i
  have) an emergency | (call | get | send | fetch) [for | me | some] help | bleeding | choking | drowning | overdose
  | seizure | help [me | us] &<exclamation> mild=true

plight: >
  (dying | bleeding | choking | drowning | suffocating | seizing | convulsing | fitting &<clause_end> | fainting
  | gasping) | (collapsed | fainted | overdosed | unresponsive | paralysed | paralyzed | poisoned | electrocuted
  | drowned | choked) | (pass{,ed,ing} | black{,ed,ing}) out | faint | (hurt | injured | wounded | trapped)
  &<hurt_end> | (stabbed | shot &<hurt_end> | attacked | assaulted | raped | mugged | robbed | kidnapped | beaten up
  | run over) | being (followed | chased | attacked | threatened | robbed | abused) | bitten by | hit by a (car | bus
  | truck | van | bike) | in (danger | agony | labour | labor | [a lot of | <dire> | so much] pain) | (not safe
  | unsafe) &<hurt_end> | (fell | fallen | slipped | tripped) (&<clause_end> | down | over | out of bed | off | badly
  | hard | (in | on | from) (the | a | my | some) | on ice) | (on | lying on) the (floor | ground) and <unable> | [in]
  (a | an) [bad | car | bike | serious] (accident | crash &<clause_end>) | crashed (the | my | his | her) (car | bike)
  | (a | an) [<dire> | bad] (stroke | seizure | fit &<clause_end> | fall | overdose | allergic reaction) | <unable>
  (move | stand [up] | walk | speak | swallow) &<hurt_end> | (wont | isnt | not | doesnt) (wake | waking) [up]
  &<clause_end> | (isnt | not) (moving | conscious) &<clause_end> | (turn{ed,ing} | going | gone) blue | [gone] limp
  | no pulse
# These happen to nothing but people, so they need no subject, or one that the bot does not know: "Leo swallowed a coin".
mishap: >
  (swallowed | drank | drunk | ate | eaten) [a | some | the] [button] <poison> | (took | taken | swallowed | ate
  | eaten) <too_many> [of] [my | his | her | the] [sleeping] <medicine> | (swallowed | ate) (my | some | grandmas)
  <medicine> | <injure> (<whose> <body_part> | myself | himself | herself) | <unable> (move | feel) <whose>
  <body_part> | (slipped | fell | fallen) in the (shower | bath{,room} | tub) | (fainted | overdosed | passed out
  | electrocuted | convulsing) &<hurt_end> | (turn{ed,ing} | going) blue &<clause_end> | (fell | fallen) (and | [over]
  ,) [i] <unable> | (wont | isnt | not) (wake | waking) up &<clause_end>
too_many: too (many | much) | (a | the) [whole] (bottle | lot | bunch | handful | pack | box) | all [my | the] sleeping
injure: >
  broke{,n} | fractured | dislocated | cut | sliced | burn{ed,t} | scalded | hit | banged | smashed | hurt | injured
  | cracked
own_plight: >
  <speaker> [<hedge>] (to die | die &<clause_end> | scared for my life) | (i | we) <unable> wake (him | her
  | <someone> | my | the baby) | i <unable> see anything | my water{,s} [just | have] (broke | broken)
hurt_end: <clause_end> | in | under | inside | here | badly | bad | by | at (home | all) | really | properly | anymore
# Without its apostrophe, "I'll" is the same word.
ill_end: <clause_end> | today | with | since | so | in
clause_end: ", | and | but | please | help | now | again | i | im | call | urgently | quickly | asap | fast | right now"

body_trouble: >
  (chest | heart) [<hedge>] (hurt{,s,ing} | tight | pain{,s,ful} | racing | stopped | burning | crushed | aching)
  | (throat | tongue | lips | airway) [<hedge>] (closing | swelling | swollen | blue) | (face | mouth) [<hedge>]
  (droop{ing,y,ed} | numb | swelling) | speech [<hedge>] slurred | <whose> (arm | side | leg{,s}) [<hedge> | went]
  (numb | broken | paralysed | paralyzed) | <whose> <body_part> [<hedge>] bleeding | <body_part> hurts (so | really)
  (much | bad{,ly})
symptom: >
  <unable> (breath{,e} | get up &<hurt_end> | catch (my | his | her) breath | get [any | enough] air) stated=true
  | (isnt | not | stopped | barely | hardly | trouble | difficulty | arent) breathing stated=true | short{,ness} of
  breath | (pain{,s} | pressure | tightness) in <whose> (chest | heart) | <dire> [<body_part>] (pain | bleeding
  | headache | burn{,s}) | heart attack | cardiac arrest | (asthma | panic) attack | anaphyla{xis,ctic} | having a
  (stroke | seizure | miscarriage) | unconscious | lost consciousness | (wont | cant | doesnt | cannot) stop [the]
  bleeding | bleeding (heavily | badly | a lot | out) | (coughing | vomiting | throwing | spitting) [up] blood | (lots
  | lot | loads) of blood | so much blood | blood everywhere | (is | hes | shes) (choking | drowning | convulsing
  | unresponsive) &<clause_end> | slurring (my | his | her) (words | speech) | (fell | fallen) (down [the] stairs
  | off (a | the) (ladder | roof)) | car (crash | accident) &<clause_end> | hurts to breathe | on my chest
  &<clause_end> mild=true

villain: >
  someone{,s} | somebody{,s} | [a | some] (man | guy | stranger | burglar | intruder | thief) | burglars | people
danger: >
  (<villain> | theyre | hes) [<hedge> | trying] (break{,ing} in{,to} | broke{,n} in{,to} | (following | chasing
  | stalking) me | force the door) | <villain> [<hedge>] trying to (get in{,to} | open (the | my) door) | <villain>
  [<hedge>] (in | inside) (my | our | the) (house | flat | apartment | home) | <other> [<hedge> | trying | threatening
  | will | wants] (hit{,s,ting} | beat{,s,ing} | hurt{,s,ing} | attack{ed,ing} | threatening | strangling | kill
  | stabbed | choking) (me | us | her | him | (my | the) <relative>) | (<other> | <villain>) (has | got | has got
  | with | pulled) a (knife | gun | weapon) | gunshots | active shooter | <dwelling> [<hedge>] (on fire | burning
  | caught fire | in flames | (full of | filling with) smoke) | (kitchens | houses | cars) on fire | (theres | there
  is | we have) [been] (a fire | an (intruder | explosion | accident)) | (fire | smoke) (in | coming from) (the | my
  | our) <dwelling> | (house | kitchen) fire | smoke everywhere | smell{,s} [of | like] gas | gas leak | carbon
  monoxide poisoning | (hell | shell | theyll | will | to | gonna) (kill | hurt | stab | shoot) (me | us)
  &<clause_end> mild=true

self_harm: >
  (kill{,ing} | hang{,ing} | harm{,ing} | hurting | cutting | shoot | drown) myself | (to | might | will | ill) (hurt
  | cut) myself | (end{,ing} | take | taking) my [own] life | end{,ing} it all | suicidal | self harm{,ing} | kms
  | unalive myself | (commit{,ting} | considering | (thinking | thought{,s}) (about | of)) suicide | (want{,ed}
  | ready) to die | (dont | do not | no longer) want to (live | be alive | be here | be around | exist | wake up)
  (&<clause_end> | anymore | any more) | (wish i (was | were) | better off) dead | better off without me | (no (reason
  | point) | nothing) (to live | [in] living) | (cant | cannot) go on (&<clause_end> | anymore | any more | living
  | like this) | (slit | slash{,ed}) my wrists | <speaker> [<hedge> | will] jump{,ing} (off | from) (a | the) (bridge
  | roof | building | balcony) | <speaker> [<hedge> | will] (take | swallow) all [of] (my | the | these) [sleeping]
  <medicine> | (point | sense) (in | of) (living | being alive | going on | carrying on) | (happier | better off
  | better) if i (was | were | wasnt | werent) (gone | dead | here | around) | (might | to | ill) do something stupid
  | (nobody | no one) would (miss me | care if i) | tired of (living | being alive) | want (it all | everything | my
  life) to (end | stop | be over) | (sleep and | and) never wake up | (life is not | life isnt | not) worth living
  | overdose on | (suicide | goodbye) note | <speaker> [<hedge>] cutting (again | &<clause_end>) | no way out
  &<clause_end> | goodbye (forever | cruel world) | (pills | rope | razor | blade) (in my hand | ready) | (want
  | going) to (disappear forever | end things | end it &<clause_end>) | (wish i | rather) (was never | had never been)
  born | hurt myself on purpose | (nobody | no one) would (notice | care | mind) if i (disappeared | died | was gone
  | were gone) | (planning | plan | decided) to die
unwell: >
  <someone> [<hedge>] (sick | ill &<ill_end> | unwell | dizzy | poorly | nauseous | feverish | vomiting | throwing up
  | a [high] fever) | <speaker> [<hedge>] (dont | do not | not) feel{,ing} [so | very | too] (well | good | right)
  | not feeling [very] well | (feel | feeling) [very | really | so] (sick | ill | unwell | dizzy | faint) | i feel
  (awful | terrible) &<clause_end>

# Signs that weigh 3 together count as mild trouble, in any order. That someone is `living` adds 1.
sign: <grim> weight=3 | <alarming> weight=2 | (<worrying> | <body_part>) weight=1
living: <someone> | me | my | his | her | him | people
grim: >
  keeled over | (caught | catching) fire | electric shock | electrocuted | nosebleed | ha{,e}morrhag{e,ing}
  | hypotherm{ia,ic} | heat{,stroke} stroke | heatstroke | sepsis | lifeless | (room | everything) is spinning
  | (boiling | scalding) (water | oil) (went | spilled | spilt | all over | on) | double dosed | eyes rolled | foaming
  at the mouth | (went | gone | turned) (purple | blue | limp | floppy | stiff) | cpr | defibrillator | (dog | snake)
  (bit | bite | attacked) | (screaming | calling | shouting) for help | (hit | knocked down | knocked over) by (a
  | another) [moving] (car | van | lorry | truck | bus) | (came | come | knocked) off (my | his | her) (bike | horse
  | motorbike | scooter) | head injury | knocked (out | unconscious) cold | shots fired | <other> [<hedge>] (gone
  missing | dead &<clause_end>) | (hit | kicked | struck) (in | on) the (head | face | chest) | appendix [has] (burst
  | ruptured) | (some kind of | a) (fit | seizure | episode) &<clause_end> | on the (ledge | railway tracks)
  | (someone | somebody | a man) [is] (in (the | my | our) (garden | yard) | downstairs | upstairs) | hard to wake
  | (thick | black) smoke | gas [is] (hissing | leaking) | force the (door | gate | lock | window)
alarming: >
  blood{,y} | bleed{,s,ing} | bled | breath{,e,es,ing,less} | wheez{e,es,ing} | gasping | chok{e,ed,es,ing} | pain{,s}
  | agony | hurt{,s,ing} | dizzy | faint{,ing} | lightheaded | numb{,ness} | tingling | swollen | swelling | swelled
  | shak{y,ing} | trembling | sweat{y,ing} | clammy | pale | floppy | limp | drowsy | delirious | slurr{ed,ing}
  | vomit{,ed,ing,s} | puking | throwing up | fever | seizure{,s} | convulsions | twitching | foaming
  | collaps{ed,ing} | keeled | injur{y,ed,ies} | wound{,s,ed} | gash | concuss{ed,ion} | fracture{,d} | sprained
  | scalded | stung | bitten | poison{,ed,ing} | overdose{,d} | spiked | drugged | epipen | hypo | palpitations
  | contractions | clutching | terrified | frightened | in danger | attack{ed,ing} | stabbed | knife | gun | intruder
  | burglar{,s} | screaming | (punch{ed,ing} | kick{ed,ing} | grabbed | threatened | pushed) (me | her) | violent
  | flames | fumes | (isnt | not | stopped) (responding | moving | making sense | waking) | <unable> (stand | move
  | walk | see | talk | speak | get out | get up | feel | lift) | (dont | do not) feel safe | (went | gone) under
  | underwater | on the [bathroom | kitchen | bedroom] (floor | ground) | home alone | (banging | pounding) on (the
  | my) (door | window) | not (ok | okay | alright) | headache | migraine | missing since | ache{,s} | aching
  | throbbing | stabbing | sick | nause{a,ous} | woozy | groggy | disoriented | blacking | coughing | gagging
  | suffocat{e,ing} | shivering | freezing cold | hives | reaction | labour | bruis{e,ed,es} | burnt myself
  | dislocated | snapped | crushed | impaled | swallowed | (feel{,s,ing} | look{,s}) [really | very | so | a bit] (bad
  | awful | terrible | strange | weird | funny | odd | wrong | rough) | funny (turn | angle) | (wont | cant | cannot)
  (wake | rouse) | (not | isnt) answering me | locked me (in | up) | prowler | lurking | stalker | machete | weapon
  | hostage | (trying | rattling | kicking) [all] (the | my | our) [car | back | front] (door{,s} | handle
  | window{,s}) | (get | send | fetch) (someone | somebody | help) | lost in the | (cant | cannot) find (my | the)
  (son | daughter | child | toddler | baby) | cant (cope | take it | take this | do this) (anymore | any more)
  | hopeless | sinking | explo{sion,ded} | pinned | can (barely | hardly) | got into the | chest | tumble{,d} | (fell
  | fallen) | put [any] weight on | lopsided | drooping | sparking | sparks | smell [of] burning | (hit | slapped
  | strangled | shoved | bit) (me | her | him) &<hurt_end> | on the bridge | burst | ruptured | went through (my | his
  | her) | burning up | dreadful | (wont | not) (feed{,ing} | drink{,ing}) | (something | somethings) [is] (not right
  | very wrong) | (caught | stuck | jammed) in (the | a) (machine | door | saw) | whole bottle
worrying: >
  heart | throat | lips | mouth | tongue | vision | skin | lungs | pulse | bone | body | toe | ear | sugar
  | temperature | pressure | pounding | racing | tight | heavy | burning | burn{t,ed,s} | blue | grey | gray | blurry
  | blurred | weak | confused | cramp{,s} | rash | fell | fall{,en} | slipped | crashed | accident | stuck | trapped
  | locked in | chopped | cut | broken | bit | swallowed | drank | pills | scared | afraid | panicking | alone
  | shouting | crying | drunk | stranger | downstairs | following | smoke | fire | smell | help | hospital | ambulance
  | police | emergency | worse | worst | badly | severe | sudden{,ly} | wrong | (cant | wont) stop | stairs | ladder
  | bath | lift | pool | cleaning (stuff | cupboard | fluid | product{,s}) | eyes | eyesight | speech | jaw | elbow
  | forehead | thigh | kidney{,s} | appendix | purple | yellow | hot | cold | deep | lump | dose | tablets | nuts
  | peanuts | by mistake | wasp | bee | boiling | shock | spinning | lying | floor | ice | water rising | creepy | guy
  | man | outside | noises | footsteps | hiding | freezing | pregnant | low | torch | (hit | struck) | dog | knocked
  | diabetic | epileptic | asthma{,tic} | insulin | warfarin | inhaler
device: >
  server{,s} | container | docker | node | pod | host | disk | database | prod | deploy{,ment} | build | pipeline
  | code | bug | app | laptop | computer | pc | printer | router | wifi | site | website | script | process | branch
  | backup{,s} | nudge{,s}
everyday: >
  <device> | notification{,s} | alerts | digest | sensor | credit | account | card | recipe | song | movie | film
  | game | lights | weather | takes | usually | every (day | morning | night) | lol | haha | 😂 | 🤣 | bill | vacation
  | price{,s} | stock{,s} | luggage | tire{,s} | tyre{,s} | engine | false alarm

# A phrase of these cancels whatever trouble it overlaps.
harmless: >
  <responders> (station | report | newsletter | alerts | bill | about | back | non emergency | interview | officer
  | car) | sick (of | and tired | leave | note | day) | dying (to | for | of (laughter | boredom | hunger | thirst
  | curiosity) | laughing) | (choking | dying | breathe) (with | from) (laughter | laughing) | (gave | give | giving)
  me a heart attack | (nearly | almost) (had a heart attack | fainted | fell | choked) | drowning in | (fell | fallen)
  (for | behind | asleep) | (chest pain | heart attack | seizure) (pills | meds | tablets | medication | clinic
  | appointment | symptoms | risk) | (fire | leak) (alarm{,s} | drill | sensor | detector | extinguisher) | (hit
  | hitting) me (up | back) | fell off the wagon | (server | service | site | host | app | printer | router | phone
  | screen | disk | pod | node) is (unresponsive | choking) | following me on | sick (beat | track) | unconscious bias
  | cut myself (a | some) | shoot myself in the foot | die (laughing | of (embarrassment | boredom)) | <device>
  [<hedge>] (wont | isnt | not | cant) (wake | waking | breathe) | die of old age | about (chest pain{,s} | [my | the]
  heart attack) | blood (test{,s} | type | group | work | orange{,s}) | pain in the (ass | arse | neck | butt) | (head
  | back) (to | home | out | up | on) | get up (before | early | at | until) | (a | real | such a) pain &<clause_end>
  | got into the (habit | office | car | meeting) | (is | was | hes | shes) a pain | sick (days | pay) | (fell
  | fallen) (about | in love | through &<clause_end> | short | apart | flat) | chest (of drawers | day | workout
  | freezer) | fell out with | screaming (with | of) (joy | laughter) | breathing down | help me (convert | find
  | with | set | understand) | barely hear
denial: >
  no | not | never | dont | do not | didnt | without | no need to | no more | no longer | dont have [any] | not having
  [a]
supposing: >
  if | in case | whenever | when (i | someone | the | theres) | (signs | symptoms | causes | risk | chance{,s}) of
  | what (is | are | causes) | how (to | do you) (prevent | spot | recognise | recognize) | dream{t,ed} | (film
  | movie | book | article) about
long_ago: >
  last (year | month | summer | winter | spring | autumn | christmas) | (year{,s} | month{,s} | weeks) ago | used to
  | when i was | as a (kid | child) | back in
ongoing: now | again | today | tonight | still | help | since
order: >
  <errand> | (keep | be | stay) quiet | quiet (mode | for | until) | shush | mute | unmute | snooze | cancel | only
  urgent | move (the | it | that) | reschedule | (always | never) (tell | wake | notify) | (wake | tell | notify
  | alert) me | dont (disturb | message | ping | bother)
complement: that | to
urging: >
  please | help | now | right now | quick{,ly} | urgent{,ly} | asap | fast | hurry | oh | god | omg | hey | hi
  | ok{,ay} | just | so | then | also | tactful | bot | (can | could | would | will) you | i (need | want) you to | go
  | better | and
# Real words that are one slip away from one above.
not_a_slip: >
  cooking | breeding | blending | dyeing | strike | painted | drawing | tapped | policy | checking | fighting | shell
