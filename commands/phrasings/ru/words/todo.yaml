# The list of tasks by its everyday names. Outside a conversation they may be any app's list, and are ordinary chat.
todo_name: спис{ок,ке,ка,ку,очек} [моих] (дел | задач) | туду [лист{,е,а}] | тудушк{а,у,е,и} | todo
named_todo_list: "[мо{й,ем,его,их}] (<todo_name> | дел) &<in_conversation>"
todo_list: >
  ([мо{й,ем}] <todo_name> | дела [у меня] в списке | в списке [у меня] дела | в делах | по делам
  | (осталось | у меня) в списке !<of_something>) &<in_conversation>
asks_todo: >
  (что [там] [мне | у меня] [еще] (осталось | надо | нужно) [мне] [еще] [было] (сделать | доделать)
  | что [у меня] [еще] не (сделано | доделано) | какие [у меня] [еще] (дела остались | остались дела)
  | какие у меня [есть] дела) &<in_conversation>
todo_filler: в | из | по | остал{ось,ись} | еще | есть | записано | висит | там | весь | прочитай | <anything>
list_kind: покупок | продуктов | желаний | подарков | фильмов | книг | вещей
other_list: "[мо{й,ем} | наш{,ем}] (спис{ок,ке} <list_kind> | вишлист{,е}) &<in_conversation>"
listing_verb: добав{ь,ить} | запиши | записать | внеси | внести | занеси | впиши | закинь | кинь | допиши | поставь
onto_list: >
  в ([мои | мой] (дела | <todo_name> | список !<of_something> !<reminder_list> !<list_kind>) &<in_conversation>
  | <other_list> other_list=true | покупки other_list=true &<in_conversation>)
no_task_named: (это | его | ее | их) в
chore_before: "[мне] (надо | нужно) [бы | будет] [как нибудь | когда нибудь | еще]"
chore_after: >
  [,] [как нибудь | когда нибудь | при случае] [, | -] [так что] [<courtesy>] [,] <listing_verb> [, <please> , | <please>]
  [это] <add_task_after> &<in_conversation>
