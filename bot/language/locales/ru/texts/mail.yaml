someone: Кто-то
no_subject: без темы
timed: "{at:at}"
untimed: "{at:day}"
urgent: "{sender} пишет тебе, и похоже, это срочно: «{subject}»."
urgent_by: "{sender} пишет тебе о срочном, срок {when}: «{subject}»."
deadline: "{sender} ждёт от тебя ответа, срок {when}: «{subject}»."
known_sender: "Пишет {sender}, а эти письма для тебя обычно важны: «{subject}»."
written: "Тебе пишет {sender}: «{subject}»."
later: Если сейчас неудобно, скажи «позже».
offer: Напомнить {at:at}?
answer: "Разобраться с письмом: {subject} ({sender})"
