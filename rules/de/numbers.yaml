# What German adds to the rules for dates and amounts.
macros:
  spelled_part: >
    $number_word
    | /(ein|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|sech|sieb|zwanzig|dreißig|zig|und|hundert|tausend){2,}/i
      & !/(und|ein|sech|sieb|zig).{0,4}/i
  before_year: (jahr | jahre | jahres | seit | anfang | mitte | ende | frühjahr | sommer | herbst | winter | "(")
  after_year: End | Tab | Punct & !("%" | "/") | Lower & !$unit_symbol & !/.+e[nr]?/ | $function_word & Lower | wurde | wurden

phases:
  - name: addresses
    rules:
      - id: phone-with-area-code
        label: PHONE
        pattern: $phone_cue </0\d{2,4}/ ~? ("/" | "-") ~? Digits ($joint Digits){0,3}>
        examples: |
          Tel.: [0711 / 123 45 67]

  - name: numbers
    rules:
      - id: day-and-month-in-figures
        label: DATE
        value: date
        pattern: (am | vom | bis | zum | ab | den | $weekday ","?) <$day_figure ~ "." ~ (value=1..12 & len=1..2) ~ "."> Not(~ Digits)
        examples: Wir liefern am [3.5.] aus.

      - id: month-alone
        label: DATE
        value: date
        pattern: (im | seit | bis | ab | anfang | mitte | ende) <$month>
        examples: Wir liefern im [Oktober].

      - id: time-beside-the-hour
        label: TIME
        priority: 2
        # It has no value, which is better than that of the hour alone.
        pattern: >
          (um | gegen | ab | bis) <(halb | dreiviertel | (viertel | (value=1..25 | $number_word) minuten?) (nach | vor) halb?)
          (value=1..12 | $number_word) uhr?> Not($period | $month | ~ "." ~ Digits)
        examples: Wir kommen um [halb drei] oder um [Viertel nach 4 Uhr] an.

      - id: morning-is-no-day
        action: veto
        label: DATE
        pattern: (Any & !First | guten | heute | am) <"Morgen">
        examples: Es regnete am [Morgen].

      - id: century
        label: DATE
        pattern: value=1..21 ~ "." (jahrhundert | jahrhunderts) | Digits ~ er (~ "-" ~)? (jahre | jahren)
        examples: Es stammt aus dem [19. Jahrhundert].
