# Phone numbers. A cue or an unmistakable shape is enough; any other number must fit a numbering plan.
macros:
  calling_cue: >
    /(tele|cell|mobile|home|work)?phone(number|no)?s?|tel|mobile|mob|cell|fax|ph|landline|whatsapp|sms|msisdn|hotline|helpline/i
    | /call(s|ed|ing)?|ring|rang|dial(l?ed)?|text(ed)?|reach(ed)?|phoned|contact(ed)?|voicemail|messages?/i
    | /answer(s|ed|ing)?/i
    | (my | his | her | your | their | our | new | direct | home | work | office) (number | line)
  phone_field: (home | work | office | desk | direct | day | evening) ":"? | ("T" | "M" | "P" | "F") (":" | ".")
  extension: (",")? ~? (x | ext | extn | extension) ~? ("." | ":")? ~? (Digits & len=1..6)
  next_group: (~? ("-" | "/") ~? | ~ "." ~)? (Digits & len=1..8)
  bracketed: ("(") ~ "+"? ~ (Digits & len=1..5) ~ ")" ~? ("-" | ".")?
  # At least seven digits.
  local_number: >
    Digits & len=7..15 | (Digits & len=3..5) $joint (Digits & len=4..8) $next_group{0,2}
    | (Digits & len=2) $joint (Digits & len=5..8) | (Digits & len=1..5) $joint (Digits & len=2..4) $next_group{1,4}
  after_code: $local_number | (Digits & len=2..4) $joint (Digits & len=2..4) | Digits & len=5..6
  trunk_number: >
    /0[1-9]\d{0,3}/ (~? ("-" | "/") ~? | ~ "." ~)?
    (Digits & len=6..8 | (Digits & len=3..4) $joint (Digits & len=3..5)
    | (Digits & len=2..4) ($joint (Digits & len=2..4)){2,3})
  north_american: >
    (("+" ~)? (1 | "001") $joint)? ((Digits & len=3) ~ ("-" | "." | "/") ~ | "(" ~ (Digits & len=3) ~ ")" ~? "-"? ~?)
    (Digits & len=3) $joint $four_digits
  grouped_number: >
    ((Digits & len=2..5) (~ "-" ~)? (Digits & len=2..5) ((~ "-" ~)? (Digits & len=2..4)){1,3}
    | (Digits & len=4..5) (Digits & len=5..6) | /0[1-9]\d{7,10}/)
  counted_thing: $unit | people | /dollars|times|units|items|users|rows|bytes/

phases:
  - name: addresses
    rules:
      - id: phone-by-cue
        label: PHONE
        priority: -1
        pattern: >
          ($calling_cue "."? $shortly | $phone_field) <($bracketed ~? $after_code | $local_number) (~? $extension)?>
          Not(~ ":" | $currency_word)
        examples: You can reach me on [555 0199] or phone [4155550199 ext 12].
        counterexamples: Call 20 people.

      - id: year-range-is-no-phone
        action: veto
        label: PHONE
        pattern: Not(Digits | "-" ~ | ")") ($year ~ "-" ~ $year | /\d{4}-[01]\d-[0-3]\d/) Not(~ "-")
        examples: Call logs for [2019-2021] are lost.

      - id: phone-with-country-code
        label: PHONE
        validate: phone
        pattern: >
          (("+" ~? value=1..999 | /00[1-9]\d{0,2}/) (~? $bracketed ~? | $joint) | "(" ~ "+" ~ value=1..999 ~ ")" ~?)
          $after_code | "+" ~ (Digits & len=4..7) $next_group{1,3}
        examples: Try [+46 (0)8 555 010 99] or [+4420 7946 0958].

      - id: north-american-phone
        label: PHONE
        pattern: Not(Digits ~ "-" ~) ($north_american (~? $extension)?) Not(~ "-" ~ Digits)
        examples: Try [001-202-555-0143x12] or [(000)555-0143].

  - name: shaped-numbers
    rules:
      - id: phone-extension
        action: extend
        pattern: PHONE ~? $extension
        examples: Try [+1 202 555 0143 ext. 12].

      - id: phone-with-area-code
        label: PHONE
        pattern: >
          Not(Word ~) "(" ~ (Digits & len=2..5 & !$year) ~ ")" ~? ("-" | ".")? ~?
          ($local_number | (Digits & len=3) (Digits & len=3) | Digits & len=5..6) (~? $extension)?
        examples: Try [(11) 95550-1234].
        counterexamples: See Lee (1998) 120-135.

      - id: phone-with-trunk-zero
        label: PHONE
        pattern: >
          Not(Digits | Digits ~ ("-" | "/" | ":") ~) ($trunk_number | /0[1-9]\d{8,9}|00[1-9]\d{8,12}/)
          Not(~ (":" | "-"))
        examples: Try [07700900123] or [01 99 00 12 34].
        counterexamples: It is 007.

      - id: phone-before-cue
        label: PHONE
        pattern: <$local_number> ~? ("(" | "-")? ~? (mobile | cell | fax | office | home | work) (Punct | End)
        examples: Try [555 0199] (mobile).

      - id: phone-glued-to-extension
        label: PHONE
        pattern: (Digits & len=10) ~? $extension
        examples: Try [0005550143x12].

  - name: bare-numbers
    rules:
      - id: valid-grouped-phone
        label: PHONE
        validate: valid_phone
        pattern: >
          Not(Digits | ("-" | "/") ~ | Digits ~ ":" ~ | $reference_word $leads_to) $grouped_number
          Not(Digits | ~ ("-" | "/" | ":") | $counted_thing)
        examples: Try [612 34 56 78].
        counterexamples: It rose from 10 20 30.

      - id: valid-unbroken-phone
        label: PHONE
        validate: valid_phone
        pattern: /1?[2-9]\d{9}/ & !/2147483\d+|42949672\d\d/
        examples: Try [4155550199].
        counterexamples: It ran at 1710498031.

      - id: local-phone
        label: PHONE
        # A round second number makes it a range.
        pattern: Not($reference_word $leads_to) (/[2-9]\d\d-\d{4}/ & !/.*00|.*-1\d{3}/) Not($counted_thing)
        examples: Try [555-0199].
        counterexamples: It holds 500-2000.

      - id: phone-after-phone
        label: PHONE
        pattern: PHONE ("(" Word ")")? (or | and | "/") <$local_number>
        examples: Try 202-555-0143 or [555 0199].
