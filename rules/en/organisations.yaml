gazetteers:
  legal_form: {file: ../../gazetteers/shared/legal_forms.txt}
  organisation_head: {file: ../../gazetteers/en/organisation_heads.txt}
  organisation_noun: {file: ../../gazetteers/en/organisation_nouns.txt}
  organisation: {file: ../../gazetteers/shared/organisations.txt, fold_accents: true}
  team: {file: ../../gazetteers/shared/teams.txt, fold_accents: true}
  company: {file: ../../gazetteers/shared/derived/companies.txt}
  like_organisation: {file: ../../gazetteers/en/derived/like_organisations.txt}
  party: {file: ../../gazetteers/shared/derived/parties.txt, fold_accents: true}
  foreign_head: {file: ../../gazetteers/shared/foreign_organisation_heads.txt}
  club_initials: {entries: [AC, AEK, AS, BK, CA, CD, CF, CSKA, FC, FK, HC, IF, IFK, KV, NK, RC, SC, SK, SV, TSV, VfB, VfL]}
  # These end the names of organisations, but as often a heading or a product's name.
  weak_head:
    entries: [Administration, Board, Books, Capital, Centers, Centres, Communications, Companies, Computer, Computers,
              Construction, Daily, Division, Energy, Engineering, Exchange, Executive, Express, Finance, Financial,
              Forum, Fund, Funds, Government, Group, Industry, Insurance, Investment, Investments, Management,
              Markets, Media, Network, News, Oil, Parties, Post, Press, Products, Properties, Register, Research,
              Resources, Review, Savings, Sciences, Service, Services, Software, Solutions, Systems, TV, Team,
              Technology, Times, Trading, Transport, Unit, Watch, Weekly]
  sure_head:
    entries: [Academy, Agency, Airlines, Army, Assembly, Association, Authority, Bank, Bureau, Club, College,
              Commission, Committee, Corporation, Council, Department, Federation, Foundation, Institute, Ministry,
              Navy, Orchestra, Organisation, Organization, Parliament, Party, Records, Society, Tribunal, Union,
              University]
  head_before_on:
    entries: [Alliance, Center, Centre, Coalition, Commission, Committee, Council, Forum, Group, Institute, Office,
              Panel, Subcommittee]
  leading_role:
    entries: [CEO, board, candidate, chair, chairman, chairwoman, co-founder, director, drummer, editor, executive,
              founder, frontman, guitarist, head, leader, manager, president, secretary, singer, spokesman,
              spokesperson, spokeswoman]
    case: ignore
  company_verb:
    entries: [acquired, announce, announced, announces, broadcast, broadcasts, disbanded, employs, estimates,
              launched, launches, manufactures, merged, offers, operates, owns, provides, reported, sells]
  career_word:
    entries: [appearances, caps, career, debut, goals, loan, loaned, season, seasons, signed, spell, spells, transfer,
              transferred]
  foreign_link:
    entries: [a, e, en, et, für, para, per, por, pour, und, voor]

macros:
  # Writers use these for the body and for its building or line alike.
  facility: /Cent(er|re)|Rail(road|way)s?|Hospital|Church|Court|Channel|Front|Office|Mission|Lines|Studio|Works|Order/
  ordinary_modifier: ($word | $less_common_word) & !$demonym & !/National|Federal|International|Royal|Central/
  foreign_word: Lower & len=4.. & !$word_in_any_case & !$function_word_in_any_case | /(inter)?national/
  # The complement is what follows `of` in a name. A second head or a given name starts another name.
  complement_word: $capitalised & !$sure_head & !/\p{Lu}/ & !inside=DATE & !$title | "Justice" | "General" | "Congress"
  further_word: $complement_word & !$sure_given_name & !$office_head & !"Member"
  complement: $country | $complement_run $sure_given_name? | $country ($further_word & $word)+
  listed_fields: ("," ($further_word & $word){1,2}){1,2} ","? and
  second_complement: ($listed_fields | and | (of | for) the? | on) ($further_word & ($word | $less_common_word) & !$place & !$demonym) $further_word*
  # What follows a whole name: no word of a name, or a person's name.
  end_of_name: End | Any & !$name | $sure_given_name (Initial | $name)
  joining: /join(s|ed|ing)?|(co-)?founded|formed|acquired|sued/
  partners: ($surname "," ($name ",")? $name "&")
  company_ending: (","? ($legal_form & !"Company") | "Company") (","? $legal_form | of the? $country)?
  complement_run: $shortened? ($place | $complement_word & !$country) (($link | $shortened)? $further_word)*

phases:
  - name: shapes
    rules:
      - id: company-suffix
        label: ORG
        priority: 3
        pattern: $partners? $modifiers "&"? ("(" $place ")")? $company_ending
        examples: |
          She left [Norvik Ltd.] for [Hale & Marsh, Inc.] in the spring.
          We hired [Baxter, Nair & Holt LLP].
        counterexamples: The Company may end this agreement.

      - id: organisation-of
        label: _NAME
        pattern: <$modifiers? ($organisation_head | "House") (of | for) the? $complement $second_complement{0,2} (of the? $country)?> $end_of_name
        examples: He joined the [University of Oslo], then the [Royal Institute for Deaf People].
        counterexamples: He joined the [University of Oslo and University] of Bergen.

      - id: organisation-in-an-adjective
        label: ORG
        pattern: Not($name) <$organisation & !$word> ~ "-" ~ $participle
        examples: The [NATO]-led force.
        counterexamples: The Shell-shaped roof.

      - id: cause-before-a-head
        label: _NAME
        pattern: the <($plain_word & !$role){1,2} (of | to | for | the) $plain_word{1,2} $sure_head> Not($name)
        examples: She works at the [Future of Water Institute].
        counterexamples: He is the Head of Sales Department.

      - id: organisation-on
        label: _NAME
        pattern: $modifiers? $head_before_on (on | against | "Against") the? ($plain_word | $demonym) $name* $second_complement? Not($name)
        examples: He joined the [Council on Foreign Trade].
        counterexamples: He met the Council on Zarvath Street.

      - id: university-with-its-campus
        label: _NAME
        pattern: ("University") of $region ("," | at | "-") ($city | $large_town | $town) Not($name)
        examples: She is at the [University of Colorado, Boulder].
        counterexamples: She is at the University of Oslo, Norway.

      - id: name-in-another-language
        label: _NAME
        pattern: Not($name) $name? $foreign_head ($name | $foreign_word){0,4} (($particle{1,2} | $foreign_link $particle?) ($name | $elided)+){1,3} Not($name)
        examples: He joined the [Partido para la Concordia].
        counterexamples: The Banco and Zarvath agreed.

  - name: sure
    rules:
      - id: known-organisation
        label: ORG
        weight: 10
        pattern: <$organisation>
        examples: Then [NATO] objected.

      - id: known-team
        label: ORG
        weight: 9
        pattern: <$team & !First | $team & !$word>
        examples: He joined [Real Madrid].
        counterexamples: Angels are rare.

      - id: known-party
        label: ORG
        weight: 7
        pattern: <$party>
        examples: He joined [Fianna Fáil].

      - id: sure-head
        label: ORG
        weight: 2
        pattern: <Any+ $sure_head Any* | $sure_head Any+>
        examples: She left the [Open Door Society].

      - id: weak-head-after-common-words
        label: ORG
        weight: -5
        pattern: <$ordinary_modifier $weak_head>
        examples: It was [Great Service].

      - id: weak-head-without-article
        label: ORG
        weight: -3
        pattern: Not(the) <$ordinary_modifier{2,} $weak_head>
        examples: It was [Fast Friendly Service].

      - id: court
        label: ORG
        weight: 3
        pattern: <Any* /Supreme|High|Criminal|Constitutional|District|Circuit|Federal|Crown|County|Appeals?|Superior|Commercial/ Any* "Court">
        examples: It went to the [Zarvath District Court].

      - id: known-organisation-inside-a-sentence
        label: ORG
        weight: 3
        pattern: Lower <$organisation & $word>
        examples: She left [Shell].

      - id: foreign-head
        label: ORG
        weight: 6
        pattern: <Any* $foreign_head Any+ | Any+ $foreign_head>
        examples: He joined [Banco Zarvath].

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
        pattern: <Any* ($organisation_head | "House") (of | for | on | against) Any+>
        examples: He joined the [Institute for Deaf People].

      - id: organisation-head-inside
        label: ORG
        weight: 1
        pattern: <Any* $organisation_head Any+>
        examples: He joined [Radio Zarvath].

      - id: holds-an-organisation
        label: ORG
        weight: 1
        pattern: <Any+ ($organisation | $team) | ($organisation | $team) Any+>
        examples: At [Siemens Nixdorf].

      - id: ampersand
        label: ORG
        weight: 4
        pattern: <Any* (Cap & !$sure_given_name & (Cap & !$common_word | $surname)) "&" Any+ | /.+&.+/>
        examples: At [Quill & Dabney].
        counterexamples: We had [Fruit & Cream].

      - id: club-initials
        label: ORG
        weight: 8
        pattern: <$club_initials Cap+ | Cap+ $club_initials>
        examples: He joined [FK Zarvath].

      - id: town-and-plural
        label: ORG
        weight: 3
        pattern: <$place Cap? /\p{Lu}\p{Ll}+s/>
        examples: He joined the [Tulsa Otters].
        counterexamples: He saw the [Zarvath Otters].

  - name: relaxed
    rules:
      - id: straight-after-organisation-noun
        label: ORG
        weight: 2
        pattern: $organisation_noun <$candidate>
        examples: He formed the band [Zarvath].

      - id: based-somewhere
        label: ORG
        weight: 6
        pattern: /.+-(based|owned|listed|run)/ <$candidate>
        examples: It is the Seoul-based [Zarvath].
        counterexamples: It is the Seoul-based painter [Zarvath].

      - id: before-its-acronym
        label: ORG
        weight: 4
        pattern: <Any{2,}> "(" Upper & len=2..8 (")" | "," | ";")
        examples: She leads [Quiet Streets] (QS).

      - id: acronym-after-a-name
        label: ORG
        weight: 3
        pattern: (ORG | $candidate) "(" <Upper & len=2..8> (")" | "," | ";")
        examples: She leads Quiet Zarvath ([QZA]).

      - id: employer-of-a-person
        label: ORG
        weight: 3
        pattern: PER ","? (of | from | at) the? <$candidate>
        examples: We asked Dr Lee of [Zarvath].

      - id: head-of-a-body
        label: ORG
        weight: 3
        pattern: ($leading_role | _OFFICE) (of | at | for) the? <$candidate>
        examples: She is the founder of [Zarvath].

      - id: acts-like-a-company
        label: ORG
        weight: 2
        pattern: <$candidate> (has | had | will | also)? $company_verb
        examples: Then [Zarvath] launched it.

      - id: club-of-a-player
        label: ORG
        weight: 3
        pattern: ($career_word (to | for | with | at) | /match|game|final/ against) the? <$candidate & !$country>
        examples: He was on loan at [Zarvath].
        counterexamples: He made his debut for [Peru].

      - id: long-acronym
        label: ORG
        weight: 1
        pattern: <Upper & len=3..7 & !$word_in_any_case & /\pL+/>
        examples: We met [QRBZ].
        counterexamples: We want [MORE].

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
        weight: 1
        pattern: <$candidate> ("'s"? ($role | /spokes.+|officials?|employees?|staff|shares|stock|fans|members?/))
        examples: A [Zarvath] spokesman.

      - id: employer
        label: ORG
        weight: 4
        pattern: ($role | /work(s|ed|ing)?|play(s|ed|ing)?|sign(s|ed|ing)|shares|stake/) (at | for | with) the? <$candidate>
        examples: An analyst at [Zarvath].
        counterexamples: A dinner at [Zarvath].

      - id: joined-or-founded
        label: ORG
        weight: 3
        pattern: ($joining | /members?|subsidiary|division|unit/ of | (owned | published | released | acquired) by) the? <$candidate>
        examples: She joined [Zarvath].

      - id: before-its
        label: ORG
        weight: 5
        pattern: <$candidate> Lower{1,2} (its | it (would | will | had | has | was | is))
        examples: Then [Zarvath] raised its prices.
        counterexamples: Then [Zarvath] raised prices.

      - id: beside-an-organisation
        label: ORG
        weight: 3
        pattern: ORG ","? ("," | and | or | "/") the? <$candidate>
        examples: NATO and [Zarvath].

      - id: before-an-organisation
        label: ORG
        weight: 3
        pattern: <$candidate> ","? ("," | and | or | "/") the? ORG Not("'s" | $role)
        examples: Both [Zarvath] and NATO.
        counterexamples: We met [Zarvath], NATO's envoy.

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

      - id: organisation-head-alone
        label: ORG
        weight: 2
        pattern: <$organisation_head>
        examples: Then [Parliament] met.
