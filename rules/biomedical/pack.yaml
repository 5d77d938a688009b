version: 1
description: >
  Diseases, chemicals and genes, from the way that medicine builds its words. It works alone, and extends the Disease and
  Chemical entities of your own lists.

include: [words.yaml, diseases.yaml, disease-phrases.yaml, chemicals.yaml, short-forms.yaml, genes.yaml]

phases:
  - name: terms           # single terms, from lists and endings
  - name: names           # names of several words, which may hold a term of yours
  - name: phrases         # terms grow over their modifiers, and head words find theirs
  - name: coordination    # breast and ovarian cancer
  - name: abbreviations   # ARF after acute renal failure (ARF)
    step: abbreviations
    labels: [Disease, Chemical]
  - name: loose-abbreviations
  - name: repeats         # a name that its context gave away once
    step: aliases
    labels: [Disease, Chemical]
    forms: [repeats]
  - name: compounds       # a short form takes a head word too
  - name: genes           # last, because any symbol looks like a gene
  - name: gene-phrases
  - name: gene-abbreviations
    step: abbreviations
    labels: [Gene]
  - name: gene-repeats
    step: aliases
    labels: [Gene]
    forms: [repeats]
