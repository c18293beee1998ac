# A person's own phrases. An opening that is `unsure` may only tell what they are doing: "when I write code".
lesson_opening: >
  ((when | whenever | if | every time | each time | any time | anytime | next time) i [ever]
  (say | type | text [you] | message [you] | send [you] | tell you) | (if | whenever) i write | when i write unsure=true)
  [the (word{,s} | phrase)]
by_which: by ..name i mean
lesson_preface: <from_now_on> | (remember | learn | note) [that | this] | [the] (word | phrase) | new (phrase | shortcut)
# After `inferring`, what follows is wanted now: "I'm driving, that means quiet".
stands_for: >
  means | (should | will) mean | stands for | is (short | shorthand | code | my word) for
  | (that | it | this | which) (means | should mean) inferring=true
lesson_link: >
  i mean | then | (i want | id like | i need) you to | you (should | must | will | need to | have to)
  | (take | treat | read) (it | that) (as | to mean)
no_phrase: >
  (so | something | anything | nothing | things | stuff | that | this | it | what | which | back | otherwise)
  (&<pause> | &<lesson_link> | &<narration> | &<stands_for>) | nothing | something | anything | to | with | about
phrase_word: phrase | shortcut | catchphrase
phrase_list: >
  [my | the] [own | custom | saved] (phrases | shortcuts) [list] | list of [my] (phrases | shortcuts)
  | (what | which) (phrases | shortcuts | words) ((have | did) i (taught | teach) you | (do | have) you (know | learned))
phrase_dropped: >
  (<remove> | unlearn) ([the | my | that | this] <phrase_word> [<items> | [,] ...text] &<after_erase>
  | [the | my] ...text <phrase_word> | [all] [of] [my | the] (phrases | shortcuts) all=true | (phrases | shortcuts) <items>)
  | forget what ...text means | unlearn ...text &<after_erase> cost=1
