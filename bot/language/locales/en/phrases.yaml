# The words by which a person's own phrases are matched and offered. Those of every language apply to everyone.

# At either end of a message, these do not keep it from being a phrase.
padding: [please, pls, plz, ok, okay, k, alright, hey, oh, so, well, thanks, thx, tactful]

# These cannot be a phrase, and nor can any word for yes.
noes: ["no", "n", nope, nah, dont, donot, never, cancel, reject, deny, decline, 👎, ❌, 🚫]

# These take an offer to remember a phrase. An "ok" does not.
yeses: ["yes", "y", yeah, yea, ya, yep, yup, yeh, aye, sure, please, do, go, course, absolutely, definitely, certainly,
        why, keep, ✅, ✔]

# So do these.
keeping: [remember, save, learn]

# A miss with one of these is chat, and is not kept.
chat: [you, your, youre, lol, lmao, haha, hahaha, hehe, wow, hmm, hm, um, ugh, omg, oops, sorry, nice, cool, great,
       lovely, beautiful, awesome, funny, cute, boring, bored, love, loved, like, hate, think, guess, wonder, wish,
       weather, raining, rain, sunny, snowing, cold, hot, joke, song, music, movie, game, won, score, yesterday, was,
       were, had, who, why, how, hello, hi, test, testing, never, nevermind, whatever, hungry, is, are, its, thats,
       sounds, looks, seems, tastes]

# These tell of being busy. A miss with one is no chat, and may be longer than a catchword.
busy: [asleep, sleep, sleeping, nap, napping, bed, bedtime, baby, babys, driving, gym, meeting, class, busy, focus, zone,
       working, shower, cinema, church]

# A miss with one of these asks something, and so is no other way to ask for quiet.
asking: [what, whats, when, where, which, show, tell, give, list, find, play, call, order, buy, book, open, send, remind]

# A message that opens so rewords the one before it.
cues: [i mean, i meant, no i mean, no i meant, sorry i mean, sorry i meant, meaning, that means, that meant, as in,
       in other words, which means, by that i mean]

# Two messages that share only these have nothing in common.
small: [the, and, for, with, about, this, that, what, whats, have, has, it, all, any, can, did, get, got, now,
        from, out, "off", just, some]

# Before a phrase, these drop it.
forgetting: [forget, delete, remove, drop]
