gazetteers:
  currency_word: {file: ../../gazetteers/currencies.txt, case: ignore}
  currency_sign:
    entries: [$, €, £, ¥, ₹, ₩, ₽, US$, A$, C$, HK$, NZ$, R$, S$, Rs, Rs.]
  currency_code:
    entries: [AUD, BRL, CAD, CHF, CNY, DKK, EUR, GBP, HKD, INR, JPY, MXN, NOK, NZD, PLN, SEK, SGD, USD, ZAR]

macros:
  units: one | two | three | four | five | six | seven | eight | nine
  teens: ten | eleven | twelve | thirteen | fourteen | fifteen | sixteen | seventeen | eighteen | nineteen
  tens: twenty | thirty | forty | fifty | sixty | seventy | eighty | ninety
  below_hundred: $units | $teens | $tens ((~ "-" ~)? $units)?
  scale: hundred | thousand | million | billion | trillion
  spelled_number: ($below_hundred | a $scale) ($scale (and? $below_hundred)?)*
  number: Num $scale? | $spelled_number
  # Beside a currency, a letter can stand for the scale.
  figure: Num (~ (k | m | b) | ~? (mn | bn | tn | mln | bln) | $scale)?

phases:
  - name: numbers
    rules:
      - id: money-after-sign
        label: MONEY
        pattern: ($currency_sign | $currency_code):currency ~? $figure:amount
        examples: It cost [$3.5m], not [€1,200], [US$ 40] or [GBP 2 billion].

      - id: money-before-currency
        label: MONEY
        pattern: >
          ($figure | $spelled_number):amount
          ((us | "U.S." | australian | canadian | swiss)? $currency_word | ~? $currency_code | "€"):currency
        examples: They paid [20 euros], [two hundred and fifty dollars] and [5m Swiss francs].
        counterexamples: It weighs 20 pounds.

      - id: percent
        label: PERCENT
        pattern: (Num ~ "-" ~)? $number ("%" | percent | per cent | pct | percentage (point | points))
        examples: Up [5%], then [10-12 per cent], then [twenty-five percent].
