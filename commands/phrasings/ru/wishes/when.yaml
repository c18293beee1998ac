# The time in a rule. Each piece is read by itself, and commands/wishes/when/ puts them together.
o_clock: >
  [<roughly>] <clock> | (завтрака hour=8 | ужина hour=19 | конца рабочего дня hour=18) exact=true vague=true cost=1
  | (двенадцати | 12) дня hour=12 half=pm
t_hours: >
  [с | со | от | между] <o_clock:start> ([и] (до | по) | -) <o_clock:end> | между <o_clock:start> и <o_clock:end>
  | [ни] (до | раньше) <o_clock:end> (и | или | ни) (после | позже) <o_clock:start> outside=true
  | (после | позже) <o_clock:start> (или | ни) (до | раньше) <o_clock:end> outside=true
  | после <o_clock:start> [и] до <o_clock:end>
t_from: >
  (после | позже | позднее) <o_clock:start> onward=true | [начиная] (с | со) <o_clock:start>
  | (начина{ется,ются,лась,лись,ться,й} | начнется | начало) [в | с | со] <o_clock:start>
  | (ложусь | ложимся | укладываюсь) [я | мы] [спать] [теперь | рано | раньше] (в | около
  | часов в) <o_clock:start> onward=true | после работы start.hour=18 onward=true
t_till: >
  <till> <o_clock:end> | час{ов,иков,а} до <o_clock:end> | <till> [самого] вечера end.hour=18
  | <till> [самой] ночи end.hour=23 | <till> [самого | завтрашнего] утра morning=true
  | (вернусь | освобожусь | закончу | закончится | кончится | кончается | заканчива{ю,ется,ются} | приземл*
  | прилет{аю,им} | посадка | встану | проснусь | выйду | приду | приеду | конец | управ{иться,ится,люсь} | закончить
  | закончит | закончат) [только | не раньше] (в | к | около | часов в) <o_clock:end>
  | пока [я] не (проснусь | встану | высплюсь) morning=true
t_before: >
  (раньше | ранее) [чем в] <o_clock:end>
  | (встаю | просыпаюсь | встаем) [теперь | только] (в | около | не раньше) <o_clock:end> cost=-1
t_at: (в | во | на | к | около) <o_clock:at> | <marked_clock:at> | час{ов,иков} в <o_clock:at> | <spoken_clock:at>
t_number: <number:hour> !<unit>
t_part: >
  ((утром | с утра | [все] утро | в первой половине дня) part=morning | (после обеда
  | во второй половине дня) part=afternoon | (вечером | [весь | на] вечер | вечерком) part=evening | (днем
  | в дневное время | в течение дня) part=day) usual=true
  | ((по утрам | утрами) part=morning | (по вечерам | вечерами) part=evening | (по ночам
  | ночами) part=night) habit=true
  | (ночью | [на | всю] ночь | среди ночи | посреди ночи | в ночное время | (пока
  | когда) [я] сплю) part=night usual=true
  | (в обед | на обед | во время обеда | за обедом | в обеденн{ое,ый} (время | перерыв)) part=lunch usual=true
  | (за ужином | во время ужина) part=dinner usual=true
  | (в рабочее время | в рабочие часы | (пока | когда) я (на работе | работаю)) part=work habit=true
  | (в нерабочее время | вне рабочего времени | в нерабочие часы) part=work habit=true outside=true

one_date: >
  <near_day> | <weekday> | <coming> <weekday> this=true | <calendar_day> | <next> <weekday> week=1
  | завтрашн{юю,ее,яя} ahead=1 | сегодняшн{юю,ий,ее,яя} ahead=0
t_date: >
  [в | во | на] [весь | всю | все] <one_date:first> [[на] весь день | целый день]
  | [на] [все] (эти | ближайшие) выходные first.weekday=5 more_days=1
  | (на | в) (эт{и,их} | ближайши{е,х}) выходны{е,х} first.weekday=5 more_days=1
  | (на | все) выходные first.weekday=5 more_days=1
  | (на | в) <next> выходны{х,е} first.weekday=5 next_week=true more_days=1
  | [на] [всю] эт{ой,у} (недел{е,ю} | нед) week=0 | ([на] всю | до конца [этой]) недел{ю,и} week=0
  | [на] [всю] <next> (недел{е,ю} | нед) week=1 | до конца (дня | вечера) first.ahead=0
  | (([на] весь | целый) [этот] день | с утра [и] до [самой | самого] (ночи | вечера)) all_day=true
  | (в этом месяце | до конца месяца) month=true
t_dates: >
  (с | со) <one_date:first> [и] (по | до) <one_date:last> [включительно] | <one_date:first> - <one_date:last>
  | ((с | со) <day_number:first> (по | до) | <day_number:first> и) <calendar_day:last> same_month=true
t_from_date: "[начиная] (с | со) (<one_date:first> | <next> недели week=1)"
t_till_date: >
  (<till> | раньше) <day:moment> | <till> <moment_with_day:moment> | <till> выходных moment.weekday=5
  | <till> конца выходных last.weekday=6 | по <one_date:last> [включительно]
  | <till> (конца <one_date:last> | <one_date:last> включительно)
  | (вернусь | приеду | выйду | возвращаюсь) (<day:moment> | <moment_with_day:moment>) | <till> <month:moment>
  | до (следующей | той) недели moment.week=1
moment_with_day: <day> [до | в] <o_clock> | <o_clock> <day> | <part_name> <day> | <day> <part_name>
t_days: >
  (по выходным [дням] | <every> выходные) weekday=5,6 | (в выходные [дни] | на выходных) weekday=5,6 usual=true
  | (<every> | по | в) (будн{ям,и,ий,ие,им} [день | дни | дням] | рабоч{ий,им,ие} (день | дням
  | дни)) weekday=0,1,2,3,4 | на буднях weekday=0,1,2,3,4
  | с (понедельника | пн) по (пятницу | пт) weekday=0,1,2,3,4 usual=true cost=-1
  | (пн - пт) weekday=0,1,2,3,4 usual=true cost=-1 | <every> <weekdays>
  | (понедельников weekday=0 | вторников weekday=1 | сред weekday=2 | четвергов weekday=3 | пятниц weekday=4
  | суббот weekday=5 | воскресений weekday=6 | выходных weekday=5,6 | (будней | будних дней
  | рабочих дней) weekday=0,1,2,3,4) | по <weekday_plural> [[, | и] [по] <weekdays>]
t_habit: >
  (<every> | кажд | каждн) (день | неделю | раз | вечер part=evening | утро part=morning) | ежедневн* | еженедельно
  | впредь | отныне | насовсем | навсегда | постоянно | обычно | как правило | <every> <part_name>
  | каждую ночь part=night | изо дня в день | регулярно | на постоянной основе
t_once: "[только] (один раз | разок | в этот раз | на этот раз | разово | в виде исключения)"
t_length: >
  (на | в течение | следующ* | ближайш*) [<roughly> | следующ*] <length:length>
  | [<roughly>] <length:length> bare=true cost=0.5 | <length_for:length> | <rough_minutes:length>
  | <hour_and:length> bare=true | в ближайш* <length:length>
  | в течение (недели length.weeks=1 | месяца length.months=1)
t_longer: >
  [на] еще [на] (<length:length> | <length_for:length>) cost=-1 | [на] <length:length> (дольше | позже | сверху | еще)
  | (добавь | накинь | прибавь) [еще] <length:length>
t_soon: через [<roughly>] <length:length> | <length_in:length>
t_lead: >
  за [<roughly>] <length:length> [до [начала] | заранее] | (минут | минуток) за <number:minutes> bare=true
  | за час <number:minutes> hours=1 | (часа | часика) за <how_much:hours> bare=true
  | за полтора !<unit> !<hour_unit> length.minutes=90 | за <number:minutes> !<unit> !<hour_unit> bare=true cost=1
  | (накануне | за сутки) length.days=1
t_meetings: >
  (во время | на | в ходе) (встреч | встречах | совещани{й,ях} | созвон{ов,ах} | звонк{ов,ах})
  | (когда | пока | если) (я на (встрече | совещании | созвоне) | у меня (встреча | совещание | созвон | встречи))
t_during: во время | на время | пока (я на | я в | я у | идет | у меня)
t_till_event: >
  <till> (конца | окончания) ending=true
  | пока не ((закончится | кончится) ending=true | пройдет | вернусь (с | из | от))
t_holidays: (в | на | по) (праздник{и,ах,ам} | праздничные [дни] | каникул{ы,ах})
t_open: >
  пока [что] &<pause> | на время | временно | пока [я] [сам{,а}] не (скажу | разрешу | напишу | попрошу) | до отмены
t_then: >
  тогда | (в | на | весь) этот день all_day=true | до (тех пор | этого [времени]) until=true
  | (в | на) (это время | этот час | эти (дни | часы) | этот (день | период | промежуток)) | эти дни
t_old: вместо | а не
rough_minutes: мин <number:minutes>
time_word_alone: недел* | нед | месяц* | час{,а,ов} | минут* | мин | ночи | утра | вечера | обеда | <weekday> | конца
hour_and: час <spoken_minute:minutes> hours=1
