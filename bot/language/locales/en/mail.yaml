# Regular expressions, matched as whole words in any letter case. Every language's rules apply to every text.

# Mail
urgent:
  - urgent(ly)?
  - asap
  - a\.s\.a\.p
  - as soon as (possible|you can|you (see|get|read) this)
  - (action|response|reply|attention) (is )?(required|needed)
  - immediate (action|attention|response)
  - (call|ring|phone|reply|respond|answer|come|contact|need\w*)( \w+){0,4} (immediately|right away|right now|at once)
  - time[- ](sensitive|critical)
  - (it'?s|is|have|family|medical) (an )?emergency(?! contact)
  - ^emergency(?=[:!]|$)
  - final (notice|reminder|warning)
  - overdue
  - past due
# Taken out of the text before anything else is looked for.
calm:
  - (not|n't|nothing|never|no longer|non|less)[ -](\w+ ){0,2}(urgent(ly)?|time[- ]sensitive|an emergency|overdue)
  - no (\w+ )?(action|response|reply)( is)? (required|needed)
  - no need to( \w+){1,5}
  - (if|for|in case of) (\w+'?\w* ){0,4}(urgent|emergency)
  - urgent care
  - long overdue
  - (I|we)('ll| will) (\w+ ){1,6}(as soon as possible|asap)
  - (I|we)('ll| will) (\w+ ){1,6}(by|before)
  - (deliver(ed|y)|arriv(e|es|ing)|ships?|shipped|back|stop|drop|come|pass|swing|stopping|dropping) by
  - due to
# A deadline is one of these, followed by a day or a time.
deadline:
  - (due|expires?) in
  - (due|deadline|expires?|last day)( date)?( (for|of|to)( [a-z]+){1,4}?(?= is |:))?
  - (registration|applications?|submissions?|voting|enrol+ment) closes?
  - (need|needs|needed|must)( [a-z]+){0,4}?(?= (today|tonight|tomorrow))
  - (no|not) later than
# Outside the subject, these need a request in the same sentence.
by: [by, before, within]
request:
  - please|pls|kindly|need(s|ed)?|must|have to|required?|(can|could|would|will) you|let (me|us) know|make sure
  - send|sign|submit|reply|respond|confirm|pay|approve|review|rsvp|return|complete|renew|register|finish
booking:
  - flight|train|ferry|booking|reservation|appointment|meeting|trip|ticket|stay|interview|departure|class|lesson
cancelled:
  - (is|was|were|are|been|got|now) (now )?cancell?ed
  - (had|have|need) to cancel
  - (flight|train|booking|reservation|appointment|meeting|trip)( \w*\d\w*){0,2}:? cancell?ed
  - ^cancell?ed
  - called off
moved:
  - (is|was|been|got) (rescheduled|postponed|moved|delayed|rebooked)
  - (flight|train|booking|reservation|appointment|meeting|trip)( \w*\d\w*){0,2}:? (rescheduled|postponed|moved|delayed)
  - ^(rescheduled|postponed)
  - (schedule|time) change
  - (time|date) has (been )?changed
supposing:
  - if
  - in case
  - should
  - unless
  - in the event
  - when
  - not
  - \w+n't
  - may be
  - can be
free_cancellation:
  - free cancell?ation( (is available|ends))?
  - cancel(l?ation)?( is)? (for free|free of charge|free|without (charge|penalty|a fee))
# Where the writer's own words end.
quoted:
  - ^On .{5,200}(\n.{0,100})?wrote(?=:)
  - ^-+ ?Original Message
  - "^From: .*\\n(Sent|Date)"
  - ^(This|The information in this) (e-?mail|message).{0,80}(confidential|privileged)
auto_reply:
  - ^automatic reply
  - ^auto-?reply
  - ^out of (the )?office
bulk_senders:
  - newsletters?
  - news
  - marketing
  - promo(tions?)?
  - offers?
  - deals
  - mailer-daemon

# Days and times
linking: ["on", at, by, until, till, before, this, the, of, is]
today:
  - today
  - tonight
  - eod
  - cob
  - (the )?end of (the )?(business )?day
  - close of business
tomorrow: [tomorrow]
after_tomorrow: [day after tomorrow]
end_of_week:
  - eow
  - (the )?end of (the |this )?week
next: [next]
noon: [noon, midday]
hours:
  - hours?
  - hrs?
days:
  - ((business|working) )?days?
# Before a number of hours or days that count from when the mail was written.
from_now: [within, in]
am: ['a\.?m']
pm: ['p\.?m']
# As in "5th of March".
ordinal: [st, nd, rd, th]
of: [of]
weekdays:
  - mon(day)?
  - tue(s|sday)?
  - wed(nesday)?
  - thu(rs?|rsday)?
  - fri(day)?
  - sat(urday)?
  - sun(day)?
months:
  - jan(uary)?
  - feb(ruary)?
  - mar(ch)?
  - apr(il)?
  - may
  - june?
  - july?
  - aug(ust)?
  - sep(t|tember)?
  - oct(ober)?
  - nov(ember)?
  - dec(ember)?

# Calendars
# Before a colon, at the start of a title. Outlook writes it in the organiser's language, which may be any.
struck_out: ["cancell?ed( event)?", abgesagt, annulé]
# Where the instructions for joining a call begin. These keep their letter case.
joining: ["^Join (with|Zoom|on) ", ^.*is inviting you to]
flight:
  - ^\W*((my|our|return|outbound|inbound|connecting|\w*\d\w*) )?flight(?=\W*$| (to|from|home|back|\w{0,3} ?\d)|\s*[:(-]| \w+ ?(→|->|-|–) ?\w)
  - (?<!book )(?<!buy )flight (?-i:[A-Z][A-Z0-9]) ?\d{2,4}
  - ^\w+ to \w+ flight$
  - ^(?-i:([A-Z][A-Z0-9]) ?\d{2,4}:? [A-Z]{3} ?(→|->|-|–|to) ?[A-Z]{3})
  - ^\W*fly(ing)? (to|home|back)
ride:
  - ^\W*((night|sleeper) )?(train|ferry|coach|eurostar) (to|from|home|back)
  - ^\W*(train|ferry):? \w+ ?(→|->|–) ?\w+
  - ^\W*(?-i:ICE|TGV|IC|EC) ?\d{2,4}
trip:
  - ^\W*((business|work|road) )?(trip|travel(l?ing)?) to
  - ^\W*business trip
stay:
  - ^\W*stay at
  - ^\W*hotel
  - ^\W*airbnb
  - ^\W*check[- ]?in( at|:)? (the )?hotel
# The whole of a title, so that "Bob on leave" and "Bank holiday" are not the person's own.
leave:
  - ^\W*((I'm|I am|is|my|our) )?(on )?((annual|paid|unpaid|parental|maternity|paternity|family|summer|winter|ski|beach) )?(leave|vacation|holidays?|pto|ooo|out of (the )?office|(days?|time|week) off|off work|sabbatical)(?=\W*$| (in|to|at|with) )
# Besides a trip and a stay, what people spend days somewhere else for.
elsewhere:
  - ^\W*(\w+ )?(conference|offsite|summit|retreat)
  - ^\W*(in|away in|visiting)
  - ^\W*(\w+ ){1,2}trip(?=\W*$)
homeward: [home, back, return]
# In the title of an event that goes on wherever the person is, and of one that does not.
anywhere: [calls?, phone, video, facetime, skype, webinar, remote, pills?, tablets?, meds, medications?, medicine, insulin, taxi, airport]
home_errand: [school, kindergarten, nursery, daycare, bins]
there: [to, in, at, visiting]
# Not a pattern: a message that the chat reads as a change of zone.
asking_for_a_zone: [my timezone is PLACE]
# In a calendar's name.
work_calendar: [work, office, job, business, company]
home_calendar: [home, personal, private, family, kids, school, birthdays?, holidays?]
others_calendar: [holidays, team, absences?, colleagues, school]
# An event that depends on somebody else, besides those under `booking`.
arranged: [dentist, doctor, dr, dinner, lunch, call, review, sync, "1:1", concert, hotel, visit, with]
towards: [to]
prepare:
  - bring
  - prepare
  - prep
  - (pre-?)?read
  - print
  - review
  - don'?t forget
  - remember to
  - agenda
online:
  - microsoft teams( meeting)?
  - zoom
  - google meet
  - online
  - webex
