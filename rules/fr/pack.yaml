version: 1
description: >
  French: people, organisations, places and other names; dates, times, amounts and addresses.
  The name of a people (les Italiens) is left out.

extends: multilingual
language: fr
include: [words.yaml, numbers.yaml, names.yaml]
