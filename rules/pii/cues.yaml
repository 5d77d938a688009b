# What joins a cue to its value, in prose, forms, JSON and logs.
gazetteers:
  reference_word: {file: ../../gazetteers/pii/reference_words.txt, case: ignore}

macros:
  equals: ($quote? (":" | ~ "=" ~ | "=" ">"? $quote) $quote?)
  number_word: ("_"? (number | numbers | num | nr "."? | no "."? | "#" | id))
  # "number:", "no. is", "(", or nothing
  leads_to: >
    $number_word? ($equals | "-" | "(" | ","? (is | was | as | of | reads | "'s") (now | ":")? | ",")? "#"?
  # Up to four words of prose: "number on file is"
  shortly: $number_word? ((Lower | "I" | "'s" | "," | "?") & !$reference_word){0,4} $leads_to
  code: /[A-Z\d][A-Z\d-]{4,24}/i & /.*\d.*\d.*/

phases:
  - name: shaped-numbers
    rules:
      - id: reference-number
        label: _REFERENCE
        priority: 1
        # This hides the number from the rules that go by shape alone.
        pattern: $reference_word $number_word? ($equals | is)? "#"? <Digits | /\d+(-\d+)+/>
        examples: Your order number is [4155550199].
