# The phases of every language's pack, with the weights and margins that a new pack starts from.
#
# A name that shows its kind is labelled at once. Any other becomes a candidate, _NAME, on which rules vote: for a label,
# or for _WORD if it looks like no name. Votes add up from phase to phase, until one label leads by the phase's margin.
phases:
  - name: addresses   # e-mail and URLs, whose insides must not be read as words
  - name: numbers     # dates, times and amounts
  - name: shapes      # names whose bounds a title, a legal form, a head word or a list gives away
  - name: sure        # the other capitalised runs; then what lists and the words of a name say of it
    margin: 7
    step: common_words
    label: _WORD
    weight: 4
  - name: aliases     # Lee after Ann Lee
    margin: 6
    step: aliases
    labels: [PER, ORG, LOC]
    weight: 9
  - name: relaxed     # what the neighbouring words say
    margin: 4
    step: aliases
    labels: [ORG, LOC]
    forms: [first_word, last_word]
    weight: 5
  - name: aliases-again
    margin: 3
    step: aliases
    labels: [PER, ORG, LOC, MISC]
    weight: 6
  - name: acronyms    # NFP after National Federation Party (NFP)
    step: abbreviations
    labels: [ORG, LOC, MISC]
  - name: headlines   # capitals say nothing there, so only names from the body and from lists count
    step: aliases
    labels: [PER, ORG, LOC]
  - name: guess       # the best label for what is left
    margin: 3
  - name: tidy
