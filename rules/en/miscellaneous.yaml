# MISC: nationalities and other adjectives from names, events, prizes, laws and works.
gazetteers:
  demonym: {file: ../../gazetteers/demonyms.txt}
  language: {file: ../../gazetteers/derived/languages.txt}
  like_demonym: {file: ../../gazetteers/derived/like_demonyms.txt}
  misc_name: {file: ../../gazetteers/misc_names.txt}
  event_head: {file: ../../gazetteers/event_heads.txt}
  work_noun: {file: ../../gazetteers/work_nouns.txt}

macros:
  title_case: Cap ((Lower & len=..4 | ",")* (Cap | Digits))*

phases:
  - name: shapes
    rules:
      - id: event-of
        label: MISC
        priority: 1
        pattern: $modifiers? ($event_head | "Battles" | "Order") (of | on) the? $run
        examples: After the [Battle of Zarvath] came the [Second Treaty of Oslo].

      - id: demonym-before-a-person
        label: MISC
        pattern: Not($name) <$demonym> ($given_name & !$common_word) $person_word
        examples: The race went to [Dutchman] Pieter Zarvath.

      - id: quoted-title
        label: MISC
        priority: 2
        pattern: $work_noun ","? (called | titled | entitled)? $double_quote <$title_case> Punct? $double_quote
        examples: Her song "[Rain over the Hills]" sold well.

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
        pattern: <Any+ $event_head /[IVX]+/?>
        examples: She won the [Zarvath Cup].

      - id: adjective-from-a-name
        label: MISC
        weight: 9
        pattern: </\p{Lu}.*-\p{Ll}{3,}/>
        examples: A [London-based] firm.

      - id: in-quotes
        label: MISC
        weight: 5
        pattern: $double_quote <$candidate> Punct? $double_quote
        examples: They played "[Zarvath]".

  - name: relaxed
    rules:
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

      - id: beside-misc
        label: MISC
        weight: 2
        pattern: MISC ("," | and | or) <$candidate>
        examples: French and [Zarvath].

      - id: holds-a-digit
        label: MISC
        weight: 5
        pattern: <Any* /.*\d.*/ Any*>
        examples: The [Q-70] flew.
