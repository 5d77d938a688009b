# The set forms of news reports: datelines, results and tables.
macros:
  # In sport a town's name stands for its club, but a country stays a place.
  side: _NAME & !$country
  result: Digits ("(" (Any & !")"){1,30} ")")?

phases:
  - name: sure
    rules:
      - id: dateline
        label: LOC
        weight: 12
        pattern: Start <Upper+> ("," Cap+ "."?)? (DATE End | "(" $organisation ")" | "," DATE)
        examples: |
          [ZARVATH], Peru (Reuters) - Rain fell.

      - id: home-side
        label: ORG
        weight: 25
        pattern: Start <$side> $result $candidate $result End
        examples: |
          [Leeds] 2 Zarvath 1

      - id: away-side
        label: ORG
        weight: 25
        pattern: Start $candidate $result <$side> $result End
        examples: Zarvath 2 [Leeds] 1

      - id: league-table
        label: ORG
        weight: 25
        pattern: Start <$side> Digits Digits ("."? Num){2,}
        examples: |
          [Leeds] 4 2 1 1 7

      - id: fixture
        label: ORG
        weight: 25
        pattern: Start <$side> (v | vs "."? | "AT") $candidate End
        examples: |
          [Leeds] v Zarvath

      - id: fixture-opponent
        label: ORG
        weight: 25
        pattern: Start $candidate (v | vs "."? | "AT") <$side> End
        examples: Zarvath v [Leeds]

      - id: competitor
        label: PER
        weight: 6
        pattern: <Any+ Cap & !$place> "(" $country ")"
        examples: Then [Quorvel Zarvath] (Peru) won.

      - id: club-in-a-report
        label: ORG
        weight: 15
        pattern: <$side> (/striker|midfielder|defender|goalkeeper|winger|pitcher|quarterback/ | beat | drew)
        examples: The [Zarvath] striker scored.

      - id: beaten-club
        label: ORG
        weight: 9
        pattern: (beat | /win|victory|draw|defeat/ (over | against | with | at | by) | /champions|leaders|rivals|side/) <$side>
        examples: A win over [Zarvath].

      - id: quoted-company
        label: ORG
        weight: 8
        pattern: <$candidate> (shares | stock | "(" ("NYSE" | "Nasdaq" | "NASDAQ") ":" | $speech_verb (on? DATE)? (it | its))
        examples: Then [Zarvath] said it would sell.
