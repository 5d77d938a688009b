# Where the names are. The other files say what they are.
gazetteers:
  lower_case_name: {file: ../../gazetteers/derived/lower_case_names.txt}

macros:
  head: $organisation_head | $place_head | $event_head
  shouted: Upper
  caseless: Any & !Word | "'s"
  listed: $place | $organisation | $team | $misc_name | $demonym

phases:
  - name: shapes
    rules:
      - id: listed-name
        label: _NAME
        # A list knows the small words inside a name. Beside other capitals, it is probably part of a longer one.
        pattern: Not(($name & !First | $name & !$common_word) $link?) ($listed & !Lower) Not($link? $name | "'s" $head)
        examples: She left [Trinidad and Tobago] for [Burger King].
        counterexamples: He ran the New York Lawn Marathon.

      - id: name-with-head
        label: _NAME
        pattern: ($modifiers | $shortened? $name? ($name & !$place) ("'s" | "'")) $head Not($name | $role & Cap)
        examples: It is at [King Edward Hospital], by [St. Anne's Church].

      - id: name-with-and
        label: _NAME
        # One article for both parts makes them one name.
        pattern: the <$name? ($name & !$head & !$organisation & !$demonym & !$country & !Upper) and $name{1,3} $organisation_head> Not($name)
        examples: It joins the [Dabney and Western Railway].
        counterexamples: Ask the FBI and Justice Department.

      - id: headline
        label: _HEADLINE
        priority: -1
        pattern: Start <($shouted | $caseless)* ($shouted $caseless*){4,}> End
        examples: |
          [PERU BEATS CHILE IN FINAL.]

      - id: surname-that-is-a-title
        label: _NAME
        pattern: Not($name) $given_name ($name | Initial+)? ($title | $role & Cap) Not(Cap)
        examples: A song by [Carole King].

      - id: office
        label: _WORD
        pattern: <($role & Cap) (of | for) ($name & $word | "State") (and $word)? (/Affairs|Relations|Services/)?> $given_name
        examples: It was [Secretary of State] Irene Zarvath.

      - id: opening-word
        label: _WORD
        priority: -1
        # The capital is the sentence's, if a known name follows.
        pattern: <First & $common_word & !$given_name> ($place | $organisation | $demonym | $famous_person | $like_surname & !$head | $given_name $name)
        examples: |
          [Neighbouring] France objected.

  - name: sure
    rules:
      - id: capitalised-run
        label: _NAME
        priority: -10
        pattern: $run (Initial | /[IVX]+/ & len=2.. | "Jr" "."? | "Sr" "."?)?
        examples: Then [Quill & Dabney] hired [Orsolya van Tienen].

      - id: mixed-case-word
        label: _NAME
        priority: -10
        pattern: /\p{Ll}{1,3}-?\p{Lu}\p{Ll}{2,}/ & !/(ex|pro|non|mid|pre)-.*/ $name*
        examples: It was sold on [eZarvath].

      - id: lower-case-name
        label: _NAME
        priority: -10
        pattern: $lower_case_name
        examples: we flew to [nairobi]

  - name: headlines
    rules:
      - id: open-headline
        action: veto
        label: _HEADLINE
        pattern: _HEADLINE
        examples: |
          [PERU BEATS CHILE IN FINAL.]

      - id: place-in-any-case
        label: LOC
        pattern: ($country | $city) & !Lower & !$word & !len=..2
        examples: |
          [PERU] BEATS [SRI LANKA] IN FINAL.

  - name: tidy
    rules:
      # Candidates hold their tokens, which a later phase or pack may want.
      - id: free-names
        action: veto
        label: _NAME
        pattern: _NAME
        examples: We saw [Zarvath].

      - id: free-words
        action: veto
        label: _WORD
        pattern: _WORD
        examples: |
          [Rain] fell.
