gazetteers:
  given_name: {file: ../../gazetteers/shared/derived/given_names.txt, fold_accents: true}
  surname: {file: ../../gazetteers/shared/derived/surnames.txt, fold_accents: true}
  like_given_name: {file: ../../gazetteers/en/derived/like_given_names.txt}
  like_surname: {file: ../../gazetteers/en/derived/like_surnames.txt}
  given_name_in_any_case: {file: ../../gazetteers/shared/derived/given_names.txt, case: ignore}
  function_word_in_any_case: {file: ../../gazetteers/en/function_words.txt, case: ignore}
  word_in_any_case: {file: ../../gazetteers/en/derived/common_words.txt, case: ignore}
  famous_person: {file: ../../gazetteers/shared/famous_people.txt, fold_accents: true}
  speech_verb: {file: ../../gazetteers/en/speech_verbs.txt}
  person_verb: {file: ../../gazetteers/en/person_verbs.txt}
  noun_of_a_person:
    entries: [assassination, biography, brother, cousin, daughter, death, father, friend, granddaughter, grandfather,
              grandmother, grandson, husband, mother, nephew, niece, pupil, sister, son, student, widow, wife, works]

macros:
  rare: Cap & !Upper & !$word
  person_word: $name & !Upper & (Cap & !$word | $given_name | $surname)
  sure_given_name: >
    $given_name & !$word & !$place & !$title
    & ($like_given_name | Cap & !$less_common_word & !$demonym & !$function_word & !Upper)
  familiar_given_name: $given_name & $like_given_name & !$common_word
  shouted_name: Upper & /\pL[\pL'-]+/ & !$word_in_any_case & !$function_word_in_any_case & !$not_name
  initials: Initial+ | /(\p{Lu}\.){2,3}/ & !$country
  family_name: $particle{0,2} ($name & !Upper | $elided)
  suffix: ("Jr" | "Sr") (~ ".")? | /[IVX]+/ & len=2..
  nickname: $quote Cap+ $quote
  made_by: (written | directed | edited | led | founded | produced | designed) by
  usual_name: $person_word{0,2} $initials? $particle{0,2} ($person_word & !$demonym & !$head | $elided)
  name_like_a_title: $given_name $title | $given_name{1,2} Initial* $role & $surname
  first_names: ($person_word & !$opening_verb & !$demonym){0,2} $initials $person_word? | $person_word+ $nickname
  last_name: $particle{0,2} ($name & !Upper & !$country | $elided)
  before_a_month: in | since | until | of | last | next | early | late | Digits
  head_like_a_surname: /Day|Cave|Fields?|Church|Bridge|Wall|Street/

phases:
  - name: shapes
    rules:
      - id: person-after-title
        label: PER
        priority: 1
        pattern: ($title & !"General") (~ ".")? <($usual_name | $name_like_a_title) $suffix?> Not($link? $name | /\p{Lu}/)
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
        pattern: Not($name & !$opening_verb & !$demonym) ($first_names) $last_name $suffix? Not($name)
        examples: It was signed by [Thurston B. Okoro].
        counterexamples: She flew to S.Korea.

      - id: person-with-bare-initials
        label: PER
        pattern: Not(Cap) (/\p{Lu}/{2,3} | /[B-HJ-Z]/ $sure_given_name) ($person_word & !$head){1,3} Not($name)
        examples: A speech by [K R Zarvath Rao].
        counterexamples: Take route A B Street.

      - id: person-with-a-former-name
        label: PER
        pattern: Not($name) $sure_given_name Initial* "(" $person_word ")" ($person_word & !$head) Not($name)
        examples: He married [Irene (Quorvel) Zarvath].
        counterexamples: He married Irene (Quorvel) today.

      - id: monarch
        label: PER
        # A lone I is a number only where it cannot be the subject of a verb.
        pattern: Not($name) <$sure_given_name{1,2} /[IVX]/> (Punct | of | and | in | "'s" | End)
        examples: The son of [Olaf V] of Norway.
        counterexamples: I told Olaf I was late.

      - id: month-as-a-given-name
        label: PER
        pattern: Not($name | $before_a_month) ("April" | "May" | "June" | "August") Initial* ($surname & !$word & !$listed & !$head) Not($name)
        examples: I spoke to [June Ellison].
        counterexamples: In June Ellison left.

      - id: person-in-capitals
        label: PER
        priority: -1
        pattern: Not($shouted_name) ($shouted_name & $given_name_in_any_case & len=3.. & !$organisation) Initial* $shouted_name{1,2} Not($shouted_name)
        examples: It was signed by [IRENE ZARVATH] in person.
        counterexamples: THE MARK WAS LOW.

      - id: person-in-capitals-after-title
        label: PER
        priority: 2
        pattern: /MRS?|MS|MISS|DR|PROF/ (~ ".")? <$shouted_name{1,3}>
        examples: MRS. [IRENE ZARVATH] WAS PRESENT.
        counterexamples: THE DR WAS PRESENT.

  - name: sure
    rules:
      - id: given-name-and-more
        label: PER
        weight: 2
        pattern: <($given_name & !$word) Any+>
        examples: We met [Irene Zarvath].

      - id: common-given-name-and-more
        label: PER
        weight: 2
        pattern: <($given_name & $word) Any+>
        examples: We met [Hope Zarvath].

      - id: used-like-a-given-name
        label: PER
        weight: 3
        pattern: <$like_given_name Any*>
        examples: We met [Yukio Zarvath].

      - id: ends-like-a-surname
        label: PER
        weight: 1
        pattern: <Any* $like_surname>
        examples: We met [Gordimer].

      - id: rare-words-only
        label: PER
        weight: 1
        pattern: <($rare & !$place & !$demonym & !$head) ($particle{0,2} ($rare & !$place & !$head)){1,3}>
        examples: We met [Quorvel Zarvath].

      - id: given-name-and-rare-word
        label: PER
        weight: 2
        pattern: <$given_name $given_name? /\p{Lu}/? $particle? ($rare & !$place & !$head)>
        examples: We met [Irene Zarvath].

      - id: familiar-given-name-alone
        label: PER
        weight: 2
        pattern: <$given_name & $like_given_name & !$word>
        examples: We met [Irene].

      - id: common-given-name-alone
        label: PER
        weight: 3
        pattern: <$given_name & $word>
        examples: Thanks, [Mark].

      - id: given-name-alone
        label: PER
        weight: 2
        pattern: <$given_name & !$word>
        examples: We met [Irene].

      - id: full-name
        label: PER
        weight: 2
        pattern: <$given_name{1,2} /\p{Lu}/? $particle? $surname>
        examples: We met [Irene Schroeder].

      - id: famous-person
        label: PER
        weight: 9
        pattern: <$famous_person>
        examples: We read [Plato].

      - id: after-a-role
        label: PER
        weight: 4
        pattern: ($role | $title "."?) ","? <$candidate>
        examples: It came from spokeswoman [Zanele].
        counterexamples: It came from [Zarvath].

      - id: speaker
        label: PER
        weight: 4
        pattern: Not(the | in | of | at) <$candidate> $speech_verb
        examples: Later [Zarvath] said so.
        counterexamples: A man in [Zarvath] said so.

      - id: age-or-birth
        label: PER
        weight: 7
        pattern: <$candidate> ("," value=10..99 "," | "(" (born | DATE "-"))
        examples: Then [Zarvath], 33, left.
        counterexamples: Then [Zarvath], 3300, left.

      - id: unknown-words-only
        label: PER
        weight: 1
        pattern: Not(the) <($rare & !$less_common_word & !$place & !$town & !$head){2,3}>
        examples: We met [Quorvel Zarvath].
        counterexamples: We saw the [Quorvel Zarvath].

      - id: given-name-and-common-surname
        label: PER
        weight: 3
        pattern: <$sure_given_name+ Initial* ($surname & $word)>
        examples: We met [Irene Day].

      - id: ends-in-a-numeral
        label: PER
        weight: 3
        pattern: <($capitalised & !$word)+ $suffix>
        examples: We met [Zarvath IV].

      - id: arabic-name
        label: PER
        weight: 2
        pattern: <Any* (/[AaEe]l-\p{Lu}.+/ | /Bin|Ibn|Abu|Abdul|Abdel|Abd/ Cap) Any*>
        examples: We met [al-Zarvath].

      - id: hyphenated-given-name
        label: PER
        weight: 2
        pattern: <Any* $given_name ~ "-" ~ $given_name Any* | $rare /\p{Lu}\p{Ll}{1,4}-\p{Ll}{2,5}/>
        examples: We met [Anne-Irene Zarvath].

      - id: place-inside-is-no-person
        label: PER
        weight: -2
        pattern: <Any* (($country | $region | $demonym) & !$given_name) Any*>
        examples: At [Irene Canada].

      - id: head-inside-is-no-person
        label: PER
        weight: -2
        pattern: <Any* (($head | $foreign_head | $place_prefix) & !$like_surname & !$given_name & !$head_like_a_surname) Any*>
        examples: At [Irene Foundation].

      - id: dictionary-word-is-no-person
        label: PER
        weight: -2
        pattern: <($less_common_word & !$like_given_name & !$like_surname) Any*>
        examples: We saw [Thicket].

      - id: acronym-is-no-person
        label: PER
        weight: -2
        pattern: <Any* (Upper & len=2.. & !/[IVX]+|.*\..*/) Any*>
        examples: At [Irene QRB].

      - id: ends-in-a-common-word
        label: PER
        weight: -4
        pattern: <((Any & !$familiar_given_name) | Any{2,}) ($word & !$surname)>
        examples: At [Zarvath Outlet].

      - id: article-rules-out-a-person
        label: PER
        weight: -5
        pattern: (the | a | an) <$candidate>
        examples: Take the [Zarvath].

  - name: relaxed
    rules:
      - id: before-a-job
        label: PER
        weight: 4
        pattern: <$candidate> "," (Cap+ "'s")? ((Word & !$small_word & !$role){0,2} ($role & Lower)) ($small_word | Punct)
        examples: Then [Zarvath], project leader, left.
        counterexamples: In [Zarvath], the leader left.

      - id: person-as-the-last-noun
        label: PER
        weight: 2
        pattern: <$candidate> $apposition $role $after_phrase
        examples: We met [Zarvath], a young painter.

      - id: subject-of-a-sentence
        label: PER
        weight: 2
        pattern: (Start | DATE ",") <$rare | $surname> ("'s" | also | later | was | has | had | became | began | won | made | took | /\p{Ll}+ed/)
        examples: |
          [Zarvath] became known.

      - id: kin-of
        label: PER
        weight: 3
        pattern: ($noun_of_a_person of | (married | born) to | named after) <$candidate>
        examples: The son of [Zarvath].
        counterexamples: The top of [Zarvath].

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
        counterexamples: A man from the [Zarvath] married.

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

      - id: no-one-is-in-a-person
        label: PER
        weight: -3
        pattern: (in | near | at) <$candidate> Not("'s")
        examples: They met in [Quorvel Zarvath].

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
        counterexamples: We sent [Mark], then left.

      - id: object-of-a-person-verb
        label: PER
        weight: 2
        pattern: (/told|asked?|met|call|contact|married|thanks?|succeeded|replaced|starring/i | $made_by) <$candidate>
        examples: It was edited by [Zarvath].
        counterexamples: It was hit by [Zarvath].

      - id: surname-ending
        label: PER
        weight: 1
        pattern: <Any* /(Ma?c|O')\p{Lu}.+|.{2,}(sen|s?son|ov|ova|ev|eva|sk[iy]|i[cć]|enko|escu|ez|mann?|berg|stein|ini|elli|etti|oulos|yan)/>
        examples: We met [Quillovic].
