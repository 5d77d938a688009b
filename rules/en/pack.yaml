version: 1
description: >
  English: people, organisations, places, dates, times, money, percentages, e-mail addresses and URLs.
  It prefers silence to a guess, so expect high precision and modest recall.

include: [addresses.yaml, numbers.yaml, calendar.yaml, dates.yaml, years.yaml, ranges.yaml, periods.yaml,
          times.yaml, amounts.yaml, quantities.yaml,
          names.yaml, organisations.yaml, places.yaml, people.yaml]

# Each phase sees what the earlier ones found, and the surest evidence goes first.
phases:
  - name: addresses   # e-mail and URLs, whose insides must not be read as words
  - name: numbers     # dates, times and amounts
  - name: sure        # names that show their own kind: a title, a legal form, a head word
  - name: listed      # names known only from a list
