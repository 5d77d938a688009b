# Dates that name a place in the calendar. Durations and relative dates are in periods.yaml.
gazetteers:
  month:
    entries: [January, February, March, April, May, June, July, August, September, October, November, December]
  # Beside a number, these are months in any case. "may" and "march" need more proof.
  plain_month:
    entries: [January, February, April, June, July, August, September, October, November, December,
              Jan, Feb, Mar, Apr, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec]
    case: ignore
  weekday:
    entries: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    case: ignore
  short_weekday:
    entries: [Mon, Tue, Tues, Wed, Weds, Thu, Thur, Thurs, Fri, Sat, Sun]
    case: ignore
  season:
    entries: [spring, summer, autumn, fall, winter, dry season, wet season, rainy season]
    case: ignore
  decade:
    entries: [twenties, thirties, forties, fifties, sixties, seventies, eighties, nineties]
    case: ignore
  holiday:
    entries: [Christmas, Christmas Day, Christmas Eve, Xmas, Boxing Day, New Year, New Year's, New Year's Day,
              New Year's Eve, New Year Day, New Years Day, New Years Eve, Lunar New Year, Chinese New Year, Easter, Easter Sunday,
              Easter Monday, Good Friday, Palm Sunday, Ash Wednesday, Halloween, Thanksgiving, Thanksgiving Day,
              Black Friday, Cyber Monday, Independence Day, Labor Day, Labour Day, May Day, Memorial Day,
              Veterans Day, Earth Day, Mother's Day, Father's Day, Valentine's Day, St Patrick's Day,
              St. Patrick's Day, Ramadan, Eid al-Fitr, Eid al Fitr, Eid al-Adha, Eid al Adha, Diwali, Hanukkah,
              Passover, Yom Kippur, Rosh Hashanah, Pentecost, Columbus Day, Presidents' Day, Presidents Day,
              Martin Luther King Day, MLK Day, Juneteenth, Canada Day, Australia Day, Anzac Day, Bastille Day,
              Remembrance Day, Remembrance Sunday, Armistice Day, Mothers Day, Fathers Day, Valentines Day,
              April Fools' Day, International Women's Day, International Workers' Day]
    case: ignore
  era:
    entries: [BC, BCE, AD, CE, B.C., B.C.E., A.D., C.E.]
  # What follows a calendar word in the name of a paper, a firm or an event.
  title_ending:
    entries: [Times, Telegraph, Mirror, Express, Mail, Post, Herald, Independent, Star, Tribune, Review, Journal,
              Night Live, Night Football, Night Fever, Olympics, Olympic, Paralympics, Games, Palace, War, Offensive,
              Revolution, Uprising, Festival, Agreement, Island, Islands, Fox, Studios]
  # What makes the next number a label.
  numbered_thing:
    entries: ["#", "No", No., number, room, suite, box, flight, route, page, pages, pp., line, port, version, build,
              model, order, invoice, ticket, issue, code, pin, ext, ext., extension, resolution, section, rule, form,
              ISO, RFC]
    case: ignore

macros:
  month_name: $month | $plain_month | "MAY" | "MARCH"
  any_month: $month_name | may | march
  any_weekday: $weekday | $short_weekday
  day_figure: value=1..31 & len=1..2
  day_ordinal: $day_figure ~ $ordinal_ending | ((twenty | thirty) (~ "-" ~)?)? $ordinal_word
  day: $day_figure | $day_ordinal
  spelled_day: $one_to_nine | $ten_to_nineteen | (twenty | thirty) ((~ "-" ~)? $one_to_nine)?
  days: $day (~? $through ~? the? $day)?
  two_digits: Digits & len=2
  year: value=1000..2099 & len=4
  era_year: (value=1..9999 ~? $era) | ("AD" | "A.D.") value=1..2099
  spelled_year: (nineteen | twenty) $ten_to_ninety_nine | two thousand (and? $below_hundred)?
  in_year: >
    ("," ~? | of)? ($year | $era_year) | $spelled_year | of (that | the? same | the? $modifier) year
    | (this | next | last) year
  on_weekday: ($weekday | $short_weekday "."?) ","?
  time_preposition: in | by | from | since | until | till | during | through | throughout | before | after | between
  modifier: this | next | last | coming | upcoming | past | previous | following

  day_and_month: >
    $days (of | ~?) $month_name | $day_ordinal (day? of)? $any_month
    | $month_name "."? ~? $days | $any_month ","? the? $day_ordinal (~? $through ~? the? $day)?
  date_mark: ("-" | "/" | ".")
  slashed_day: $day_figure ~ "/" ~ $day_figure
  figure_date: >
    $year (~ $date_mark ~ $day_figure){2} | ($day_figure ~ $date_mark ~){2} $year
    | ($day_figure ~ "/" ~){2} $two_digits | (($day_figure & len=2) ~ "-" ~){2} $two_digits
  mixed_date: >
    ($day_figure ~ $date_mark ~ $any_month | $any_month ~ $date_mark ~ $day_figure)
    (~ $date_mark ~ ($year | $two_digits))?
    | $year ~ $date_mark ~ $any_month ~ $date_mark ~ $day_figure | $day_figure ~ $month_name ~ $year
  quarter: >
    q ~ value=1..4 | (q ~ value=1..4 | h ~ value=1..2) (~ "-" ~ | of)? $year
    | $year ~? "-"? ~? (q ~ value=1..4 | h ~ value=1..2)
  # "early May", "mid-1944", "the end of the year"
  part_of: >
    (early | late) in? | (earlier | later) in | mid (~ "-" ~)?
    | the? (early | late)? (start | beginning | middle | end | rest) of
    | the ($ordinal | early | later | latter | last) (half | part) of
  near_day: yesterday | today | tomorrow | tmrw
  range_start: >
    $on_weekday? (the? $day_and_month | $figure_date | $mixed_date) | $part_of? ~? $modifier? $month_name
    | $modifier? $weekday | $modifier $period | $near_day | $quarter
  range_end: $range_start $in_year? | now

phases:
  - name: numbers
    rules:
      # Dates hold their tokens against the name rules, so first give way to the names that look like dates.
      - id: calendar-word-in-title
        action: veto
        label: DATE
        pattern: ($weekday | $month | $season & Cap | $holiday | $ordinal ~? "-"? ~? century) $title_ending
        examples: The [Sunday Times] says [20th Century Fox] will film the [Summer Olympics].

      - id: weekday-in-name
        action: veto
        label: DATE
        # A list, as news often puts a true date after a name: "told Reuters Monday".
        pattern: ("Sheffield Wednesday" | "Mail on Sunday" | "Ruby Tuesday")
        examples: He signed for [Sheffield Wednesday].

      - id: day-and-month
        label: DATE
        value: date
        pattern: $modifier? $on_weekday? (the? $day_ordinal (day? of)? $any_month | $day_and_month) $in_year?
        examples: From [Monday, 3rd of May], not [Jan. 12, 2021], [4-6 June 2019] or [the ninth of march].
        counterexamples: In [May 45] people left, and those [5 may] follow.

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

      - id: date-in-timestamp
        label: DATE
        value: date
        pattern: <$year (~ "-" ~ $two_digits){2}> ~ "T" ~ $two_digits
        examples: Saved at [2024-03-15]T10:20:30Z.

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
          $part_of? ~? $any_month ("."? $in_year | ~ $year | ~ ("-" | "/") ~ $year | of? "'" ~ $two_digits)
          | value=1..12 ~ "/" ~ value=1900..2099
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
        pattern: ($time_preposition | of | for | and | or | to | a | the) <$month> Not(Cap & !"I")
        examples: It opens in [May].
        counterexamples: A novel by April Jones about Theresa May.

      - id: informal-month
        label: DATE
        value: date
        pattern: $time_preposition <$plain_month | may | march> Not(Cap & !"I" | be | have | not)
        examples: We moved in [october], and have been busy since [Feb].
        counterexamples: The rule they voted in may be dropped by Jan Novak.

      - id: month-with-modifier
        label: DATE
        pattern: ($part_of ~? | $modifier) $month_name Not(Cap & !"I")
        examples: It was due [last May], and came at [the end of June].
        counterexamples: A song by the late June Carter.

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
          $part_of ~? $year | ($part_of | circa | "ca." | "c.")? $era_year | $year or (later | earlier)
          | (the year | (fiscal | calendar | financial) year?) $year | (fy | cy) ~? ($year | $two_digits)
        examples: From [44 BC] to [the year 1000], and from [early 2020] to [FY22].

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

      - id: decade-or-century
        label: DATE
        pattern: >
          the? $part_of? ~? the? ($year ~ ("'" ~)? s | Digits ~ s $era | $ordinal (~ "-" ~)? century $era?)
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
          (the? $part_of? ~? the? | $modifier) ($season & !Cap & !spring & !fall)
          | ($modifier | early | late) ("spring" | "fall")
        examples: Roads close in [winter], and will until [next spring].
        counterexamples: Donna Summer sang of the fall of Rome in Colorado Springs.

      - id: spring-or-fall
        label: DATE
        pattern: ($time_preposition | for | spent | over) <the? (spring | fall)> Not(of | in | Cap)
        examples: Classes start in [the fall].
        counterexamples: It ended in the fall of the cabinet.

      - id: weekday
        label: DATE
        pattern: >
          (this? $modifier week? on?)? ($weekday | tue | tues | weds | thu | thur | thurs | fri)
          (of? $modifier week | ","? the $day_ordinal | ","? $slashed_day)?
          | $modifier week? ($short_weekday & !"sun" & !"sat") | $any_weekday $day_figure ~ $ordinal_ending
          | the? ($ordinal | last) $weekday (of | in) ($month_name | $modifier month) $in_year?
        examples: Not [Monday], [next Fri] or [Tuesday the 9th], but [the first Sunday in May].
        counterexamples: She sat in the sun.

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

      - id: date-range
        label: DATE
        # If each end gives its own month and year, two dates with values say more than one range.
        pattern: >
          (from | between)? $range_start ~? $through ~? $range_end
          | from (the? $day | $slashed_day | now) ~? $through ~? $range_end
          | $short_weekday ~? $through ~? $short_weekday
          | from $any_month the? $day ~? $through ~? the? $day $in_year?
          | from? $slashed_day ~? $through ~? $figure_date
          | (from | between) $slashed_day ~? ($through | and) ~? $slashed_day $in_year?
          | between ($range_start | the? $day | now) and $range_end
          | (from | between) $range_start $in_year ($through | and) (now | $near_day)
        examples: Away [from 3 May to 9 June], [Monday-Friday] and [between 2 and 5 August].
        counterexamples: He served from May 1940 to July 1945.

      - id: year-range
        label: DATE
        pattern: >
          (from | between) $part_of? ~? $year ~? ($through | and) ~? ($part_of? ~? $year | now | today)
          | $year (to | through | "~") $year
        examples: It grew [from 2004 to 2009], and shrank [between 2010 and late 2012].
