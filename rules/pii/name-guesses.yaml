# Names with no cue. `en` leaves a doubtful name alone, or calls it a place; for masking, it is safer as a person.
macros:
  well_known: $country | $region | $city | $organisation | $team | $misc_name | $demonym
  other_name: inside=ORG | inside=LOC | inside=MISC
  plain_name_part: $name_part & !$head & !$legal_form & !$place_prefix & !$demonym & !$country & !Upper
  place_cue: in | near | at | into | across | around | outside | visit | visiting | via | using
  code_before: >
    ("_" | "/" | "." | "\\" | "<" | "[" | "%") ~ | Word ~ "(" ~ | "=" | "-" ~ ">"
    | "class" | "import" | "def" | "raise" | "return"
  code_after: ~ ("(" | "_" | "[" | "/") | "="
  shouted_name: Upper & $letters & !$grammar_word & !$never_a_name
  pronounceable: /.*[AEIOU].*[AEIOU].*/ & len=5..
  before_name: >
    ($name_part & !First | $unusual | $given_name & !$common_word) & !$role & !$title & !$demonym $name_gap?
    | Initial | /\p{Lu}\p{Ll}+-\p{Lu}/ ~ "." | /van|von|der|da|de|di|dos/ & Lower
  after_name: $name_gap? ($name_part | $family_word | PER) | $particle{1,2} $capitalised | ","? ("Jr" | "Sr")
  first_of_name: ($given_name & $other_name & !$place_prefix & !$country & !$direction)
  last_of_name: ($plain_name_part | $surname & !$organisation_head & !$legal_form)
  lone_name: ($given_name | $surname | $unusual) & !$country & !$word & !$direction & !/.*-\p{Ll}+/
  opens_like_a_name: Initial* ($unusual | $given_name & $name) ($name_gap? $name_part){1,3}
  ends_like_a_name: ($name_part | Initial+) $name_gap? $unusual
  given_name_and_word: ($given_name & $unusual) ($family_word | $name & !$head & !Upper)
  shouted_given_name: ($shouted_name & $any_given_name & !$everyday_word & len=3..)
  shouted_surname: ($shouted_name & (Word & !$dictionary_word | $listed_name) & len=3..)
  two_listed_names: $lower_given_name $particle{0,2} ($lower_name & $listed_name & len=3..){1,2}
  clear_given_name_first: ($lower_given_name & $familiar_name) ($lower_name | Lower & $any_surname & !$grammar_word)
  clear_surname_last: >
    (Lower & $any_given_name & $familiar_name & !$grammar_word & !$not_person)
    ($lower_name & $any_surname & !$doubtful_word)

phases:
  - name: sure
    rules:
      # As in `en`, whose example a greeting rule now takes.
      - id: common-given-name-alone
        label: PER
        weight: 3
        pattern: <$given_name & $word>
        examples: We met [Mark].

  - name: second-thoughts
    rules:
      - id: full-name-taken-for-a-place
        action: relabel
        label: PER
        pattern: Not($determiner) $first_of_name ($name_gap? $name_part)? $name_gap? $last_of_name
        examples: She lives near [Irene Hill].

      - id: unusual-words-taken-for-a-place
        action: relabel
        label: PER
        pattern: >
          Not($determiner | $place_cue) ($plain_name_part & $other_name & !$word & !$direction)
          ($name_gap? $plain_name_part){1,2}
        examples: The firm [Quorvel Zarvath] sold shares.

      - id: given-name-taken-for-a-place
        action: relabel
        label: PER
        pattern: >
          Not($determiner | $place_cue) ($other_name & $lone_name &
          (Word & !$well_known | $given_name & $like_given_name))
        examples: It belongs to [Charlotte].

      - id: place-treated-as-a-person
        action: relabel
        label: PER
        pattern: >
          (with | /ask(ed)?|call(ed)?|tell|told|met|thank|e?mail(ed)?|text(ed)?|contact|ping|named|married/i)
          <$other_name & $given_name & !$country & !$demonym>
        examples: I had tea with [Sydney].

      - id: well-known-name-is-no-person
        action: veto
        label: PER
        pattern: Not(Cap) ($well_known & !$given_name & !PER) Not(Cap)
        examples: We flew to [San Diego].

  - name: name-guesses
    rules:
      - id: unclaimed-full-name
        label: PER
        pattern: >
          Not($determiner | $code_before) ($opens_like_a_name | $ends_like_a_name | $given_name_and_word
          | $unusual Initial+) Not($head)
        examples: Take a look, [Zarvath Quorvel] fans.

      - id: unclaimed-name
        label: PER
        pattern: >
          Not($determiner | $place_cue | Cap & !First | $code_before)
          <$unusual & len=3.. & !$well_known & !/.*-\p{Ll}+/> Not(Cap & !"I" | $code_after | Digits)
        examples: Nobody saw [Zarvath].
        counterexamples: Take the Zarvath.

      - id: unclaimed-owner
        label: PER
        pattern: $place_cue <$unusual & !$well_known> "'s" Not(Cap)
        examples: We met at [Zarvath]'s flat.

      - id: unclaimed-given-name
        label: PER
        pattern: >
          Not($determiner | Cap & !First) <$given_name & $name & !First & ($like_given_name | Word & !$common_word)>
          Not(Cap & !"I")
        examples: It is for [Bill].
        counterexamples: Mark the page.

      - id: given-name-as-subject
        label: PER
        pattern: Start <$given_name & $name> ("'s" | $speech_verb | /\p{Ll}+ed/ | is | was | has | will)
        examples: |
          [Grace] has left.

      - id: name-in-capitals
        label: PER
        pattern: >
          $shouted_given_name $name_gap? $shouted_surname{1,3}
          | ($shouted_name & $any_given_name & $familiar_name) Initial? ($shouted_name & $any_surname)
        examples: It says [IRENE ZARVATH] here.

      - id: unknown-words-in-capitals
        label: PER
        pattern: >
          Not($determiner | $code_before) ($shouted_name & !$dictionary_word & !$well_known & $pronounceable){2,3}
        examples: It says [QUORVEL ZARVATH] here.
        counterexamples: It says HTTPS STARTTLS here.

      - id: full-name-in-lower-case
        label: PER
        pattern: Not($determiner | $code_before) ($two_listed_names | $clear_given_name_first | $clear_surname_last)
        examples: its [tom reed] again
        counterexamples: we will mark the bill

      - id: given-name-in-lower-case
        label: PER
        pattern: Not($determiner | $code_before) <$lower_given_name & $familiar_name> Not($code_after)
        examples: i saw [irene] today

      - id: lower-case-name-after-verb
        label: PER
        pattern: >
          (ask | tell | told | asked | ping | with | cc | its | this is | /i'?m/i | i am | it "'s")
          <$lower_given_name & (Word & !$dictionary_word | $any_surname & len=4..)>
        examples: go and ask [priyanka]

      - id: unknown-words-after-introduction
        label: PER
        pattern: (its | it "'s" | this is | /i'?m/i | i am) <($lower_name & !$dictionary_word & len=4..){2}>
        examples: this is [quorvel zarvath]

  - name: drop
    rules:
      - id: person-inside-another-name
        label: PER
        pattern: ($given_name & $like_given_name & !$word & !$place_prefix) Initial* ($family_word | $unusual)
        examples: Give to the [Irene Schroeder] Foundation.

  - name: whole-names
    rules:
      - id: rest-of-name
        action: extend
        pattern: >
          $before_name+ PER $after_name* | PER $after_name+
          | (PER & $given_name) ($name & !$head & !Upper) | (PER & Lower) ($lower_name & !$dictionary_word & len=4..)
        examples: Hi [Irene Zarvath Jr]

  - name: name-lists
    rules:
      - id: name-listed-with-a-person
        label: PER
        pattern: PER (and | or | "&") <$lower_given_name | $given_name & $name | $unusual & !$well_known> Not(Cap)
        examples: ask irene or [priyanka]
