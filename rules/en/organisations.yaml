gazetteers:
  legal_form: {file: ../../gazetteers/legal_forms.txt}
  organisation_head: {file: ../../gazetteers/organisation_heads.txt}
  organisation_noun: {file: ../../gazetteers/organisation_nouns.txt}
  organisation: {file: ../../gazetteers/organisations.txt, fold_accents: true}
  team: {file: ../../gazetteers/teams.txt, fold_accents: true}
  company: {file: ../../gazetteers/derived/companies.txt}
  like_organisation: {file: ../../gazetteers/derived/like_organisations.txt}
  club_initials: {entries: [AC, AEK, AS, BK, CA, CD, CF, CSKA, FC, FK, HC, IF, IFK, KV, NK, RC, SC, SK, SV, TSV, VfB, VfL]}

macros:
  # Writers use these for the body and for its building or line alike.
  facility: /Cent(er|re)|Rail(road|way)s?|Hospital|Church|Court|Channel|Front|Office|Mission|Lines|Studio|Works|Order/

phases:
  - name: shapes
    rules:
      - id: company-suffix
        label: ORG
        priority: 3
        pattern: $modifiers "&"? (","? ($legal_form & !"Company") | "Company") (","? $legal_form)?
        examples: She left [Norvik Ltd.] for [Hale & Marsh, Inc.] in the spring.
        counterexamples: The Company may end this agreement.

      - id: organisation-of
        label: _NAME
        pattern: $modifiers? ($organisation_head | "House") (of | for) the? $run ((and | of | for) ($name & $word)+)? Not($name)
        examples: He joined the [University of Oslo], then the [Royal Institute for Deaf People].

  - name: sure
    rules:
      - id: known-organisation
        label: ORG
        weight: 9
        pattern: <$organisation>
        examples: Then [NATO] objected.

      - id: known-team
        label: ORG
        weight: 9
        pattern: <$team>
        examples: He joined [Real Madrid].

      - id: listed-company
        label: ORG
        weight: 3
        pattern: <$company>
        examples: We use [Duolingo].

      - id: used-like-an-organisation
        label: ORG
        weight: 1
        pattern: <$like_organisation>
        examples: At [Invesco].

      - id: organisation-head-last
        label: ORG
        weight: 4
        pattern: <Any+ ($organisation_head & !$facility)>
        examples: The [Northern Lights Foundation] paid.

      - id: name-and-organisation-head
        label: ORG
        weight: 3
        pattern: <Any* ($capitalised & !$word) Any* ($organisation_head & !$facility)>
        examples: The [Zarvath Foundation] paid.

      - id: facility
        label: ORG
        weight: 2
        pattern: <Any+ $facility>
        examples: She works for the [Zarvath Hospital].

      - id: head-of-something
        label: ORG
        weight: 5
        pattern: <Any* ($organisation_head | "House") (of | for) Any+>
        examples: He joined the [Institute for Deaf People].

      - id: head-of-a-place
        label: ORG
        weight: 4
        pattern: <$organisation_head of the? ($place | $large_town)>
        examples: He joined the [Bank of Peru].

      - id: organisation-head-inside
        label: ORG
        weight: 1
        pattern: <Any* $organisation_head Any+>
        examples: He joined [Radio Zarvath].

      - id: holds-an-organisation
        label: ORG
        weight: 2
        pattern: <Any+ ($organisation | $team) | ($organisation | $team) Any+>
        examples: At [Siemens Nixdorf].

      - id: ampersand
        label: ORG
        weight: 4
        pattern: <Any* (Cap & !$given_name) "&" Any+ | /.+&.+/>
        examples: At [Quill & Dabney].

      - id: club-initials
        label: ORG
        weight: 8
        pattern: <$club_initials Cap+ | Cap+ $club_initials>
        examples: He joined [FK Zarvath].

      - id: town-and-plural
        label: ORG
        weight: 4
        pattern: <$place Cap? /\p{Lu}\p{Ll}+s/>
        examples: He joined the [Tulsa Otters].

      - id: town-and-word
        label: ORG
        weight: 1
        pattern: <($place | $demonym) Cap+>
        examples: At [Tulsa Mutual].

  - name: relaxed
    rules:
      - id: organisation-in-apposition
        label: ORG
        weight: 6
        pattern: <$candidate> $apposition $organisation_noun
        examples: At [Zarvath], a small software firm.

      - id: after-organisation-noun
        label: ORG
        weight: 6
        pattern: $organisation_noun ","? (called | named)? <$candidate>
        examples: He formed the band [Zarvath].

      - id: before-organisation-noun
        label: ORG
        weight: 1
        pattern: <$candidate> $organisation_noun
        examples: The [Zarvath] group.

      - id: before-its-staff
        label: ORG
        weight: 2
        pattern: <$candidate> ("'s"? ($role | /spokes.+|officials?|employees?|staff|shares|stock|fans|members?/))
        examples: A [Zarvath] spokesman.

      - id: employer
        label: ORG
        weight: 4
        pattern: ($role | /work(s|ed|ing)?|play(s|ed|ing)?|sign(s|ed|ing)|shares|stake/) (at | for | with) the? <$candidate>
        examples: An analyst at [Zarvath].

      - id: joined-or-founded
        label: ORG
        weight: 3
        pattern: (/join(s|ed|ing)?|(co-)?founded|formed|acquired|sued/ | /members?|subsidiary|division|unit/ of | (owned | published | released | acquired) by) the? <$candidate>
        examples: She joined [Zarvath].

      - id: before-its
        label: ORG
        weight: 5
        pattern: <$candidate> Lower{1,2} (its | it (would | will | had | has | was | is))
        examples: Then [Zarvath] raised its prices.

      - id: beside-an-organisation
        label: ORG
        weight: 3
        pattern: ORG ","? ("," | and | or | "/") the? <$candidate>
        examples: NATO and [Zarvath].

      - id: before-an-organisation
        label: ORG
        weight: 3
        pattern: <$candidate> ","? ("," | and | or | "/") the? ORG
        examples: Both [Zarvath] and NATO.

      - id: acronym
        label: ORG
        weight: 1
        pattern: <Upper & len=2..5>
        examples: We met the [QRB].

      - id: acronym-as-an-actor
        label: ORG
        weight: 2
        pattern: <Upper & len=2..6> ("'s" | has | had | will | $speech_verb | /\p{Ll}+ed/)
        examples: Then [QRB] announced a plan.

      - id: acronym-with-article
        label: ORG
        weight: 1
        pattern: the <Upper & len=2..6> (Punct | $small_word | is | was | has)
        examples: She wrote to the [QRB].

      - id: dealings-with
        label: ORG
        weight: 2
        pattern: /contracts?|agreements?|deal|merger|talks|against|partnership|label/ (with | to)? <$candidate>
        examples: A contract with [Zarvath].

      - id: business-ending
        label: ORG
        weight: 3
        pattern: <Any* /.{2,}(corp|co|tech|soft|ware|net|com|tel|bank|air|ex|ix|tron|gen|star|media|\.com)/>
        examples: It went to [Zarvatech].

      - id: ordinal-first
        label: ORG
        weight: 3
        pattern: </\d+(st|nd|rd|th)|[IVX]{2,}/ Any+>
        examples: He led the [4th Zarvath Hospital].

      - id: inner-capital
        label: ORG
        weight: 2
        pattern: </.*\p{Ll}\p{Lu}.*/ & !/(Ma?c|De|Di|La|Le)\p{Lu}.*/>
        examples: We met [QuillSoft].

      - id: plural-with-article
        label: ORG
        weight: 2
        pattern: the <Cap* /\p{Lu}\p{Ll}+s/>
        examples: He left the [Zarvaths].

      - id: organisation-head-alone
        label: ORG
        weight: 2
        pattern: <$organisation_head>
        examples: Then [Parliament] met.
