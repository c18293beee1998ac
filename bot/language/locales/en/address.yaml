# How to tell the form of address that a person uses. English has only one, so these are empty.
# All but `orders` are patterns for whole words, in small letters.
familiar: []
polite: []
# Lines of familiar imperatives that people say to the bot, and the endings that make them polite. The first that fits.
orders: []
polite_endings: {}
# Polite, unless something else in the message shows the form.
courtesies: []
# What follows one of these is somebody else's speech, or is meant for somebody else.
others_words: []
