gazetteers:
  legal_form: {file: ../../gazetteers/legal_forms.txt}
  organisation_head: {file: ../../gazetteers/organisation_heads.txt}
  organisation: {file: ../../gazetteers/organisations.txt, fold_accents: true}

macros:
  # These also end the names of jobs and offerings, so one word before them is not enough.
  weak_head: ("Service" | "Services" | "Office" | "Media" | "Energy" | "Board" | "Committee" | "Force")
  firm_name: $name ("&"? $name){0,4}

phases:
  - name: sure
    rules:
      - id: company-suffix
        label: ORG
        priority: 10
        pattern: $firm_name "&"? (","? ($legal_form & !"Company") | "Company")
        examples: She left [Norvik Ltd.] for [Hale & Marsh, Inc.] in the spring.
        counterexamples: The Company may end this agreement.

      - id: organisation-head-last
        label: ORG
        priority: 5
        pattern: $firm_name (($organisation_head & !$weak_head) | $name $weak_head) Not($neighbour)
        examples: The [Northern Lights Foundation] funds it.
        counterexamples: |
          She won the Lakeside Music Academy Prize.
          Ask for Customer Service.

      - id: organisation-head-first
        label: ORG
        priority: 5
        pattern: $name{0,3} $organisation_head (of | for) the? $name{1,4}
        examples: He joined the [University of Oslo], then the [Royal Institute for Deaf People].

  - name: listed
    rules:
      - id: known-organisation
        label: ORG
        pattern: Not($neighbour) $organisation Not($neighbour)
        examples: Both [NATO] and the [United Nations] objected.
        counterexamples: He won the FIFA Golden Boot.
