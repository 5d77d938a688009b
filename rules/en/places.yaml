gazetteers:
  country: {file: ../../gazetteers/en/countries.txt, fold_accents: true, case: smart}
  region: {file: ../../gazetteers/shared/regions.txt, fold_accents: true}
  region_in_any_case: {file: ../../gazetteers/shared/regions.txt, case: smart}
  state_code: {file: ../../gazetteers/shared/state_codes.txt}
  city: {file: ../../gazetteers/shared/cities.txt, fold_accents: true, case: smart}
  large_town: {file: ../../gazetteers/shared/derived/large_towns.txt, fold_accents: true}
  town: {file: ../../gazetteers/shared/derived/towns.txt, fold_accents: true}
  like_place: {file: ../../gazetteers/en/derived/like_places.txt}
  place_head: {file: ../../gazetteers/en/place_heads.txt}
  place_prefix: {file: ../../gazetteers/en/place_prefixes.txt}
  place_noun: {file: ../../gazetteers/en/place_nouns.txt}
  kind_of_place:
    entries: [Aquarium, Bay, Borough, Cape, City, Colony, County, District, Duchy, Emirate, Gulf, Hall, Isle, Isles,
              Kingdom, Museum, Palace, Port, Principality, Province, Republic, Sea, Strait, Straits, Sultanate,
              Temple, Theater, Theatre, Tower, Town, Valley, Village]
  place_nouns:
    entries: [areas, beaches, cities, communities, counties, countries, districts, forests, islands, lakes, mountains,
              municipalities, nations, neighborhoods, neighbourhoods, prefectures, provinces, regions, rivers,
              settlements, states, suburbs, territories, towns, valleys, villages]
  word_of_place:
    entries: [arrived, based, born, buried, died, flew, flight, headquartered, held, live, lived, lives, living,
              located, moved, raised, returned, situated, traveled, travelled, trip]

macros:
  place: $country | $region | $city
  compass: /(north|south)?-?(east|west)(ern)?|(north|south)(ern)?|central/i

phases:
  - name: shapes
    rules:
      - id: place-of
        label: LOC
        priority: 1
        pattern: Not($name & !First) <($plain_word | $demonym | "People's"){0,3} $kind_of_place of the? $complement> $end_of_name
        examples: From the [Bay of Biscay] to the [Duchy of Zarvath].
        counterexamples: It is in the Zarvath Province of Peru.

      - id: place-in-an-adjective
        label: LOC
        pattern: Not($name) <$name? ($name & !$word & !$organisation & !$demonym & !Upper)> ~ "-" ~ (based | born | area | bound)
        examples: Its [Zarvath]-born founder.
        counterexamples: A Web-based tool.

      - id: known-place-in-an-adjective
        label: LOC
        pattern: Not($name) <$place> ~ "-" ~ $participle
        examples: The [US]-led force.
        counterexamples: A Well-known force.

      - id: first-of-two-countries
        label: LOC
        pattern: Not($name) <$country> ~ "-" ~ $country Not($name)
        examples: The [Peru]-Chile border.
        counterexamples: The Peru-Zarvath deal.

      - id: second-of-two-countries
        label: LOC
        pattern: Not($name) $country ~ "-" ~ <$country> Not($name)
        examples: The Peru-[Chile] border.
        counterexamples: The Peru-Chile Trade Council.

      - id: numbered-road
        label: LOC
        priority: 1
        pattern: ($place | "State" | "County" | "National")? /Route|Highway|Interstate|Motorway|Expressway/ /\d{1,4}[A-Z]?/
        examples: Take [State Route 12] north.
        counterexamples: The route 12 bus is late.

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

      - id: region-in-lower-case
        label: LOC
        weight: 9
        pattern: <$region_in_any_case & Lower>
        examples: we drove to [wisconsin]

      - id: state-code
        label: LOC
        weight: 7
        pattern: ($city | $large_town | $town) "," <$state_code>
        examples: He lives in Cranston, [RI].
        counterexamples: Say yes, [OK].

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

      - id: town-and-nothing-else
        label: LOC
        weight: 2
        pattern: <$town & !$word & !$less_common_word & !$surname & !$given_name>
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
        pattern: <$candidate> "," ($region | $country | $compass of | $state_code) Not("'s" | $role)
        examples: Born at [Zarvath], Iowa.
        counterexamples: We met [Zarvath], Peru's envoy.

      - id: after-in
        label: LOC
        weight: 3
        pattern: (in | near | outside) <$candidate> Not("'s")
        examples: She lives in [Zarvath].
        counterexamples: It is in [Zarvath]'s book.

      - id: place-noun-of
        label: LOC
        weight: 7
        pattern: ($place_noun | $compass) of <$candidate>
        examples: The village of [Zarvath].
        counterexamples: The book of [Zarvath].

      - id: name-and-place-head
        label: LOC
        weight: 2
        pattern: <Any* ($capitalised & !$word) Any* ($place_head & !$surname)>
        examples: We crossed the [Zarvath Peninsula].

  - name: relaxed
    rules:
      - id: after-place-noun
        label: LOC
        weight: 3
        pattern: $place_noun ","? (called | named)? <$candidate>
        examples: On the river [Zarvath].

      - id: before-plural-place-noun
        label: LOC
        weight: 3
        pattern: <$candidate> ($separator $candidate){0,4} $place_nouns
        examples: The [Zarvath] and [Quorvel] rivers.

      - id: bordered-by
        label: LOC
        weight: 3
        pattern: ($compass by | /bordered|bounded|surrounded/ by | /borders?|bordering|adjoins/ with?) the? <$candidate>
        examples: It is bounded on the east by [Zarvath].

      - id: rare-word-after-in
        label: LOC
        weight: 1
        pattern: (in | near) <$rare+> (Punct | $small_word | End)
        examples: It is in [Zarvath].

      - id: place-in-a-place
        label: LOC
        weight: 1
        pattern: (at | in | of | to | from) the? <$candidate> (in | near) LOC
        examples: At [Zarvath] in Peru.

      - id: sits-somewhere
        label: LOC
        weight: 4
        pattern: <$candidate> (is | was)? /located|situated|lies|flows|borders/
        examples: Then [Zarvath] lies north.

      - id: place-in-apposition
        label: LOC
        weight: 7
        pattern: <$candidate> $apposition $place_noun
        examples: Then [Zarvath] was a small town.

      - id: before-place-noun
        label: LOC
        weight: 4
        pattern: <$candidate> $place_noun
        examples: The [Zarvath] area.

      - id: after-compass
        label: LOC
        weight: 5
        pattern: ($compass | downtown) <$candidate>
        examples: In northern [Zarvath].

      - id: after-direction
        label: LOC
        weight: 2
        pattern: (to | from | at | into | through | around | across | towards) <$candidate> Not("'s")
        examples: From [Zarvath].

      - id: situated-in
        label: LOC
        weight: 3
        pattern: $word_of_place (in | at | to | near | on) the? <$candidate>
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
        weight: 1
        pattern: (in | on | along | across | near) the <$candidate> (Punct | $small_word)
        examples: They live in the [Zarvath].

      - id: small-town-after-a-preposition
        label: LOC
        weight: 2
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
        pattern: <$candidate> ","? ("," | and | or) LOC Not("'s" | $role)
        examples: Both [Zarvath] and Peru.
        counterexamples: We met [Zarvath], Peru's envoy.

      - id: place-ending
        label: LOC
        weight: 1
        pattern: </.{2,}(ville|burgh?|borough|bury|shire|town|port|field|ford|land|stan|abad|pur|grad|polis|ia|mouth|pool|wick|wood|dale|ham|ton)/>
        examples: At [Quillville].
