someone: Someone
no_subject: no subject
timed: "{at:at}"
untimed: "{at:day}"
urgent: "{sender} sent you something that looks urgent: “{subject}”."
urgent_by: "{sender} sent you something urgent, due {when}: “{subject}”."
deadline: "{sender} needs something from you, due {when}: “{subject}”."
known_sender: "{sender}, whose mail usually matters to you, has written: “{subject}”."
written: "{sender} has written to you: “{subject}”."
later: Say “later” if now is a bad time.
offer: Want a reminder {at:at}?
answer: "Mail from {sender}: {subject}"
