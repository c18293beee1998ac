# How the language is spelled and inflected. docs/phrasings.md explains the keys.
script: latin
abbreviations: [a.m, p.m]
endings: [s]
suffixes: [es, ed, ing, ure, ures]
possessives: ["'s", "'"]
last_letters: acdeghklmnoprstwy
