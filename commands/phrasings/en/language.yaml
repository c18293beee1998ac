# How the language is spelled and inflected. docs/phrasings.md explains the keys.
script: latin
alphabet: abcdefghijklmnopqrstuvwxyz
abbreviations: [a.m, p.m]
endings: [s]
suffixes: [es, ed, ing, ure, ures]
stem_changes: {ies: "y", ied: "y", ated: ate, ived: ive, ged: ge, ced: ce, sed: se, eted: ete, ired: ire}
good_news: [ok, okay, succe*, complete*, finish*, done, pass, passed, passing, green, healthy, fine, ready, good, up,
            online, recovered, restored, resolved, renewed, normal, verified, deployed, clean]
grave_news: [down, offline, unreachable, unavailable, unresponsive, dead, died, failed, failure, faulted, critical*, fatal,
             crashed, corrupt*, lost, expired, stopped, flood*, fire, thaw*, exhausted, empty]
running_low: [free, left, remaining, remain, remains, available, low, battery, batteries, charge, expire, expires, expiring,
              runtime, below, dropped, dropping, fell, falling, cold, freezing]
degrees: [c, f, deg, degree*]
time_units: [s, sec, secs, second*, m, min, mins, minute*, h, hr, hrs, hour*, d, day, days, week*, am, pm]
bad_news: [fail*, error*, err, fault*, down, unreachable, unavailable, unhealthy, unsuccessful*, unresponsive, offline,
           broke*, break*, crash*, abort*, stuck, stall*, hung, timeout*, timed, warn*, critical, fatal, problem*,
           issue*, wrong, red, denied, refused, reject*, corrupt*, degraded, missing, missed, lost, dead, died, killed,
           leak*, overdue, overheat*, expired, incomplete, partial*, interrupted, skipped, exception*, panic*, unable,
           cannot, cant, couldnt, didnt, wont, isnt, wasnt, hasnt, not, full, low, exceed*, jam*, alarm*, stopped,
           dropped, blocked, invalid]
past_endings: [ed]
possessives: ["'s", "'"]
last_letters: acdeghklmnoprstwy
alike: [work job office, house home household, homelab lab server rack, family kids,
        laundry washing washer dryer, parcel package delivery shipment courier, update upgrade firmware patch,
        doorbell bell, backup snapshot, certificate cert tls ssl, build ci pipeline, deploy deployment release,
        disk drive storage, network internet wifi net wan, heating boiler thermostat, plant watering irrigation, bin trash rubbish,
        vacuum roomba hoover, camera motion cctv, battery charge, weather forecast, invoice bill, ticket helpdesk,
        fridge freezer, power ups electricity, download torrent, login signin, leak water flood, football soccer,
        swimming swim pool, dentist dental]
paraphrases:
  remind: ["{time}", "at {time}"]
  wake: ["{time} in the morning", "{time}"]
  move: ["make it {time}"]
  also: ["and {time} too"]
  except: ["not {time}"]
  snooze: ["snooze it {time}", "snooze it"]
  quiet: ["quiet {time}", "quiet until {time}", "quiet for {time}"]
  extend: ["make it {time}", "until {time} instead"]
  urgent: ["only urgent stuff {time}", "only urgent stuff until {time}", "only urgent stuff"]
  night: ["quiet hours {time}", "don't message me {time}"]
  mute: ["mute {which} {time}", "mute {which}", "mute this {time}", "mute this"]
  unmute: ["unmute {which} {time}", "unmute {which}", "unmute this"]
  digest: ["put {which} in the digest", "put these in the digest"]
  always: ["always tell me about {which}", "always tell me about this"]
  droprule: ["drop the {which} rule"]
  remember: ["remember that {text}"]
  agenda: ["what do I have {time}", "am I free {time}", "what do I have on {time}"]
frames:
  daily_limit: ["{} a day at most", "{}"]
  min_gap: ["leave {} between messages", "leave {} minutes between messages"]
  quiet_hours: ["quiet hours {}"]
  quiet: ["quiet {}"]
  timezone: ["I'm in {} now"]
  mute: ["mute {}"]
  unmute: ["unmute {}"]
  reschedule: ["move {subject} to {}", "move {subject} {}"]
  mood: ["mood {}"]
  missed: ["what did I miss about {}"]
  why: ["why didn't you tell me about {}"]
  find: ["search my memory for {}"]
  remind: ["remind me {}", "remind me to {}"]
  snooze: ["snooze {}"]
  change_rule: ["make it {}", "{} instead"]
  another_subject: ["no, just {}"]
  rule_too: ["and {} too"]
