# The evidence that a name is an organisation's, or an event's.
gazetteers:
  known_organisation: {file: ../../gazetteers/shared/organisations.txt}
  company: {file: ../../gazetteers/shared/derived/companies.txt}
  party: {file: ../../gazetteers/shared/derived/parties.txt}
  team: {file: ../../gazetteers/shared/teams.txt}
  legal_form: {file: ../../gazetteers/shared/legal_forms.txt}
  club_letters: {entries: [AC, AFC, AS, BK, BSC, CF, EHC, ESV, FC, FK, FSV, HC, HSG, IF, OGC, RC, SC, SG, SK, SpVgg, SSV, SV, TSG, TSV, TuS, VfB, VfL, VfR]}
  # Many organisations and works have English names in every language.
  english_head: {file: ../../gazetteers/en/organisation_heads.txt}
  english_place_head: {file: ../../gazetteers/en/place_heads.txt}
  english_name: {file: ../../gazetteers/en/misc_names.txt}
  english_organisation: {file: ../../gazetteers/en/derived/like_organisations.txt}

macros:
  organisation: $known_organisation | $own_organisation | $company
  partners: /Fils|Frères|Cie|Associés|Sohn|Söhne|Partner|Sons|Hijos|Figli/
  # A word before a legal form, which may be an ordinary one.
  firm_word: $capitalised & !$legal_form & !$organisation_noun

phases:
  - name: shapes
    rules:
      - id: with-legal-form
        label: ORG
        priority: 1
        pattern: ($firm_word ("&" | "+")?){1,4} ($conjunction $partners)? (($legal_form & !Lower) "&"?){0,2} ($legal_form & !Lower | "e.V." | "sp. z o.o." | "s.r.o.")
        examples: We hired [Quill & Dabney GmbH].

      - id: club
        label: ORG
        priority: 1
        pattern: ("1" ~ ".")? $club_letters (Digits & len=2..4)? $capitalised $name? | $name{1,2} $club_letters Not($name)
        examples: She plays for [FC Zarvath].

      - id: after-legal-form
        label: ORG
        pattern: /ООО|ОАО|ЗАО|ПАО|АО|ТОВ/ ($quote $capitalised{1,4} $quote | $capitalised)
        examples: We hired [ООО «Ромашка»].

  - name: sure
    rules:
      - id: own-organisation
        label: ORG
        weight: 11
        pattern: <$own_organisation>
        examples: She works for [UNESCO].

      - id: known-organisation
        label: ORG
        weight: 7
        pattern: <$known_organisation | $party>
        examples: She works for [Qantas].

      - id: team
        label: ORG
        weight: 5
        pattern: <$team>
        examples: She plays for [Hajduk Split].

      - id: listed-company
        label: ORG
        weight: 3
        pattern: <$company>
        examples: She works for [Entergy].

      - id: starts-with-a-head
        label: ORG
        weight: 8
        pattern: <$organisation_head Any+>
        examples: She works for [Banco Zarvath].

      - id: ends-in-a-head
        label: ORG
        weight: 7
        pattern: <Any+ ($organisation_head | $english_head)>
        examples: She works for [Zarvath Airways].

      - id: holds-an-english-head
        label: ORG
        weight: 4
        pattern: <Any* $english_head Any+>
        examples: She works for [Bank of Zarvath].

      - id: ends-as-a-place
        label: LOC
        weight: 5
        pattern: <Any+ $english_place_head>
        examples: She lives by [Zarvath Lake].

      - id: event
        label: MISC
        weight: 8
        pattern: <$event_head Any+ | Any+ $event_head>
        examples: She won the [Zarvath Cup].

      - id: known-work-or-event
        label: MISC
        weight: 6
        pattern: <$english_name>
        examples: She won the [Copa Libertadores].

      - id: organisation-in-english
        label: ORG
        weight: 2
        pattern: <$english_organisation>
        examples: She works for [Nintendo].

      - id: known-organisation-and-more
        label: ORG
        weight: 3
        pattern: <($known_organisation | $own_organisation) & Upper Any+>
        examples: She works for [IBM Zarvath].

  - name: relaxed
    rules:
      - id: after-organisation-noun
        label: ORG
        weight: 5
        pattern: $organisation_noun (Lower & !$function_word){0,2} $quote? <$candidate>
        examples: She joined the club [Zarvath].

      - id: beside-an-organisation
        label: ORG
        weight: 2
        pattern: ORG $separator <$candidate>
        examples: She joined Qantas and [Zarvath].

      - id: before-an-organisation
        label: ORG
        weight: 2
        pattern: <$candidate> $separator ORG
        examples: She joined [Zarvath] and Qantas.

      - id: acronym
        label: ORG
        weight: 1
        pattern: <Upper & len=2..7 & /\pL+/>
        examples: She joined [ZVK].

      - id: acronym-with-article
        label: ORG
        weight: 2
        pattern: $article <Upper & len=2..7 & /\pL+/>
        examples: She joined the [ZVK].

      - id: in-quotes
        label: MISC
        weight: 2
        pattern: $quote <$candidate> $quote
        examples: She read "[Zarvath]".

      - id: before-a-number
        label: MISC
        weight: 2
        pattern: <$candidate> (Digits & len=..3 & !inside=DATE)
        examples: She flew the [Zarvath] 7.

      - id: inner-capital
        label: ORG
        weight: 1
        pattern: </\pL+\p{Ll}\p{Lu}\pL*/>
        examples: She joined [ZarVath].

  - name: tidy
    rules:
      - id: event-with-its-year
        action: extend
        pattern: MISC $year
        examples: She won the [Zarvath Cup 2019].
