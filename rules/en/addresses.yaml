# Addresses and account numbers. They go first, so that their insides are not read as dates or names.
macros:
  digit_group: Digits & len=2..4
  four_digits: Digits & len=4
  # Between two groups of digits: a hyphen, a dot or a space.
  joint: (~ ("-" | ".") ~)?
  area_code: ("(") ~ (Digits & len=1..5 & !$year) ~ ")"

phases:
  - name: addresses
    rules:
      - id: email
        label: EMAIL
        regex: /[\pL\d][\pL\d._%+'-]*@[\pL\d-]+(\.[\pL\d-]+)*\.\pL{2,}/
        examples: Write to [ana.reyes+news@mail.example.org].
        counterexamples: Follow @norvik, or meet me@noon.

      - id: url
        label: URL
        # Brackets count only in pairs, and punctuation at the end belongs to the sentence.
        regex: /(https?:\/\/|ftp:\/\/|www\.)([^\s<>"“”()\[\]]|\([^\s()]*\))*([\pL\d\/=_#~-]|\([^\s()]*\))/i
        examples: |
          See [https://example.org/a?b=1&c=2], or [www.example.com].
          It is online (at [http://example.org/wiki/Mercury_(planet)]).

      - id: bare-domain
        label: URL
        regex: /[a-z\d][a-z\d-]+(\.[a-z\d-]+)*\.(com|org|net|edu|gov|io|(co|ac|gov|org)\.[a-z]{2})(\/[a-zA-Z\d\/_.-]*[a-zA-Z\d\/])?/
        examples: Order at [shop.example.co.uk/books] today.
        counterexamples: Open setup.commands first.

      - id: iban
        label: IBAN
        validate: iban
        # The last group is digits, so that "BIC" after the number is not taken for a part of it.
        pattern: /[A-Z]{2}\d\d[A-Z\d]{11,30}/ | shape=XXdd len=4{2,7} (Digits & len=1..4)
        examples: Pay into [GB82 WEST 1234 5698 7654 32] or [DE89370400440532013000].
        counterexamples: Pay into GB83 WEST 1234 5698 7654 32.

      - id: payment-card
        label: CARD
        validate: luhn
        # One number in ten passes the check by chance, so the first digit and the grouping must be a card's too.
        pattern: >
          /[2-6]\d{15}|3\d{13,14}/ | value=2200..6999 ($joint $four_digits){3}
          | value=3000..3999 $joint (Digits & len=6) $joint (Digits & len=4..5)
        examples: Charge [4111 1111 1111 1111] or [3782-822463-10005].
        counterexamples: Charge 4111 1111 1111 1112.

      - id: international-phone
        label: PHONE
        pattern: >
          ("+") ~ (Digits & len=8..15 | value=1..999 (~? $area_code ~? | $joint) (Digits & len=1..5)
          ($joint (Digits & len=4..8) | ($joint $digit_group){2,4}))
        examples: Ring [+44 20 7946 0958], [+1 (202) 555-0143] or [+4930901820].
        counterexamples: The index moved +12 300.

      - id: national-phone
        label: PHONE
        # The North American groupings, and those that start with a trunk 0.
        pattern: >
          /(1-)?[2-9]\d\d[.-]\d{3}[.-]\d{4}/ | $area_code ~? (Digits & len=3..4) $joint $four_digits
          | /0[1-9]\d{1,3}/ (Digits & len=6..7 | (Digits & len=3..4) $four_digits)
        examples: Ring [202-555-0143], [(202) 555-0143] or [020 7946 0958].
        counterexamples: It rose from 100 200 3000.

      - id: phone-after-cue
        label: PHONE
        pattern: >
          (tel | telephone | phone | fax | mobile | cell | call) (me | us)? (at | on | number is? | "."? ":"?)
          <Digits & len=7..12 | (Digits & len=3) $joint $four_digits | $digit_group ($joint $digit_group){2,4}>
          Not(~ "-" | ~ "." ~ Digits)
        examples: |
          Tel: [555-0143], or call us on [22 55 01 43].
        counterexamples: Call 20 people.

      - id: date-is-no-phone
        action: veto
        label: PHONE
        pattern: $figure_date
        examples: Join the call on [2024-03-15].
