# Times of day, and lengths of time shorter than a day.
gazetteers:
  time_zone:
    entries: [UTC, GMT, BST, CET, CEST, EET, EST, EDT, CST, CDT, MST, MDT, PST, PDT, IST, JST, AEST, AEDT,
              EEST, ET, CT, PT]
  zone_name:
    entries: [local, eastern, central, mountain, pacific]
    case: ignore
  meridiem:
    entries: [am, pm, a.m., p.m., a.m, p.m, a. m., p. m., a. m, p. m]
    case: ignore
  day_part:
    entries: [morning, afternoon, evening, night]
    case: ignore
  short_period:
    entries: [hour, hours, hr, hrs, minute, minutes, min, mins, second, seconds, sec, secs]
  named_time:
    entries: [noon, midday, mid-day, midnight, lunchtime, night-time, nighttime, daytime, tonight]
    case: ignore

macros:
  hour: value=1..12 & len=1..2 | $one_to_nine | ten | eleven | twelve
  compact_clock: /[012]?\d[0-5]\d/
  # These are times only beside a sure sign, such as "pm".
  loose_clock: $hour (fifteen | $tens ((~ "-" ~)? $one_to_nine)?)? | value=0..23 ~ "." ~ $sixty
  half_of_day: >
    ~? $meridiem | (in the | this | that) (early | late)? $day_part | (early | late) $day_part | (at | last) night | tonight
  named_zone: >
    $time_zone | ("UTC" | "GMT") ~? ("+" | "-") ~ ($hours_from_utc | value=1..9 (~ ":" ~ $sixty)?)
    | $zone_name (standard | daylight)? (time | timezone | time zone)
  zone: $named_zone | "(" $named_zone ")" | ~ "Z" | ~? "+" ~ $hours_from_utc
  minutes_off: >
    (half | a? quarter | (value=1..59 | $below_hundred) minutes) (past | after | to | before)
    | $number past
  time_of_day: >
    ($clock | $to_the_second | $loose_clock o'clock) $half_of_day? | ($loose_clock | $compact_clock) $half_of_day
    | "12"? (noon | midnight)
  short_length: >
    $roughly? (($number_or_range | $few) ~? $short_period | ($share_of_one | an) hour | a minute)
    (and a half | and? $number $short_period)?
  some_time: $time_of_day | $loose_clock

phases:
  - name: numbers
    rules:
      - id: time-of-day
        label: TIME
        value: time
        pattern: >
          Not(~ ":") ($minutes_off? $time_of_day | (half | a? quarter | five | ten | twenty) past $hour)
          $zone? Not(~ ":" ~ Digits | $title_ending)
        examples: At [14:30], [9:05pm], [08:00:15 UTC], [six o'clock], [half past two] or [8 in the morning].
        counterexamples: They won 3:1, on a 1:100 map.

      - id: time-with-offset
        label: TIME
        value: time
        pattern: Not(~ ":") $to_the_second $stamp_zone ("(" $time_zone ")")? Not(~ ":")
        examples: Sent at [13:55:36 -0700].

      - id: time-in-timestamp
        label: TIME
        value: time
        pattern: ($figure_date ~ "T" | $mixed_date ~ ":") ~ <$clock (~ "Z" | ~ "+" ~ $hours_from_utc)? | $to_the_second $stamp_zone?> ~?
        examples: Saved at 2024-03-15T[10:20:30.5Z], and read at 10/Oct/2023:[13:55:36 +0200].

      - id: time-after-day-part
        label: TIME
        value: time
        pattern: (tonight | this $day_part | last night) at ($clock | $loose_clock o'clock?) $zone? Not(~? $meridiem | $counted_noun | "%")
        examples: It starts [tonight at 10:15].

      - id: time-beside-evening
        label: TIME
        # The clock alone would read as the morning, so it has no value.
        priority: 1
        pattern: <value=10..11 ~ ":" ~ $sixty> on? ($weekday | $near_day) (evening | night)
        examples: We leave at [10:15] tomorrow night.

      - id: time-after-evening
        label: TIME
        priority: 1
        pattern: ($weekday | $near_day) (evening | night) ","? at <value=10..11 ~ ":" ~ $sixty> Not(~? $meridiem | ~ ":")
        examples: We leave on Monday evening at [10:15].

      - id: military-time
        label: TIME
        value: time
        pattern: ($compact_clock & len=4) $time_zone | ($compact_clock & len=4 & value=0..959) (hours | hrs)
        examples: It fell at [0600 hours], or [1400 GMT].

      - id: military-time-range
        label: TIME
        value: time
        # The leading zero tells it from two years.
        pattern: >
          (from | between)? ($compact_clock & len=4 & value=0..959) ~? ($through | and) ~? ($compact_clock & len=4)
        examples: The desk is staffed [0800-1630].

      - id: bare-hour
        label: TIME
        value: time
        # Prices and scores also stand "at 7", but seldom after a verb of meeting.
        pattern: >
          (meet | meeting | call | back | leave | arrive | start | starts | lunch | dinner | $weekday | $near_day)
          (me | us | you | $modifier $period)? at <$loose_clock (~? "-"? ~? ish)?>
          (End | Punct & !"%" & !":" | on | $near_day)
        examples: Shall we meet at [seven]?
        counterexamples: The shares closed at 7.

      - id: time-range
        label: TIME
        value: time
        pattern: >
          Not(~ ":") ((from | between)? $some_time ~? $through ~? $time_of_day | between $some_time and $time_of_day
          | (from | between) $time_of_day ~? ($through | and) ~? $loose_clock
          | from $time_of_day for $short_length | for $short_length from $time_of_day) $zone?
        examples: Open [9-11am], [from noon to 2 p.m.] and [between 18:00 and 20:00].

      - id: range-of-bare-hours
        label: TIME
        pattern: >
          ($weekday | $near_day | meet | meeting | open)
          <(from | between) $loose_clock ~? ($through | and) ~? $loose_clock> (End | Punct & !"%" | on)
        examples: We are open [from 9 to 5].
        counterexamples: The team grew from 9 to 12.

      - id: named-time
        label: TIME
        value: time
        pattern: (in the)? ($named_time & (Lower | First)) Not($title_ending)
        examples: Come at [midday] or [tonight].
        counterexamples: They played Midnight Oil.

      - id: part-of-day
        label: TIME
        pattern: >
          ((early | late | later | earlier)? (in the | the? $modifier | that | the same | every) (early | late)?
          | early | late | mid (~ "-" ~)?) ($day_part & Lower)
        examples: It rained [last night], and [early in the morning].
        counterexamples: Good morning, it was a long night.

      - id: part-of-named-day
        label: TIME
        pattern: ($weekday | $near_day) <$day_part & Lower>
        examples: It rained on Monday [evening].

      - id: part-of-dated-day
        label: TIME
        pattern: ((early | late) (in | on))? the (early | late)? ($day_part | early hours) of $day_and_month $in_year?
        examples: The fire began on [the night of 2 September 1666].

      - id: time-by-meal
        label: TIME
        pattern: (before | after) (breakfast | lunch | dinner | supper)
        examples: Let us talk [after lunch].

      - id: time-ahead
        label: TIME
        pattern: $future Lower{0,4} <(in | within) $short_length>
        examples: I will be there [in ten minutes].

      - id: short-duration
        label: TIME
        value: duration
        pattern: >
          $short_length (ago | later | earlier | from now)? | (hours | minutes) (ago | later | earlier)
          | the (next | last | past) ($short_length | hour) | (Num | $below_hundred) ~ "-" ~ $short_period
        examples: It took [two hours and 5 minutes], after a [30-minute] wait [an hour earlier].
        counterexamples: He asked for a second opinion.
