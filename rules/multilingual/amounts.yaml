# Money, percentages and measurements.
gazetteers:
  currency_name: {from_language: currencies, case: smart}
  money_scale: {from_language: money_scales}
  percent_word: {from_language: percent, case: ignore}
  unit_name: {from_language: units, case: ignore}
  hundredth: {from_language: cents, entries: [ct, gr, коп, øre, öre]}

macros:
  written_code: $currency_code & Upper | $scaled_code
  sign: $currency_sign | $cldr_sign | $written_code | /[A-Z]{1,3}|k/ ~ /\p{Sc}/
  # A name of one or two letters, such as kr, counts in the language's own case.
  currency: $sign | $currency_name & !$function_word
  sum: $figure (~? $money_scale)?
  simple_unit: ($unit_name | $unit_symbol & !$function_word) $unit_power?
  unit: $simple_unit (~ "/" ~ /\pL{1,4}/ $unit_power?){0,2}

phases:
  - name: numbers
    rules:
      - id: money-before-currency
        label: MONEY
        value: money
        priority: 2
        pattern: >
          Not(Digits ~ "," ~) ($number_or_range (~? $money_scale)? | Num ~ ("," | ".") ~ "-"):amount
          (~? | $ignored_word) $currency:currency Not(~ Digits)
        examples: It cost [1 200,50 €], not [3 million EUR].

      - id: money-of-a-scale
        label: MONEY
        value: money
        priority: 2
        # As in "3 milioni di euro".
        pattern: (Num $scale{1,2} (Num $scale{0,2})?):amount ($function_word & Lower & len=..2) $currency_name:currency

      - id: money-after-sign
        label: MONEY
        value: money
        priority: 3
        pattern: Not(Num & !$year | $scale) ("-" ~)? ($sign | $currency_name & len=..4 & !$function_word):currency ~? (("-" ~)? $sum):amount
        examples: It cost [€1.200,50] or [CHF 40].

      - id: money-in-row-of-codes
        label: MONEY
        value: money
        priority: 3
        # The first code has no number before it, so each code belongs to the sum after it.
        pattern: Not(Num | $scale) ($written_code $sum)+ <$written_code:currency $sum:amount>
        examples: Sales EUR 350 [EUR 400]

      - id: money-around-sign
        label: MONEY
        value: money
        priority: 4
        pattern: Digits ~ "€" ~ $two_digits
        examples: It costs [12€50].

      - id: money-with-its-cents
        label: MONEY
        value: money
        priority: 4
        pattern: <(Digits | $spelled_number) $currency_name ($two_digits | $spelled_number) $hundredth?> (End | Punct & !"%" | $function_word)
        examples: It costs [3 quid 50].

      - id: money-owed
        label: MONEY
        value: money
        priority: 4
        # A last minus marks a loss only where the sum ends a line or cell.
        pattern: <$sign ~? $like_a_sum ~ "-" | $like_a_sum ~ "-" $sign> (Tab | End)
        examples: Balance [€ 50,00-]

      - id: percent
        label: PERCENT
        value: percent
        priority: 2
        pattern: $number_or_range (~? "%" | $percent_word) Not(~ Num)
        examples: Up [3,5 %], then [10-12 per cent].

      - id: measurement
        label: QUANTITY
        value: quantity
        pattern: $number_or_range (~? | $ignored_word) $unit
        examples: It is [12 km] away, at [-5°C].
