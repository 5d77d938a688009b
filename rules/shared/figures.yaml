# Dates, times and amounts as they are written in figures and signs, in any language.
gazetteers:
  cldr_sign: {file: ../../gazetteers/shared/derived/currency_signs.txt}
  cldr_abbreviation: {file: ../../gazetteers/shared/derived/currency_abbreviations.txt}
  currency_sign:
    entries: [$, €, £, ¥, ₹, ₩, ₽, ₺, ₪, ₫, ₱, ₦, ₴, ₾, ฿, ₿, ¢, 元, 円, Rs, Rs.]
  currency_code: {file: ../../gazetteers/shared/derived/currency_codes.txt, case: ignore}
  code_like_a_word: {file: ../../gazetteers/shared/derived/currency_codes_like_words.txt}
  month_word: {from_language: months, case: ignore}
  unit_symbol: {file: ../../gazetteers/shared/unit_symbols.txt}

macros:
  # Company reports join a letter for thousands or millions to the code: TEUR, kUSD, MSEK.
  scaled_code: /[kKTM](EUR|USD|GBP|CHF|SEK|NOK|DKK|PLN|CZK|HUF|RON|RUB|JPY|CNY|INR|CAD|AUD|BRL|MXN)/
  scaled_sign: $scaled_code | /[kKTM]/ ~ "€"
  day_figure: value=1..31 & len=1..2
  two_digits: Digits & len=2
  year: value=1000..2099 & len=4
  recent_year: value=1900..2099 & len=4
  date_mark: ("-" | "/" | ".")
  slashed_day: $day_figure ~ "/" ~ $day_figure
  figure_date: >
    $year (~ $date_mark ~ $day_figure){2} | ($day_figure ~ $date_mark ~){2} $year
    | ($day_figure ~ "/" ~){2} $two_digits | (($day_figure & len=2) ~ "-" ~){2} $two_digits
    | ($day_figure & len=2) ~ "." ~ (value=1..12 & len=2) ~ "." ~ $two_digits

  sixty: value=0..59 & len=2
  clock: (value=0..24 & len=1..2) (~ ":" ~ $sixty){1,2}
  to_the_second: (value=0..24 & len=1..2) (~ ":" ~ $sixty){2} (~ ("." | ",") ~ Digits)?
  hours_from_utc: /0\d|1[0-4]/ (~ ":" ~ $sixty)? | /(0\d|1[0-4])(00|30|45)/
  # After a minus, 10:00-11:00 would be a range.
  stamp_zone: ~ "Z" | ~? ("+" | "-") ~ $hours_from_utc

  # Letters that also mean other things count beside a number that is written as sums are.
  like_a_sum: Num & /-?[0-9][0-9,.'\s]*([.,][0-9]{2}|[,.'\s][0-9]{3})/
  unit_power: ~ ("²" | "³" | "^" ~ value=2..3)

phases:
  - name: numbers
    rules:
      - id: date-in-timestamp
        label: DATE
        value: date
        pattern: <$year (~ "-" ~ $two_digits){2}> ~ "T" ~ $two_digits
        examples: Saved at [2024-03-15]T10:20:30Z.

      # A table's heading gives the currency beside a date: "in TEUR 2023", "2023 TEUR", "MSEK 31 Dec 2023".
      - id: year-after-currency
        action: veto
        label: MONEY
        pattern: $scaled_sign <$recent_year>
        examples: in TEUR [2023] 2022

      - id: year-before-currency
        action: veto
        label: MONEY
        pattern: <$recent_year> $scaled_code
        examples: Revenue [2023] TEUR

      - id: day-after-currency
        action: veto
        label: MONEY
        pattern: ($scaled_sign | $currency_code & Upper) <$day_figure> (~ ".")? $month_word (~ ".")? $year
        examples: MSEK [31] Dec 2023
