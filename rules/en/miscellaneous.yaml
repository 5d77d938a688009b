# MISC: nationalities and other adjectives from names, events, prizes, laws and works.
gazetteers:
  demonym: {file: ../../gazetteers/en/demonyms.txt}
  language: {file: ../../gazetteers/en/derived/languages.txt}
  like_demonym: {file: ../../gazetteers/en/derived/like_demonyms.txt}
  misc_name: {file: ../../gazetteers/en/misc_names.txt}
  event_head: {file: ../../gazetteers/en/event_heads.txt}
  work_noun: {file: ../../gazetteers/en/work_nouns.txt}

macros:
  event_before_of: ($event_head & !/Day|Conference|Rally|Medal|Award|Prize|Report|Project|Program(me)?|Campaign/ | "Battles" | "Order")
  title_case: Cap ((Lower & len=..4 | ",")* (Cap | Digits))*

phases:
  - name: shapes
    rules:
      - id: event-of
        label: MISC
        priority: 1
        pattern: Not($name & !First) <($opener | $plain_word | $demonym){0,3} $event_before_of (of | on) the? $complement> $end_of_name
        examples: After the [Battle of Zarvath] came the [Second Treaty of Oslo].
        counterexamples: We met Irene Day of Oslo.

      - id: demonym-before-a-person
        label: MISC
        pattern: Not($name) <$demonym & !"Christian" & !"Norman" & !"Roman"> ($given_name & !$common_word) $person_word
        examples: The race went to [Dutchman] Pieter Zarvath.
        counterexamples: We met Christian Pieter Zarvath.

      - id: quoted-title
        label: MISC
        priority: 2
        pattern: $work_noun ","? (called | titled | entitled)? $double_quote <$title_case> Punct? $double_quote
        examples: Her song "[Rain over the Hills]" sold well.
        counterexamples: Her friend "Rain over the Hills" left.

      - id: adjective-from-a-name
        label: MISC
        pattern: Not($name) $demonym ~ "-" ~ $participle
        examples: A [French-speaking] town.

      - id: ship
        label: MISC
        priority: 1
        pattern: /HMS|HMAS|HMCS|HMNZS|USS|USNS|RMS|MV|INS/ $capitalised{1,3}
        examples: He served on [HMS Zarvath].
        counterexamples: The INS said no.

      - id: title-in-quotes
        label: MISC
        priority: 2
        # Small words between capitals mark a title, and not a name in scare quotes.
        pattern: $double_quote <Cap+ ((/of|the|and|in|on|to|for|a|with|from|at/ | "'s")+ (Cap & !$head)+)+> Punct? $double_quote
        examples: They sang "[The Ghost of Irene Zarvath]".
        counterexamples: It is the "Bank of Zarvath Group".

      - id: title-with-a-year
        label: MISC
        priority: 2
        pattern: (Lower | Punct) <"The" ($capitalised | "'s")+ ((/of|the|and|in|on|to|for|a|with|from|at/)+ $capitalised+)*> "(" DATE & Digits ")"
        examples: She wrote [The Fall of Lima] (1938).
        counterexamples: See Irene Zarvath (1938).

  - name: sure
    rules:
      - id: known-demonym
        label: MISC
        weight: 12
        pattern: <$demonym+>
        examples: A [French] film.

      - id: known-misc-name
        label: MISC
        weight: 10
        pattern: <$misc_name Any*>
        examples: We watched the [Olympics].

      - id: language
        label: MISC
        weight: 3
        pattern: <$language>
        examples: She speaks [Wolof].

      - id: used-like-a-demonym
        label: MISC
        weight: 3
        pattern: <$like_demonym>
        examples: The [Nevadans] voted.

      - id: event-head-last
        label: MISC
        weight: 10
        pattern: <(Any & !$sure_head)* (Any & !$sure_head & !$sure_given_name) $event_head /[IVX]+/? | (Any & !$sure_head)+ ($event_head & !$surname)>
        examples: She won the [Zarvath Cup].
        counterexamples: We met [Irene Day].

      - id: in-quotes
        label: MISC
        weight: 5
        pattern: $double_quote <$candidate> Punct? $double_quote
        examples: They played "[Zarvath]".

  - name: relaxed
    rules:
      - id: before-a-year-in-brackets
        label: MISC
        weight: 2
        pattern: <$candidate> "(" DATE & Digits ")"
        examples: She made [Zarvath] (1938).

      - id: work-in-apposition
        label: MISC
        weight: 6
        pattern: <$candidate> $apposition $work_noun
        examples: Then [Zarvath] was a short film.

      - id: after-work-noun
        label: MISC
        weight: 5
        pattern: $work_noun ","? (called | titled | entitled)? <$candidate>
        examples: Her novel [Zarvath].

      - id: before-work-noun
        label: MISC
        weight: 2
        pattern: <$candidate> $work_noun
        examples: The [Zarvath] series.

      - id: before-a-number
        label: MISC
        weight: 2
        pattern: <$candidate> (Digits | DATE)
        examples: We tried [Zarvath] 3.

      - id: adjective-ending
        label: MISC
        weight: 3
        pattern: </\p{Lu}\p{Ll}{2,}(ians?|eans?|ese|ish|ists?|ism|ites?|ic)/>
        examples: A [Zarvathian] custom.

      - id: holds-a-digit
        label: MISC
        weight: 5
        pattern: <Any* /.*\d.*/ Any*>
        examples: The [Q-70] flew.
