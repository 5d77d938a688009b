# Money and percentages.
gazetteers:
  currency_word: {file: ../../gazetteers/en/currencies.txt, case: ignore}
  cldr_name: {file: ../../gazetteers/en/derived/currency_names.txt, case: ignore}
  # Whose dollar it is, as in HK$.
  dollar_prefix:
    entries: [US, U.S., AU, CA, HK, NZ, NT, SG, Mex]
    case: ignore
  currency_owner:
    entries: [US, U.S., United States, American, Argentine, Australian, Belgian, Brazilian, British, Canadian, Chilean,
              Chinese, Colombian, Czech, Danish, Egyptian, French, German, Hong Kong, Indian, Indonesian, Israeli,
              Italian, Japanese, Kenyan, Korean, Kuwaiti, Mexican, New Zealand, Norwegian, Pakistani, Philippine,
              Polish, Russian, Saudi, Singapore, South African, South Korean, Swedish, Swiss, Taiwan, Thai,
              Turkish, UAE]
    case: ignore

macros:
  # Beside a currency, a letter can stand for the scale.
  short_scale: (k | m | b | mn | mm | bn | tn | mln | bln | trn | mil | bil | "cr" | $scale | (mio | mrd) (~ ".")?) $scale?
  sum: (Num (lakh | lakhs | crore | crores))? (Num | $fraction) (~? $short_scale | ~ ("T" | "L"))? | (Num & len=..5) ~? "Cr"
  # "Ron" is no currency.
  written_code: $currency_code & (Upper | Lower) | $scaled_code | rmb | btc
  sign: >
    $currency_sign | $cldr_sign | ($dollar_prefix & !"us" | $written_code | c) ~? "$" | "us" ~ "$"
    | /[A-Z]{1,3}|k/ ~ /\p{Sc}/ | (a | r | s) ~ "$"
  doubtful_sign: $code_like_a_word | $cldr_abbreviation | "R" | "Ft" | "Fr."
  plain_abbreviation: $cldr_abbreviation & !(/[A-Za-z]+\.?/ & !/kr\.?|Rp|RM|Ksh/)
  currency_before: $sign | $written_code | $plain_abbreviation
  currency_after: >
    $currency_owner? $currency_word | $cldr_name | ~? ($written_code | $currency_sign | $cldr_sign | $plain_abbreviation)
  sum_after_sign: $currency_before:currency ~? (("-" ~)? $sum):amount
  # These are currencies only after a large number or a country: "3 million won", but "3 won medals".
  doubtful_currency: won | marks | real | crowns
  small_change: and? $number (cent | cents | pence)

phases:
  - name: numbers
    rules:
      - id: money-after-sign
        label: MONEY
        value: money
        # It beats the other reading of "in 2020 $5".
        priority: 1
        pattern: >
          Not($like_a_sum) minus? $currency_before:currency ~? (("-" ~)? $sum | "(" ~ Num ~ ")" $scale?):amount
          (~ "-" ~ $currency_before? ~? $sum | $give_or_take $scale?)? dollars?
        examples: It cost [$3.5m], not [€1.200,50], [US$ 40], [£5-10], [-$45.20], [$(1,200)] or [GBP 2 billion].

      - id: money-with-sign-and-code
        label: MONEY
        value: money
        priority: 1
        pattern: $sign:currency ~? $sum:amount $written_code Not(Num)
        examples: It cost [$20 CAD].

      - id: money-in-compound
        label: MONEY
        value: money
        priority: 1
        pattern: <$currency_before:currency ~? (Num (~ $short_scale | $scale)):amount> ~ "-" ~ Lower
        examples: It is a [$5m]-a-year job.

      - id: money-in-row-of-sums
        label: MONEY
        value: money
        priority: 2
        # The last sign has no number after it, so each is the sum's before it.
        pattern: <$sum:amount ($currency_sign | $written_code):currency> ($sum ($currency_sign | $written_code))+ Not(Num)
        examples: Net [5,00 €] [7,50 €] 9,00 €

      - id: money-after-sum
        label: MONEY
        value: money
        priority: 1
        # Between two sums, a sign is the first one's, as in "5,00 € 7,50 €", unless that has its own.
        pattern: ($currency_before ~? $like_a_sum | $like_a_sum Tab) <$sum_after_sign>
        examples: The prices are $5.00 [$7.50].

      - id: money-touching-sign
        label: MONEY
        value: money
        priority: 1
        pattern: $like_a_sum <$sign:currency ~ $sum:amount>
        examples: Tax of 12.50 [$7.50].

      - id: money-range
        label: MONEY
        value: money
        priority: 2
        # The first sum takes the second's multiplier or sign. Two sums that are each whole stay two.
        pattern: >
          Not($scaled_code) (between $currency_before ~? (Num & len=..5) and $currency_before? ~? Num ~? $short_scale
          | $currency_before ~? (Num & len=..5) ("-" | to | or) $currency_before? ~? Num ~? $short_scale
          | between (Num & !$year) and $sum $currency_after
          | (Num & !$year | $below_hundred) (to $number | "-" (Num & !$like_a_sum) $scale*) $currency_after)
        examples: It costs [£2 to £3 billion], or [between 5 and 10 million euros].
        counterexamples: It rose from $5 to $10.

      - id: money-before-currency
        label: MONEY
        value: money
        pattern: >
          Not(Digits ~ "," ~) minus? ((Num ~ "-" ~)? $sum | $spelled_number | $spelled_fraction of a):amount
          ($currency_after | ~ "-" ~ ($currency_word & !pound)):currency ($small_change | cent | cents)?
        examples: They paid [20 euros], [two dollars and fifty cents], [1 200,50 €] and [5m Swiss francs].

      - id: money-in-doubtful-code
        label: MONEY
        value: money
        pattern: $doubtful_sign ~? ("-" ~)? ($like_a_sum | Num $scale) | ($like_a_sum | Num $scale) $doubtful_sign
        examples: It costs [TRY 1,250] or [R99.50].
        counterexamples: The TOP 10 use PHP 7.4.

      - id: money-owed
        label: MONEY
        value: money
        priority: 2
        # Brackets or a last minus mark a loss only where the sum is a whole cell or field; in prose they are punctuation.
        pattern: >
          (Tab | ":") <"(" ~ ($currency_before ~? $like_a_sum | $like_a_sum ~? $currency_sign) ~ ")"
          | "(" ~ $like_a_sum ~ ")" $written_code | $currency_before ~? $like_a_sum ~ "-" | $like_a_sum ~ "-" ($written_code | $currency_sign)>
          (Tab | End)
        examples: "Refund\t[($950.00)]\t[1.234,56- EUR]"

      - id: money-around-sign
        label: MONEY
        value: money
        priority: 2
        pattern: Digits ~ "€" ~ $two_digits
        examples: It costs [12€50].

      - id: money-as-on-a-cheque
        label: MONEY
        value: money
        pattern: $spelled_number and $two_digits ~ "/" ~ "100" $currency_word | "Rupees" $spelled_number
        examples: Pay [One Hundred and 50/100 Dollars], or [Rupees Five Lakh Twenty Thousand] only.

      - id: money-across-cells
        label: MONEY
        value: money
        priority: -1
        pattern: $currency_before Tab $like_a_sum | $like_a_sum Tab $written_code
        examples: "Total:\t[EUR\t1,250.00]"

      - id: one-coin
        label: MONEY
        value: money
        pattern: >
          half? a (dollar | euro | cent | penny)
          Not(Lower & !(a | an | each | per | for | to | or | and | in | on))
        examples: It costs [a dollar] a day.
        counterexamples: They fear a dollar shortage.

      - id: money-in-doubtful-currency
        label: MONEY
        value: money
        pattern: $number ($scale | $currency_owner) $doubtful_currency
        examples: It raised [3 billion won].
        counterexamples: Only 3 won medals.

      - id: percent
        label: PERCENT
        value: percent
        pattern: >
          ($count_of_units | zero) (~? "%" $give_or_take)?
          (~? ("%" | "٪") | (~ "-" ~)? (percent | per cent | pct | percentage (point | points)?)) Not(~ Num)
        examples: Up [5%], then [10-12 per cent], [twenty-five percent], [3,5 %] and [-0.3%].

      - id: percent-sign-first
        label: PERCENT
        value: percent
        priority: -1
        pattern: Not(Any & !"(" ~) ("-" ~)? "%" ~ Num Not(~ "%")
        examples: In Turkey it rose by [%12,5].
