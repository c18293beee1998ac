# Numbers, lengths of time, clock times, days and repeats.
unit_word: >
  (один | одн{а,о,у,ого,ой,им}) n=1 | дв{а,е,ух,умя} n=2 | тр{и,ех,емя} n=3 | четыр{е,ех} n=4 | пят{ь,и,ью} n=5
  | шест{ь,и} n=6 | сем{ь,и} n=7 | (восемь | восьми) n=8 | девят{ь,и} n=9
  | (двумя n=2 | четырьмя n=4 | шестью n=6 | семью n=7 | (восемью | восьмью) n=8 | девятью n=9) | одному n=1 | двум n=2 | трем n=3 | четырем n=4
teen_word: >
  десят{ь,и} n=10 | одиннадцат{ь,и} n=11 | двенадцат{ь,и} n=12 | тринадцат{ь,и} n=13 | четырнадцат{ь,и} n=14
  | пятнадцат{ь,и} n=15 | шестнадцат{ь,и} n=16 | семнадцат{ь,и} n=17 | восемнадцат{ь,и} n=18 | девятнадцат{ь,и} n=19
  | десятью n=10
tens_word: >
  двадцат{ь,и} n=20 | тридцат{ь,и} n=30 | сорок{,а} n=40 | (пятьдесят | пятидесяти) n=50
  | (шестьдесят | шестидесяти) n=60 | девяност{о,а} n=90
number_word: >
  <unit_word> | <teen_word> | <tens_word> [<unit_word>] | ноль n=0 | сто [<tens_word>] n=100
  | <digits> [-] (х | ти | ми | ух | ех)
unit_ordinal: >
  перв{ый,ое,ого,ую,ая,ой,ому,ым} n=1 | втор{ой,ое,ого,ую,ая,ому,ым} n=2 | трет{ий,ье,ьего,ью,ья,ьей,ьему,ьим} n=3
  | четверт{ый,ое,ого,ую,ая,ому} n=4 | пят{ый,ое,ого,ую,ому} n=5 | шест{ой,ое,ого,ому} n=6 | седьм{ой,ое,ого,ому} n=7
  | восьм{ой,ое,ого,ому} n=8 | девят{ый,ое,ого,ому} n=9
ordinal: >
  <digits> [-] (го | ого | е | ое | й | ый | ой | му | ю) | [<tens_word>] <unit_ordinal> | десят{ый,ое,ого} n=10
  | одиннадцат{ое,ого} n=11 | двенадцат{ое,ого} n=12 | тринадцат{ое,ого} n=13 | четырнадцат{ое,ого} n=14
  | пятнадцат{ое,ого} n=15 | шестнадцат{ое,ого} n=16 | семнадцат{ое,ого} n=17 | восемнадцат{ое,ого} n=18
  | девятнадцат{ое,ого} n=19 | двадцат{ое,ого} n=20 | тридцат{ое,ого} n=30
how_much: >
  <quantity> | (пар{у,а,ы} | парочку) n=2 | несколько n=3 | (полтор{а,ы} | полутора) n=1.5 | <number> с половиной n=0.5
  | (двух n=2 | трех n=3) с половиной n=0.5
roughly: примерно | где то | около | приблизительно | ровно | хотя бы | эдак | так | еще | ближайш*

minute_unit: минут{,у,ы,а,ку,ки,ок,очку,ам} | мин | м | минуточек | минуточки | минутам
hour_unit: час{,а,ов,ик,ика,иков,ок,у,ам} | ч
day_unit: день | дн{я,ей} | ден{ек,ька,ечек} | сут{ки,ок} | дн
week_unit: недел{ю,и,ь,я,ьку,ьки} | нед
month_unit: месяц{,а,ев,ок} | мес
unit: <minute_unit> | секунд* | дней | недел* | <month_unit> | год{,а} | лет | раз{,а} | числ{а,о} | процент* | штук*
in_minutes: <how_much:minutes> <minute_unit> | минут{у,ку,очку} minutes=1 | <how_much:seconds> (секунд* | сек)
in_hours: >
  <how_much:hours> <hour_unit> | (час | часа | часик | часок) hours=1 | час с половиной minutes=90
  | час{ик,ок} другой hours=2 | (полчас{а,ика} | пол час{а,ика} | получаса) minutes=30 | четверть часа minutes=15
  | полдня hours=12
in_days: >
  <how_much:days> <day_unit> | (двое days=2 | трое days=3) суток | (день | денек | сутки) days=1
  | <how_much:weeks> <week_unit> | недел{ю,ьку} weeks=1 | <number:months> <month_unit> | пару месяцев months=2
  | месяц{,ок} months=1 | (полгода | пол года) months=6 | <number:years> (год{,а} | лет) | год years=1
  | <number:workdays> рабочих <day_unit>
length: >
  <in_minutes> | <in_hours> [[и] <in_minutes>] | <in_days> [[и] <in_hours>] | <in_hours> <spoken_minute:minutes>
  | минут{,ок} <number:minutes> | час{а,ика,ов} <how_much:hours> | <length:old> <correction> [на] <length>
  | минут по <number:minutes> | час{а,ика} по <how_much:hours>
# "Минут через двадцать" and "часа на два" say "about" by their order.
length_in: >
  минут{,ок} через <how_much:minutes> | час{а,ика,ов,иков} через <how_much:hours>
  | (дня | дней | денька) через <how_much:days> | недел{и,ьки} через <how_much:weeks>
length_for: >
  минут{,ок} на <how_much:minutes> | час{а,ика,ов,иков} на <how_much:hours> | (дня | дней | денька) на <how_much:days>
  | недел{и,ьки} на <how_much:weeks>

half: (утра | am) half=am | (дня | pm) half=pm | вечера half=pm | ночи half=night
named_hour: (полдень | полудн{я,ю}) hour=12 half=pm | полноч{ь,и} hour=24 | полуночи hour=24
spoken_minute: <teen_word> | <tens_word> [<unit_word>] | ноль <unit_word> | ноль ноль n=0
the_hour: <number:hour> | час{,а,у} hour=1
half_of: >
  полпервого hour=1 | полвторого hour=2 | полтретьего hour=3 | полчетвертого hour=4 | полпятого hour=5
  | полшестого hour=6 | полседьмого hour=7 | полвосьмого hour=8 | полдевятого hour=9 | полдесятого hour=10
  | полодиннадцатого hour=11 | полдвенадцатого hour=12 | (пол | половин{е,у,ы,а}) (<ordinal:hour> | <digits:hour>)
spoken_clock: >
  <half_of> minutes_to=30 | без (<number:minutes_to> [<minute_unit>] | четверти minutes_to=15) <the_hour>
  | (четверт{ь,и} minutes_into=15 | <number:minutes_into> <minute_unit>) <ordinal:hour>
  | <number_word:hour> <spoken_minute:minute>
plain_clock: >
  (<hour_figures> | <number_word:hour>) [<hour_unit> [<number:minute> <minute_unit>]] | (час | часу | часа) hour=1
  | <dotted_clock> cost=0.5 | <spoken_clock> | <hour_figures> <digits_2:minute> !<month> !<unit>
  | <hour_figures> - <round_minute:minute> | (час | часу) <spoken_minute:minute> hour=1
round_minute: 00 n=0 | 30 n=30 | 15 n=15 | 45 n=45
marked_clock: (<plain_clock> | <colon_clock>) <half> | <colon_clock> | <named_hour>
clock: <marked_clock> | <plain_clock> !<unit> !<month> !<half> | (обед{,а,у}) hour=13 cost=1
at_clock: >
  [<roughly>] (в | во | к | около | ближе к | в районе) [<roughly>] <clock> [ровно] | <marked_clock>
  | час{ов,иков,а,ика,ам} (в | к) <clock> | &<without> <spoken_clock> [<half>]
  | <at_clock:old> <correction> (<at_clock> | <clock>) | час{а,ика} в <clock>
without: без
part: >
  [рано | пораньше] (утр{ом,ечком} | с утр{а,еца} | поутру | к утру | на утро) [пораньше] part=morning
  | (днем | после обеда | после полудня) part=afternoon
  | [поздно] (вечер{ом,ком,очком} | [ближе] к вечеру | под вечер | на вечер) part=evening | ночью part=night
  | в первой половине дня part=morning | во второй половине дня part=afternoon
part_name: утр{о,а} part=morning | вечер{,а} part=evening | ноч{ь,и} part=night

weekday: >
  (понедельник{,а,у} | пн | пон) weekday=0 | (вторник{,а,у} | вт) weekday=1 | (сред{а,у,ы,е} | ср) weekday=2
  | (четверг{,а,у} | чт) weekday=3 | (пятниц{а,у,ы,е} | пт) weekday=4 | (суббот{а,у,ы,е} | сб) weekday=5
  | (воскресень{е,я,ю} | вс | вск) weekday=6
weekday_plural: >
  (понедельникам | пн) weekday=0 | (вторникам | вт) weekday=1 | (средам | ср) weekday=2 | (четвергам | чт) weekday=3
  | (пятницам | пт) weekday=4 | (субботам | сб) weekday=5 | (воскресеньям | вс) weekday=6
month: >
  (январ{ь,я,е} | янв) month=1 | (феврал{ь,я,е} | фев) month=2 | (март{,а,е} | мар) month=3
  | (апрел{ь,я,е} | апр) month=4 | ма{й,я,е} month=5 | июн{ь,я,е,} month=6 | июл{ь,я,е,} month=7
  | (август{,а,е} | авг) month=8 | (сентябр{ь,я,е} | сен | сент) month=9 | (октябр{ь,я,е} | окт) month=10
  | (ноябр{ь,я,е} | ноя | нояб) month=11 | (декабр{ь,я,е} | дек) month=12
tomorrow: завтра | завтрашн{его,ий,ему} [дня | день]
near_day: >
  (сегодня | сегодня | сёдня | сегодняшнего [дня]) ahead=0 | <tomorrow> ahead=1 | (послезавтра | после завтра) ahead=2
  | (этим | этой) <part> ahead=0
next: следующ{ий,ую,ее,ей,его,ем,ая,ие,их} | след | будущ{ей,ий,ую,ем,его}
coming: эт{от,у,о,ой,ого,ом,и,их} | ближайш{ий,ую,ее,ей,его,ие}
which_week: "[на] этой недел{е,и} week=0 | [на] (<next> | той) недел{е,и,ю} week=1"
which_month: "[в] (этого | этом) месяц{а,е} month_ahead=0 | [в] <next> месяц{а,е} month_ahead=1"
day_number: <ordinal:day> | <number:day>
nth: <ordinal:nth> | последн{ий,юю,ее} nth=-1
calendar_day: >
  <day_number> [числа] <month> [<digits_4:year> [год{а,} | г]] | <written_date:...written>
  | <digits:day> (. | /) <digits_2:month> | <day_number> числ{а,о,у} [<which_month>] | <digits:day> [-] (го | ого)
  | [в | во] <nth> <weekday> (<which_month> | <month>)
  | [в | к] (конц{е,у} | последний день) (месяца month_ahead=0 | <which_month> | <month>) edge=last
  | [в] начал{е,а} (<which_month> | <month>) day=1
day: >
  <near_day> | [в | во | к] [<coming>] <weekday> | [в | во] <next> <weekday> week=1 | <which_week> | <calendar_day>
  | <which_month> | (на | в) [<coming>] выходны{х,е} weekday=5 | (на | в) <next> выходны{х,е} weekday=5 week=1
  | <day:old> <correction> <day>
after: >
  [<roughly>] ((через | спустя | чз | ч з) [<roughly>] <length:after> | <length_in:after> | <length:after> спустя)
  | <after:old> <correction> (<after> | <length:after>) | через <quantity:old> <correction> [через] <length:after>
  | после <after_length:after>
after_length: <in_minutes> cost=1

weekdays: (<weekday> | <weekday_plural>) [[, | и] [по | <every>] <weekdays>]
workweek: >
  будн{ям,и,ий,ие,им} [день | дни | дням] | рабоч{ий,им,ие} (день | дням | дни)
  | с (понедельника | пн) по (пятницу | пт)
every: кажд{ый,ую,ое,ые,ого,ой} [божий | божью | божье]
other: <number:interval> | <ordinal:interval>
repeat: >
  (<every> день | ежедневно | раз в (день | сутки)) freq=DAILY | <every> <part_name> freq=DAILY
  | по утрам part=morning freq=DAILY | по вечерам part=evening freq=DAILY
  | (<every> | раз в) <other> <day_unit> freq=DAILY | (<every> | по | в) <workweek> freq=WEEKLY weekday=0,1,2,3,4
  | с (понедельника | пн) по (пятницу | пт) freq=WEEKLY weekday=0,1,2,3,4
  | (по выходным | <every> выходные) freq=WEEKLY weekday=5,6 | <every> [<other>] <weekdays> freq=WEEKLY
  | по <weekday_plural> [[, | и] [по] <weekdays>] freq=WEEKLY
  | ((<every> | раз в) [<other>] <week_unit> | еженедельно) freq=WEEKLY
  | ((<every> | раз в) [<other>] <month_unit> | ежемесячно) freq=MONTHLY
  | <every> <day_number> числ{о,а} [месяца] freq=MONTHLY
  | [в] (<day_number> [числ{а,о}] | <nth> <weekday> | последний день edge=last) каждого месяца freq=MONTHLY
  | <every> (<nth> <weekday> | последний день edge=last) месяца freq=MONTHLY | [в] последний день edge=last
  | раз в квартал freq=MONTHLY interval=3 | (<every> год | ежегодно | раз в год) freq=YEARLY
  | <every> <day_number> <month> freq=YEARLY | ((<every> | раз в) [<other>] <hour_unit> | ежечасно) freq=HOURLY
  | (<every> | раз в) <number:interval> <minute_unit> freq=MINUTELY
  | (<every> | раз в) [<number:interval>] секунд{,у,ы} freq=SECONDLY
  | (<every> | раз в) полчаса freq=MINUTELY interval=30
  | (в начале каждого месяца | первого числа каждого месяца) freq=MONTHLY day=1
  | в конце каждого месяца freq=MONTHLY edge=last | каждое утро по будням freq=WEEKLY weekday=0,1,2,3,4 part=morning
  | по ночам freq=DAILY part=night | каждые сутки freq=DAILY | по <day_number> числам freq=MONTHLY
  | <every> <nth> <weekday> месяца freq=MONTHLY | <every> перв{ый,ую,ое} <weekday> [месяца] freq=MONTHLY nth=1 cost=-1
  | каждое буднее утро freq=WEEKLY weekday=0,1,2,3,4 part=morning
  | каждый будний вечер freq=WEEKLY weekday=0,1,2,3,4 part=evening
repeat_end: <until_point:ending> | в течение <length_spell:ending>
length_spell: <length:length> | недели length.weeks=1 | месяца length.months=1
when_piece: >
  <at_clock> | <day> | <part> | <after> | <repeat> | начиная (с | со) <day:starting>
  | <repeat> [<at_clock>] <repeat_end> | <at_clock> и [в] <clock:second_clock>
  | [в | во] <weekday> [, | и] <weekday> [, | и] <weekdays> freq=WEEKLY cost=-1
  | [в | во] <weekday> (, | и) [в | во] <weekday> freq=WEEKLY doubtful=true cost=-0.5 | <at_clock> <place_time:in_zone>
  | в (это | то) [же] [самое] время same_time=true

till: до | вплоть до | аж до
until_point: >
  [<roughly>] <till> [<roughly>] <moment>
  | <till> [<near_day> | завтрашнего ahead=1 | сегодняшнего ahead=0] <part_name> [<day>] | <till> <day> <part_name>
  | <till> выходных weekday=5 | <till> конца (<period> | <day:through>) | по <day:through> [включительно]
  | <till> <day:through> включительно | <till> <month> day=1 | час{ов,иков,а} до <clock> | <till> <ordinal:day> cost=1
  | <till> <day> <till> <clock> | <near_day> <till> (<clock> | <part_name>) | <till> <day> <clock>
  | до (следующей | той) недели week=1 | до конца рабочего дня ahead=0 hour=18 exact=true
  | <till> <moment:old> <correction> [<till>] <moment>
back_at: >
  (вернусь | вернемся | возвращаюсь | освобожусь | закончу | заканчиваю | закончится | кончится | заканчивается
  | кончается | приземлюсь | проснусь | буду свобод{ен,на}) <when:until>
for_length: >
  (на | в течение) [<roughly> | следующие] <length_spell>
  | (ближайш* | следующ{ие,ий} | еще | хотя бы | хоть) <length:length> | <length_for:length>
  | в ближайш* <length:length> | <roughly> <length:length> cost=1
period: >
  ([сегодняшн* | этого | этот] (дня | день) | сегодня | [эт{от,а,о,и,у,их,ой,ом,им,ого}] (ночь | ночи | вечер | вечера))
  through.ahead=0 | [эт{у,ой,и,их}] (недел{и,е} | выходны{е,х}) through.weekday=6 | эту неделю through.weekday=6
  | [эт{от,ого,ом}] месяц{а,е} through.edge=last | этот месяц through.edge=last
spell: >
  <for_length> | (на | в) [весь | всю | все | остаток | оставш*] <period> cost=-0.1
  | (весь | всю | все | остаток | оставш*) [оставш*] <period> | сегодня [весь день] through.ahead=0
  | (эту неделю | эти выходные | [на] всю (эту | оставшуюся) неделю | всю неделю) through.weekday=6
  | [на] сегодня и завтра through.ahead=1 | сегодня (вечером | ночью) through.ahead=0 | на день length.days=1 cost=-1
  | на [эт{и,их} | все] выходны{е,х} through.weekday=6 | на (этой неделе | эту неделю) through.weekday=6
  | (на | в) (ночь | вечер | этот вечер) through.ahead=0

hours_range: >
  [на | в период] [с | со | от | между] <time_of_day:start> ([и] (до | по) | и | -) <time_of_day:end>
  | (с | со) <early_afternoon:start> до <early_afternoon:end> unsure=true cost=-0.5
waking_range: (с | со) <time_of_day:end> (до | по | -) <time_of_day:start> | после <time_of_day:end>
starts: >
  [и | или | ни] (после | позже | позднее | (с | со)
  | (начина{ться,ются,ется,ть,й,лись,лся,лось} | начало | начни) [с | со | в | на]) <time_of_day:start>
hours_edge: >
  нач{ни,инай,ало} <quiet_hours> [<switch> | <move> | -] [в | с | на] <time_of_day:start>
  | (заканчивай | конец | окончание) <quiet_hours> [<switch> | <move> | -] [в | на] <time_of_day:end>
  | [я] ложусь [спать] в <time_of_day:start> [,] (после [этого] | потом | позже)
  (<dont_send> | ничего | тишина | ни звука) | [я] встаю в <time_of_day:end> [,] (раньше | до этого) <dont_send>
  | в <time_of_day:start> я [уже] (сплю | ложусь) [,] (после [этого] | потом | позже) <dont_send>
  | (с | со) <time_of_day:start> [и] до <time_of_day:end> меня нет
  | мой день начинается в <time_of_day:end> [,] (раньше | до этого) (<dont_send> | ничего)
  | давай [мне] (спать | поспать | высыпаться) до <time_of_day:end> &<habitually>
ends: >
  [и | или | ни] (раньше [[,] чем в] | ранее
  | (заканчива{ться,ются,ется,ть,й,лись,лся} | конча{ются,ется,лись} | длились до | были до | конец | окончание)
  [в | на]) <time_of_day:end> | (и | или) до <time_of_day:end>
till_clock: до <time_of_day:end>
before_day: раньше &<day> <moment:until>
days: >
  (по | в | на | для) (выходны{м,е,х} [дням | дни] | субботам и воскресеньям) days=weekends
  | (по | в | на | для) (<workweek> | буднях | будней) days=weekdays
habitually: >
  кажд* (день | ночь | утро | вечер) | ежедневно | всегда | по (утрам | вечерам | ночам) | утром | вечером | ночью
  | вообще | впредь | отныне | никогда
at_night: ночью | по ночам | ночами | среди ночи | в ночное время | ночные &<nudges>
overnight: ночью
any_hour: >
  в любое время [суток | дня и ночи] | круглосуточно | круглые сутки | когда угодно
  | (и | хоть) днем [,] (и | хоть) ночью | днем и ночью | (даже | хоть | и) (ночью | по ночам) | 24 / 7 | в любой час
  | в любое время дня (и | или) ночи | (в том числе | включая) (ночью | ночь)
  | (когда | во сколько) (хочешь | захочешь | угодно | надо | нужно) | хоть (в <clock> | среди ночи | всю ночь)
  | независимо от времени [суток] | 24 на 7 | сутки напролет | (и | даже) в ночное время | без ограничений по времени
  | [мне] (все равно | без разницы | не важно | неважно) [,] (во сколько | когда | в какое время) [ты]
  | любое время суток
new_time: >
  [(с | со) <time_of_day:old>] (на | в | во | к) <time_of_day:time> | <marked_time:time>
  | <part> (в | на) <clock:time> cost=1 | (на | в) <time_of_day:old> <correction> [на | в] <time_of_day:time>
  | час{ов,иков,а} (в | на) <time_of_day:time>
marked_time: <marked_clock>
instead: вместо <time_of_day:old> | [,] [а] не (в | на) <time_of_day:old> [,] [а]
new_when: "[(с | со) <moment:old>] [на] <moment_on:when>"
moment_on: <moment> | <day> на (<clock> | <part_name>) | <part_name> [<day>] | <day> <part_name>
lead: за (<length:length> | <length_for:length>) [до [начала]]
every_amount: (<every> | раз в) <length:length>
once_per: >
  (раз{,а} | одного раза | один раз | 1 раз{,а} | (одного | одно | 1) [<nudges>]) в <length:length>
  | <every> <length:length>
time_past: >
  [за | на | в | над] (сегодня | вчера | [эт{от,а,о,и,у,их,ой,ом,им,ого} | прошл* | последн*]
  (недел{ю,е,ей} | месяц{,е} | день | ночь | сутки | время) | последн* <length:ago>) | утром | ночью | только что
  | недавно | всего | за все время
stray_time: >
  (в | к) <digits> | <digits> : | (после | до | перед) (работ* | ужин* | завтрак* | обедом | сном | школ* | урок* | пар)
  | кроме | или <when> | <place_time> | по (москве | мск) | дважды | <number> раза | <every> | <correction>
after_time: <pause> | <link>
stray_before_time: >
  <digits> (: | - | /) | через [<number>] | без <number> | (начале | конце | середине) | <ordinal> недел*
