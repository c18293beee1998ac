heading: How I worded this
sound: "Draft {n}: “{text}” It passed every check."
failed: "Draft {n}: “{text}” Not used: {faults}."
link: (a link)
result_passed: A language model worded it.
result_revised: A language model worded it, and had to revise.
result_rejected: None of the language model's drafts passed my checks, so I used my own words.
result_unavailable: The language model wasn't answering, so I used my own words.
result_slow: The language model would have made it late, so I used my own words.
result_pressure: The language model's budget is nearly spent, so I used my own words.
result_made_way: Another message was waiting, so I used my own words.
empty: it is empty or cut off
invented: it has a time, number or name that isn't in the facts ({words})
added: it adds words that could change the meaning ({words})
dropped: it leaves something out ({words})
reordered: it changes the order of the facts, or what a number stands for
addressed: it speaks to someone who is only mentioned ({words})
claim: it claims an action that nobody approved ({words})
question: it asks a question of its own
opening: it opens like a machine ({words})
long: it is too long
not_brief: it isn't kept short, as was asked
shunned: it brings up a topic that isn't wanted ({words})
