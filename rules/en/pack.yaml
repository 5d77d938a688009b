version: 1
description: >
  English: people, organisations, places and other names by CoNLL conventions; dates, times, amounts and addresses.
  The surest evidence goes first, so --until is a dial from precision to recall.

language: en
include: [
  ../shared/phases.yaml, ../shared/addresses.yaml, ../shared/figures.yaml,
  numbers.yaml, calendar.yaml, dates.yaml, years.yaml, ranges.yaml, periods.yaml, times.yaml, amounts.yaml, quantities.yaml,
  words.yaml, candidates.yaml, offices.yaml, organisations.yaml, places.yaml, people.yaml, miscellaneous.yaml, news.yaml,
  enumerations.yaml, non-names.yaml, guesses.yaml,
]

retired: [
  acronym, away-side, beside-misc, competitor, employer-is-no-person, ends-in-a-surname, fixture, fixture-opponent,
  head-of-a-place, home-side, inner-capital, league-table, opens-with-common-words, plural-with-article,
  rare-word-after-a-preposition, surname-alone, town-and-word,
]

weights: {sure: 4, aliases: 9, relaxed: 5, aliases-again: 6}
phases:
  - {name: sure, margin: 7}
  - {name: aliases, margin: 6}
  - {name: relaxed, margin: 4}
  - {name: aliases-again, margin: 3}
  - {name: guess, margin: 3}
