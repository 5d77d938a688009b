# The evidence that a name is a place's.
gazetteers:
  country: {from_language: countries}
  city: {file: ../../gazetteers/shared/cities.txt}
  region: {file: ../../gazetteers/shared/regions.txt}
  large_town: {file: ../../gazetteers/shared/derived/large_towns.txt}
  town: {file: ../../gazetteers/shared/derived/towns.txt}
  english_place: {file: ../../gazetteers/en/derived/like_places.txt}

macros:
  place: $country | $own_place | $city | $region | $large_town | $town | $own_town

phases:
  - name: sure
    rules:
      - id: country
        label: LOC
        weight: 11
        pattern: <$country | $own_place>
        examples: She flew to [Peru].

      - id: city-or-region
        label: LOC
        weight: 7
        pattern: <$city | $region>
        examples: She flew to [Zagreb].

      - id: large-town
        label: LOC
        weight: 3
        pattern: <$large_town>
        examples: She flew to [Kisumu].

      - id: town
        label: LOC
        weight: 3
        pattern: <$town | $own_town>
        examples: She drove to [Halden].

      - id: starts-as-a-place
        label: LOC
        weight: 5
        pattern: <$place_head Any+>
        examples: She flew to [Puerto Zarvath].

      - id: place-in-english
        label: LOC
        weight: 2
        pattern: <$english_place>
        examples: She flew to [Texas].

  - name: relaxed
    rules:
      - id: after-place-preposition
        label: LOC
        weight: 4
        pattern: $place_preposition <$candidate>
        examples: She lives in [Zarvath].

      - id: after-place-noun
        label: LOC
        weight: 5
        pattern: $place_noun ($function_word & len=..3){0,2} <$candidate>
        examples: She lives in the city of [Zarvath].

      - id: beside-a-place
        label: LOC
        weight: 2
        pattern: LOC $separator <$candidate>
        examples: She saw Peru and [Zarvath].

      - id: before-a-place
        label: LOC
        weight: 2
        pattern: <$candidate> ($separator | "(") LOC
        examples: She saw [Zarvath], Peru.
