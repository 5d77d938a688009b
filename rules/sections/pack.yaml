version: 1
description: >
  Gives the entities of earlier lists and packs the heading that they stand under, as the attribute `section`.
  Name it after them: -r en -r sections

phases:
  - name: sections
    step: sections
