gazetteers:
  given_name: {file: ../../gazetteers/derived/given_names.txt, fold_accents: true}
  surname: {file: ../../gazetteers/derived/surnames.txt, fold_accents: true}
  like_given_name: {file: ../../gazetteers/derived/like_given_names.txt}
  like_surname: {file: ../../gazetteers/derived/like_surnames.txt}
  famous_person: {file: ../../gazetteers/famous_people.txt, fold_accents: true}
  speech_verb: {file: ../../gazetteers/speech_verbs.txt}
  person_verb: {file: ../../gazetteers/person_verbs.txt}

macros:
  rare: Cap & !Upper & !$word
  person_word: $name & !Upper & (Cap & !$word | $given_name | $surname)
  initials: Initial+ | /(\p{Lu}\.){2,3}/ & !$country
  family_name: $particle{0,2} ($name & !Upper | $elided)
  suffix: ("Jr" | "Sr") (~ ".")? | /[IVX]+/ & len=2..
  nickname: $quote Cap+ $quote

phases:
  - name: shapes
    rules:
      - id: person-after-title
        label: PER
        priority: 1
        pattern: ($title & !"General") (~ ".")? <($person_word{0,2} $initials? $particle{0,2} ($person_word & !$demonym & !$head) | $given_name $title | $given_name{1,2} Initial* $role & $surname) $suffix?> Not($link? $name | /\p{Lu}/)
        examples: |
          We met Prof. Dr. [J. O'Brien] and Ms [Ana de Souza-Lee]'s son.
          Mr [Tom Baker] wrote.
        counterexamples: The President said no.

      - id: trade-after-courtesy-title
        label: PER
        priority: 1
        pattern: ("Mr" | "Mrs" | "Ms" | "Miss" | "Dr" | "Prof") (~ ".")? <$role & $surname & Cap> Not(Cap)
        examples: She wrote to Mrs [Farmer].
        counterexamples: |
          Thank you, Mr President.
          It was heard by Mr Justice Reyes.

      - id: person-with-initials
        label: PER
        pattern: Not($name) ($person_word{0,2} $initials $person_word? | $person_word+ $nickname) ($family_name) $suffix? Not($name)
        examples: It was signed by [Thurston B. Okoro].

  - name: sure
    rules:
      - id: given-name-and-more
        label: PER
        weight: 2
        pattern: <($given_name & !$word) Any+>
        examples: We met [Irene Zarvath].

      - id: common-given-name-and-more
        label: PER
        weight: 3
        pattern: <($given_name & $word) Any+>
        examples: We met [Hope Zarvath].

      - id: used-like-a-given-name
        label: PER
        weight: 3
        pattern: <$like_given_name Any*>
        examples: We met [Yukio Zarvath].

      - id: ends-in-a-surname
        label: PER
        weight: 1
        pattern: <Any+ ($surname | $famous_person) $suffix?>
        examples: We met [Zarvath Schroeder].

      - id: ends-like-a-surname
        label: PER
        weight: 1
        pattern: <Any* $like_surname>
        examples: We met [Gordimer].

      - id: rare-words-only
        label: PER
        weight: 2
        pattern: <($rare & !$place & !$demonym & !$head) ($particle{0,2} ($rare & !$place & !$head)){1,2}>
        examples: We met [Quorvel Zarvath].

      - id: given-name-and-rare-word
        label: PER
        weight: 2
        pattern: <$given_name $given_name? /\p{Lu}/? $particle? ($rare & !$place & !$head)>
        examples: We met [Irene Zarvath].

      - id: familiar-given-name-alone
        label: PER
        weight: 1
        pattern: <$given_name & $like_given_name & !$word>
        examples: We met [Irene].

      - id: common-given-name-alone
        label: PER
        weight: 3
        pattern: <$given_name & $word>
        examples: Thanks, [Mark].

      - id: given-name-alone
        label: PER
        weight: 3
        pattern: <$given_name & !$word>
        examples: We met [Irene].

      - id: surname-alone
        label: PER
        weight: 1
        pattern: <$surname & !$word>
        examples: We met [Schroeder].

      - id: full-name
        label: PER
        weight: 1
        pattern: <$given_name{1,2} /\p{Lu}/? $particle? $surname>
        examples: We met [Irene Schroeder].

      - id: famous-person
        label: PER
        weight: 8
        pattern: <$famous_person>
        examples: We read [Plato].

      - id: after-a-role
        label: PER
        weight: 5
        pattern: ($role | $title "."?) ","? <$candidate>
        examples: It came from spokeswoman [Zanele].

      - id: speaker
        label: PER
        weight: 4
        pattern: Not(the | in | of | at) <$candidate> $speech_verb
        examples: Later [Zarvath] said so.

      - id: age-or-birth
        label: PER
        weight: 7
        pattern: <$candidate> ("," value=10..99 "," | "(" (born | DATE "-"))
        examples: Then [Zarvath], 33, left.

  - name: relaxed
    rules:
      - id: person-in-apposition
        label: PER
        weight: 5
        pattern: <$candidate> $apposition $role
        examples: We met [Zarvath], a young painter.

      - id: acts-like-a-person
        label: PER
        weight: 3
        pattern: Not(the | in | of | at) <$candidate> (was | has | had | also)? $person_verb
        examples: Then [Zarvath] married.

      - id: quoted-speaker
        label: PER
        weight: 4
        pattern: ($quote | ",") $speech_verb <$candidate>
        examples: |
          "No," said [Zarvath].

      - id: before-who
        label: PER
        weight: 4
        pattern: <$candidate> (","? who | himself | herself | Lower{1,2} (his | her | he | she) | "'s" $role)
        examples: We met [Zarvath], who knows.

      - id: greeted
        label: PER
        weight: 4
        pattern: (hi | hello | dear | hey | thanks | regards | cheers) ","? <$candidate>
        examples: Dear [Zarvath],

      - id: after-a-person
        label: PER
        weight: 3
        pattern: PER ","? ("," | and | or) <$candidate>
        examples: Dr Lee and [Zarvath].

      - id: before-a-person
        label: PER
        weight: 3
        pattern: <$candidate> ","? ("," | and | or) PER
        examples: Both [Zarvath] and Irene Schroeder.

      - id: article-rules-out-a-person
        label: PER
        weight: -5
        pattern: (the | a | an) <$candidate>
        examples: Take the [Zarvath].

      - id: employer-is-no-person
        label: PER
        weight: -4
        pattern: <$candidate> ($role & Lower)
        examples: A [Quorvel Zarvath] analyst left.

      - id: no-one-is-in-a-person
        label: PER
        weight: -3
        pattern: (in | near | at) <$candidate> Not("'s")
        examples: They met in [Quorvel Zarvath].

      - id: ends-in-a-common-word
        label: PER
        weight: -4
        pattern: <Any+ ($word & !$surname)>
        examples: At [Zarvath Outlet].

      - id: name-opens-a-clause
        label: PER
        weight: 2
        pattern: (Start | "," | that | when | and | but) <$surname | $given_name | $like_surname> ("'s" | is | was | has | had | /\p{Ll}+ed/)
        examples: |
          Then, [Hartwell] looked up.

      - id: addressed
        label: PER
        weight: 4
        pattern: Start <$given_name> ("," | ":" | "-" | End)
        examples: |
          [Mark], please call.

      - id: object-of-a-person-verb
        label: PER
        weight: 2
        pattern: (/told|asked?|met|call|contact|married|thanks?|succeeded|replaced|starring/ | (written | directed | edited | led | founded | produced | designed) by) <$candidate>
        examples: It was edited by [Zarvath].

      - id: surname-ending
        label: PER
        weight: 1
        pattern: <Any* /(Ma?c|O')\p{Lu}.+|.{2,}(sen|s?son|ov|ova|ev|eva|sk[iy]|i[cć]|enko|escu|ez|mann?|berg|stein|ini|elli|etti|oulos|yan)/>
        examples: We met [Quillovic].

