# Days and months.
phases:
  - name: numbers
    rules:
      - id: day-and-month
        label: DATE
        value: date
        pattern: Not($currency_sign) $modifier? $on_weekday? $day_and_month $in_year?
        examples: From [Monday, 3rd of May], not [Jan. 12, 2021], [4-6 June 2019] or [the ninth of march].
        counterexamples: In [May 45] people left, and those [5 may] follow.

      - id: day-and-short-year
        label: DATE
        value: date
        # Anything else after it would make the number a count or an hour.
        pattern: >
          <$on_weekday? $day $month_name "."? $two_digits>
          (End | Tab | Punct & !(":" | "%" | "-" | "/") | at | in | and | to | by | $clock)
        examples: She was born on [7 Aug 85].
        counterexamples: On 7 Aug 85 people came.

      - id: year-first
        label: DATE
        value: date
        pattern: Not($month_name | $day | ~ "-" | ",") $year $month_name $day_figure Not(","? $year | $counted_noun | ~ ":")
        examples: It was seen on [1985 August 7].

      - id: date-before-dash
        label: DATE
        value: date
        pattern: <($day_and_month | $month_name "."?) ","? $year> ~ "-" ~ ($month_name | $day_figure $month_name | present | now)
        examples: She worked there [December 2017]-June 2019.

      - id: day-in-words
        label: DATE
        value: date
        pattern: $on_weekday? ($month_name $spelled_day $in_year? | $spelled_day $month_name $in_year) Not(Lower & !at)
        examples: She was born on [June twenty-one, 1990].
        counterexamples: In June two ships sank.

      - id: date-in-figures
        label: DATE
        value: date
        pattern: Not(~ "/") ($modifier? $on_weekday (~ "-" ~)?)? ($figure_date | $mixed_date) Not(~ "/" ~ Digits)
        examples: Due [2024-03-15], [15.03.2024], [3/15/24] or [Fri 15-Mar-2024].
        counterexamples: Add 1/2 a cup to version 1.2.3.

      - id: short-date-in-figures
        label: DATE
        value: date
        # Without a year this could be a fraction or a score.
        pattern: (on | until | till | since | due | dated | back) <$slashed_day> Not(~ "/" | of)
        examples: The invoice is due [4/28].
        counterexamples: It runs on 1/3 of the power.

      - id: month-of-year
        label: DATE
        value: date
        pattern: >
          $part_of? ~? $any_month ("."? $in_year | ~ ("-" | "/")? ~ $year | of? "'" ~ $two_digits)
          | $month of (value=32..99 & len=2) | value=1..12 ~ "/" ~ value=1900..2099
        examples: It closed in [March 1998], and again in [late Sept. 2004] and [11/2020].

      - id: month-in-figures
        label: DATE
        value: date
        # Up to 2011, this is more often a span of two years.
        pattern: value=2012..2099 ~ "-" ~ value=1..12
        examples: The bill for [2019-07] is late.
        counterexamples: They won the cup in 2006-07.

      - id: month-alone
        label: DATE
        value: date
        pattern: ($part_of ~? | $modifier)? ($month & !("March" | "April" | "May" | "June" | "August"))
        examples: Sales fell in [mid-October], but [December] was good.

      - id: month-after-cue
        label: DATE
        value: date
        # These months are also people and verbs, so ask for a preposition before and no surname after.
        pattern: ($time_preposition | of | for | and | or | a | the) <$month> Not(Cap & !"I" | for Cap)
        examples: It opens in [May].
        counterexamples: A novel by April Jones about Theresa May.

      - id: informal-month
        label: DATE
        value: date
        pattern: $time_preposition <$plain_month | may | march> Not($particle{0,2} (Cap & !"I") | be | have | not)
        examples: We moved in [october], and have been busy since [Feb].
        counterexamples: The rule they voted in may be dropped by Jan Novak.

      - id: month-with-modifier
        label: DATE
        value: date
        pattern: ($part_of ~? | $modifier) $month_name Not(Cap & !"I")
        examples: It was due [last May], and came at [the end of June].
        counterexamples: A song by the late June Carter.

      - id: weekday
        label: DATE
        value: date
        pattern: >
          (this? $modifier week? on?)? ($weekday | tue | tues | weds | thu | thur | thurs | fri)
          (of? $modifier week | ","? the $day_ordinal | ","? $slashed_day)?
          | $modifier week? ($short_weekday & !"sun" & !"sat") | $on_weekday $day_figure ~ $ordinal_ending
        examples: Not [Monday], [next Wed] or [Tuesday the 9th], but [Friday of this week].
        counterexamples: She sat in the sun.

      - id: weekday-of-month
        label: DATE
        pattern: the? ($ordinal | last) $weekday (of | in) ($month_name | $modifier month) $in_year?
        examples: We vote on [the first Sunday in May].

      - id: short-weekday
        label: DATE
        pattern: (on | by | until | till | for) <"Mon" | "Wed" | "Sat" | "Sun"> Not(Cap & !"I" | ~ "-")
        examples: Shall we talk on [Wed]?
        counterexamples: A book by Sun Tzu.

      - id: day-of-month
        label: DATE
        # A noun after it would make it a rank: "on the 3rd floor".
        pattern: >
          (on | by | until | till | since | for | before | after)
          <the $day_figure ~ $ordinal_ending> (Punct | End | at | or | and | if)
        examples: Rent is due on [the 15th].
        counterexamples: We met on the 3rd floor.

      - id: holiday
        label: DATE
        pattern: $modifier? $holiday $in_year?
        examples: Closed from [Christmas Eve] until [Easter 2026].
        counterexamples: They sailed to [Easter] Island.
