# The words and forms of the calendar, which the rules for dates, years, ranges and periods share.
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
    entries: [Anzac Day, April Fools' Day, Armistice Day, Ash Wednesday, Australia Day, Bastille Day, Black Friday,
              Boxing Day, Canada Day, Chinese New Year, Christmas, Christmas Day, Christmas Eve, Columbus Day,
              Cyber Monday, Diwali, Earth Day, Easter, Easter Monday, Easter Sunday, Eid al Adha, Eid al Fitr,
              Eid al-Adha, Eid al-Fitr, Father's Day, Fathers Day, Good Friday, Halloween, Hanukkah, Independence Day,
              International Women's Day, International Workers' Day, Juneteenth, Labor Day, Labour Day, Lunar New Year,
              MLK Day, Martin Luther King Day, May Day, Memorial Day, Mother's Day, Mothers Day, New Year,
              New Year Day, New Year's, New Year's Day, New Year's Eve, New Years Day, New Years Eve, Palm Sunday,
              Passover, Pentecost, Presidents Day, Presidents' Day, Ramadan, Remembrance Day, Remembrance Sunday,
              Rosh Hashanah, St Patrick's Day, St. Patrick's Day, Thanksgiving, Thanksgiving Day, Valentine's Day,
              Valentines Day, Veterans Day, Xmas, Yom Kippur]
    case: ignore
  era:
    entries: [BC, BCE, AD, CE, B.C., B.C.E., A.D., C.E.]
  # What follows a calendar word in the name of a paper, a firm or an event.
  title_ending:
    entries: [Times, Telegraph, Mirror, Express, Mail, Post, Herald, Independent, Star, Tribune, Review, Journal,
              Night Live, Night Football, Night Fever, Olympics, Olympic, Paralympics, Games, Palace, War, Offensive,
              Revolution, Uprising, Festival, Agreement, Island, Islands, Fox, Studios, Show, Club, Movement, Street]

macros:
  month_name: $month | $plain_month | "MAY" | "MARCH"
  any_month: $month_name | may | march
  on_weekday: ($weekday | $short_weekday "."?) ","?

  day_ordinal: $day_figure ~ $ordinal_ending | ((twenty | thirty) (~ "-" ~)?)? $ordinal_word
  day: $day_figure | $day_ordinal
  spelled_day: $one_to_nine | $ten_to_nineteen | (twenty | thirty) ((~ "-" ~)? $one_to_nine)?
  days: $day (~? $through ~? the? $day)?

  era_year: (value=1..9999 ~? $era) | ("AD" | "A.D.") value=1..2099
  spelled_year: (nineteen | twenty) $ten_to_ninety_nine | two thousand (and? $below_hundred)?
  # The year as it follows a month or a day.
  in_year: >
    ("," ~? | of | in)? ($year | $era_year) | ","? "'" ~ $two_digits | $spelled_year | of (that | the? same | the? $modifier) year
    | (this | next | last) year

  time_preposition: in | by | from | since | until | till | during | through | throughout | before | after | between
  modifier: this | next | last | coming | upcoming | past | previous | following

  day_and_month: >
    $days (of | ~?) $month_name | the? $day_ordinal (day? of $any_month | $month_name)
    | the? $day_figure ~ $ordinal_ending $any_month | $month_name "."? ~? $days
    | ($month_name ","? the? $day_ordinal | $any_month the? $day_figure ~ $ordinal_ending) (~? $through ~? the? $day)?
  # 15-Mar-2024, Mar/15, 15Mar2024
  mixed_date: >
    ($day_figure ~ $date_mark ~ $any_month | $any_month ~ $date_mark ~ $day_figure)
    (~ $date_mark ~ ($year | $two_digits))?
    | $year ~ $date_mark ~ $any_month ~ $date_mark ~ $day_figure | $day_figure ~ $month_name ~ ($year | $two_digits)

  quarter: >
    q ~ value=1..4 | (q ~ value=1..4 | h ~ value=1..2) (~ "-" ~ | of)? $year
    | $year ~? "-"? ~? (q ~ value=1..4 | h ~ value=1..2)
  # "early May", "mid-1944", "the end of the year"
  part_of: >
    (early | late) in? | (earlier | later) in | mid (~ "-" ~)?
    | the? (early | late)? (start | beginning | middle | end | rest) of
    | the ($ordinal | early | later | latter | last) (half | part) of
  near_day: yesterday | today | tomorrow | tmrw

phases:
  - name: numbers
    rules:
      # Dates hold their tokens against the name rules, so first give way to the names that look like dates.
      - id: calendar-word-in-title
        action: veto
        label: DATE
        pattern: ($weekday | $month | $season & Cap | $holiday | today | $ordinal ~? "-"? ~? century) $title_ending
        examples: The [Sunday Times] says [20th Century Fox] will film the [Summer Olympics].

      - id: weekday-in-name
        action: veto
        label: DATE
        # A list, as news often puts a true date after a name: "told Reuters Monday".
        pattern: ("Sheffield Wednesday" | "Mail on Sunday" | "Ruby Tuesday")
        examples: He signed for [Sheffield Wednesday].
