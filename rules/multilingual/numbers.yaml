# Numbers in figures and in the language's words, for the rules of dates and amounts. A number alone is no entity.
gazetteers:
  number_word: {from_language: numbers, case: ignore}
  scale: {from_language: scales, case: ignore}
  fraction_word: {from_language: fractions, case: ignore}
  and_word: {from_language: and}
  and_a_half: {from_language: and a half}
  to_word: {from_language: to}
  between_word: {from_language: between, case: ignore}
  ignored_word: {from_language: ignored}

macros:
  # A language whose numbers are compounds replaces this.
  spelled_part: $number_word
  joined_by_hyphen: (~ "-" ~)?
  spelled_number: >
    $spelled_part ($joined_by_hyphen ($and_word $joined_by_hyphen)? ($spelled_part | $scale)){0,7}
    | $number_word $fraction_word $scale?
  figure: Num ((~? $scale){1,2} ($and_a_half | Num $scale{0,2})?)?
  number: $figure | $spelled_number $and_a_half?
  # Not from a year: "in 2019 to 5%".
  number_or_range: ((Num & !$year) (~? "-" ~? | $to_word) | $between_word (Num & !$year) $and_word)? $number
  card_cue: (card | visa | mastercard | maestro | amex) ":"?
  phone_cue: (tel | telephone | telefon | fax | mobile | mobil) "."? ":"?
