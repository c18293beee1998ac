tier_0: "{source} не может сделать это за тебя: {summary}"
tier_1: "{source} предлагает: {summary}"
tier_2: "{source} просит твоего согласия: {summary}"
tier_3: "{source} взялся за дело, но о результате не сообщил: {summary}"
tier_4: "{source} взялся за дело: {summary}"
risk: Учти, что {risks}.
how: Поставь ✅, чтобы разрешить, или ❌, чтобы отказать. Если ответа не будет {at:until}, это отказ.
how_numbered: Ответь «да {n}» или «нет {n}». Если ответа не будет {at:until}, это отказ.
review: Всё правильно? 👍 или 👎
done: "{source} выполнил: {summary} — {result}"
failed: "{source} не справился: {summary} — {result}"
was_approved: "✅ {source} получил твоё согласие {at:lately}: {summary}"
was_rejected: "❌ {source} получил отказ {at:lately}: {summary}"
was_expired: "⌛ Запрос закрыт, и {source} этого не сделает: {summary}"

risk_money: это стоит {amount}
risk_privacy_internal: это раскроет личные сведения
risk_privacy_public: это увидят все
risk_accuracy_consequential: у ошибки будут последствия
risk_accuracy_critical: ошибка обойдётся дорого
risk_compute_expensive: нужно много вычислений
risk_reversibility_trivial: это легко отменить
risk_reversibility_moderate: отменить это непросто
risk_reversibility_irreversible: отменить это нельзя
risk_regret_potential_medium: об этом можно пожалеть
risk_regret_potential_high: об этом можно сильно пожалеть
risk_inference_uncertainty_medium: это идея самого агента
risk_inference_uncertainty_high: агент не уверен, что тебе это нужно

approved: "Разрешено, на один раз. {source} может действовать: {summary}"
rejected: "Отказано. {source} этого не сделает: {summary}"
already_approved: Согласие уже дано, и агент о нём знает. Отсюда я его не отзову.
already_rejected: Здесь уже был отказ. Если решение изменилось, пусть агент спросит заново.
already_expired: Этот запрос уже закрыт и считается отказом. Агенту нужно спросить заново.
already_over: Все эти запросы уже закрыты.
waiting: "Ждёт твоего ответа:"
more_waiting: "…и ещё {n}. Покажу, когда разберёшься с этими."
nothing_waiting: Ничто не ждёт твоего ответа.

confirm_looser: "Это даст агентам больше свободы. Будет так: {result} Сделать?"
no_such_tolerance: Такого я установить не могу, поэтому ничего не изменил.
tolerated_spending: Без спроса агенты могут тратить до {each} за раз и до {daily} в день.
tolerated_no_spending: Агенты должны спрашивать перед любой тратой.
tolerated_privacy_none: Агенты должны спрашивать, прежде чем чем-то делиться.
tolerated_privacy_internal: Агенты могут делиться сведениями лично, но перед публикацией должны спросить.
tolerated_privacy_public: Агенты могут публиковать без спроса.
tolerated_accuracy_low_stakes: Ты проверяешь всё, где у ошибки есть последствия.
tolerated_accuracy_consequential: Ты проверяешь то, где ошибка обойдётся дорого.
tolerated_accuracy_critical: Цена ошибки сама по себе не повод для проверки.
tolerated_compute_instant: Агенты должны спрашивать перед любой долгой задачей.
tolerated_compute_background: Агенты должны спрашивать перед дорогими вычислениями.
tolerated_compute_expensive: Агенты могут запускать дорогие вычисления без спроса.

allow_which: Какой запрос? Напиши это в ответ на сообщение, где он один.
never_always: Это нельзя отменить или об этом можно сильно пожалеть, поэтому я буду спрашивать каждый раз. Разрешить один раз можно.
agent_wants_to_ask: "{source} сам хочет каждый раз получать твоё согласие, так что постоянное разрешение ничего не изменит."
confirm_always: "Теперь {what}, без спроса, не больше {n} {n:раза|раз|раз} в день. Результат ты по-прежнему увидишь. Сделать так?"
permission: "{source} может делать ровно это: «{summary}»"
permission_up_to: "{source} может делать ровно это: «{summary}», на сумму до {amount}"
allowed: "Теперь {what}.[[ Список — по словам «мои разрешения», там же их можно отозвать.]]"
permissions: "Постоянные разрешения[[ (чтобы убрать, скажи «отозвать 1»)]]:"
no_permissions: Постоянных разрешений нет.
permissions_remain: Постоянные разрешения остаются в силе; список — по словам «мои разрешения».
revoked: "{source} снова должен спрашивать про «{summary}»."
revoked_already: Этого разрешения уже нет.
