# Addresses and account numbers. They go first, so that their insides are not read as dates or names.
macros:
  digit_group: /\d{2,4}/
  phone_gap: (~ ("-" | ".") ~)?
  area_code: ("(" ~ /\d{1,5}/ ~ ")")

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
        # The last group has a digit, so that "BIC" after the number is not taken for a part of it.
        pattern: /[A-Z]{2}\d\d[A-Z\d]{11,30}/ | /[A-Z]{2}\d\d/ /[A-Z\d]{4}/{2,7} (/[A-Z\d]{1,4}/ & /.*\d.*/)
        examples: Pay into [GB82 WEST 1234 5698 7654 32] or [DE89370400440532013000].
        counterexamples: Pay into GB83 WEST 1234 5698 7654 32.

      - id: payment-card
        label: CARD
        validate: luhn
        # One number in ten passes the check by chance, so the first digit and the grouping must be a card's too.
        pattern: >
          /[2-6]\d{15}|3\d{13,14}/ | /[2-6]\d{3}(-\d{4}){3}/ | /[2-6]\d{3}/ /\d{4}/{3}
          | /3\d{3}-\d{6}-\d{4,5}/ | /3\d{3}/ /\d{6}/ /\d{4,5}/
        examples: Charge [4111 1111 1111 1111] or [3782-822463-10005].
        counterexamples: Charge 4111 1111 1111 1112.

      - id: international-phone
        label: PHONE
        pattern: >
          ("+") ~ (/[1-9]\d{7,14}/ | /[1-9]\d{0,2}/ (~? $area_code ~? | $phone_gap) /\d{1,5}/
          ($phone_gap /\d{5,8}/ | ($phone_gap $digit_group){2,4} | ~ "-" ~ /\d{4}/))
        examples: Ring [+44 20 7946 0958], [+1 (202) 555-0143] or [+4930901820].
        counterexamples: The index moved +12 300.

      - id: national-phone
        label: PHONE
        # The North American groupings, and those that start with a trunk 0.
        pattern: >
          /(1-)?[2-9]\d\d-\d{3}-\d{4}/ | /[2-9]\d\d\.\d{3}\.\d{4}/ | "(" ~ /\d{3,5}/ ~ ")" ~? /\d{3,4}/ $phone_gap /\d{4}/
          | /0[1-9]\d{1,3}/ (/\d{6,7}/ | /\d{3,4}/ /\d{4}/)
        examples: Ring [202-555-0143], [(202) 555-0143] or [020 7946 0958].
        counterexamples: It rose from 100 200 3000.

      - id: phone-after-cue
        label: PHONE
        pattern: >
          (tel | telephone | phone | fax | mobile | cell | call) (me | us)? (at | on | number is? | "."? ":"?)
          <(/\d{7,12}/ | /\d{3}[.-]\d{4}/ | /\d{2,5}/ ($phone_gap $digit_group){2,4}) >
        examples: |
          Tel: [555-0143], or call us on [22 55 01 43].
        counterexamples: Call 20 people.
