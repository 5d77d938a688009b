# The first line of an address. A pattern with $then may run over a full stop or the end of a line.
gazetteers:
  street_type: {file: ../../gazetteers/pii/street_types.txt, case: ignore}
  doubtful_street_type: {file: ../../gazetteers/pii/doubtful_street_types.txt, case: ignore}
  street_prefix: {file: ../../gazetteers/pii/street_prefixes.txt, case: ignore}
  street_word: {file: ../../gazetteers/pii/street_words.txt, case: ignore}

macros:
  then: (","? $new_line? | "-")
  new_line: LineEnd (">" | ",")*
  comma: ("," $new_line? | $new_line)
  house: /\d{1,6}(-?[A-Za-z])?|\d{1,5}(-\d{1,2})?-\d{1,4}/ & !/\d{4}-\d\d-\d\d/ (~ "/" ~ /\d{1,5}[A-Za-z]?/)?
  plain_house: /\d{1,5}[A-Za-z]?/ & !$year
  house_after: (("No" | nr | "nº"i | n "°" | "#") "."?)? $house | s "/" n
  direction: /[NSEW]|[NS][EW]|[NSEW]\.|[NS]\.[EW]\.|(north|south)(east|west)?|east|west/i & !/[a-z]{1,2}/
  place_link: >
    $particle | of | the | upon | on | am | an | im | sur | en | les | i | na | nad | pod | e | aan | /[dl]['’].+/
  street_name_word: Cap & !$function_word | /\d+(st|nd|rd|th)/i | Initial | ("St" | "Dr" | "Jr" | "Mt") ~ "." | "'s"
  street_name: $street_name_word ($place_link{0,2} $street_name_word){0,3}
  lower_street_name: (Lower & !$grammar_word & !$period & !$periods & !$unit_name | /\d+(st|nd|rd|th)/){1,3}
  # Hauptstraße, Kerkstraat, Storgatan
  compound_street: >
    /\pL[\pL.-]+(stra(ß|ss)e|str|weg|gasse|platz|allee|straat|laan|plein|gracht|dreef|steeg|singel|gatan|v[äa]gen|gränd|stigen|torget|vej|gade|stræde|vænget|veien|vegen|gata|katu|kuja|polku|braut|vegur|stræti)/i
  doubtful_compound_street: /\p{Lu}[\pL.-]{2,}(ring|damm|ufer|hof|kade|dijk|pad|baan|boulevard|tie|bakken|markt)/
  flat_word: >
    /apt|apartment|appt|apto|suite|ste|unit|flat|studio|floor|fl|room|rm|level|bldg|building|block|lot|plot|house|h\.no\.?|piso|puerta|piano|appartamento|interno|depto/i
  flat: >
    ($flat_word "."? "#"? | "#") /\d{1,5}[A-Za-z]?|[A-Z]-?\d{0,4}|\d+-[\dA-Z]+/
    | /\d+(st|nd|rd|th)|ground|first|second|third|top/i floor | (/\d+[ºªo]/ | Digits ~ "°") /[A-Z]|esq|dto|izq|dcha/i?
  flat_after: (~ ".")? $then $flat
  address_cue: >
    (address | addr | street) ("_"? line)? "_"? (1 | 2)? ($equals | is | was | to)
    | /live[sd]?|living|resides?|residing|located|staying/i (at | on)
    | /(ship|deliver|mail|post)(s|ed|ped)?|moved|moving/i (it | them | this)? to ":"?
  foreign_word: Cap & !$flat_word & !$month | Initial
  foreign_words: $foreign_word & !$function_word ($place_link{0,2} $foreign_word){0,3}
  lower_words: (Lower & !$grammar_word) ($particle{0,2} (Lower & !$grammar_word)){0,2}
  road_without_type: $direction? ("Broadway" | (highway | hwy | route | county road) Digits)
  sure_prefix: >
    ($street_prefix & !Lower | $street_prefix & !$dictionary_word | ("ul" | "al" | "pl" | "os" | "C") ~ ("." | "/"))
  named_street: $street_name ($street_type | $doubtful_street_type)
  dwelling: (/apt|apartment|suite|flat/i "."? $house)
  unusual_town: (Cap & !$word & !$function_word) ($place_link{0,2} $town_name)?
  words_and_house: ($house ","? $foreign_words | $house? $foreign_words $house)
  address_field: >
    (home | postal | mailing | billing | shipping | delivery | street | customer)?
    (address (line? Digits)? | street name?)
  before_street: (at | to | on | of | is | outside)
  lower_prefix_street: >
    $street_prefix "."? $particle{0,2} $lower_words ","? $house | $house ","? $street_prefix $particle{0,2} $lower_words

phases:
  - name: streets
    rules:
      - id: number-and-street
        label: ADDRESS
        pattern: >
          Not($currency_sign | Digits ~ ":" ~) (($house $then
          | "One") $street_name $street_type ((~ ".")? $direction)? | $house $road_without_type)
        examples: Go to [14 Elm Street] or [1600 N. 5th Ave NW].
        counterexamples: Add 2 eggs.

      - id: number-and-doubtful-street
        label: ADDRESS
        pattern: Not($currency_sign | Digits ~ ":" ~ | the) ($house ","? $street_name $doubtful_street_type $direction?)
        examples: Go to [7 Harbour View].
        counterexamples: It won the 2019 Ocean Run.

      - id: year-is-no-house
        action: veto
        label: ADDRESS
        pattern: (in | since | until | during | $month_name ($day ","?)?) <$year>
        examples: In [2008] Wall Street fell.

      - id: street-in-lower-case
        label: ADDRESS
        pattern: $house $lower_street_name ($street_type & !drive & !lane)
        examples: i am at [14 elm street]
        counterexamples: Only 2 on the road, after a 3 hour drive.

      - id: doubtful-street-in-lower-case
        label: ADDRESS
        pattern: >
          (at | to | is | ":") <$house $lower_street_name (drive | lane | close | court | way | place | dr | ct)>
        examples: i am at [9 mill lane]

      - id: street-and-number
        label: ADDRESS
        pattern: >
          $house? ($compound_street (~ ".")? | $doubtful_compound_street & !$word
          | $foreign_words $street_word (~ ".")?)
          LineEnd? $house_after
        examples: |
          Go to [Hauptstraße 5a].
          Go to [Berliner Str. 12].
          Go to [Kossuth utca 3].
        counterexamples: Spring 2020 was wet.

      - id: prefix-street-and-number
        label: ADDRESS
        pattern: ($house)? $sure_prefix "."? $place_link{0,2} $foreign_words ","? $house_after
        examples: Go to [Via Roma, 12] or [ul. Długa 5/7].
        counterexamples: Send it via Slack 2 times.

      - id: number-and-prefix-street
        label: ADDRESS
        pattern: >
          $house (bis | ter)? ","? ($street_prefix & !"via" & !"place" & !"route" | "place" $particle) "."?
          $place_link{0,2} $foreign_words
        examples: Go to [12, rue de la Paix].

      - id: street-with-flat
        label: ADDRESS
        priority: -1
        pattern: >
          ($house $foreign_words | $foreign_words $house | $named_street)
          (~ ".")? $then $dwelling | $flat $then ($house $foreign_words | $named_street)
        examples: |
          Go to [12 Zarvath Apt. 4].
          Go to [Flat B, Rose Court].

      - id: street-before-postcode
        label: ADDRESS
        priority: -1
        pattern: >
          $house? $foreign_words ","? $house $flat_after? $comma ($town_name $comma)? $postcode_first ","?
          $unusual_town $province?
        examples: Go to [Zarvath 12, 10115 Berlin].

      - id: street-before-town
        label: ADDRESS
        priority: -1
        pattern: >
          Not($flat_word "."?) $words_and_house $flat_after? $comma
          (($town_name $then){1,3} ($sure_postcode | Digits & len=5..6) | $town_and_code)
        examples: Go to [12 Zarvath, Springfield, IL 62704].

      - id: street-after-cue
        label: ADDRESS
        priority: -2
        pattern: >
          $address_cue <$house ","? ($foreign_words | (Lower & !$grammar_word){1,3} $doubtful_street_type)
          | $foreign_words ","? $house | $named_street>
        examples: She lives at [12 Zarvath], and he lives on [Elm Street].
        counterexamples: She lives at home.

      - id: address-in-field
        label: ADDRESS
        priority: -3
        pattern: >
          LineStart $address_field ":" <($house | Cap & !$function_word) (Word | Digits | Punct & !":"){0,24}> LineEnd
        examples: |
          address: [Rose Cottage]
        counterexamples: |
          address: unknown

      - id: unknown-street
        label: ADDRESS
        priority: -3
        # Its words would be masked as a name anyway, so taking the number too costs little.
        pattern: $before_street <$plain_house $foreign_word{0,2} ($unusual & !$well_known) $foreign_word{0,2}>
        examples: The shop at [88 Zarvath Quorvel] closed.

      - id: unknown-street-and-number
        label: ADDRESS
        priority: -3
        pattern: >
          $before_street <($foreign_word $place_link{0,2}){0,2} ($unusual & !$well_known) $plain_house>
          Not($unit | $counted_noun | $month_name | ~ ":" | "%")
        examples: Take me to [Zarvath 45].
        counterexamples: I wrote to Zarvath 3 times.

      - id: street-without-number
        label: ADDRESS
        priority: -3
        pattern: >
          (at | on) <$street_name $street_type ((~ ".")? (and | "&") $street_name $street_type)?> Not(Cap & !"I")
        examples: Turn at [Elm St. and Oak Ave].

      - id: prefix-street-and-postcode
        label: ADDRESS
        priority: -1
        pattern: >
          $street_prefix $place_link{0,2} $foreign_words $comma ($town_name $comma)? $postcode_first $town_name
        examples: Go to [rue Zarvath, 75001 Paris].

      - id: lower-case-street-after-cue
        label: ADDRESS
        priority: -2
        pattern: $address_cue <$lower_prefix_street | $flat ","? $house? $lower_words $doubtful_street_type>
        examples: i live at [calle zarvath 12]

      - id: street-corner
        label: ADDRESS
        pattern: (corner | intersection) of <$house? $street_name $street_type? "."? (and | "&") $house? $street_name>
        examples: Meet at the corner of [Elm Street and 5th Avenue].

      - id: post-box
        label: ADDRESS
        pattern: >
          (/g?p\.?o\.?/i box | p "."? o "."? box | post office box | pobox | postfach | postbus
          | (private | locked) bag | apartado | "BP")
          "#"? Digits
        examples: Write to [P.O. Box 123].

      - id: military-address
        label: ADDRESS
        priority: 1
        pattern: >
          (((psc | unit | cmr) Digits ","? box Digits | (uss | usns | usnv | uscgc) Word{1,3}) $then)?
          (apo | fpo | dpo) ","? (aa | ae | ap) /\d{5}(-\d{4})?/
        examples: Write to [PSC 1234, Box 5678, APO AE 09012].

  - name: flats
    rules:
      - id: address-with-flat
        action: extend
        pattern: (($flat $then){1,2} | $flat_word "."?) ADDRESS $flat_after{0,3} | ADDRESS $flat_after{1,3}
        examples: Go to [14 Elm St., Apt 5B] or [Flat 2, 9 Mill Lane].
