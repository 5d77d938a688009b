# What French adds to the rules for dates and amounts.
macros:
  after_clock: et (demi | demie | quart) | moins (le quart | $number_word)
  after_month: dernier | prochain
  before_year: (en | depuis | année | années | début | fin | printemps | été | automne | hiver | "(")
  after_year: End | Tab | Punct & !("%" | "/") | Lower & !/.+[sx]/ & !$unit_symbol | $function_word

phases:
  - name: addresses
    rules:
      - id: phone-in-pairs
        label: PHONE
        pattern: Not(Digits) /0[1-9]/ ((~ ("." | "-") ~)? $two_digits){4} Not(Digits)
        examples: Appelez le [01 23 45 67 89].

  - name: numbers
    rules:
      - id: month-alone
        label: DATE
        value: date
        pattern: (en | depuis | début | fin | mois $of) <$month & Lower & !/.*\./>
        examples: Il part en [octobre].

      - id: day-after-weekday
        label: DATE
        pattern: ($weekday & len=5..) $day_figure Not($month | $hour_mark | ~ ":")
        examples: Il part [mardi 12].

      - id: period-from-today
        label: DATE
        value: date
        pattern: ($period & len=2.. | $weekday) (dernier | dernière | prochain | prochaine)
        examples: Il part la [semaine prochaine].

      - id: hours-of-a-duration
        label: TIME
        value: duration
        priority: 2
        pattern: (pendant | durant | en | y a | dure | duré | moins de | plus de | près de) <$short_length | $marked_clock> Not($sixty | $half_of_day | à)
        examples: Il a plu pendant [3 heures].

      - id: century
        label: DATE
        pattern: (/[IVX]+e/ | /[IVX]+/ e | value=1..21 ~ e) siècle
        examples: Il date du [XIXe siècle].

      - id: second-is-no-time
        action: veto
        label: TIME
        pattern: <une seconde> (Lower & !$function_word)
        examples: Il vient [une seconde] fois.
