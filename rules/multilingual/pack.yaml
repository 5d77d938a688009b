version: 1
description: >
  Any language: dates, times, amounts and addresses from the language's own words, and the names that international lists
  and a few clues give away. A language's pack extends it, and replaces the lists of words.yaml.

include: [
  ../shared/phases.yaml, ../shared/addresses.yaml, ../shared/figures.yaml,
  numbers.yaml, dates.yaml, amounts.yaml,
  words.yaml, candidates.yaml, people.yaml, places.yaml, organisations.yaml, non-names.yaml,
]

phases:
  - {name: sure, margin: 6}
  - {name: aliases, margin: 5}
  - {name: relaxed, margin: 3}
  - {name: aliases-again, margin: 2}
  - {name: guess, margin: 1}
