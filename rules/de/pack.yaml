version: 1
description: >
  German: people, organisations, places and other names; dates, times, amounts and addresses.
  An adjective from a name (Berliner) and a compound with one (SPD-Chef) are no names.

extends: multilingual
language: de
include: [words.yaml, compounds.yaml, numbers.yaml, names.yaml]
