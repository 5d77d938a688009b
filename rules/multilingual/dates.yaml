# Dates, times and lengths of time.
gazetteers:
  month: {from_language: months, case: ignore}
  weekday: {from_language: weekdays, case: ignore}
  period: {from_language: periods, case: ignore}
  short_period: {from_language: [hour, minute, second], case: ignore}
  ordinal_word: {from_language: ordinals, case: ignore}
  ordinal_ending: {from_language: ordinal_endings}
  hour_mark: {from_language: hour_marks}
  hour_word: {from_language: hour}
  half_of_day:
    entries: [a.m., p.m., a. m., p. m., AM, PM, pm]
    from_language: [in the morning, in the afternoon, in the evening, at night]
  named_time: {from_language: [noon, midnight], case: ignore}
  near_day: {from_language: [day before yesterday, yesterday, today, tomorrow, day after tomorrow], case: ignore}
  step_word: {from_language: [last, this, next], case: ignore}
  ago_word: {from_language: ago, case: ignore}
  time_zone: {entries: [UTC, GMT, CET, CEST, EET, EEST]}

macros:
  day: $day_figure (~ "." | ~? $ordinal_ending)? | $quote ~ $day_figure ~ $quote
  days: $day (~? ("-" | $to_word) ~? $day)?
  on_weekday: $weekday ","? $ignored_word?
  # What else may end a date, such as the French dernier.
  after_month: $in_year
  # The word after it, such as the Russian г., is taken only with its dot.
  in_year: ("," | ~ ".")? $ignored_word? $year ($ignored_word ~ ".")?
  spaced_date: ($day_figure ~ "." ~?){2} $year | $year ~ "." ~? $day_figure ~ "." ~? $day_figure
  mixed_date: $day_figure ~ $date_mark ~ $month ~ $date_mark ~ ($year | $two_digits)
  # What may follow the hour, such as the French et demie.
  after_clock: $and_a_half
  marked_clock: value=0..24 & len=1..2 ((~ (":" | ".") ~ $sixty)? ~? $hour_mark | ~? $hour_mark ~? $sixty)
  zone: $time_zone (~ ("+" | "-") ~ Digits)?
  length: $number_or_range $ignored_word? ($period & len=2.. & !$short_period) $and_a_half?
  short_length: ($number_or_range $ignored_word? ($short_period & len=2..)){1,3} $and_a_half?
  # What shows that four digits are a year and not a count. A language adds its prepositions.
  before_year: ("(")
  after_year: End | Tab | Punct & !("%" | "/") | $function_word & Lower

phases:
  - name: numbers
    rules:
      - id: day-and-month
        label: DATE
        value: date
        pattern: >
          Not($currency_sign | ~ ":") $on_weekday? ($days | $ordinal_word) $ignored_word? $month ($in_year | $after_month)?
        examples: From [Monday, 3 May 2021] to [4-6 June].

      - id: month-and-day
        label: DATE
        value: date
        pattern: Not($day $ignored_word?) $on_weekday? ($month $day ","? $year | $year ~ "."? $month $day) Not(~ ":")
        examples: Signed on [May 3, 2021].

      - id: month-of-year
        label: DATE
        value: date
        pattern: $month $in_year | value=1..12 ~ "/" ~ value=1900..2099
        examples: It closed in [March 1998], and again in [11/2020].

      - id: date-in-figures
        label: DATE
        value: date
        pattern: Not(~ "/") $on_weekday? ($figure_date | $spaced_date | $mixed_date) ($ignored_word ~ ".")? Not(~ "/" ~ Digits)
        examples: Due [2024-03-15], [15.03.2024] or [15/03/24].
        counterexamples: Add 1/2 a cup to version 1.2.3.

      - id: year-alone
        label: DATE
        value: date
        priority: -1
        pattern: Not(~ "/" | $currency_sign | "#") <value=1700..2099 & len=4> $after_year
        examples: It opened in [1998], and closed in [2004].
        counterexamples: It has 2000 rooms.

      - id: year-after-cue
        label: DATE
        value: date
        priority: -1
        pattern: $before_year <$year>
        examples: The old law ([1215]) still holds.

      - id: day-from-today
        label: DATE
        value: date
        priority: -1
        pattern: $near_day | $step_word ($period & len=3.. | $weekday & len=5..) | $weekday & len=5.. & !/.*\./
        examples: It is due on [Tuesday].

      - id: duration
        label: DATE
        value: duration
        pattern: $length
        examples: It took [3 weeks].

      - id: short-duration
        label: TIME
        value: duration
        pattern: $short_length
        examples: It took [2 hours 5 minutes].

      - id: first-of-two-years
        label: DATE
        value: date
        pattern: <$year> ~ ("-" | "/") ~ $year Not(~ "-")
        examples: It ran in [2015]-2016.

      - id: second-of-two-years
        label: DATE
        value: date
        pattern: Not(~ "-") $year ~ ("-" | "/") ~ <$year> Not(~ "-")
        examples: It ran in 2015-[2016].

      - id: counted-date
        label: DATE
        value: date
        pattern: $ago_word $length

      - id: time-of-day
        label: TIME
        value: time
        priority: 1
        pattern: >
          Not(~ ":") ((value=0..24 & len=1..2) (~ ":" ~ $sixty)? ~? ("-" | $to_word) ~?)?
          (($clock | $to_the_second) $hour_mark? | $marked_clock) $after_clock? $half_of_day? $zone? Not(~ ":" ~ Digits)
        examples: At [14:30] or [08:00:15 UTC].
        counterexamples: They won 3:1, on a 1:100 map.

      - id: time-in-hours
        label: TIME
        value: time
        priority: 1
        # The word for an hour makes a duration, unless minutes or a part of the day show a time.
        pattern: value=0..24 & len=1..2 (~ "." ~ $sixty ($hour_word $half_of_day? | $half_of_day) | $hour_word? $half_of_day)
        examples: We meet at [5.30 p.m.] or [8 PM].

      - id: street-named-for-a-day
        action: veto
        label: DATE
        pattern: /rue|avenue|place|boulevard|ul|al|calle|plaza|via|piazza|rua|улица|ул/i ("." | du | de | del)? <$day $ignored_word? $month $in_year?>
        examples: She lives at Via [4 November].

      - id: weekday-as-given-name
        action: veto
        label: DATE
        # As in "Domingo Pérez".
        pattern: <$weekday & $given_name & Cap> ($surname & !$english_word)
        examples: We met [Sunday] Okafor.

      - id: time-in-timestamp
        label: TIME
        value: time
        pattern: $figure_date ~ "T" ~ <$clock (~ "Z" | ~ "+" ~ $hours_from_utc)? | $to_the_second $stamp_zone?> ~?
        examples: Saved at 2024-03-15T[10:20:30.5Z].

      - id: named-time
        label: TIME
        value: time
        pattern: Not(~ "-") ($named_time & Lower) $after_clock?
