# What is not personal data. It is found only to keep the weaker rules off it, and is not output.
phases:
  - name: numbers
    rules:
      - id: calendar-date
        label: _DATE
        pattern: >
          $figure_date | $mixed_date | $day_and_month $in_year? | $any_month $in_year | $weekday | $holiday
          | $month & !$given_name
        examples: It is due on [3 May 2024].

      - id: month-after-preposition
        label: _DATE
        pattern: ($time_preposition | $modifier | of) <$month_name> Not(Cap & !"I")
        examples: It opens in [May].

      - id: date-for-name-rules
        label: DATE
        weight: 1
        # The name rules of `en` look for this label.
        pattern: <_DATE>
        examples: It is due on [3 May 2024].

      - id: amount
        label: _AMOUNT
        pattern: >
          ($currency_sign | $currency_code | $scaled_sign) ~? Num
          | Num ~? ($currency_sign | $currency_code | $scaled_sign | $currency_word | "%")
        examples: It costs [$4155550199].

  - name: shapes
    rules:
      - id: company-suffix
        label: _THING
        priority: 3
        pattern: $modifiers "&"? (","? ($legal_form & !"Company") | "Company") (","? $legal_form)?
        examples: She left [Norvik Ltd.] in the spring.

      - id: place-or-event-of
        label: _THING
        priority: 1
        pattern: >
          $modifiers? ($event_head | /Gulf|Bay|Isle|Sea|Republic|Kingdom|Province|District|City|Valley/) of the? $run
        examples: It is on the [Bay of Zarvath].

  - name: drop
    rules:
      - {id: drop-organisations, action: veto, label: ORG, pattern: ORG, examples: 'She joined [Microsoft].'}
      - {id: drop-places, action: veto, label: LOC, pattern: LOC, examples: 'We flew to [Kenya].'}
      - {id: drop-other-names, action: veto, label: MISC, pattern: MISC, examples: 'It is [Norwegian].'}
      - {id: drop-dates, action: veto, label: DATE, pattern: DATE, examples: 'It is due on [3 May].'}
