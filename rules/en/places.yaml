gazetteers:
  country: {file: ../../gazetteers/countries.txt, fold_accents: true, case: smart}
  region: {file: ../../gazetteers/regions.txt, fold_accents: true}
  city: {file: ../../gazetteers/cities.txt, fold_accents: true, case: smart}
  large_town: {file: ../../gazetteers/derived/large_towns.txt, fold_accents: true}
  town: {file: ../../gazetteers/derived/towns.txt, fold_accents: true}
  like_place: {file: ../../gazetteers/derived/like_places.txt}
  place_head: {file: ../../gazetteers/place_heads.txt}
  place_prefix: {file: ../../gazetteers/place_prefixes.txt}
  place_noun: {file: ../../gazetteers/place_nouns.txt}

macros:
  place: $country | $region | $city
  compass: /(north|south)?-?(east|west)(ern)?|(north|south)(ern)?|central/i

phases:
  - name: shapes
    rules:
      - id: place-of
        label: LOC
        priority: 1
        pattern: $modifiers? /Gulf|Bay|Isle|Straits?|Sea|Cape|Port|Republic|Kingdom|Duchy|Borough|Province|District|Museum|City|Valley|Tower/ of the? $run
        examples: From the [Bay of Biscay] to the [Duchy of Zarvath].

  - name: sure
    rules:
      - id: known-country
        label: LOC
        weight: 12
        pattern: <$country>
        examples: He left [Peru].

      - id: known-region
        label: LOC
        weight: 9
        pattern: <$region>
        examples: He left [Bavaria].

      - id: known-city
        label: LOC
        weight: 9
        pattern: <$city>
        examples: He left [Bogota].

      - id: large-town
        label: LOC
        weight: 3
        pattern: <$large_town>
        examples: He left [Sorocaba].

      - id: small-town
        label: LOC
        weight: 1
        pattern: <$town>
        examples: He left [Skellefteå].

      - id: large-town-of-several-words
        label: LOC
        weight: 3
        pattern: <$large_town & !Word>
        examples: We sailed to [Mar del Plata].

      - id: town-of-several-words
        label: LOC
        weight: 4
        pattern: <($town | $large_town) & !Word>
        examples: He left [Whitley Bay].

      - id: used-like-a-place
        label: LOC
        weight: 1
        pattern: <$like_place>
        examples: He left [Fuzhou].

      - id: place-head-last
        label: LOC
        weight: 5
        pattern: <Any+ $place_head>
        examples: We crossed the [Amber River].

      - id: place-prefix
        label: LOC
        weight: 7
        pattern: <$place_prefix Any+>
        examples: We climbed [Mount Zarvath].

      - id: compass-prefix
        label: LOC
        weight: 4
        pattern: <($compass | "New" | $shortened) Cap | Cap+ $compass>
        examples: We left [East Zarvath].

      - id: part-of-a-place
        label: LOC
        weight: 7
        pattern: <$compass+ ($place | $large_town)>
        examples: We left [Eastern Canada].

      - id: before-its-region
        label: LOC
        weight: 4
        pattern: <$candidate> "," ($region | $country | $compass of)
        examples: Born at [Zarvath], Iowa.

      - id: after-in
        label: LOC
        weight: 3
        pattern: (in | near | outside) <$candidate> Not("'s")
        examples: She lives in [Zarvath].

      - id: place-noun-of
        label: LOC
        weight: 7
        pattern: ($place_noun | $compass) of <$candidate>
        examples: The village of [Zarvath].

  - name: relaxed
    rules:
      - id: place-in-apposition
        label: LOC
        weight: 7
        pattern: <$candidate> $apposition $place_noun
        examples: Then [Zarvath] was a small town.

      - id: before-place-noun
        label: LOC
        weight: 3
        pattern: <$candidate> $place_noun
        examples: The [Zarvath] area.

      - id: after-compass
        label: LOC
        weight: 5
        pattern: ($compass | downtown) <$candidate>
        examples: In northern [Zarvath].

      - id: after-direction
        label: LOC
        weight: 1
        pattern: (to | from | at | into | through | around | across | towards) <$candidate> Not("'s")
        examples: From [Zarvath].

      - id: situated-in
        label: LOC
        weight: 3
        pattern: /born|died|based|located|situated|held|live[ds]?|living|raised|headquartered|buried|moved|travell?ed|flew|returned|arrived|trip|flight/ (in | at | to | near | on) the? <$candidate>
        examples: She moved to [Zarvath].

      - id: head-of-a-town
        label: LOC
        weight: 4
        pattern: /mayor|governor|bishop|king|duke|earl|residents?|people|outskirts|streets|cent(re|er)|capital|native/i of <$candidate>
        examples: The mayor of [Zarvath].

      - id: between-places
        label: LOC
        weight: 2
        pattern: (between | (between | from) $candidate (and | to)) <$candidate>
        examples: It runs between [Zarvath] and [Quorvel].

      - id: after-in-the
        label: LOC
        weight: 2
        pattern: (in | on | along | across | near) the <$candidate> (Punct | $small_word)
        examples: They live in the [Zarvath].

      - id: small-town-after-a-preposition
        label: LOC
        weight: 1
        pattern: (to | from | at | of | near | in | between) <$town | $large_town> Not("'s")
        examples: A train to [Skellefteå].

      - id: place-head-inside
        label: LOC
        weight: 2
        pattern: <Any* ($place_head | $place_prefix) Any+>
        examples: We saw [Lagoon Park Zarvath].

      - id: after-a-place
        label: LOC
        weight: 4
        pattern: LOC ","? ("," | and | or | to) <$candidate>
        examples: Peru and [Zarvath].

      - id: before-a-place
        label: LOC
        weight: 2
        pattern: <$candidate> ","? ("," | and | or) LOC
        examples: Both [Zarvath] and Peru.

      - id: place-ending
        label: LOC
        weight: 2
        pattern: </.{2,}(ville|burgh?|borough|bury|shire|town|port|field|ford|land|stan|abad|pur|grad|polis|ia|mouth|pool|wick|wood|dale|ham|ton)/>
        examples: At [Quillville].
