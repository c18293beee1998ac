due: Your task “{task}” is due {at:at}.
due_day: Your task “{task}” is due {at:day}.
offer_start: Want a reminder {at:at} to make a start?
start: "Make a start: {task}"
say_done: Say “done” when you've finished.
birthday: It's {names}'s birthday tomorrow.
birthday_born: "{names} {n:has a birthday|have birthdays} tomorrow."
offer_greeting: Want a reminder at {at} on the day, so you can say something?
congratulate: Wish {names} a happy birthday
congratulate_born: Wish {names} {n:a happy birthday|happy birthdays}
# Not said but heard: the verbs after a name that call for a `_born` text, what the bot says for "my", and the
# names by which people mean themselves.
born: [was born]
yours: {my: your, our: your}
oneself: [my, i]
