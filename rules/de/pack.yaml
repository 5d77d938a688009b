version: 1
description: >
  German: people, organisations, places and other names; dates, times, amounts and addresses.
  An adjective from a name (Berliner) and a compound with one (SPD-Chef) are no names.

extends: multilingual
language: de
include: [words.yaml, compounds.yaml, numbers.yaml, names.yaml]

weights:
  given-name-and-more: 5
  ends-in-a-surname: 1
  given-name-alone: 2
  surname-alone: 0
  known-organisation: 9
  team: 7
  listed-company: 2
  first-word: 0
  english-word: 4
  after-role: 3
  after-speech-verb: 5
  article-before-no-person: -4
  after-place-preposition: 2
  before-a-place: 0
  acronym: 3
  inner-capital: 3
  two-rare-words: 0
  doubtful-given-name-and-more: 3
  surname-in-english: 0
  organisation-in-english: 3
  before-a-person: 1
