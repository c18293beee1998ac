# A list holds wordings that are used in turn, by the day.
packed:
  - "Morning. Your {weekday} is packed:"
  - "Good morning. You have a full {weekday} ahead:"
some:
  - "Good morning. You have {n} {n:thing|things} on today:"
  - "Morning. Here's your {weekday}:"
  - "Good morning. Your {weekday} looks like this:"
one:
  - "Morning. You have just one thing fixed today:"
  - "Good morning. Your {weekday} is a light one:"
open:
  - "Good morning. You have nothing at a fixed time today, just this:"
weather: It'll be {weather} (Open-Meteo).
weather_in: In {town} it'll be {weather} (Open-Meteo).
way_to_work: Work is usually about {way} away, so leave by {at}.
way_there: It usually takes about {way} to get to “{title}”, so leave by {at}.
offer_lunch: Your only gap for lunch is at {at}. Want a reminder to eat?
remind_lunch: Eat something while you can
offer_clash: Want a reminder at {at} to move one of them?
remind_clash: Move {first} or {second}
offer_leave: Want a nudge when it's time to go?
remind_leave: Time to leave
offer_bed: Want a nudge at {at} to get to bed?
remind_bed: "Time for bed: you have an early start"
i_will_remind:
  - I'll give you a heads-up when it's nearly time.
  - I'll keep an eye on the clock for you.
  - I'll tell you in good time.
good_night:
  - I'll keep track of it, so you can switch off.
  - If there's something to get ready, tell me when to remind you.
  - Ask “how's my week?” to look further ahead.
  - Leave the remembering to me.
move_one: There's still time for you to move one.
ask_for_the_week: Ask “how's my week?” to look further ahead.
ask_for_a_day: Ask “how's tomorrow?” for a closer look.
rest_of_week: "The rest of your week:"
early: "You have an early start tomorrow, at {at}:"
tomorrow: "Your day starts at {at} tomorrow:"
tomorrow_open: "You have nothing at a fixed time tomorrow, just this:"
declined: All right.
all_off: All workflows are off, though. Say “turn on all workflows” to change that.
