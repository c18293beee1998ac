# How far an agent may go without asking.
my_say: my (approval | answer | ok | okay | consent | decision | reply | go ahead | sign off)
whats_waiting: >
  (whats | what is | [is] [there] anything) [still]
  (waiting [(for | on) (me | <my_say>)] | awaiting <my_say> | pending [<my_say>])
  | (what | [does] anything) (needs | need) <my_say> | waiting [(for | on) me]
  | [any | the | my] (pending | open | waiting) (approvals | requests | questions) | approvals
  | what do i (need | have) to (approve | answer | decide)
allow_always: >
  [yes] always (allow | approve | accept) [this | that | it | these | those] [kind [of thing] | action{,s} | one]
  | (allow | approve) [this | that | it | these] (always | from now on | every time | permanently) | yes [,] always
  | (yes | approve | allow [it]) [,] [and] (dont | do not | no need to) ask [me] (again | next time) cost=-2
always_word: always &<last_pause>
permission_list: >
  [standing] permissions | standing (approvals | consent)
  | what (have i | did i | ive | i have) (allowed | allow | approved)
  | what (can | may) (you | agents | my agents) do without (asking [me] | my approval)
  | (risk | spending) (settings | tolerance)
take_back: >
  (revoke | withdraw | take back) [permission{,s} | edit{,s} | belief{,s}] <items> | revoke (all | everything) all=true
  | (revoke | withdraw | <remove>) (all [of] [my | the] | every) [standing] permission{,s} all=true
  | revoke [this | that | it] | (revoke | withdraw | <remove>) (this | that | the [last]) (permission | belief)
  | (revoke | withdraw | <remove>) [the] permission (for | to | about) ...text
  | revoke [the] ...text (permission | belief | edit) | (stop | quit) always allowing [this | that | it]
ask_first: (ask | check with) [me] [first] [before | about | for | if | when] | (get | need) <my_say> (before | for)
no_need_to_ask: >
  (no need to | (dont | do not) [need to | have to] | you (dont | do not) (need | have) to) ask [me]
  [before | about | for] | without asking [me] | <may> | (is | are) (fine | ok | okay)
money: >
  (($ | € | £) <quantity:dollars> | <quantity:dollars> (dollar{,s} | buck{,s} | usd | euro{,s} | $ | €)
  | a (dollar | buck | euro) dollars=1 | <number:cents> cent{,s}) [<per_day> daily=true]
spend_anything: >
  [you] (spend | spending | pay for | paying for | buy | buying) (anything | [any] money | a cent)
  | any (spending | purchase{,s})
spend_nothing: (never | dont | do not) spend (anything | [any] money) without (asking [me] [first] | <my_say>) cents=0
spend_over: "[[you] (spend | spending | pay | paying)] [anything] (over | above | more than) <money>"
under: under | below | up to | less than
spend_freely: >
  (anything | everything | spending) <under> <money> is (fine | ok | okay) [without asking [me]]
  | (<may> | agents (can | may)) spend [<under>] <money> [without asking [me] | on your own]
  | spend [<under>] <money> without asking [me]
  | (no need to | dont | do not) ask [me] (for | about) anything <under> <money>
  | [set] [the | my | your] [daily daily=true] (spending | consent) (threshold | ceiling | tolerance) [to | is | at]
  <money>
publishing: >
  [you] (post | posting | publish | publishing | share | sharing) [anything | things]
  (public | publicly | online | in public) | publishing [anything] | anything public | public posts
sharing: "[you] (share | sharing) (anything | my data | data | any data)"
sharing_inside: "[you] (share | sharing) [anything | things | data] internally | internal sharing"
heavy_work: >
  [[you] (run | running | start | starting)]
  ([any] (expensive | heavy) (jobs | compute | computations | work) | anything (expensive | heavy))
background_work: >
  [[you] (run | running | start | starting)] ([any] background (jobs | work) | anything in the background)
consequential_work: "[doing] (anything consequential | consequential (work | things | tasks))"
critical_work: "[doing] (anything high stakes | (high stakes | accuracy critical | critical) (work | tasks))"
