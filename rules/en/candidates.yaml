# Where the names are. The other files say what they are.
gazetteers:
  headline_noun_or_verb:
    entries: [Beats, Claims, Cuts, Drops, Ends, Eyes, Faces, Fires, Hits, Hosts, Leaves, Names, Orders, Plans, Reports, Returns, Sacks,
              Signs, Targets, Tops]
  lower_case_name: {file: ../../gazetteers/en/derived/lower_case_names.txt}

macros:
  head: $organisation_head | $place_head | $event_head
  shouted: Upper
  owner: $one_owner | $many_owners $modifiers?
  caseless: Any & !Word | "'s"
  listed: $place | $organisation | $team | $party | $misc_name | $demonym
  # What may stand straight before a person's name without being a part of it.
  description: First & $common_word | ($place | $demonym) & !$given_name | $adjective_from_a_name | $sure_head | $describing_word
  plain_word: $capitalised & $word & !$head
  one_owner: $shortened? $name? ($capitalised & !$place & !$head & !$organisation) ("'s" | "'")
  many_owners: $name{0,2} (/Children|People|Women|Men/ "'s" | $word & /.+[^s]s/ & !"States" "'")
  describing_word: $plain_word & !$given_name & !$surname & !$place_prefix
  fields: (($plain_word | $weak_head) & !First & !$listed) (("," $plain_word){1,2} ","?)?
  phrase_in_a_name: (/of|for|on|to|against|Against|For/ the? $name{1,4})
  known_name: ($place | $organisation | $demonym | $famous_person | $like_surname & !$head | $given_name $name)

phases:
  - name: shapes
    rules:
      - id: listed-name
        label: _NAME
        # A list knows the small words inside a name. Beside other capitals, it is probably part of a longer one.
        pattern: Not(($name & !First | $name & !$common_word | $place_prefix) $link?) ($listed & !Lower) Not($link? $name | "'s" $head)
        examples: She left [Trinidad and Tobago] for [Burger King].
        counterexamples: He ran the New York Lawn Marathon.

      - id: name-with-head
        label: _NAME
        pattern: ($modifiers | $owner) ($head & !"Bill" | /College|University|Hospital/ $city) Not($name | $role & Cap)
        examples: It is at [King Edward Hospital], by [St. Anne's Church].
        counterexamples: It is at the [Zarvath Hospital] Garden Room.

      - id: name-with-and
        label: _NAME
        # One article for both parts makes them one name.
        pattern: the <$name? ($name & !$head & !$organisation & !$demonym & !$country & !Upper) and $name{1,3} $organisation_head> Not($name)
        examples: It joins the [Dabney and Western Railway].
        counterexamples: Ask the FBI and Justice Department.

      - id: words-with-and
        label: _NAME
        # Ordinary words are no name without the head that they share.
        pattern: Not($name | of) ($name & !$head){0,2} $fields and $name{1,3} $organisation_head Not($name)
        examples: It runs [Food Safety and Inspection Services].
        counterexamples: It joins Leeds University and York College.

      - id: name-before-its-acronym
        label: _NAME
        # An acronym shows that the small words are inside the name.
        pattern: Not($name) <($plain_word | $demonym) $name{0,2} $phrase_in_a_name{1,2} (and $name{1,3})?> "(" Upper & len=3..7 ")"
        examples: She leads [Parents for Quiet Streets] (PQS).
        counterexamples: She leads Parents for Quiet Streets (see below).

      - id: headline
        label: _HEADLINE
        priority: -1
        pattern: Start <($shouted | $caseless)* ($shouted $caseless*){4,}> End
        examples: |
          [PERU BEATS CHILE IN FINAL.]
        counterexamples: He joined NATO and the EU.

      - id: surname-that-is-a-title
        label: _NAME
        pattern: Not($name) ($given_name & !$function_word) ($name | Initial+)? ($title | $role & Cap) Not(Cap)
        examples: A song by [Carole King].
        counterexamples: We met Irene King Zarvath.

      - id: middle-name-that-is-a-title
        label: _NAME
        pattern: Not($name) ($given_name & !$word & !$place) (($title | $role & Cap) & $given_name) ($person_word & !$head) Not(Cap)
        examples: A film with [Irene Dean Zarvath].
        counterexamples: It was Paris Mayor Zarvath.

      - id: name-after-a-description
        label: _NAME
        priority: -1
        pattern: $description <$sure_given_name Initial* $particle{0,2} ($person_word & !$head){1,2} $suffix?> Not($link? $name)
        examples: We met the Governor of Illinois [Irene Zarvath].
        counterexamples: We stayed at Lake Irene Zarvath.

      - id: opening-word
        label: _WORD
        priority: -1
        # The capital is the sentence's, if a known name follows.
        pattern: <First & $common_word & !$given_name & !$place_prefix & !$compass & !/De|Van|Le|La/> $known_name
        examples: |
          [Nearby] France objected.
        counterexamples: North Korea objected.

      - id: verb-in-a-headline
        label: _WORD
        priority: 1
        pattern: ($place | $organisation | $famous_person) <$headline_noun_or_verb> Cap
        examples: India [Signs] Trade Deal
        counterexamples: He works for Leeds Signs.

      - id: opening-participle
        label: _WORD
        priority: 1
        pattern: <First & ($word | $less_common_word) & /.{4,}ing/ & !$surname & !$listed> ($name & !$word | $name $head)
        examples: |
          [Encompassing] Zarvath, it runs north.
        counterexamples: Building Society rates fell.

      - id: name-after-its-nationality
        label: _NAME
        pattern: $demonym <($organisation | $region) & Word & !$word & !$head> Not($link? $name)
        examples: It was the Pakistani [Taliban].
        counterexamples: She flew with British Airways.

      - id: opening-verb
        label: _WORD
        priority: 2
        pattern: (Start | "I" | "We" | please) <$opening_verb | /Love|Hate|Miss|Like/ & !First> (Cap & !$word | $given_name | $listed | Initial)
        examples: |
          [Call] Helen about it.
          I [Love] Vienna.
        counterexamples: Open University courses are free.

  - name: sure
    rules:
      - id: capitalised-run
        label: _NAME
        priority: -10
        pattern: $run (Initial & !/[IVX]\./ | /[IVX]+/ & len=2.. | "Jr" "."? | "Sr" "."?)?
        examples: Then [Quill & Dabney] hired [Orsolya van Tienen].
        counterexamples: Then We left.

      - id: surname-with-its-particle
        label: _NAME
        priority: -10
        pattern: Not(Cap & !First) (/de|van|von|da|di|du/ (la | der | den)? ($person_word & !$place) | $elided & /(al|el)-.*/) $name*
        examples: Later [de Zarvath] left.
        counterexamples: She took the van Paris sent.

      - id: mixed-case-word
        label: _NAME
        priority: -10
        pattern: /\p{Ll}{1,3}-?\p{Lu}\p{Ll}{2,}/ & !/(ex|pro|non|mid|pre)-.*/ $name*
        examples: It was sold on [eZarvath].
        counterexamples: It is pro-Zarvath.

      - id: lower-case-name
        label: _NAME
        priority: -10
        pattern: $lower_case_name
        examples: we flew to [nairobi]
        counterexamples: we ate turkey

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
        pattern: ($country | $city | $region_in_any_case) & !Lower & !$word & !$word_in_any_case & !len=..2 | $country & !Lower & !$word & !len=..2
        examples: |
          [PERU] BEATS [SRI LANKA] IN FINAL.

  - name: tidy
    rules:
      - id: name-with-its-article
        action: extend
        # A capital T inside a sentence belongs to the name.
        pattern: (Lower | ",") <"The" (ORG | MISC)>
        examples: She reads [The Economist].
        counterexamples: |
          She said: "The Economist is right."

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

      - id: free-offices
        action: veto
        label: _OFFICE
        pattern: _OFFICE
        examples: The [Prime Minister] spoke.
