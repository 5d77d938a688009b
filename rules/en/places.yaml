gazetteers:
  country: {file: ../../gazetteers/countries.txt, fold_accents: true}
  region: {file: ../../gazetteers/regions.txt, fold_accents: true}
  city: {file: ../../gazetteers/cities.txt, fold_accents: true}
  place_head: {file: ../../gazetteers/place_heads.txt}

macros:
  place: $country | $region | $city
  compass: /(North|South|East|West)(ern)?/ | /(North|South)(east|west)(ern)?/ | "Central" | "Greater"

phases:
  - name: sure
    rules:
      - id: place-head-last
        label: LOC
        priority: 3
        pattern: $name{1,3} $place_head Not($neighbour)
        examples: We crossed the [Amber River] to [Kettle Island].
        counterexamples: They read the Fleet Street Gazette.

      - id: place-head-first
        label: LOC
        priority: 3
        pattern: >
          Not($neighbour)
          (("Lake" | "Mount" | "Mt." | "Cape" | "Fort" | "River") | ("Gulf" | "Bay" | "Isle" | "Strait" | "Sea") of)
          $name{1,2} Not($neighbour)
        examples: From [Lake Geneva] to the [Bay of Biscay].

      - id: known-place-of-several-words
        label: LOC
        priority: 6
        # It outranks the head-word rules, which would take Union and Bank for organisations.
        pattern: Not($neighbour) ($place & !Cap) Not($neighbour)
        examples: It was part of the [Soviet Union].

      - id: town-of
        label: LOC
        pattern: (/city|town|village|province|island|suburb/) of <$name{1,3}>
        examples: She grew up in the village of [Upper Saltby].

  - name: listed
    rules:
      - id: known-place
        label: LOC
        # A title may follow, as in "U.S. President"; $neighbour leaves titles out.
        pattern: Not($neighbour) <$compass? $place> (~ "-" ~ Lower)? Not($neighbour)
        examples: A [London]-based firm sells to [Eastern Canada] and [Bogota].
        counterexamples: He ran the Boston Marathon.

      - id: town-before-region
        label: LOC
        pattern: (in | near | from | at) <$name{1,2}> "," ($region | $country)
        examples: He was born in [Cedar Rapids], Iowa.
