gazetteers:
  month:
    entries: [January, February, March, April, May, June, July, August, September, October, November, December]
  short_month:
    entries: [Jan, Feb, Mar, Apr, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec]
  weekday:
    entries: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    case: ignore
  time_zone:
    entries: [UTC, GMT, BST, CET, CEST, EST, EDT, CST, CDT, MST, MDT, PST, PDT, IST, JST, ET, PT]

macros:
  any_month: $month | $short_month "."?
  day: (value=1..31 & len=1..2) (~ (st | nd | rd | th))?
  days: $day ((~? "-" ~? | to | and) $day)?
  year: value=1000..2099 & len=4
  hour: value=0..24 & len=1..2
  sixty: value=0..59 & len=2
  meridiem: am | pm | "a.m."i | "p.m."i
  period: day | days | week | weeks | month | months | year | years | decade | decades | century | centuries

phases:
  - name: numbers
    rules:
      - id: date-with-month
        label: DATE
        pattern: ($weekday ","?)? ($days of? ($month | $short_month) | $any_month $days) (","? $year)?
        examples: From [Monday, 3rd of May] to [Jan. 12, 2021], not [4-6 June 2019].
        counterexamples: In [May 45] people left.

      - id: month-of-year
        label: DATE
        pattern: $any_month (of | ",")? $year
        examples: It closed in [March 1998].

      - id: month-alone
        label: DATE
        # May, March, June and April are other words too, so ask for a preposition.
        pattern: (in | since | until | during | by | from | through | of | early | late) <$month> Not(Cap)
        examples: It opens in [May].
        counterexamples: A novel by April Jones.

      - id: date-in-figures
        label: DATE
        pattern: >
          /(19|20)\d\d-[01]\d-[0-3]\d/ | /[0-3]?\d[.-][0-3]?\d[.-](19|20)\d\d/
          | (value=1..31 ~ "/" ~){2} (Digits & (len=2 | len=4))
        examples: Due [2024-03-15], [15.03.2024] or [3/15/24].
        counterexamples: Add 1/2 a cup to version 1.2.3.

      - id: year-alone
        label: DATE
        pattern: >
          (in | since | until | during | by | from | before | after | early | late | year) <$year>
          Not(/[a-z]{2,}[^aius]s/ | people)
        examples: Founded in [1987], it grew until [2004].
        counterexamples: Sales rose by 2000 units.

      - id: decade-or-century
        label: DATE
        pattern: /(1\d|20)\d0s/ | /\d\d?(st|nd|rd|th)/ century
        examples: In the [1990s], as in the [19th century].

      - id: day-by-name
        label: DATE
        pattern: (last | next | this)? $weekday | yesterday | today | tomorrow
        examples: Not [today] but [next Friday].

      - id: relative-date
        label: DATE
        pattern: (last | next | this) (week | weekend | month | year | $month) | ($number | a) $period ago
        examples: It began [three weeks ago] and ends [next year].

      - id: clock-time
        label: TIME
        pattern: Not(~ ":") $hour (~ ":" ~ $sixty){1,2} (~? $meridiem)? $time_zone? Not(~ ":" ~ Digits)
        examples: At [14:30], [9:05pm] or [08:00:15 UTC].
        counterexamples: They won 3:1, on a 1:100 map.

      - id: hour-of-day
        label: TIME
        pattern: >
          (value=1..12 | /1?\d\.[0-5]\d/) ~? $meridiem $time_zone?
          | (value=1..12 | $units | $teens) o'clock | noon | midday | midnight
        examples: From [9am] to [5.30 p.m.], or [six o'clock] to [midnight].
