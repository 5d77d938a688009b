# Lengths of time, and dates counted from another date. Those counted from today have a value if today is given.
gazetteers:
  period:
    entries: [day, week, weekend, fortnight, month, quarter, year, decade, century]
    case: ignore
  periods:
    entries: [days, weeks, weekends, fortnights, months, quarters, years, decades, centuries]
    case: ignore

macros:
  few: a few | few | several | many | a couple of? | a dozen
  kind_of_period: business | working | work | calendar | fiscal | financial | school | full | consecutive | straight
  roughly: (more | less | fewer) than | nearly | almost | at least | about | approximately | roughly | just | only
  # A capital suggests a title, and "a quarter" is mostly a share.
  one_period: $period & !Cap & !quarter
  length: >
    (($number_or_range | $few | $number or $number) $kind_of_period? ($periods & !Cap | $one_period)
    | half? a $kind_of_period? $one_period) (and a half)?
  future: will | ~ "'" ~ ll | shall | be | due | back | let's | please
  anchor: now | $near_day | $modifier? $weekday | $holiday | $figure_date | $day_and_month $in_year?
  duration: $roughly? $length ((","? and)? $length)?

phases:
  - name: numbers
    rules:
      - id: day-from-today
        label: DATE
        value: date
        # Within a sentence, a capital makes it a name.
        pattern: (the? day (before | after) | earlier | later)? ($near_day & Lower) | $near_day & First
        examples: |
          [Today] is better than [the day after tomorrow].
        counterexamples: She writes for USA Today.

      - id: the-present
        label: DATE
        pattern: right now
        examples: The mill is shut [right now].
        counterexamples: I cannot log in now.

      - id: time-referred-to
        label: DATE
        pattern: >
          (at | during | by | around | since | until | from | in)
          <(this | that) (time | date) | the (time | past | future)>
          Not(of | to | Cap | he | she | they | we | you | it | the)
        examples: Few cars existed at [the time].
        counterexamples: By the time we came, it was shut.

      - id: duration
        label: DATE
        value: duration
        pattern: Not(Digits ~ "+" ~) ($duration | $number nights) Not(old | of age)
        examples: It took [three years], with [thirty (30) days] of notice, [a few weeks] of rest and [10 working days] of tests.
        counterexamples: She is 34 years old.

      - id: share-in-quarters
        action: veto
        label: DATE
        pattern: <three quarters> of
        examples: Some [three quarters] of them left.

      - id: duration-as-adjective
        label: DATE
        value: duration
        pattern: ((Num | $below_hundred) ~ "-" ~ $one_period | $period ~ "-" ~ long) Not(old)
        examples: A [five-year] plan began with a [week-long] strike.
        counterexamples: A 34-year-old watched the Six-Day War.

      - id: period-of-length
        label: DATE
        value: duration
        pattern: (a | an | the) (Num | $below_hundred) (~ "-" ~)? $period period
        examples: It was tested over [a six-week period].

      - id: counted-date
        label: DATE
        value: date
        pattern: >
          ($weekday ",")? $duration from now
          | ($duration | $periods) (ago ($near_day | last $weekday)? | later | earlier | hence | (from | after | before) $anchor)
          | in ($number | a | $few) $kind_of_period? ($period | $periods) ("'" | "'s") time
        examples: It began [three weeks ago], stalled [days later] and ends [a month from today].

      - id: date-ahead
        label: DATE
        value: date
        # After a future verb "in two weeks" says when; after a past one it says how long.
        pattern: $future Lower{0,4} <(in | within) (the? next)? $duration>
        examples: We will reply [within ten days].
        counterexamples: He built it in ten days.

      - id: relative-period
        label: DATE
        value: date
        pattern: >
          ($part_of | earlier | later)? (the? ($modifier | same | current | preceding) | this $modifier | that same?)
          $kind_of_period? ($period | period) Not(of)
        examples: Sales fell [last year], and rose [earlier this month] and [the following week].

      - id: relative-periods
        label: DATE
        pattern: >
          the? (($modifier | first | final | recent | early | intervening) ($number | few | several | couple of)?
          | $number (past | previous | preceding | following | coming | next))
          $kind_of_period? $periods (of ($year | $month_name $in_year? | $modifier $period))?
        examples: Prices fell in [the past six months], as in [recent years].

      - id: part-of-period
        label: DATE
        pattern: $part_of the? $ordinal? $period | $period (~ "-" ~ to ~ "-" ~ | to) date
        examples: By [the end of the month], sales for the [year to date] had doubled.

      - id: period-by-rank
        label: DATE
        pattern: >
          the? ($ordinal | last | final) (day | week | month)? of (the | $modifier) (month | year)
          | the? ($ordinal | last | final) (day | week | month) of ($month_name $in_year? | $year | $modifier $period)
          | the ($ordinal | final) (day | week | month | year) | week value=1..53
        examples: On [the second day] we chose [the first week of May], or [week 19].

      - id: period-by-name
        label: DATE
        pattern: >
          the weekend | the $period (before | after) (last | next) | the month of $month_name $in_year?
          | the? (week | weekend) (of | beginning | commencing | ending) ($anchor | the $day_ordinal)
        examples: Not [the weekend] or [the week after next], but [the week of 6 May].

      - id: day-beside
        label: DATE
        # With an object it is a preposition: "the day after the vote".
        pattern: <the $period (before | after | following)> (Punct | End)
        examples: It had rained [the day before].
        counterexamples: He left the day after the vote.

      - id: vague-duration
        label: DATE
        pattern: (for | within | after | take | takes | took) <$periods & !quarters> Not(of)
        examples: Nobody knew for [months].

      - id: frequency
        label: DATE
        pattern: >
          (every other? | each | per) ($period | $weekday | $number $periods)
          | mondays | tuesdays | wednesdays | thursdays | fridays | saturdays | sundays
          | Lower & (daily | weekly | monthly | yearly) | annually
        examples: Backups run [daily], and tests [every two weeks].
        counterexamples: He reads the Daily Mail.
