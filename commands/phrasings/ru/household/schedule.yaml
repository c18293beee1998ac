# The pieces of a schedule. The English file says more.
h_round_minute: 00 n=0 | 05 n=5 | 15 n=15 | 30 n=30 | 45 n=45
h_figures: >
  <colon_clock> | <dotted_clock> | <spoken_clock> | <hour_figures> [-] <h_round_minute:minute> !<unit> !<month> !<h_hours_word>
  | <number:hour> <h_hours_word> <number:minute> <minute_unit> | (час | часу) <spoken_minute:minute> hour=1
h_hours_word: час{,а,ов,ам} | ч
h_half: <half> | утр half=am | веч half=pm
h_at: в | во | к | около | в районе | ближе к | час{ов,иков,а} (в | к)
h_clock: >
  [<roughly>] [<h_at> | на] [<roughly>] (<h_figures> [<h_half>]
  | <number:hour> [<h_hours_word>] <h_half> !<h_not_a_half> | (час | часа | часу) <h_half> hour=1
  | <named_hour>) [ровно] | [<roughly>] <h_at> [<roughly>] ((<hour_figures>
  | <number_word:hour>) [<h_hours_word>] !<unit> !<month> !<h_times> | (час | часу) hour=1) [ровно]
h_not_a_half: подряд | назад
h_number: <hour_figures> | <number_word:hour> | <number> | часу hour=1
h_meal: завтрак* part=morning usual=8 | обед* part=noon usual=13 | ужин* part=evening usual=19 | сном part=night usual=22
h_part: >
  <part> | (утро | утром) part=morning | вечер part=evening | на ночь part=night usual=22
  | (в | за | перед | после | к | до | с | на) <h_meal>
  | по (утрам part=morning | вечерам part=evening | ночам part=night) recurs=true
  | (утрами part=morning | вечерами part=evening) recurs=true | после работы part=evening | ((утренн*
  | утрен{ий,юю,ее,яя}) part=morning | дневн* part=afternoon | обеденн* part=noon | вечерн* part=evening
  | ночн{ой,ое,ую,ая,ые,ого} part=night) names_one=true | вечера part=evening | утра part=morning
h_weekday: <weekday> | (воскр | вос) weekday=6 | пят weekday=4 | суб weekday=5 | четв weekday=3 | (понедельником weekday=0 | вторником weekday=1 | средой weekday=2 | четвергом weekday=3 | пятницей weekday=4 | субботой weekday=5 | воскресеньем weekday=6)
h_date: >
  [на] ((сегодня | сегодняшн* [дня | день]) ahead=0 | (завтра | завтрашн* [дня | день]) ahead=1 | (послезавтра
  | после завтра) ahead=2) | (вчера | вчерашн*) ahead=-1 | позавчера ahead=-2 | (этим | этой) <part> ahead=0 | [в | во
  | на] <h_weekday> | [в | во | на] <coming> <h_weekday> this=true | [в | во | на] <next> <h_weekday> week=1 | [в
  | во] прошл* <h_weekday> past=true | [в | во | на] [<h_weekday> [,]] <h_calendar_day> | (пятничн* weekday=4
  | субботн* weekday=5 | воскресн{ый,ое,ую,ая,ие,ого} weekday=6) this=true | нынче ahead=0
h_calendar_day: >
  <day_number> [числа] <month> | <written_date:...written> | <day_number> числ{а,о,у} | <digits:day> [-] (го | ого | е
  | ое) | <h_ordinal_day:day> !<h_no_date> | конц{а,у,е} (месяца month_ahead=0 | <month>) edge=last
  | нового года month=1 day=1
h_ordinal_day: "&<h_neuter> <ordinal>"
h_neuter: >
  [<tens_word>] (перв{ое,ого} | втор{ое,ого} | трет{ье,ьего} | четверт{ое,ого} | пят{ое,ого} | шест{ое,ого} | седьм{ое,ого} | восьм{ое,ого} | девят{ое,ого})
  | десят{ое,ого} | одиннадцат{ое,ого} | двенадцат{ое,ого} | тринадцат{ое,ого} | четырнадцат{ое,ого} | пятнадцат{ое,ого} | шестнадцат{ое,ого}
  | семнадцат{ое,ого} | восемнадцат{ое,ого} | девятнадцат{ое,ого} | двадцат{ое,ого} | тридцат{ое,ого}
h_no_date: напоминани* | раза | приема | дня
h_week: >
  [на | за | всю] (эт{ой,у} (недел{е,и,ю} | нед) week=0 | (<next> | той) (недел{е,и,ю} | нед) week=1
  | прошл{ой,ую} недел{е,ю} week=-1) | (всю неделю | конца [этой] недели | за неделю &<pause>) week=0 | (на
  | в) <coming> выходны{х,е} week=0 weekend=true | на выходны{х,е} week=0 weekend=true | [на
  | в] <next> выходны{х,е} week=1 weekend=true | эти выходные week=0 weekend=true | (на
  | в) [эти] выхи week=0 weekend=true | следующая неделя week=1
h_month: (в | весь | на) <month> | [в | за] эт{ом,от} месяц{,е} month_ahead=0 | в <next> месяце month_ahead=1 | в прошлом месяце month_ahead=-1
h_days: >
  [по] (понедельникам weekday=0 | вторникам weekday=1 | средам weekday=2 | четвергам weekday=3 | пятницам weekday=4
  | субботам weekday=5 | воскресеньям weekday=6)
  | по (пн weekday=0 | вт weekday=1 | ср weekday=2 | чт weekday=3 | пт weekday=4 | сб weekday=5 | вс weekday=6) | [по
  | в | на] (будн{ям,и,ий,ие,им,ях,ей,ее} [день | дни | дням] | (рабоч{ий,им,ие,их} | раб) (день | дням | дни
  | дней)) weekday=0,1,2,3,4 | [по | в] выходны{м,е,х} [дням | дни] weekday=5,6
  | [по | в] (выхам | вых | выхи) weekday=5,6
h_every: <every> | кажд{ом,ым,ая,ыми}
h_other: <number:interval> | <ordinal:interval> | пару interval=2
h_repeat: >
  (<h_every> (день | сутки) | ежедневн* | [один] раз в (день | сутки) | изо дня в день) freq=DAILY | (<h_every>
  | раз в) <h_other> <day_unit> freq=DAILY | через день freq=DAILY interval=2
  | через два дня на третий freq=DAILY interval=3 | ((<h_every> | [один] раз в) [<h_other>] <week_unit>
  | еженедельно) freq=WEEKLY | ((<h_every> | раз в) [<h_other>] <month_unit> | ежемесячно) freq=MONTHLY | [в | во
  | <h_every>] <nth> <weekday> [каждого] месяца freq=MONTHLY | [в] (последний день [каждого]
  | конце каждого) месяца freq=MONTHLY edge=last | по <day_number> числам freq=MONTHLY
  | раз в квартал freq=MONTHLY interval=3 | (<h_every> год | ежегодно | раз в год) freq=YEARLY | ежедн freq=DAILY
  | ежевечерне freq=DAILY part=evening | еженед freq=WEEKLY
h_each: <h_every> [раз] | <h_every> втор{ой,ую,ое} interval=2 | через (раз | неделю &<h_days>) interval=2
h_step: >
  [через] (<h_every> | раз в) [<roughly>] <h_time_length:length> | ежечасно length.hours=1 | с (интервалом | промежутком | перерывом) [в] <h_time_length:length>
  | <h_every> <h_minutes:length> !<unit> !<h_hours_word>
h_minutes: 5 minutes=5 | 10 minutes=10 | 15 minutes=15 | 20 minutes=20 | 30 minutes=30 | 45 minutes=45
h_time_length: <in_minutes> | <in_hours> [[и] <in_minutes>] | минут <number:minutes> | час{а,ика} <how_much:hours> | час с четвертью minutes=75
h_span: <h_time_length> | <in_days> | <how_much:days> (ноч{и,ей} | вечер{а,ов}) | дн{я,ей} <number:days> | недел{и,ьки} <number:weeks> | недели weeks=1
h_in: (через | спустя | ч з | чз) [<roughly>] <h_span:length> | <length_in:length> | через <h_minutes:length> !<unit>
h_for: >
  (в течение | на протяжении | курс{,ом} [на] | всего | [в | на] ближайш* | следующие) <h_span:length> | на <in_days:length> | <h_span:length> подряд | <length_for:length>
  | за (последн* (<h_span:length> | неделю length.weeks=1) | (неделю length.weeks=1 | месяц length.months=1) !<h_up_to>) past=true
h_up_to: до | перед
h_more: >
  еще [на] <h_span:length> | на <h_span:length> (дольше | больше) | еще <number:count> <h_counted> | на <h_span:length> (короче | меньше) back=true | еще (денек | день) days=1
h_lead: >
  за [<roughly>] <h_span:length> [до [начала | того [,] как] | перед] back=true
  | (минут за <h_bare_minutes:length> | час{а,ика} за <h_bare_hours:length>) [до] back=true
  | (через | спустя) <h_span:length> [,] после [того [,] как] | накануне back=true days=1
  | на следующий день после days=1 | сразу после length.minutes=0 | в день days=0 !<pause> !<h_clock>
  | (минут через <h_bare_minutes:length> | час{а,ика} через <h_bare_hours:length>) [,] после [того [,] как]
  | на следующ{ий,ее} (день | утро part=morning) days=1 follows=true
h_shift: >
  на <h_span:length> ((раньше | пораньше | назад) back=true | позже | попозже | позднее | вперед) | (позже | попозже) на <h_span:length> | (раньше | пораньше) на <h_span:length> back=true
  | <length_for:length> ((раньше | пораньше) back=true | позже | попозже)
h_length: <h_span:length>
h_counted: >
  раз{,а} | прием{,а,ов} | доз{,ы,у} | таблет{ки,ок,ку} | укол{,а,ов} | штук{,и} | капсул{,ы} | сеанс{,а,ов} | процедур{,ы} | ампул{,ы} | напоминани{я,й} | заняти{я,й} | пакетик{а,ов}
h_count: >
  [всего] <number:count> <h_counted> [всего] | всего <number:count> !<unit> | дважды count=2 | трижды count=3
  | осталось <number:count> !<unit>
h_per_day: (<number:count> (раз{,а} | р) | дважды count=2 | трижды count=3) (в | за) (день | сутки)
h_no_end: бессрочно | без (конца | срока | ограничени{я,й}) | до особого распоряжения | пока что | постоянно | насовсем | навсегда | пожизненно
h_next: (следующ{ий,ее,ую,ие} | ближайш{ий,ее,ую,ие}) [<number:count>] (раз{,а} | прием{,а} | доз{у,ы}) | на (этот | сей) раз | в этот раз | [один] разок | один раз
h_from: с | со | начиная [с | со] | нач{ать,нем,ни,инаем,ало} [с | со] | между | перв{ый,ая,ое,ую} [раз | прием | доз{а,у} | укол] first=true
h_to: до | вплоть до | по through=true | - | заканчива{я,ем} through=true
h_last: последн{ий,яя,юю,ее} [раз | день | прием | доз{а,у}] | включительно
h_except: кроме | за исключением | исключая | только не | но не | не | без | пропуская
h_bare_minutes: <number:minutes>
h_bare_hours: <how_much:hours>
h_times: раз{,а} | прием{а,ов}
