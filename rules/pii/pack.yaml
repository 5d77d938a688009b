version: 1
description: >
  Personal data in English text: people, addresses, phones, accounts, identity numbers, birth dates, ages, user names and
  secrets. It leans to recall, for masking. It leaves amounts, ordinary dates, organisations and places alone.

extends: en
no_break_after: [
  No., no., Nr., nr., Apt., apt., Ste., Tel., tel., Ph., Mob., Ext., ext., Exp., exp., Str., str., ul., Av., Avda., D.O.B.,
]
include: [
  cues.yaml, secrets.yaml, online.yaml, payments.yaml, identity.yaml, birth.yaml, phones.yaml, streets.yaml, towns.yaml,
  name-words.yaml, name-cues.yaml, name-guesses.yaml, not-personal.yaml,
]

disable: [
  # Dates, times and amounts. not-personal.yaml has the little that this pack needs of them.
  day-and-month, day-and-short-year, year-first, date-before-dash, day-in-words, date-in-figures, date-in-timestamp,
  short-date-in-figures, month-of-year, month-in-figures, month-alone, month-after-cue, informal-month,
  month-with-modifier, weekday, weekday-of-month, short-weekday, day-of-month, holiday, year-alone, year-after-cue,
  year-with-modifier, fiscal-year, decade-or-century, quarter-of-year, season-of-year, season-alone, spring-or-fall,
  date-range, range-in-one-month, range-in-figures, range-with-the-present, year-range, first-of-two-years,
  second-of-two-years, first-of-two-ancient-years, second-of-two-ancient-years, day-from-today, the-present,
  time-referred-to, duration, share-in-quarters, duration-as-adjective, period-of-length, counted-date, date-ahead,
  relative-period, relative-periods, part-of-period, period-by-rank, period-by-name, day-beside, vague-duration,
  frequency, time-of-day, time-with-offset, time-in-timestamp, time-after-day-part, time-beside-evening,
  time-after-evening, military-time, military-time-range, bare-hour, time-range, range-of-bare-hours, named-time,
  part-of-day, part-of-named-day, part-of-dated-day, time-by-meal, time-ahead, short-duration, money-after-sign,
  money-with-sign-and-code, money-in-compound, money-in-row-of-sums, money-after-sum, money-touching-sign,
  money-range, money-before-currency, money-in-doubtful-code, money-owed, money-around-sign, money-as-on-a-cheque,
  money-across-cells, one-coin, money-in-doubtful-currency, percent, percent-sign-first, measurement,
  year-after-currency, year-before-currency, day-after-currency,
  large-count-in-short, weight-in-pounds, pounds-of, calendar-word-in-title, weekday-in-name,
  # Names that are not people.
  place-of, event-of, demonym-before-a-person, quoted-title, place-in-any-case, numbered-road, adjective-from-a-name,
  ship, title-in-quotes, title-with-a-year, before-a-year-in-brackets, name-with-its-article,
  # This pack has wider rules for these.
  card-after-cue, greeted, person-in-capitals,
]

# A cue is better evidence than a shape, so it goes first. The phases of `en` then claim the organisations and
# places, which keeps the weakest rules off them. Those entities are dropped near the end.
phases:
  - {name: secrets, before: addresses}         # passwords and keys, which may look like anything
  - {name: cued-numbers, before: addresses}    # SSN: 123456789
  - {name: shaped-numbers, before: numbers}    # 123-45-6789
  - {name: streets, before: numbers}           # 14 Elm Street
  - {name: flats, before: numbers}             # ..., Apt 5B
  - {name: towns, before: numbers}             # ..., Springfield, IL 62704
  - {name: countries, before: numbers}         # ..., USA
  - {name: cued-names, before: numbers}        # Surname: Berg
  - {name: bare-numbers, before: shapes}       # digits that were no date or amount
  - name: second-thoughts                      # places and organisations that may be people, and the reverse
  - name: name-guesses                         # capitalised words that nothing has claimed
  - name: drop                                 # what is not personal data
  - name: whole-names                          # a name grows over the rest of its words
  - name: name-lists                           # ... and Zarvath
  - name: name-repeats
    step: aliases
    labels: [PER]
