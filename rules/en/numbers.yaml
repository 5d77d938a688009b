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
    entries: [hundred, thousand, million, billion, trillion, lakh, lakhs, lac, lacs, crore, crores]
    case: ignore
  fraction_word:
    entries: [half, third, thirds, quarter, quarters, fourth, fourths, fifth, fifths, sixth, sixths, seventh, sevenths,
              eighth, eighths, ninth, ninths, tenth, tenths, sixteenth, sixteenths, hundredth, hundredths, thousandth,
              thousandths]
    case: ignore
  ordinal_word:
    entries: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth,
              thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, thirtieth]
    case: ignore

macros:
  through: ("-" | "~" | to | through | thru | till | until)

  ten_to_ninety_nine: $ten_to_nineteen | $tens ((~ "-" ~)? $one_to_nine)?
  below_hundred: $one_to_nine | $ten_to_ninety_nine
  spelled_fraction: (a | an | $one_to_nine) (~ "-" ~)? $fraction_word
  # What leads on to a scale or a unit: "half a million", "three tenths of one percent".
  share_of_one: $spelled_fraction of (a | an | one) | half (a | an) | quarter (of a)? | (a | one) (~ "-" ~)? (half | quarter)
  spelled_decimals: point ((zero | oh | $one_to_nine)+ | $ten_to_ninety_nine)
  spelled_scales: ($scale (and? $below_hundred | and a half)?)+ ($spelled_decimals $scale?)?
  spelled_number: >
    $below_hundred (and $spelled_fraction | $spelled_decimals)? $spelled_scales? | (zero | nought) $spelled_decimals $scale?
    | ($share_of_one | a) $spelled_scales | (half? a | $one_to_nine) dozen
  fraction: (Digits ~?)? /[¼-¾⅐-⅞]/ | Digits (~ "-" ~)? value=1..63 ~ "/" ~ (value=2..4 | value=8 | value=16 | value=32)
  number: (Num | $fraction) $scale* | $spelled_number ("(" ~ Num ~ ")")?
  # Not from a year: "rose in 2019 to 5%".
  number_or_range: ((Num & !$year) (~? "-" ~? | to) | $below_hundred to)? $number
  # A share of one counts only before a unit. "Between" makes the "and" a range's.
  count_of_units: >
    (minus | "±")? ($number_or_range | $share_of_one) | between (Num & !$year | $below_hundred) and $number
  give_or_take: ("±" | "+/-" | "+-") Num
  ordinal_ending: st | nd | rd | th
  ordinal: Digits ~ $ordinal_ending | ($tens (~ "-" ~)?)? $ordinal_word
  # What a number counts, roughly: a plural, but not "was", "his" or "thus".
  counted_noun: /[a-z]{2,}[^aius]s/ | people | men
