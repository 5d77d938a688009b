# Cards and bank accounts. `en` finds the usual forms of those whose check digits are right.
macros:
  card_cue: /(credit|debit)?card(number|no|num)?|visa|mastercard|maestro|amex|cc|ccn|pan/i
  card_digits: >
    Digits & len=12..19 | $four_digits ($joint $four_digits){2,3} ($joint (Digits & len=1..3))?
    | $four_digits $joint (Digits & len=6) $joint (Digits & len=4..5)
  # Seconds since 1970 in thousandths or finer, and 20240315102030.
  time_stamp: /1[4-9]\d{11}(\d{3}){0,2}|20[0-3]\d[01]\d[0-3]\d{5,10}/
  expiry_cue: exp "."? | /expir(y|es|ed|ing|ation)/i | (valid | good) (thru | through | until | to)
  month_and_year: value=1..12 ~? ("/" | "-") ~? (Digits & len=2 | $year)
  account_cue: >
    ((account | acct "."? | a "/" c | routing) $number_word | (bank | checking | savings) "_"? account | sort "_"? code)

phases:
  - name: cued-numbers
    rules:
      - id: card-by-cue
        label: CARD
        pattern: $card_cue $shortly <$card_digits>
        examples: Card [4111 1111 1111 1112] was refused.

      - id: end-of-card
        label: CARD
        pattern: >
          ($card_cue $number_word? (ending | ends | ended) (in | with)? | last (four | 4) digits? (are | ":")?)
          <$four_digits>
        examples: Use the card ending in [1111].

      - id: card-security-code
        label: CVV
        pattern: (/cv[vc]2?|cv2/i | security "_"? code) code? $leads_to <Digits & len=3..4>
        examples: The CVV is [123].

      - id: card-expiry
        label: CARD_EXPIRY
        pattern: $expiry_cue ("_"? date | on | in)? $leads_to <$month_and_year> Not(~ ("/" | "-"))
        examples: It expires [04/27].
        counterexamples: The offer expires 04/27/2025.

      - id: iban-by-cue
        label: IBAN
        pattern: >
          iban $shortly </[A-Z]{2}\d\d[A-Z\d]{8,30}/i | /[A-Z]{2}\d\d/i /[A-Z\d]{4}/i (/[A-Z\d]{1,4}/i & /.*\d.*/){2,7}>
          Not(/[A-Z]{1,4}/)
        examples: My IBAN is [GB83 WEST 1234 5698 7654 32].

      - id: bank-account
        label: ACCOUNT
        pattern: >
          $account_cue $leads_to <$code & !/[A-Z]{2}\d\d.{11,}/i | (Digits & len=2..4) (Digits & len=2..6){2,3}>
        examples: Sort code [12-34-56], account number [12345678].

  - name: addresses
    rules:
      - id: iban-in-lower-case
        label: IBAN
        validate: iban
        pattern: /[a-z]{2}\d\d/ /[a-z\d]{4}/{2,7} /[a-z\d]{1,4}/
        examples: pay into [gb82 west 1234 5698 7654 32] soon

  - name: shaped-numbers
    rules:
      - id: card-of-any-issuer
        label: CARD
        validate: luhn
        pattern: Not(Digits | "+") <$card_digits> Not(Digits)
        examples: Charge [180012345678905].
        counterexamples: Charge 180012345678906.

      - id: time-stamp-is-no-card
        action: veto
        label: CARD
        pattern: $time_stamp | /0+/ ($joint /0+/)*
        examples: It ran at [1710498031004].
