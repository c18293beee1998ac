names: [понедельник, вторник, среда, четверг, пятница, суббота, воскресенье]
short: [Пн, Вт, Ср, Чт, Пт, Сб, Вс]
habitual: [по понедельникам, по вторникам, по средам, по четвергам, по пятницам, по субботам, по воскресеньям]
untitled: Без названия
line: "• {start}–{end} {title}"
line_from: "• {start} {title}"
line_until: "• {title}, до {end}"
all_day: "• {title} (весь день)"
placed: "{line} · {place}"
at_home: "{line} (дома)"
more: …и ещё {n}.
others: ещё {n}
brief: "{title} в {start}"
day_line: "• {weekday} {day}: {events}"
day_line_clash: "• {weekday} {day}: {events} (есть накладка)"
clash: В {at} накладка — «{first}» и «{second}».
more_clashes: И ещё {n} {n:накладка|накладки|накладок}.
weather: "{sky}, от {low} до {high}°"
rain_chance: "{sky}, вероятность дождя {percent}%"
skies:
  clear: ясно
  cloudy: облачно
  fog: туман
  drizzle: морось
  rain: дождь
  ice: ледяной дождь
  snow: снег
  showers: ливни
  storm: гроза
