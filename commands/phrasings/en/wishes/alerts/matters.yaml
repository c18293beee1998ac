# Waiting, changes and all-clears. A cue needs a condition before it, unless it is `whole`.
# A `weak` one is said of much else, and counts only for what is known to be an alert.
w_lasts: >
  last{,s,ed,ing} !<w_of_the_past> | persist{,s,ed} | continue{,s} | (goes | go | going | drags | carries) on | keeps (up | going | failing | firing)
  | stick{,s} around | (stay{,s,ed} | remain{,s} | been) [<w_down> | that way | like that]
  | <w_down> &<w_for_long> | still (<w_down> | there | going | happening | a problem) once=true
  | <w_hasnt> [still] (<w_recovers> | recover | go away | gone [away] | come back | back | clear | fix itself | resolve) once=true
  | (more than | over | after | past | exceeds) &<w_length> weak=true | (longer | older) than &<w_length> whole=true | (prolonged | sustained | lasting | persistent | long) outage{,s} whole=true
w_of_the_past: night | week | time | month | year | one
w_down: >
  down | offline | out | broken | dead | red | failing | firing | unreachable | unavailable | open | high | bad | off | gone
  | active | wet | unresolved | warm | hot | low | full | on | disconnected | unhealthy | stuck
w_for_long: "[for] [more than | over | longer than | at least | a (good | full | solid) | like | about] <w_length> | for (long | a while | real)"
w_hasnt: hasnt | has not | doesnt | does not | dont | isnt | is not | havent | wont | not
w_brief: >
  ((shorter | less) than | under | below) &<w_length> | ([for] the first | up to) &<w_length> weak=true | shorter | <w_recovers> [by itself | on its own] &<w_within>
  | (blip{,s} | (short | brief | momentary | quick | little | tiny) (outage{,s} | drop{,s} | dropout{,s} | blip{,s} | hiccup{,s}
  | flap{,s} | downtime{,s}) | flaps | hiccup{,s}) noun=true
w_within: (within | in | inside | in under | in less than) <length> | quickly | by itself | on its own | right away
w_ignore: ignore | skip | mute | suppress | swallow | filter [out] | (dont | do not) care | not interested | (keep | stay) quiet | spare me | keep it to yourself | (isnt | not) news
w_wait: >
  wait{,ing} | hold{,ing} [off | back] [on] | give | sit on | let | allow | leave
  | (delay{,ed} | grace [period | time] | debounce | settle time | threshold | waiting (time | period) | wait &<w_to_length>) noun=true
w_to_length: to <length>
w_to_recover: >
  (before | b 4) [you] [start] <w_tell_me> | before you (tell | say | send | alert | ring) | before (telling | sending | saying)
  | [and] [only] then <w_tell_me> | (to | in case it | to see if it | [and] see if it) (<w_recovers> | recover | come back | settle | clear
  | sort itself out | fix itself) | settle
  | (usually | often | always) (<w_recovers> | clear | recover | come back)
w_changes: >
  chang{e,es,ed} | (get{,s} | got | getting) (worse | better | updated | higher | fuller | bigger) | worsen{,s} | (is | are) updated
  | (updates | moves | (goes | go | creeps) (up | higher) | climbs | rises | grows | increases | drops further | differs) weak=true
  | (theres | there is) (an update | a change | news) weak=true | (is | says something) (different | new) | new (value | reading | number)
  | (value | reading | number | figure | level) (moves | shifts | differs | (goes | creeps) (up | down))
  | ((every | each) [single | new | little] | any | per | all [the]) (change{,s} | wording | reading{,s} | status change{,s}
  | state change{,s} | edit{,s} | revision{,s} | degree | percent) whole=true
  | (every | each | any | per) [single | new] [..what] update whole=true weak=true | (on | of | about | for) ([status | state] changes | updates &<w_too>) whole=true weak=true
  | (re (alert | notify | ping) | realert | renotify) on change whole=true | change (alert{,s} | ping{,s} | notification{,s}) whole=true noun=true
w_no_edits: >
  (dont | do not | stop | not | instead of | rather than | no more | no | never | quit) [silently | quietly | a] (edit{,s,ing}
  | (silent | quiet) (edit{,s} | update{,s}) | (updat{e,ing} | overwrit{e,ing} | rewrit{e,ing}) &<w_the_old>) [<w_the_old>] [silently | quietly | in place]
w_edits: edit{s,ed,ing} | (silent | quiet) (edit | update{,s}) | rewr{ote,ites} | overwr{ote,ites} | scroll{,ed,ing} (up | back)
w_the_old: (the | your | that) [old | same | original | existing | previous | earlier | first] (message{,s} | one) | old messages
w_recovers: >
  (come{,s} | is | are | its | theyre | thats | be | get{,s}) (back | bk) [up | online | on | to (normal | life)] [again] | back (up | online | to normal)
  | recover{,s,ed} | (resolve{,s,d} | clear{,s,ed}) [up | itself] | (fixes | sorts) itself [out] | (up | online | working | reachable | alive) again
  | (is | are | its | theyre | get{,s} | been) (fixed | restored | online | reachable | resolved | healthy) | up and running
  | (works | responds | starts working) again | (goes | turns | is | its) green | stops (firing | failing | alerting) | no longer (down | firing)
  | ((is | are | its | theyre | thats) [all] (up | over | ok | okay | fine | normal | sorted | working | alive | good) [again] | returns | goes away | fixed | sorted
  | (get{,s} | go{,es} | read{,s} | turn{,s}) (ok | okay | fine | normal | dry) [again]
  | ends | comes up | (cools | cooled) down | (is | its | goes | gets) (cold | dry | closed | shut | warm) again | dries [out | up]
  | [down | up | back] to normal | (back | up | online) &<pause>) weak=true
  | (all clear | allclear | recovery) whole=true
  | (all clears | allclears | recoveries | (recovery | resolved | resolution | back up | up) <nudge_noun> | resolves &<w_too> | good news
  | happy endings) whole=true recurs=true
w_somebody: i | im | he | hes | she | shes | we | you | youre
w_too: too | as well
w_should_ring: (should | must | to | make) [also] (ring | ping | buzz | beep | make a (sound | noise) | be loud) | want | need | id (like | rather) | turn on | enable
  | (new | fresh | separate) (message | notification | ping) | with (a | the) sound | out loud | would help | give me | deserves
