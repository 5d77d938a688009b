# Numbers in figures and in words, for the rules of dates, times and amounts. A number alone is no entity.
gazetteers:
  one_to_nine:
    entries: [one, two, three, four, five, six, seven, eight, nine]
    case: ignore
  ten_to_nineteen:
    entries: [ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen]
    case: ignore
  tens:
    entries: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
    case: ignore
  scale:
    entries: [hundred, thousand, million, billion, trillion, lakh, lakhs, crore, crores]
    case: ignore
  ordinal_word:
    entries: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth,
              thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, thirtieth]
    case: ignore

macros:
  through: ("-" | "~" | to | through | thru | till | until)

  ten_to_ninety_nine: $ten_to_nineteen | $tens ((~ "-" ~)? $one_to_nine)?
  below_hundred: $one_to_nine | $ten_to_ninety_nine
  spelled_number: >
    ($below_hundred (and a half)? | (half a | a? quarter (of a)? | a) $scale) ($scale (and? $below_hundred)?)*
  fraction: (Digits ~?)? ("¼" | "½" | "¾") | Digits? value=1..7 ~ "/" ~ (value=2..4 | value=8)
  number: (Num | $fraction) $scale* | $spelled_number
  # Not from a year: "rose in 2019 to 5%".
  number_or_range: ((Num & !$year) (~? "-" ~? | to) | $below_hundred to)? $number
  ordinal_ending: st | nd | rd | th
  ordinal: Digits ~ $ordinal_ending | ($tens (~ "-" ~)?)? $ordinal_word
  # What a number counts, roughly: a plural, but not "was", "his" or "thus".
  counted_noun: /[a-z]{2,}[^aius]s/ | people | men
