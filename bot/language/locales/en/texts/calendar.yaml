names: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
short: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]
habitual: [on Mondays, on Tuesdays, on Wednesdays, on Thursdays, on Fridays, on Saturdays, on Sundays]
untitled: Untitled event
line: "• {start}–{end} {title}"
line_from: "• {start} {title}"
line_until: "• {title}, until {end}"
all_day: "• {title} (all day)"
placed: "{line} · {place}"
at_home: "{line} (back home)"
more: …and {n} more.
others: "{n} more"
brief: "{title} at {start}"
day_line: "• {weekday} {day}: {events}"
day_line_clash: "• {weekday} {day}: {events} (with a clash)"
clash: “{first}” and “{second}” clash at {at}.
more_clashes: "That's not all: {n} more {n:clash follows|clashes follow}."
weather: "{sky}, {low} to {high}°"
rain_chance: "{sky} with a {percent}% chance of rain"
skies:
  clear: clear
  cloudy: cloudy
  fog: foggy
  drizzle: drizzly
  rain: rainy
  ice: icy, with freezing rain
  snow: snowy
  showers: showery
  storm: stormy
