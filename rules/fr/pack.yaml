version: 1
description: >
  French: people, organisations, places and other names; dates, times, amounts and addresses.
  The name of a people (les Italiens) is left out.

extends: multilingual
language: fr
include: [words.yaml, numbers.yaml, names.yaml]

weights:
  ends-in-a-surname: 1
  given-name-alone: 0
  surname-alone: 0
  holds-english-words: -1
  town: 2
  known-organisation: 4
  listed-company: 0
  first-word: 7
  sure: 5
  after-speech-verb: 2
  before-a-person: 3
  article-before-no-person: -5
  after-place-preposition: 3
  before-a-place: 1
  before-an-organisation: 3
  acronym: 3
  inner-capital: 0
  relaxed: 6
  surname-in-english: 1
  place-in-english: 1
  organisation-in-english: 0
