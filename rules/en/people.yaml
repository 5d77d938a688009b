gazetteers:
  given_name: {file: ../../gazetteers/given_names.txt, fold_accents: true}
  role: {file: ../../gazetteers/roles.txt}

macros:
  # Capitals throughout are more often an acronym than a name.
  person_word: $name & !Upper & !$organisation_head & !$place_head & !"General" & !"St"
  particle: ("van" | "von" | "de" | "da" | "di" | "du" | "del" | "der" | "den" | "la" | "bin" | "ibn" | "St."){1,2}
  initials: Initial+ | /(\p{Lu}\.){2,3}/ & !$country
  surname: $particle? ($person_word | /(al|el|d)['-]\p{Lu}\pL+/)
  suffix: ("Jr." | "Jr" | "Sr." | "II" | "III" | "IV")

phases:
  - name: sure
    rules:
      - id: person-after-title
        label: PER
        priority: 1
        pattern: $title (~ ".")? "General"? <$initials? $person_word{0,2} $initials? $surname $suffix?>
        examples: We met Prof. Dr. [J. O'Brien] and Ms [Ana de Souza-Lee]'s son.
        counterexamples: The President said no.

      - id: person-by-given-name
        label: PER
        pattern: Not("San" | "Santa" | "Saint" | "St.") $given_name $person_word? $initials? $surname $suffix?
        examples: A talk by [Irene Navarro] and [Ludwig van Dam].
        counterexamples: The bus goes to Santa Maria Novella.

      - id: person-with-middle-initial
        label: PER
        pattern: Not($neighbour) $person_word Initial+ $surname $suffix?
        examples: It was signed by [Thurston B. Okoro].

      - id: person-after-role
        label: PER
        pattern: $role <$person_word{1,2} $surname> Not($neighbour)
        examples: It came from spokeswoman [Zanele Dube].

      - id: speaker
        label: PER
        # Institutions speak too, but they usually take an article.
        pattern: Not(the | $neighbour | in | of | at) <($person_word & !$place) $surname> (said | says | told)
        examples: Later [Oriol Puig] said the deal was off.
        counterexamples: Later the White House said the deal was off.
