name_shopping: shopping list
name_packing: packing list
name_reading: reading list
name_gifts: gift list
name_wishes: wish list
name_films: watch list
name_pharmacy: pharmacy list
named: “{name}” list
own: your private {list}
shared: the shared {list}
theirs: "{name}'s shared {list}"
everyone: the household

all: "Your lists:"
line: "• {list}: {n} {n:entry|entries}"
line_shared: "• {list}: {n} {n:entry|entries}, with {names}"
none: You have no lists yet. Start one as in “add milk to the shopping list”.
none_such: You have no {list}. Add something to it, and I'll start one.
not_shared_with_you: "{name} hasn't shared a {list} with you."
heading: "On {list}:"
empty: There's nothing on {list}.
namesakes: There's also {lists}.

begun: I've started {list}. What goes on it?
begun_with: "I've started {list}: {entries}."
added: "Added to {list}: {entries}."
add_what: What shall I add to {list}?
already: "Already on {list}: {entries}."
already_too: "Already there: {entries}."
tick: "Ticked off {list}: {entries}."
remove: "Taken off {list}: {entries}."
clear: "Cleared {list}, which had {entries}."
left: "Left: {entries}."
all_off: Nothing is left.
nothing_else: There's nothing else on {list}.
not_there: "Not on {list}: {entries}."
no_exception: "I've changed nothing, since I can't find this on {list}: {entries}."
which_entry: "“{text}” fits several, so I've left them: {entries}. Say it again with the whole name."
back: "Back on {list}: {entries}."
out_of_reach: That is no longer on a list of yours, so nothing has changed.
deleted: Deleted {list}, with its {n} {n:entry|entries}.[[ “Undo” brings it back.]]
deleted_empty: Deleted {list}.
gone: The {list} is gone again.
too_many: You have {most} lists, which is the most that I keep. Delete one first.
too_many_entries: A list holds {most} entries at most, and this one has {n}, so I've added nothing. Tick some off first.
too_long: An entry can have {most} characters at most, so I've added nothing. Put commas between the entries.

now_shared: Your {list} is shared with {names}.[[ They can read it, add to it and tick things off.]]
now_shared_only: Your {list} is now shared only with {names}.
now_private: Your {list} is private. Only you can see it.
shared_with: It's shared with {names}.
household: It's the household's, shared with {names}.
shared_with_nobody: It's meant to be shared, but nobody else can open it yet. They need to accept your reminders first.
no_leave: I haven't shared it with {names}. They would first have to tell me “{me} may send me reminders”.
nobody: There's nobody here to share it with.
stranger: I don't know anyone called “{name}”, so nothing has changed.
not_yours: That list is {name}'s, and only its owner can delete it or change who shares it.

guess_add: start {list}
guess_add_named: add {entries} to {list}
guess_tick_named: tick {entries} off {list}
guess_tick_all: tick everything off {list}
guess_tick_all_named: tick everything but {entries} off {list}
guess_remove_named: take {entries} off {list}
guess_remove_all: take everything off {list}
guess_remove_all_named: take everything but {entries} off {list}
guess_clear: clear {list}
guess_delete: delete {list}
guess_share_named: share {list} with {names}
guess_unshare: stop sharing {list}
guess_unshare_named: stop sharing {list} with {names}
