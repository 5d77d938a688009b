version: 1
description: >
  Marks the entities of earlier lists and packs as negated, possible, historical or someone else's.
  Name it last: -g terms.tsv -r context

phases:
  - name: context
    step: context
