# How the pieces of a follow-up go together, in every language.
f_time: <when:when> | <f_loose_time:when> | <marked_clock:when> | <f_clock:when>
f_clock: <dotted_clock> | <spoken_clock> | <digits_clock> !<unit> | <padded:hour> exact=true
f_length: <length:length>
f_number: "!<f_one> <number>"
