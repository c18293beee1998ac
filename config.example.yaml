# Tactful's config. `tactful init` writes a short one; docs/config.md lists every key.
# ${NAME} is read from the environment. Paths are relative to this file.

matrix:
  homeserver: https://matrix.example.org
  user: "@tactful:example.org"      # an account of the bot's own
  password: ${TACTFUL_PASSWORD}     # or access_token

data_dir: data                      # the database, the login and the keys

http:
  listen: 127.0.0.1:8790
  # admin_token: ${TACTFUL_ADMIN_TOKEN}   # for /v1/users/{id}/preferences

# The people that the bot serves. These are starting values: what a person says in chat wins over them.
users:
  "@ann:example.org":
    timezone: Europe/Berlin
    enabled: false                  # Ann opts in by message
    quiet_hours: {start: "23:00", end: "07:00"}   # null for none
    daily_limit: 3                  # 1 to 10; emergencies and what she asks for don't count
    min_gap_minutes: 60             # 30 to 240
    topics:
      doorbell: {always: true, ttl: 10m}   # never weighed, and not worth saying after 10 minutes
    # rules:                        # what, when and how (docs/rules.md)
    #   - {what: {source: homelab, news: good}, how: digest}
    #   - {when: {days: weekdays, start: "12:00", end: "13:00"}, how: hold}
    #   - {what: {topic: backups}, how: forward, to: "@bob:example.org"}   # if Bob has Ann in reminders_from
    # calendars:
    #   - ics: https://example.org/ann.ics          # a URL or a file
    #   - {caldav: "https://dav.example.org/", user: ann, password: "${ANN_DAV}"}
    # mail: {host: imap.example.org, port: 993, security: tls, user: ann, password: "${ANN_MAIL}"}

# A shared room has its own quiet hours and rules, and no member's.
# rooms:
#   "!family:example.org":
#     timezone: Europe/Berlin
#     quiet_hours: {start: "21:00", end: "08:00"}
#     rules:
#       - {what: {topic: laundry}, when: {days: weekdays}, how: never}

# The programs that may offer candidates. Each has its own token: `openssl rand -hex 24` makes one.
sources:
  homelab:
    token: ${HOMELAB_TOKEN}
    users: ["@ann:example.org"]     # default: everyone; the first is the default addressee
    critical: true                  # may wake people; otherwise its critical counts as high
    scheduled: false                # may send what the person asked for, past the limit and the gap
    actions: false                  # may ask for consent
    # repeat_every: 5m              # an emergency rings again until it is answered
    # expect_every: 26h             # say so, once, if it falls silent

# What agents may do without asking (docs/agents.md).
risk_tolerance:
  financial_cents: 50
  daily_cents: 200

# Nothing below is contacted unless it is named here.
# weather: {base_url: "https://api.open-meteo.com"}
# model:                            # any OpenAI-compatible endpoint (docs/model.md)
#   base_url: http://127.0.0.1:8080/v1
#   name: some-model
#   reading: false                  # true shows it the messages that the bot does not understand

# Any constant of the gate (docs/gate.md). `tactful replay` tries a change on your own history first.
# gate:
#   price: 8
