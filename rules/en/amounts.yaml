# Money and percentages.
gazetteers:
  currency_word: {file: ../../gazetteers/currencies.txt, case: ignore}
  currency_sign:
    entries: [$, €, £, ¥, ₹, ₩, ₽, ₺, ₪, ₫, ₱, ₦, ₴, ₾, ฿, ₿, ¢, 元, 円, Rs, Rs.]
  # Whose dollar it is, as in HK$.
  dollar_prefix:
    entries: [US, U.S., AU, CA, HK, NZ, NT, SG, Mex]
    case: ignore
  # Codes that are also words, such as ALL and TRY, are left out.
  currency_code:
    entries: [AED, ARS, AUD, BRL, BTC, CAD, CHF, CLP, CNY, CZK, DKK, EGP, EUR, GBP, HKD, HUF, IDR, ILS, INR, JPY, KES,
              KRW, MXN, MYR, NGN, NOK, NZD, PKR, PLN, RMB, SAR, SEK, SGD, THB, TWD, UAH, USD, VND, ZAR]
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
  sum: Num (~ (k | m | b) | ~? (mn | mm | bn | tn | mln | bln | $scale) $scale?)?
  sign: $currency_sign | ($dollar_prefix | $currency_code | c) ~? "$" | (a | r | s) ~ "$"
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
          ($sign | $currency_code):currency ~? $sum:amount (~ "-" ~ $currency_sign? ~? $sum)?
          ($currency_code | dollars)?
        examples: It cost [$3.5m], not [€1,200], [US$ 40], [£5-10] or [GBP 2 billion].

      - id: money-before-currency
        label: MONEY
        value: money
        pattern: >
          Not(Digits ~ "," ~) ((Num ~ "-" ~)? $sum | $fraction | $spelled_number):amount
          ($currency_owner? $currency_word | ~ "-" ~ ($currency_word & !pound)
          | ~? $currency_code | ~? $currency_sign):currency $small_change?
        examples: They paid [20 euros], [two dollars and fifty cents], [9 €] and [5m Swiss francs].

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
          (("-" | "−" | "+") ~)? ($number_or_range | zero | half a)
          (~? "%" | (~ "-" ~)? (percent | per cent | pct | percentage (point | points)?))
        examples: Up [5%], then [10-12 per cent], [twenty-five percent] and [-0.3%].
