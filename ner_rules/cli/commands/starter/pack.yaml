# A starter pack. Edit it, then see what moved: ner-rules evaluate gold.txt -r .
version: 1

gazetteers:
  # With a label, every hit of a list is an entity.
  city: {file: cities.txt, label: LOC}
  # Without one, it is only a list for patterns to use, as $title.
  title: {entries: [Dr, Mr, Mrs, Ms, Prof]}
  legal_form: {entries: [Inc, Inc., Ltd, Ltd., GmbH]}

macros:
  name: Cap & !$title & !$legal_form & !(the | a | an)

phases:
  - name: find
    rules:
      - id: person-after-title
        label: PER
        # Only the part in < > is labelled; the rest is context.
        pattern: $title "."? <Initial* $name{1,3}>
        examples: We met Dr. [Ana Reyes] and Ms [J. Okafor].
        counterexamples: The doctor met Ana.

      - id: company-suffix
        label: ORG
        pattern: $name{1,4} ","? $legal_form
        examples: She left [Norvik Ltd.] for [Oslo Marine, Inc.] in May.

  # A later phase sees the entities of earlier ones, and can correct them.
  - name: correct
    rules:
      - id: university-of-city
        action: extend
        label: ORG
        pattern: university of LOC
        examples: He teaches at the [University of Lisbon].
