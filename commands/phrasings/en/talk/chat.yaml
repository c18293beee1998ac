# Small talk, if it is all of a message. Each kind but `chat_nod` has an answer in help.yaml. The last one said counts.
chat_hello: >
  (hi | hello | hey | hiya | yo | heya | howdy | hullo | greetings | oi) [there | again] | [good] (morning | afternoon
  | evening) | good day | gm | 👋 | nice to meet you
chat_there: >
  [are] you [still] (there | here | alive | awake | on | up | around | working | listening | online | dead | broken
  | ok) | [is] (anyone | anybody) [there | home | here] | ping | test{,ing} [test{,ing}] | (can | do) you (hear | read
  | see) me | is (this | it) [thing] (on | working) | knock knock | still there | (say | answer) something | answer me
  | [just] (checking | seeing) [if | that] (youre | you are) (there | alive | awake | working | on)
chat_how_are_you: >
  how (are | have) (you | things) [doing | been | feeling] [today] | hows (it going | life | things | your day [going]
  | everything) | how (is it going | was your day | do you (do | feel)) | whats (up | new) | sup | wassup | what are you
  (doing | up to) | you (good | alright) | hope youre (well | ok)
chat_who: >
  (who | what) are you | (whos | who is) (this | there) | (whats | what is) your name | introduce yourself | who am i
  talking to | (are you | youre | you are | is this) [a | an] (bot | robot | human | real [person] | person | ai
  | chatgpt | llm | machine) [or [a | an] (bot | robot | human | person | not)] | who (made | built | created | wrote)
  you | tell me about yourself | how old are you | where (are you [from] | do you live)
chat_night: "[good] night [night] | goodnight | nighty night | gn | nite | sleep (well | tight) | sweet dreams"
chat_bye: >
  bye [bye | for now] | goodbye | good bye | (see | catch | talk to) (you | ya) [later | soon | tomorrow | around] | cya
  | ttyl | talk (later | soon) | take care | have a (good | nice | great | lovely) (day | one | evening | weekend)
  | cheerio
chat_sorry: >
  [im | i am] [so] sorry [about that | for that] | my (bad | mistake | fault) | apologies | oops | whoops | pardon me
chat_kind: >
  [i] (love | like) you | (youre | you are) [the] (best | great | awesome | amazing | sweet | smart | clever | funny | a
  star | a lifesaver) | good (bot | boy | job | work) | well done | you rock | (happy | merry) (new year | christmas
  | holidays)
chat_cross: >
  [youre | you are | this is] [a | an] (useless | stupid | dumb | rubbish | terrible | awful | hopeless | idiot
  | garbage | trash | the worst) | you suck | bad bot | i hate you | (fuck | screw) you | you (dont | never) understand
  [me | anything]
chat_weary: >
  [im | i am | feeling] (tired | exhausted | bored | knackered | stressed | sleepy | fed up)
  | [what a | it was a | its been a] (long | rough | hard | bad) (day | week | night) | what a day
chat_puzzled: >
  huh | what | eh | wtf | come again | pardon | i (dont | do not) (understand | get it | follow) | what do you mean
  | now what
chat_time: >
  what time is it | (whats | what is) the (time | date) | what day is (it | today) | (whats | what is) todays date
chat_nod: >
  lol | lmao | rofl | ha [ha] | haha{,ha,haha} | hah | hehe{,he} | heh | ugh | argh | meh | hm | hmm | mhm | um | uh
  | oh | ah | aha | wow | whoa | yay | phew | sigh | omg | damn | oof | yikes | jeez | ffs | i see | interesting
  | fair enough | makes sense | never mind | nothing | whatever | no (problem | worries) | np | youre welcome | you
  too | same | me too | xd | brb | indeed | [im | i am] (fine | good | ok | well) | not bad | just (kidding | checking
  | testing | saying hi) | funny | oh no | good to know | god | gosh | dear me | blimey | bah | pff | eek | aw | aww
  | oh well | typical | figures | wrong (chat | window | number | room)
padding: >
  tactful | bot | buddy | mate | friend | man | dude | dear | well | so | ok | okay | and | just | really | very | too
  | then | now | right | please | thanks | again | anyway | actually | even | all | today | exactly

# Wishes that are plain, and beyond the bot. Each must open a clause, after any `lead_in`, and has a text in help.yaml.
lead_in: >
  <padding> | hi | hey | hello | (can | could | would | will) you | i (want | need | would like) [you] to | id like
  [you] to | go | help me | lets | do you know | tell me | how (do | can) i | are you able to | quickly | alexa | siri
  | id love to | i would love to
beyond_call: >
  (call | phone | ring | dial | facetime) !<not_a_person> | make [a] [phone] call{,s} | give ..whom a (call | ring)
  | (text | sms | whatsapp | email) (my | the) | (send | write) [..whom] (a | an) (text | sms | email | e mail | letter
  | whatsapp) | (reply | respond) to [the | that | this | my] [..whose] (email | mail) | (send | write) emails | tweet
  | post (on | to)
not_a_person: me | it | off | that | this | at | in | later | is | was | every | again | only | when | if
beyond_music: >
  play | (put | turn) on [some | the | a] [..kind] (music | jazz | song | radio | podcast | playlist | tv | movie
  | film) | put on some | (next | skip [this | the] | pause the | stop the) (song | track | music) | sing | shuffle
  | (turn | crank) [the] (volume | music) (up | down) | turn (up | down) the (volume | music) | volume (up | down)
  | (hear | listen to) (some | a song | music)
beyond_home: >
  (turn | switch | shut | put | set | dim | brighten | open | close | lock | unlock | start | control | raise | lower
  | run) [on | off | up | down] [the | my | all [the]] [..room] <appliance> !<of_messages> | lights (on | off) | make it
  (warmer | cooler | colder | brighter | darker) | make [me] [a | some] (coffee | tea | sandwich) | (restart | reboot)
  (the | my)
appliance: >
  light{,s} | lamp{,s} | heating | heater | thermostat | ac | air (con | conditioning | conditioner) | fan | tv | oven
  | kettle | door{,s} | garage | blinds | curtains | vacuum | roomba | dishwasher | temperature | plug | smart home
  | car
of_messages: >
  alert{,s} | message{,s} | notification{,s} | reminder{,s} | ping{,s} | nudge{,s} | warning{,s} | stuff | thing{,s}
beyond_web: >
  google | search (the (web | internet) | online | google) | look up | browse | find [me] (a | an | the (nearest
  | best | closest)) | (search | find | look) ...what (online | on the (web | internet)) | (whats | what is) (in | on)
  the news | [the] (news | headlines) &<the_end> | (navigate | directions) to | hows the traffic | open (youtube
  | spotify | netflix) | find out
the_end: ","
beyond_order: >
  (order | book | reserve | purchase) | buy (me | us | tickets) | (get | call | hail) [me | us] (a | an) (taxi | cab
  | uber | pizza) | (transfer | send) [some] money | pay (my | the) | add ...what to my [..shop] (basket | cart)
beyond_weather: >
  [whats | what is | hows | how is | what will | check | show me | give me] [the | todays | tomorrows] (weather
  | forecast) !<of_messages> | (is it | will it | is it going to) [be] (rain{,ing,y} | snow{,ing} | cold | hot | warm
  | sunny | windy) | do i need (an umbrella | a (coat | jacket)) | how (cold | hot | warm) is it | (whats | what is)
  the temperature | (will | should) i (need | take | bring) (an umbrella | a (coat | jacket))
beyond_writing: >
  [tell me | know | got] (a | any | another) (joke{,s} | story | riddle | fun fact) | translate | calculate | convert
  | define | (write | compose | draw) [me] (a | an | some) | (flip | toss) a coin | roll a (die | dice) | recommend
  | suggest (a | an | some) | [give me] [a] recipe | how do you (say | spell) | what should i (cook | eat | wear | watch
  | read)
# A question about the world, unless the message has a subject of the bot's or one of the words `between_us`.
asks_the_world: >
  who | whos | (what | where | when | which) (is | are | was | were | does | did | year | country) | whats | wheres
  | whens | how (many | much | far | tall | old | long | big | high | deep | to | does | is) | why (is | are | do | does
  | did) | how (do | can) (i | you) (make | cook | bake | boil | get to | tie | clean)
between_us: >
  you | your | youre | my | me | im | it | this | that | we | next | going on | wrong | left | open | firing | down
  | up | <of_messages>

# A question that opens so is no order in disguise.
only_asks: how | what !<supposing> | whats | where | who | does | is !<possibly> | are | help | explain
supposing: would | if | will
possibly: it | there

# The words of a "why?" that name nothing.
plain_word: >
  a | an | the | my | me | i | im | ive | you | your | youre | us | we | our | it | its | this | that | thats | these
  | those | them | there | here | is | are | was | were | be | been | being | am | do | does | did | have | has | had
  | would | could | should | will | can | didnt | dont | wasnt | werent | isnt | havent | hasnt | couldnt | wouldnt
  | not | no | never | about | of | for | to | from | with | on | off | in | at | by | up | out | over | back
  | through | regarding | re | into | and | or | but | so | if | when | then | than | as | like | because | while
  | until | till | before | after | since | what | why | how | who | which | where | whyd | just | even | ever | only
  | really | actually | exactly | again | still | all | any | anything | something | nothing | some | one | ones
  | thing{,s} | stuff | such | very | too | now | already | please | ok | okay | hey | hi | oh | ugh | hmm | wait
  | well | sorry | thanks | though | anyway | bot | tactful | hell | earth | tell | told | telling | say | said | send
  | sent | sending | get | got | getting | know | let | hear | heard | see | saw | mention{,ed} | warn{,ed} | notify
  | notified | inform{,ed} | alert{,s,ed} | message{,s,d} | notification{,s} | ping{,s,ed} | nudge{,s,d}
  | remind{,ed,er,ers} | warning | ring | rang | bug | bother{,ed} | pass{,ed} | show{,n,ed} | come | came | go | went
  | going | arrive{,d} | receive{,d} | hold | held | keep | kept | wake | woke | woken | think | need{,ed} | want{,ed}
  | ask{,ed,ing} | happen{,ed} | word | phone | sooner | earlier | late | early | right | away | straight
  | immediately | once | twice | time{,s} | last | latest | first | important | urgent | necessary | emergency
  | middle | night | morning | ago | fucking | damn | bloody | stupid | crap | shit | nonsense | put | end | ended
  | instead | mean | much | many | often | second | third | fourth | other | both | top | bottom | number | item
