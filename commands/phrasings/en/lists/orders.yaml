# Named lists. This layer stands alone. commands/lists/marks.py explains the flags.
l_pause: ","
l_sheet: list | lst | checklist
l_noun: <l_sheet> name_before=true
l_list: >
  (shopping | grocery | groceries | food [shopping] | supermarket | shop | to buy) <l_sheet> name=shopping
  | (shopping | groceries | grocery) name=shopping bare=true | shoppinglist name=shopping
  | list of (groceries | things to buy | shopping) name=shopping
  | packing (<l_sheet> | bare=true) name=packing | (reading | book{,s}) <l_sheet> name=reading
  | (gift{,s} | present{,s}) <l_sheet> name=gifts | (wish <l_sheet> | wishlist) name=wishes
  | ((watch | movie{,s} | film{,s}) <l_sheet> | watchlist) name=films | (pharmacy | chemist) <l_sheet> name=pharmacy
l_called: called | named | for [the | my | our] | of
l_whose: >
  my whose=my | [my] (own | private | personal) whose=private
  | (our | [our] (family | shared | household | common | joint) | familys) whose=our
l_to: to | on | onto | on to | in | into | 2 &<l_list> | for &<l_the_list>
l_the_list: "[the | <l_whose>] <l_list>"
l_from: from | off [of | from | on]
l_article: the | (whole | entire | full) &<l_the_whole> | a | an | some | any | this | [some] more | another | of
l_the_whole: <l_sheet> | <l_list>
l_lists: >
  [(show | list | give | tell) [me] | what are] [all] (my | our | the | all) lists | [show [me] | list] lists
  weak=true &<l_pause> | (what | which | how many) lists [(do | have) (i | we) (have | got) | are there]

l_add: >
  (add | put | include | (stick | pop | throw | chuck | bung | write | jot | note) weak=true) [down]
  | make a note of | + sign=true | plus &<l_good>
l_new: (start | create | make | begin | set up) [me | us] [a | an] [new] | [a] new | (i | we) need a [new] &<l_list>
l_we: i | we | ive | weve | (i | we) have | im | were | i am | we are
l_lately: just | already | also | still | now | nearly | almost | all | completely | totally | really | definitely
l_need: >
  [<l_we>] [<l_lately>] [<l_lately>] ([ran | run | running] out of | [running | getting] (low | short) on | need{,s}
  [to (buy | get | pick up | order)] | could (do with | use) | (have to | must | should | gotta) (buy | get) | used
  (up | the last [of]) | finished the last [of]) | (theres | there is | there are | we have | weve got) no [more] | no
  more &<l_good> | buy | (dont | mustnt) forget [to (buy | get)] | [is | are | has | have] [<l_lately>] (ran out | run
  out | running (out | low) | all gone) after=true
l_tick: >
  [<l_we>] [<l_lately>] (got | bought | picked up | grabbed | purchased) bought=true | [<l_we>] [<l_lately>] packed
  | (is | are | as) bought | [<l_we>] already have | check looks=true | check off | (tick | cross | scratch | strike
  | mark) [off | out] | [is | are | as] (done | sorted) [with] | ✅ | ✔ | [is | are] in the (basket | trolley | cart
  | bag)
l_remove: >
  remove | delete | drop | erase | scrap | cancel | get rid of | take [off | out] weak=true | forget [about] | minus
  | [<l_we>] (dont | do not | no longer) need [to (buy | get)] | no need (for | to buy)
l_clear: clear [out] | empty | wipe | reset | clean out
l_share: share | (let | allow) weak=true | give &<l_person> weak=true | [make] (shared | public) all=true &<l_pause>
l_unshare: >
  unshare | un share | (stop | quit) sharing | (dont | do not | no longer) share | hide | i dont want &<l_person>
  weak=true | [make] private &<l_pause>
l_access: with | w | access | see | use | edit | have | [as] well | again | make | keep
l_everyone: everyone | everybody | [whole] (family | household | house) | all of us | us all | the others | anyone
l_show: >
  (show | read | send | give | tell | bring up | pull up) [me | us] [out | back] | view | display | open | let me see
  | (can | could | may) i (see | have) | (whats | what is | what else is | what was | wheres | where is) [left
  | still] | what (do | have | did) (i | we) (have | got | put) | (is there | [do] (i | we) have | have we got)
  anything | anything [else | left] | remind me (whats | what is) | what else | who (can see | has | sees | shares)
  | (how many | what) (things | items) are
l_what_to_buy: >
  [remind me | tell me] (what [else] [(do | did) (i | we) | (i | we)] [still] (need | have) to (buy | pick up | get
  from the <l_shop>) | what [else] do we [still] need [to get] | what [else] (should | shall | do) (i | we) (buy | get
  | pick up) &<l_there> | what [else] do i [still] need [to get] &<l_there> | (whats | what is | anything) [left
  | still] to (buy | get) | what to buy | what we need | [do (we | i)] need anything | anything (we | i) need | what
  are we out of) name=shopping | (what [else] do (i | we) [still] (need | have) to pack | (whats | what is) left to
  pack | what to pack) name=packing
l_shop: shop{,s} | shopping | tesco | aldi | lidl | costco | store | supermarket | market
l_there: <l_pause> | (from | at | in) the <l_shop> | here

l_errand: >
  fix | call | book | pay | clean | renew | phone | email | sort | wash | send | finish | write | turn | switch | set
  | play | move | walk | feed | go | do | find | cook | be | buy | take | get | make
l_all: everything [else] | [it | them] all [of (it | them)] | the (lot | rest) | all (items | entries)
l_except: except [for] | apart from | other than | but [not] | bar | besides
l_it: it | that | them | em | those | these | this &<l_to> | that one | the last one | both
l_and: and | n | as well as | and then
l_also: also | too | as well | plus | while youre at it | one more thing | and another thing
l_correct: >
  (no | nope | wait | oops | sorry) &<l_pause> | no wait | [no] i meant | [actually] make (it | that) | wrong list
l_not: not | dont | didnt | never | havent | hasnt | couldnt | cant | wont | forgot &<l_tick> | no | without &<l_all>
l_ordinal: >
  [the] (first n=1 | second n=2 | third n=3 | fourth n=4 | fifth n=5) [one] | [the] first (two n=2 | three n=3
  | <digits>) up_to=true | (number | item | line) <digits>
l_small: >
  please | thanks | thank you | cheers | ta | hi | hey | hello | ok | okay | oh | ah | um | uh | er | erm | hmm | well
  | right | yes | yeah | just | actually | now | right now | then | again | already | any more | anymore | for me
  | for us | left | (can | could | would | will) (you | we) | i (want | need | would like) you to | id like [you] to
  | i (want | need) to | lets | by the way | good morning | tactful | bot | quickly | down | back &<l_to> | back
  &<l_pause> | dear | with | on (the | my) way [home | back] | anyway | basically | you know | i think | i guess | i
  mean | before i forget | when you (can | get a chance) | if you (can | could | would | dont mind) | would you mind
  | after all | as usual | 🙏 | great | cool | good | lol
l_break: >
  so | so that | because | cause | since | as &<l_statement> | though | although | otherwise | which | while | when
l_doubt: >
  if | unless | maybe | perhaps | or | should i | in case | might | probably | instead of | (said | says) reports=true
l_asking: (is | are | did | do | does | has | have | was) &<l_statement> | is | are | did | do | does | has
l_statement: >
  i | im | ive | ill | id | we | were | weve | you | youre | he | hes | she | shes | they | theyre | theyve | me | us
  | him | its | thats | theres | there | was | had | have | am | be | been | isnt | wasnt | will | would | want{,s,ed}
  | went | going | coming | making | ate | drank | used | finished | love{,s} | like{,s} | hate{,s} | asked | what
  | who | where | about | gone | they (were | are | ran) [all] out of | theyre out of | was out of | which one | how
  | why | wrong | undo | help | stop | nothing | never mind
l_time: >
  [for | by | until | before | on | this | next] (today | tomorrow | tonight | monday | tuesday | wednesday | thursday
  | friday | saturday | sunday | [the] weekend) [morning | evening | night] | (next | this | every) (week | month
  | day) | (at | by) <digits> [: <digits>] [am | pm] | in (<digits> | an | a) (minute{,s} | hour{,s} | day{,s})
  | later | yesterday | <digits> (am | pm | m | min{,s} | minute{,s} | h | hr{,s} | hour{,s} | day{,s} | week{,s})
l_other_wish: >
  remind (me | us | <l_person>) | (tell | ask | text | message | msg | remind) (<l_person> | my | him | her | them
  | everyone) | let (<l_person> | everyone) know | set a reminder | be quiet | mute | (wake | nudge | ping) me
l_elsewhere: >
  task{,s} | todo{,s} | to do{,s} | chore{,s} | errand{,s} | job{,s} <l_sheet> | <l_sheet> of jobs | remind{,er,ers}
  | calendar | rule{,s} | habit{,s} | permission{,s} | phrase{,s} | notification{,s} | digest | briefing | how (do
  | can | to | does) | when i say | playlist | remember that | swap | replace | rename
