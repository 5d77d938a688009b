# The rest of an address, and postcodes by themselves.
gazetteers:
  state_code_in_any_case: {file: ../../gazetteers/shared/state_codes.txt, case: ignore}

macros:
  british_postcode: /[A-Z]{1,2}\d[A-Z\d]?/ /\d[ABD-HJLNP-UW-Z]{2}/ | /[A-Z]{1,2}\d[A-Z\d]?\d[ABD-HJLNP-UW-Z]{2}/
  canadian_postcode: /[A-Z]\d[A-Z]/ /\d[A-Z]\d/ | /[A-Z]\d[A-Z]\d[A-Z]\d/
  zip: /\d{5}(-\d{4})?/
  sure_postcode: $british_postcode | $canadian_postcode | $state_code ","? ($zip | $four_digits | $canadian_postcode)
  # The forms that go before the town, as in most of Europe.
  postcode_first: >
    /([A-Z]{1,2}-)?\d{4,6}|\d{8}|\d\d-\d{3}|\d{4,5}-\d{3}/ | (Digits & len=3) $two_digits | $four_digits ~? /[A-Z]{2}/
  postcode: >
    $postcode_first | $zip | /\d{3}-\d{4}/ | /[A-Z]{1,2}\d[A-Z\d]?/i ~? /\d[A-Z]{2}/i
    | /[A-Z]{1,2}\d[A-Z\d]?\d[A-Z]{2}/i
    | /[A-Z]\d[A-Z]/i /\d[A-Z]\d/i | $canadian_postcode | /[A-Z]\d[\dW]/ /[A-Z\d]{4}/
  town_word: Cap & !$function_word & !$phone_cue_word | $state_code | ("St" | "Ft" | "Mt") ~ "."
  phone_cue_word: /phone|tel|telephone|fax|mobile|e-?mail|date|dear|order|invoice/i
  town_name: $town_word ($place_link{0,2} $town_word){0,3}
  lower_town_name: (Lower & !$grammar_word){1,3}
  town_and_code: $town_word? /\pL+-\d{6}/
  province: ("(" ($town_name | /[a-z]{2}/) ")" | ("/" | "-") $state_or_initials)
  state_or_initials: /[A-Z]{2,3}/
  known_town: $place | $town | $large_town | $state_code
  towns_and_postcode: ($town_name ($then | $province $then)){0,3} ($postcode | $town_and_code)
  lower_towns_and_postcode: ($lower_town_name ","?){1,2} ($state_code_in_any_case ","?)? $postcode
  town_after_postcode: ($particle? $town_name | $known_town | (Lower & !$dictionary_word & !$grammar_word){1,2})

phases:
  - name: cued-numbers
    rules:
      - id: postcode-by-cue
        label: POSTCODE
        pattern: >
          (/zip|zipcode|post(al)?code|eircode|plz|cep/i | (zip | post | postal) "_"? code) $shortly <$postcode
          | Digits & len=3>
        examples: My zip code is [62704].

  - name: towns
    rules:
      - id: town-and-postcode
        action: extend
        pattern: ADDRESS (~ ".")? ($then | in) $towns_and_postcode | ADDRESS (~ ".")? $then $lower_towns_and_postcode
        examples: Go to [14 Elm Street, Springfield, IL 62704].

      - id: postcode-and-town
        action: extend
        pattern: >
          ADDRESS (~ ".")? $then ($town_name $comma){0,2} $postcode_first ","? $town_after_postcode $province? Not(":")
        examples: Go to [Via Roma 12, 00184 Roma (RM)].

      - id: town-without-postcode
        action: extend
        pattern: >
          ADDRESS (~ ".")? ($comma | in)? ($town_name $comma){0,2} $known_town (","? $state_code)?
          Not(":" | ~ "'s" | Cap ":")
        examples: Go to [9 Mill Lane, Leeds] today.

      - id: unknown-town
        action: extend
        pattern: <ADDRESS (~ ".")? "," $town_name> ("." | LineEnd | ")" | "?")
        examples: Go to [9 Mill Lane, Zarvath].

      - id: town-state-and-zip
        label: ADDRESS
        priority: -1
        pattern: $town_name "," ($state_code | $region) $zip
        examples: It went to [Springfield, IL 62704].

  - name: countries
    rules:
      - id: address-with-country
        action: extend
        pattern: ADDRESS ($then $region | ($then $region)? $then $country (","? $postcode)?) Not(":")
        examples: Go to [9 Mill Lane, Leeds LS1 4AB, England].

      - id: postcode-by-shape
        label: POSTCODE
        pattern: >
          /[A-Z]{1,2}\d[A-Z\d]?/ /\d[ABD-HJLNP-UW-Z]{2}/ & !/\d(GB|TB|HZ|ST|ND|RD|TH)/ | /[A-Z]\d[A-Z]/ /\d[A-Z]\d/
        examples: It went to [ZZ9 9ZZ].

      - id: zip-after-state
        label: POSTCODE
        pattern: >
          ($state_code & !"ID" & !"IN" & !"OR" & !"OK" & !"PR" & !"ON" | $region) <$zip> Not(Lower & !$grammar_word)
        examples: It went to IL [62704].
