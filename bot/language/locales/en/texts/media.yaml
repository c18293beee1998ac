picture: I can't see pictures. Tell me in words what you need.
video: I can't watch videos. Tell me in words what you need.
audio: I can't listen to voice messages or recordings. Could you type it, or dictate it with your keyboard's microphone?
file: I can't open files, and I haven't kept this one. Tell me in words what you need.
location: "I can't use a location, and I haven't passed it on. If you're travelling, tell me the city: “I'm in Tokyo now”."
sticker: I can't see stickers, so nothing has changed. Words work, and so do 👍 and 👎.
poll: I can't read polls or vote in them. Tell me in words what you need.
emote: I saw that, but found nothing in it for me to do, so nothing has changed.
call: I can't take calls, and nobody else will pick up here. Please type what you need.
verification: I can't take part in verification. Whoever runs me can give you my fingerprint to compare.
other: I can't read that kind of message. Tell me in words what you need.
caption: I didn't understand the caption, so nothing has changed.
