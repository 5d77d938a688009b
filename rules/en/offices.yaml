# Job titles of several words. They are no names, and mark where the name after them starts.
gazetteers:
  office_head:
    entries: [Administrator, Adviser, Advisor, Ambassador, Analyst, Architect, Assistant, Attorney, Chair, Chairman, Chairperson,
              Chairwoman, Chancellor, Chief, Coach, Commander, Commissioner, Consultant, Coordinator, Correspondent, Counsel, Dean,
              Director, Director-General, Editor, Engineer, Envoy, Executive, Fellow, Governor, Head, Inspector, Judge, Justice, Leader,
              Lecturer, Manager, Minister, Officer, President, Professor, Prosecutor, Rapporteur, Representative, Secretary,
              Secretary-General, Speaker, Specialist, Spokesman, Spokesperson, Spokeswoman, Superintendent, Supervisor, Treasurer,
              Undersecretary, Vice-President, Whip]

macros:
  office_word: ($capitalised & $word & !$given_name & !$listed & !$organisation_head | /Vice|Prime|Cabinet|Chief|Executive|Financial|Finance|Energy|State|Press|General/)
  portfolio_word: ($capitalised & $word & !$sure_given_name & !$listed | /State|Affairs|Health/)
  portfolio: $portfolio_word{1,3} (("," $portfolio_word{1,2})? (and | "&") $portfolio_word{1,3})?

phases:
  - name: shapes
    rules:
      - id: office-with-modifiers
        label: _OFFICE
        priority: 1
        pattern: $office_word{1,3} ($office_head & !"Justice" & !"Head" & !"Dean") "General"? Not($head)
        examples: It was the Afghan [Deputy Prime Minister].
        counterexamples: She joined the Senior Officer Association.

      - id: office
        label: _OFFICE
        priority: 1
        pattern: $office_word{0,3} $office_head ((of | for) $portfolio){1,2} Not($head | Cap & !$given_name & !$title & !$rare)
        examples: |
          It was [Secretary of State] Irene Zarvath.
          The [Vice President of Engineering] Tom Baxter left.
        counterexamples: The President of France left.

  - name: sure
    rules:
      - id: office-stays-an-office
        label: _OFFICE
        weight: 30
        pattern: _OFFICE
        examples: The [Chief Executive] spoke.

      - id: after-an-office
        label: PER
        weight: 5
        pattern: _OFFICE ","? <$candidate>
        examples: It was Sales Manager [Zarvath].
