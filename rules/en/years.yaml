# Years, their parts, decades and centuries.
gazetteers:
  # What makes the next number a label.
  numbered_thing:
    entries: ["#", "No", No., number, room, suite, box, flight, route, page, pages, pp., line, port, version, build,
              model, order, invoice, ticket, issue, code, pin, ext, ext., extension, resolution, section, rule, form,
              ISO, RFC]
    case: ignore

phases:
  - name: numbers
    rules:
      - id: year-alone
        label: DATE
        value: date
        # A count this large is usually round, or written with a comma.
        pattern: >
          Not($numbered_thing | x | ~ "/") (value=1700..2049 & len=4 & !("1700" | "1800" | "1900" | "2000"))
          Not(x | ~ "/" | Cap+ ("Street" | "Avenue" | "Road" | "St" | "Ave"))
        examples: The [1987] crash came before the boom of [1995].
        counterexamples: Room 2014 at 1825 Elm Street has 2000 screens of 1920 x 1080.

      - id: year-after-cue
        label: DATE
        value: date
        pattern: $time_preposition <$year | $spelled_year> Not($counted_noun)
        examples: Founded in [1325], it grew until [2000].
        counterexamples: Sales rose by 2000 units.

      - id: year-with-modifier
        label: DATE
        value: date
        pattern: >
          ($part_of ~? | the year) $year | ($part_of | circa | "ca." | "c.")? $era_year | $year or (later | earlier)
        examples: After [44 BC] and [the year 1000], but before [early 2020].

      - id: fiscal-year
        label: DATE
        pattern: >
          (fiscal | calendar | financial) year? $year | (fy | cy) ~? ($year | $two_digits) (~ ("/" | "-") ~ $two_digits)?
          | $year ~ "/" ~ value=13..99
        examples: Compare [FY22] with [fiscal 2021] and [2019/20].

      - id: decade-or-century
        label: DATE
        pattern: >
          the? $part_of? ~? the? (/(1\d|20)\d0'?s/ | Digits ~ s $era | $ordinal (~ "-" ~)? century $era?)
          | the $part_of? ~? (("'" ~)? value=20..90 ~ s | $decade)
        examples: In [the late 1990s], as in [the sixties] and [the 19th century].

      - id: quarter-of-year
        label: DATE
        pattern: >
          $quarter | the? ($ordinal | last) (~ "-" ~)? quarter $in_year?
          | the? (first | second) half of $year
        examples: Better in [Q3 2021] than in [the first quarter of 2020].

      - id: season-of-year
        label: DATE
        pattern: (the? $part_of? ~? the? | $modifier) $season $in_year
        examples: It froze in [the winter of 1947] and again in [autumn 1962].

      - id: season-alone
        label: DATE
        # "Spring" and "fall" are more often water and collapse; a capital may be a name.
        pattern: >
          (the? $part_of? ~? the? | the? $modifier) ($season & !Cap & !spring & !fall)
          | ($modifier | early | late) ("spring" | "fall")
        examples: Roads close in [winter], and will until [next spring].
        counterexamples: Donna Summer sang of the fall of Rome in Colorado Springs.

      - id: spring-or-fall
        label: DATE
        pattern: ($time_preposition | for | spent | over) <the? (spring | fall)> Not(of | in | Cap)
        examples: Classes start in [the fall].
        counterexamples: It ended in the fall of the cabinet.
