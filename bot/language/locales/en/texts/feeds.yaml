calendar: your calendar “{name}”
mailbox: your mailbox
failing: "I can't read {source}: {trouble}. {fix}[[ I'll keep trying, and won't bring it up again.]]"
unread: "I can't read {source} right now: {trouble}."
stale: "I last reached {source} {at:at}, so this may be out of date."
missing: "I can't read {source}, so this may not be everything."
no_calendar: I have no calendar of yours yet. Whoever runs me can add one to the config.
no_mailbox: I have no mailbox of yours yet. Whoever runs me can add one to the config.
troubles:
  unreachable: the server cannot be reached
  timeout: the server takes too long to answer
  certificate: the server's certificate cannot be verified
  no_tls: the server does not offer TLS on that port
  ca_file: the ca_file cannot be read
  password: the server refuses the login
  not_found: there is nothing at that address
  no_file: the file cannot be opened
  no_folder: the mailbox has no such folder
  refused: the server answers with an error
  not_a_calendar: what came is not a whole calendar
  garbled: the answer makes no sense
  too_big: it is over the limit of 20 MB
  too_many: it is over the limit of 10,000 occurrences
fixes:
  unreachable: Check the address in the config, and that the server is running.
  timeout: Check the address in the config, and that the server is running.
  certificate: Renew it or, if it is from your own authority, set ca_file in the config.
  no_tls: Check the port and the security setting in the config.
  ca_file: Point ca_file in the config at a certificate in PEM form.
  password: Check the user and password in the config; many providers need an app password.
  not_found: Copy the address into the config again.
  no_file: Check the path in the config, and who may read the file.
  no_folder: Check the folder in the config.
  refused: If it goes on, check the address in the config.
  not_a_calendar: The config needs an ICS feed or a UTF-8 .ics file, not a web page.
  garbled: Check the address in the config.
  too_big: Use CalDAV for it, or archive old events.
  too_many: Split it, or remove what repeats most often.
