# From one date to another. Where each end gives its own month and year, as in "from May 1940 to July 1945",
# the ends stay two dates, whose values say more than one range would.
macros:
  range_start: >
    $on_weekday? (the? $day_and_month | $figure_date | $mixed_date) | $part_of? ~? $modifier? $month_name
    | $modifier? $weekday | $modifier $period | $near_day | $quarter
  range_end: $range_start $in_year? | now

phases:
  - name: numbers
    rules:
      - id: date-range
        label: DATE
        value: date
        pattern: >
          (from | between)? $range_start ~? $through ~? $range_end | between $range_start and $range_end
          | $short_weekday ~? $through ~? $short_weekday
        examples: Away [from 3 May to 9 June], and then [Monday-Friday].
        counterexamples: He served from May 1940 to July 1945.

      - id: range-in-one-month
        label: DATE
        value: date
        pattern: >
          (from | between) the? $day ~? ($through | and) ~? $range_end
          | from $any_month the? $day ~? $through ~? the? $day $in_year?
        examples: Shut [between 2 and 5 August] and [from May 4th to the 9th].

      - id: range-in-figures
        label: DATE
        value: date
        pattern: >
          (from | between) $slashed_day ~? ($through | and) ~? $slashed_day $in_year?
          | from? $slashed_day ~? $through ~? $figure_date
        examples: Booked [from 6/3 to 6/10].
        counterexamples: Add 1/4 to 1/2 a cup.

      - id: range-with-the-present
        label: DATE
        pattern: >
          (from | between) now ($through | and) $range_end
          | (from | between) $range_start $in_year ($through | and) (now | $near_day)
        examples: Apply [between now and 1 March].

      - id: year-range
        label: DATE
        value: date
        pattern: >
          (from | between) $part_of? ~? $year ~? ($through | and) ~? ($part_of? ~? $year | now | today)
          | $year (to | through | "~") $year
        examples: It grew [from 2004 to 2009], and shrank [between 2010 and late 2012].

      # The years of "1914-1918" are two dates, so that each has a value.
      - id: first-of-two-years
        label: DATE
        value: date
        pattern: <$year> ~ "-" ~ ($year | $two_digits) Not(~ "-")
        examples: The war of [1914]-1918.

      - id: second-of-two-years
        label: DATE
        value: date
        pattern: $year ~ "-" ~ <$year | $two_digits> Not(~ "-" | $month_name)
        examples: The wars of 1914-[1918] and 1939-[45].

      - id: first-of-two-ancient-years
        label: DATE
        pattern: <value=1..9999> ~? "-" ~? $era_year
        examples: The war of [431]-404 BC.

      - id: second-of-two-ancient-years
        label: DATE
        pattern: Digits ~ "-" ~ <$era_year>
        examples: The war of 431-[404 BC].
