# Evidence that a capital is only a matter of position or emphasis.
phases:
  - name: sure
    rules:
      - id: common-word
        label: _WORD
        weight: 8
        pattern: <$common_word>
        examples: We like [Rain].

      - id: ambiguous-word
        label: _WORD
        weight: 4
        pattern: <$ambiguous_word>
        examples: We reached the [Summit].

      - id: common-words-only
        label: _WORD
        weight: 4
        pattern: <$word+ ($word & !$head & !$surname)>
        examples: Our [Annual Picnic].

      - id: opens-the-sentence
        label: _WORD
        weight: 4
        pattern: <First & $word>
        examples: |
          [Rain] fell.

      - id: lower-case-throughout
        label: _WORD
        weight: 5
        pattern: <Lower>
        examples: we flew to [nairobi]

      - id: label-of-a-field
        label: _WORD
        weight: 6
        pattern: Start <($word & !$given_name)+> ":"
        examples: |
          [Customer Service]: none
        counterexamples: We like [Customer Service] a lot.

      - id: name-of-a-paper
        label: _WORD
        weight: 10
        pattern: <$ordinary_modifier+ /Report|Plan|Guide|Manual|Agreement|Rules|Project|Program(me)?/>
        examples: Read the [Quarterly Report].
        counterexamples: Read the [Zarvath Report].

      - id: party-to-a-contract
        label: _WORD
        weight: 12
        pattern: </\p{Lu}\p{Ll}+(ing|ed)|Third|Other|Contracting/ & !"United" & !"Working" /Party|Parties/>
        examples: The [Indemnifying Party] pays.
        counterexamples: The [Labour Party] won.

      - id: term-in-a-contract
        label: _WORD
        weight: 6
        pattern: <($word & !$given_name & !$demonym)+> $double_quote? (shall | means | hereby | hereunder)
        examples: The [Cloud Service] shall run.
        counterexamples: Then [Irene] shall pay.

  - name: relaxed
    rules:
      - id: unknown-opener
        label: _WORD
        weight: 2
        pattern: <First>
        examples: |
          [Zarvath] fell.

      - id: opener-with-an-ending
        label: _WORD
        weight: 3
        pattern: <First & /.+(ing|ed|ly|tion|ment|ness)s?/>
        examples: |
          [Zarvathing] is fun.

      - id: two-letters
        label: _WORD
        weight: 2
        pattern: <Word & len=..2>
        examples: We press [QZ].

      - id: inside-a-noun-phrase
        label: _WORD
        weight: 2
        pattern: <Upper> (Lower & !$small_word & len=4..)
        examples: The [QZ] test failed.

      - id: shouted
        label: _WORD
        weight: 4
        pattern: <Upper & len=5.. | Upper{2,}>
        examples: It is [QUILLONS].

      - id: before-a-colon
        label: _WORD
        weight: 2
        pattern: Start <$candidate> ":"
        examples: |
          [Zarvath]: yes

      - id: after-a-determiner
        label: _WORD
        weight: 4
        pattern: (a | an | my | your | our | this | any | each | such) <$candidate>
        examples: Take my [Zarvath].
