# Diseases and symptoms that one word names.
gazetteers:
  disorder: {file: ../../gazetteers/biomedical/disorders.txt, case: ignore, label: Disease}
  disorder_adjective: {file: ../../gazetteers/biomedical/disorder_adjectives.txt, case: ignore, label: Disease}
  disorder_acronym: {file: ../../gazetteers/biomedical/disorder_acronyms.txt, label: Disease}
  not_disorder: {file: ../../gazetteers/biomedical/not_disorders.txt, case: ignore}

macros:
  inflammation: /\pL{2,}itis/i
  growth: /\pL{3,}(omas?|omata|plasias?|megaly|trophy|cephaly|dactyly)/i
  state_of_blood_or_urine: /\pL+(emias?|penias?|uria|philia)/i
  process: /\pL{2,}(osis|iasis|path(y|ies)|malacia|ectasia|ectasis|rrho?ea|rrhagia|o?edema|spasms?)/i
  state_of_nerves: /\pL+(algias?|algesia|dynia|plegia|paresis|kinesias?|a?esthesias?|phasia|phagia|praxia|opia|opsia|phobia|mania|somnia|lepsy|schisis|geusia|osmia|acusis)/i
  too_much_or_little: /(hyper|hypo|dys|brady|tachy)\pL{2,}(ias?|ism|esis)|(hyper|hypo|dys|brady|tachy)(pno?ea|activity|motility|pigmentation)/i
  harm: /\pL{3,}toxic(ity|ities)?/i
  disease_adjective: /\pL{2,}(emic|penic|uric|plegic|cephalic)/i

phases:
  - name: terms
    rules:
      - id: disease-ending
        label: Disease
        pattern: ($prefix)? <($inflammation | $growth | $state_of_blood_or_urine | $process | $state_of_nerves) & !$not_disorder & !/anti.+/i> ($suffix)?
        examples: She had [uveitis], a [schwannoma], [azotemia] and post-[thrombosis] [allodynia].
        counterexamples: The diagnosis rests on apoptosis in the stroma.

      - id: too-much-or-too-little
        label: Disease
        pattern: ($prefix)? <$too_much_or_little & !$not_disorder> ($suffix)?
        examples: We saw [bradycardia] and [hypogonadism].

      - id: organ-toxicity
        label: Disease
        # Harm to cells in a dish is no disease.
        pattern: ($prefix)? <$harm & !$not_disorder> ($suffix)?
        examples: The drug is [ototoxic], and [hepatotoxicity] is common.
        counterexamples: We measured cytotoxicity.

      - id: disease-adjective
        label: Disease
        pattern: ($prefix)? <$disease_adjective & !$not_disorder & !/(anti|non|normo).+|.+(sulf|sulph|merc|barbit|hipp|hyal|cyan)uric/i> ($suffix)?
        examples: Both [uremic] and [neutropenic] patients took part.
        counterexamples: A systemic antiischemic effect.
