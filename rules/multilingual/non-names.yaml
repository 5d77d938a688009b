# The evidence that a capitalised word is no name.
phases:
  - name: sure
    rules:
      - id: first-word
        label: _WORD
        weight: 3
        pattern: <First & !Upper>
        examples: |
          [Rain] fell.

      - id: english-word
        label: _WORD
        weight: 2
        pattern: <$english_word>
        examples: It is a [Service].

      - id: field-label
        label: _WORD
        weight: 2
        pattern: LineStart <Word> ":"
        examples: |
          [Betreff]: none

      - id: roman-number
        label: _WORD
        weight: 6
        pattern: </[IVX]+e?/>
        examples: It is part [IV].
