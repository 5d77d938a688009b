# Addresses and account numbers. They go first, so that their insides are not read as dates or names.
# The including pack defines $card_cue and $phone_cue, the words that announce such a number.
macros:
  digit_group: Digits & len=2..4
  four_digits: Digits & len=4
  # Between two groups of digits: a hyphen, a dot or a space.
  joint: (~ ("-" | ".") ~)?
  glued_extension: ~ (x | ext) ~? "."? ~? Digits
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
        regex: /(h(tt|xx)ps?:\/\/|ftp:\/\/|www\.)([^\s<>"“”()\[\]]|\([^\s()]*\)|\[[^\s\[\]]*\])*([\pL\d\/=_#~-]|\([^\s()]*\))/i
        examples: |
          See [https://example.org/a?b=1&c=2], or [www.example.com].
          It is online (at [http://example.org/wiki/Mercury_(planet)]).

      - id: bare-domain
        label: URL
        # An ending that is also a word or a kind of file needs a port or a path after it.
        regex: >-
          /[a-z\d][a-z\d-]+(\.[a-z\d-]+)*\.((com|org|net|edu|gov|io|info|biz|eu|uk|de|fr|nl|ch|es|se|dk|fi|ca|au|nz|jp|cn|ru|br|(co|ac|gov|org)\.[a-z]{2})(:\d{2,5})?(\/([^\s<>"“”()\[\]]*[\pL\d\/=])?)?|([a-z]{2}|app|dev)(:\d{2,5})?\/[^\s<>"“”()\[\]]+[\pL\d\/=])/
        examples: Order at [shop.example.co.uk/books], [example.no/hjelp] or [example.org:8443/login?next=1].
        counterexamples: Open setup.commands first.

      - id: iban
        label: IBAN
        validate: iban
        # The check knows the country's length, so "BIC" or a sum after it is left out.
        pattern: >
          /[A-Z]{2}\d\d[A-Z\d]{11,30}/i | /[A-Z]{2}\d\d(-[A-Z\d]{1,4}){3,8}/i
          | /[A-Z]{2}\d\d/i /[A-Z\d]{4}/i /[A-Z\d]{4}/{1,6} /[A-Z\d]{1,4}/
        examples: Pay into [GB82 WEST 1234 5698 7654 32] or [DE89370400440532013000].
        counterexamples: Pay into GB83 WEST 1234 5698 7654 32.

      - id: payment-card
        label: CARD
        validate: luhn
        # One number in ten passes the check by chance, so the first digit and the grouping must be a card's too.
        pattern: >
          /[2-6]\d{15}|3[04678]\d{12,13}|4\d{12}|(4\d|35|22)\d{17}|(50|5[6-8]|6\d)\d{10,17}/
          | value=2200..6999 ($joint $four_digits){3} | value=3000..3999 $joint (Digits & len=6) $joint (Digits & len=4..5)
        examples: Charge [4111 1111 1111 1111], [4222222222222] or [3782-822463-10005].
        counterexamples: Charge 4111 1111 1111 1112.

      - id: card-after-cue
        label: CARD
        validate: luhn
        pattern: >
          $card_cue <Digits & len=12..19 | $four_digits ($joint $four_digits){2,3} ($joint (Digits & len=1..3))?> Not(~ "-" | $four_digits)
        examples: |
          Maestro: [6759 6498 2643 8453 128]

      - id: international-phone
        label: PHONE
        # The check knows the country's longest, so the next number is left out.
        validate: phone
        pattern: >
          <("+") ~ (Digits & len=8..15) | ("+" ~ value=1..999 | "(" ~ "+" ~ value=1..999 ~ ")")
          (~? $area_code ~? | $joint) (Digits & len=5..12 | (Digits & len=1..5) (($joint | ~? "/" ~?) (Digits & len=2..8)){1,4})>
          $glued_extension?
        examples: Ring [+44 20 7946 0958], [+1 (202) 555-0143] 24 hours a day, [(+49) 89/5550147] or [+4930901820].
        counterexamples: The index moved +12 300.

      - id: national-phone
        label: PHONE
        # The North American groupings, and those that start with a trunk 0.
        pattern: >
          </(1-)?[2-9]\d\d[.-]\d{3}[.-]\d{4}/ | $area_code ~? (Digits & len=3..4) $joint $four_digits
          | /0[1-9]\d{1,3}/ (Digits & len=6..7 | (Digits & len=3..4) $four_digits)> $glued_extension?
        examples: Ring [202-555-0143], [(202) 555-0143] or [020 7946 0958].
        counterexamples: It rose from 100 200 3000.

      - id: phone-after-cue
        label: PHONE
        pattern: >
          $phone_cue <Digits & len=7..12 | (Digits & len=3) $joint $four_digits | $digit_group ($joint $digit_group){2,4}>
          $glued_extension? Not(~ "-" | ~ "." ~ Digits)
        examples: |
          Tel: [555-0143]
        counterexamples: Call 20 people.

      - id: date-is-no-phone
        action: veto
        label: PHONE
        pattern: $figure_date
        examples: Join the call on [2024-03-15].
