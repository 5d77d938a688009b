# The set forms of news reports: datelines, sport and business.
macros:
  # In sport a town's name stands for its club, but a country stays a place.
  side: _NAME & !$country

phases:
  - name: sure
    rules:
      - id: dateline
        label: LOC
        weight: 12
        pattern: Start <(Upper & !$written_code)+> ("," Cap+ "."?)? (DATE End | "(" $organisation ")" | "," DATE)
        examples: |
          [ZARVATH], Peru (Reuters) - Rain fell.
        counterexamples: ["ZARVATH, Peru is far.", MSEK 31 Dec 2023]

      - id: club-in-a-report
        label: ORG
        weight: 15
        pattern: <$side> /striker|midfielder|defender|goalkeeper|winger|pitcher|quarterback/
        examples: The [Zarvath] striker scored.
        counterexamples: The [Peru] striker scored.

      - id: beaten-club
        label: ORG
        weight: 9
        pattern: (beat | /win|victory|draw|defeat/ (over | against | with | at | by) | /champions|leaders|rivals|side/) <$side>
        examples: A win over [Zarvath].
        counterexamples: A win over [Peru].

      - id: quoted-company
        label: ORG
        weight: 8
        pattern: <$candidate> (shares | stock | "(" ("NYSE" | "Nasdaq" | "NASDAQ") ":" | $speech_verb (on? DATE)? (it | its))
        examples: Then [Zarvath] said it would sell.
        counterexamples: Then [Zarvath] said she would sell.
