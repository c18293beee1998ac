due: Your task “{task}” is due {at:at}.
due_day: Your task “{task}” is due {at:day}.
offer_start: Want a reminder {at:at} to make a start?
start: "Make a start: {task}"
say_done: Say “done” when it is.
birthday: It's {names}'s birthday tomorrow. Want a reminder at {at} on the day, so you can say something?
birthdays: "{names} have birthdays tomorrow. Want a reminder at {at} on the day, so you can say something?"
congratulate: Wish {names} a happy birthday
