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
not_that_day: "Не {asked:day}: {event}."
not_those_days: "Не в эти дни: {event}."
next_reminder: "Дальше напоминание: {reminder}."
next_event: "Потом {event}."
no_next_event: Встреч на ближайшие недели не вижу.
nothing_as_of: В последний раз, {at:at}, там ничего такого не было, но это могло измениться.
nothing_in_the_rest: В остальных календарях ничего не вижу.
hours_at: в {start}
hours_between: с {start} до {end}
hours_after: после {start}
hours_before: до {end}
on_day: "{day:day} {hours}"
on_days: в эти дни {hours}
named: «{title}», {start}–{end}
named_moment: «{title}» в {start}
taken: "{when} у <<тебя|вас>> {events}."
stretch: "Вот что у <<тебя|вас>> {when}:"
only_all_day: "На определённое время у <<тебя|вас>> {when} ничего нет, только это:"
free: У <<тебя|вас>> {when} свободно.
then: Дальше — {event}.
then_nothing: Позже в этот день тоже ничего нет.
reminder: "Есть напоминание: {things}."
reminders: "Есть напоминания: {things}."
tasks: "Нужно сделать: {things}."
only_reminders: В календаре {at:day} ничего не предстоит.
no_reminders: На эти дни напоминаний нет.
no_reminders_that_day: У <<тебя|вас>> {at:day} напоминаний нет.
small_words: [прием, приём, запись, визит, будет]
