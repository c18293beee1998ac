event: "{event}."
next: "Дальше: {event}."
timed: «{title}» — {start:day}, {start_clock}–{end_clock}
moment: «{title}» — {start:at}
long: «{title}» — начало {start:at}, конец {end:at}
all_day: «{title}» — {start:day}, весь день
all_days: «{title}» — начало {start:day}, последний день {last:day}
placed: "{event}. Место: {place}"
only_a_reminder: "Нашёл только напоминание: {reminder}."
no_such_event: По запросу «{text}» ничего не нашёл ни в календаре на ближайшие недели, ни в напоминаниях и задачах.
no_such_event_elsewhere: По запросу «{text}» в напоминаниях и задачах ничего нет.
nothing_next: На ближайшие недели не вижу ни встреч, ни напоминаний.
nothing_next_elsewhere: Напоминаний впереди нет.
taken: В {clock} у <<тебя|вас>> «{title}», до {end}.
free: В {clock} у <<тебя|вас>> свободно.
reminder: "Есть напоминание: {reminders}."
reminders: "Есть напоминания: {reminders}."
only_reminders: В календаре {at:day} ничего не предстоит.
no_reminders: На эти дни напоминаний нет.
no_reminders_that_day: У <<тебя|вас>> {at:day} напоминаний нет.
small_words: [прием, приём, запись, визит, будет]
