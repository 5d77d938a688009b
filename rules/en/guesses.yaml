# A nudge for what is surely a name, though little tells its kind.
phases:
  - name: guess
    rules:
      - id: rare-word-with-a-verb
        label: PER
        weight: 3
        pattern: Not(the) <$rare> (/\p{Ll}+ed/ | "'s" | is | was | has | had)
        examples: Then [Zarvath] looked up.

      - id: rare-word-after-at
        label: ORG
        weight: 1
        pattern: (at | with | for) <$rare>
        examples: She is at [Zarvath].

      - id: ends-in-a-head
        label: ORG
        weight: 1
        pattern: <Any+ $organisation_head>
        examples: It went to a [Building Fund].
