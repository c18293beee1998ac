# The list of tasks by its everyday names. Outside a conversation they may be any app's list, and are ordinary chat.
todo_name: >
  (todo | to do | 2 do | task{,s} | chore{,s} | job{,s} | errand{,s}) list | todolist | todo{,s} | to dos
  | list of (things to do | to dos | todos | jobs | errands) | things to do list
named_todo_list: "[my | the] <todo_name> &<in_conversation>"
todo_list: <named_todo_list> | (my (to do | chores | errands) | (on | in) the list !<of_something>) &<in_conversation>
asks_todo: >
  ((whats | what is | what else is | [is there] anything) (left | still [left] | there) [for me] to do
  | what [else] (do i [still] (have | need) | have i [still] got | i [still] (have | need)) [left] to (do | get done)
  | (what | which) tasks (are | do i have) [still] (left | open)
  | what [still] needs (doing | to be done)) &<in_conversation>
todo_filler: >
  left | still | on | in | open | outstanding | remaining | anything | everything | else | there | read | again | items
  | things | is | i have | ive got | have i got | at the moment | so far
list_kind: shopping | grocery | groceries | packing | reading | wish | gift | christmas | bucket | watch | movie | book
other_list: "[my | the | our] (<list_kind> list | wishlist) &<in_conversation>"
listing_verb: add | put | stick | pop | throw | chuck | include | write | jot | note
onto_list: >
  (to | on | onto | in | into) (<named_todo_list> | (my (to do | list) | the list) !<of_something> &<in_conversation>
  | <other_list> other_list=true)
no_task_named: (it | that | this | them) [down] (to | on | onto | in | as) | (the | an | this) item (to | on)
chore_before: i [still | really] (need | have | ought) to | i [still | really] (must | should | gotta) | ive got to | need to
chore_after: >
  [,] [sometime | some time | at some point | some day | someday | one day | eventually | one of these days] [, | -]
  [so | and] [<courtesy>] [<courtesy>] <listing_verb> (it | that | this) <add_task_after> &<in_conversation>
