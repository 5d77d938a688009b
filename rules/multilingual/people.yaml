# The evidence that a name is a person's.
gazetteers:
  given_name: {file: ../../gazetteers/shared/derived/given_names.txt}
  surname: {file: ../../gazetteers/shared/derived/surnames.txt}
  famous_person: {file: ../../gazetteers/shared/famous_people.txt}
  english_surname: {file: ../../gazetteers/en/derived/like_surnames.txt}

macros:
  name_part: $capitalised | Initial | $particle | $surname_link | $elided

phases:
  - name: shapes
    rules:
      - id: value-of-a-field
        label: PER
        priority: 1
        pattern: LineStart $person_field ":" <($capitalised & !$legal_form) ($particle? ($capitalised & !$legal_form & !$organisation_head)){0,2}> (LineEnd | Tab)
        examples: |
          Surname: [ZARVATH]

  - name: sure
    rules:
      - id: after-title
        label: PER
        weight: 10
        pattern: $title "."? <_NAME>
        examples: We met Dr. [Zarvath].

      - id: famous-person
        label: PER
        weight: 7
        pattern: <$famous_person>
        examples: She read [Rilke].

      - id: given-name-and-more
        label: PER
        weight: 6
        pattern: <($first_name & !$english_word | $given_name & $function_word & len=4..) $name_part+>
        examples: We met [Orsolya Zarvath].

      - id: doubtful-given-name-and-more
        label: PER
        weight: 2
        pattern: <($first_name & $english_word | /\p{Lu}\p{Ll}+-\p{Lu}\p{Ll}+/) $name_part+>
        examples: We met [Jan-Ove Zarvath].

      - id: initials-and-more
        label: PER
        weight: 6
        pattern: <$initial+ $name_part+>
        examples: We met [J. K. Zarvath].

      - id: ends-in-a-surname
        label: PER
        weight: 3
        pattern: <$name_part+ ($surname & !$english_word)>
        examples: We met [Zarvath Novak].

      - id: given-name-alone
        label: PER
        weight: 2
        pattern: <$given_name & !$english_word>
        examples: We met [Orsolya].

      - id: surname-alone
        label: PER
        weight: 1
        pattern: <$surname & !$english_word>
        examples: We met [Novak].

      - id: regnal-number
        label: PER
        weight: 3
        pattern: <$given_name /[IVX]+/>
        examples: It was built by [Gustav III].

      - id: holds-english-words
        label: PER
        weight: -3
        pattern: <Any+ ($english_word & !$surname) Any*>
        examples: We saw [Tony Digital Survey].

      - id: four-words
        label: PER
        weight: -2
        pattern: <Cap{4,}>
        examples: We saw [Tony Ketzo Zarvath Brin].

      - id: surname-in-english
        label: PER
        weight: 2
        pattern: <$english_surname>
        examples: We met [Romney].

      - id: after-greeting
        label: PER
        weight: 6
        pattern: $greeting ","? <$given_name>
        examples: Dear [Orsolya], thank you.

  - name: relaxed
    rules:
      - id: after-role
        label: PER
        weight: 4
        pattern: $role (Lower & !$function_word){0,2} ","? <$candidate>
        examples: We met the minister [Zarvath].

      - id: before-role
        label: PER
        weight: 3
        pattern: <$candidate> "," $article? Lower? $role
        examples: We met [Zarvath], the minister.

      - id: before-speech-verb
        label: PER
        weight: 3
        pattern: Not($article) <$candidate> $speech_verb
        examples: Then [Zarvath] said no.

      - id: after-speech-verb
        label: PER
        weight: 3
        pattern: $speech_verb <$candidate>
        examples: No, said [Zarvath].

      - id: with-an-age
        label: PER
        weight: 2
        pattern: <$candidate> "(" value=10..99 ")"
        examples: We met [Zarvath] (42).

      - id: beside-a-person
        label: PER
        weight: 2
        pattern: PER $separator <$candidate>
        examples: We met Dr. Novak and [Zarvath].

      - id: before-a-person
        label: PER
        weight: 2
        pattern: <$candidate> $conjunction PER
        examples: We met [Zarvath] and Orsolya Novak.

      - id: article-before-no-person
        label: PER
        weight: -3
        pattern: $article <$candidate>
        examples: We saw the [Zarvath].

  - name: guess
    rules:
      - id: two-rare-words
        label: PER
        weight: 3
        pattern: <($name & !$english_word & !Upper){2,3}>
        examples: We met [Ketzo Zarvath].

      - id: signature
        label: PER
        weight: 3
        pattern: LineStart <$given_name & !$english_word> LineEnd
        examples: |
          [Orsolya]
