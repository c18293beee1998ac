at: в {at}
on: "{at:at}"
starts: У <<тебя|вас>> «{title}» {when}.
placed: У <<тебя|вас>> «{title}» {when} ({place}).
prepare: "В заметках: «{note}»."
prepare_later: («{note}»)
then: "Дальше без перерыва до {until}:"
offer: Напомнить ещё раз в {at}, когда пора будет подключаться?
join: "Подключиться: {title} {link}"
