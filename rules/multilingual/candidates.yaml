# Where the names are. The other files say what they are.
macros:
  # The "de" of a surname, where a language's commonest preposition is not meant.
  surname_link: $particle{1,2}
  # A word that can follow a given name.
  surname_word: $name
  elided: /(al|el|ad|as)-\p{Lu}\pL+/
  link: ("&" | $initial+ | /of|the|for|van|ben|bin|el|al|di|da|del|dos/)
  run: ("St" ~ ".")? $name ($name | $link? $elided | $link ($name & !$organisation_head)){0,5}
  listed: $place | $organisation | $team | $party | $famous_person
  first_name: $given_name & !$function_word & !$title & !$organisation_head & !$place_head & !$role
  # What may stand straight before a person's name without being a part of it.
  description: $name & !$given_name & !$place_head & !$organisation_head & (First | Upper | $place | $organisation | $english_word | /.+-.+|.{9,}/)
  caseless: Any & !Word

phases:
  - name: shapes
    rules:
      - id: listed-name
        label: _NAME
        # A list knows the small words inside a name. Beside other capitals, it is probably part of a longer one.
        pattern: Not($name & !First | $given_name & !$function_word) ($listed & !Lower & !$function_word & !$common_word) Not($name)
        examples: She left [Trinidad and Tobago].
        counterexamples: He ran the New York Lawn Marathon.

      - id: full-name
        label: _NAME
        pattern: >
          Not($name & !First | $place_head) ($first_name | $initial+)
          ($given_name | $initial){0,2} $surname_link? ($surname_word & !$organisation_head | $elided) ($name | /[IVX]+/)? Not($name)
        examples: We met [Orsolya van Tienen].

      - id: given-name-that-is-a-word
        label: _NAME
        # Hans is Danish for "his".
        pattern: ($given_name & $function_word & len=4..) ($surname & $name) Not($name)

      - id: headline
        label: _HEADLINE
        priority: -1
        pattern: Start <(Upper | $caseless)* (Upper $caseless*){4,}> End
        examples: |
          [PERU BEATS CHILE IN FINAL.]

      - id: name-after-a-description
        label: _NAME
        pattern: $description <($first_name & !$english_word & !$common_word){1,2} $surname_link? ($surname_word & !$organisation_head){1,2}> Not($name)
        examples: We met the NATO [Orsolya Zarvath].

      - id: given-name-and-initial
        label: _NAME
        pattern: Not($name) ($first_name & $name) Initial Not(Cap & !$function_word)
        examples: We met [Orsolya K.] there.

      - id: english-name
        label: _NAME
        pattern: ($name | $english_word & Cap & !$function_word & !First){1,4} (($english_head | $english_place_head) & Cap & !$function_word) ((of | for | and) $name{1,3}){0,2} Not($name)
        examples: We flew with [Zarvath National Airways].

  - name: sure
    rules:
      - id: capitalised-run
        label: _NAME
        priority: -10
        pattern: $run
        examples: We hired [Quill & Dabney].

      - id: mixed-case-word
        label: _NAME
        priority: -10
        pattern: /\p{Ll}{1,3}\p{Lu}\p{Ll}{2,}/ | $elided
        examples: It was sold on [eZarvath].

  - name: headlines
    rules:
      - id: open-headline
        action: veto
        label: _HEADLINE
        pattern: _HEADLINE
        examples: |
          [PERU BEATS CHILE IN FINAL.]

  # Candidates hold their tokens, which a later phase or pack may want.
  - name: tidy
    rules:
      - {id: free-names, action: veto, label: _NAME, pattern: _NAME, examples: 'We saw [Zarvath].'}
      - {id: free-words, action: veto, label: _WORD, pattern: _WORD, examples: '[Rain] fell.'}
