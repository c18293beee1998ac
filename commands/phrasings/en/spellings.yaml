# Shorthand, and slips too short to be corrected by their likeness: what is meant, then the ways it is typed.
you: u yu yuo yoo
your: ur yr yer
yourself: urself
are: r
at: "@"
please: pls plz plez pleez plss plzz pleas plese pliz pl
thanks: thx thnx thanx tnx thks thnks tks thankyou
right now: rn
at the moment: atm
be right back: brb
by the way: btw
never mind: nvm nvmd nevermind
i dont care: idc idgaf
i dont know: idk dunno
hit me up: hmu
let me know: lmk
let me: lemme
give me: gimme
want to: wanna
going to: gonna
out of: outta
kind of: kinda sorta
a lot: alot
at least: atleast
about: abt bout
because: bc cuz coz cos bcoz bcuz
with: wit wth
what: wat wut wot waht
whats: wats wuts
the: teh da hte
that: dat taht tht
this: dis tihs
something: smth sth smthg somethin sumthin
anything: anythin anyth
nothing: nothin nuthin
really: rly rlly realy
seriously: srsly
probably: prob prolly
though: tho
just: jus jst juz
only: onyl olny
dont: dnt dun dotn
off: offf
for: fro
and: nd adn
can: cn
could: cud
would: wud
should: shud
good: gud
later: ltr laterz
until: untill til till untl unti
tomorrow: tmrw tmr tmw tomoz tomorow tommorow tommorrow tmrow tomo tomoro tmro tomm
tonight: tonite tnite tn
today: tdy
night: nite
weekend: wknd wkend
message: msg mesage
messages: msgs mesages
notification: notif noti
notifications: notifs notis notifcations notifactions
remind: rmd rmnd
reminder: remider
important: impt
okay: okey oki okie kk
stop: stp sotp stpo stap stahp
mute: mut mtue
quiet: quet qiet qiuet qwiet kwiet
help: hlp halp hepl hlep
undo: undoo unod
turn: trun tunr trn
send: snd sned sedn
show: shw shwo sho
hour: hor huor
hours: hors
every: evry evey
back: bak bck
more: moar mroe mor
less: les
too: tooo
much: mcuh mch
many: mny
miss: mis
quiet mode: quietmode
shut up: shutup
turn off: turnoff
turn on: turnon
no more: nomore
not now: notnow
urgent only: urgentonly
not useful: notuseful
weekly: wkly
weekdays: wkdays wkdys
