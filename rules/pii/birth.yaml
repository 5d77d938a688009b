# Birth dates and ages. A birth date has no parsed value, which would give away what was masked.
macros:
  birth_cue: >
    /dob|d\.o\.b\.?|birthdate|birthday|bday|dateofbirth/i | date "_"? of "_"? birth | birth "_"? (date | day | year)
    | year of birth | born
  any_date: >
    $on_weekday? ($figure_date | $mixed_date | $day_and_month ($in_year | $two_digits)? | $any_month $in_year)
    | /(19|20)\d\d[01]\d[0-3]\d|\d{4}-\d\d-\d\dT\d\d/ (~ ":" ~ /[\d.]+Z?/){0,2}
    | /\d\d?[.-]\d\d?[.-]\d\d/ | $day_figure $day_figure $year | value=1900..2099 | $slashed_day
  years: (Digits & value=0..119 | $below_hundred)
  # What shows that a number is not an age.
  measure: >
    $unit | Lower & /(minute|hour|day|week|mile|percent|dollar|time|second|point)s?/ | "%"
    | ~ (":" | "/" | "-") | Digits
  someone: >
    i ("'m" | am | was) | im | /(i|you|we|they)'(m|re)/i | (he | she | who | $relation | $given_name | $unusual) (is | was | "'s")
    | /s?he's/i | you (are | were)
  after_age: (End | "." | "," | "!" | ")" | and | but | now | today | so | when | this | next | last | he | she | i)

phases:
  - name: cued-numbers
    rules:
      - id: birth-date
        label: BIRTH_DATE
        pattern: >
          $birth_cue ("(" Any{1,5} ")" | in Cap{1,3} ","? | on file | "," Lower{1,4} ",")? $leads_to (on | in)?
          <$any_date>
        examples: |
          DOB: [1988-05-04], or born on [4 May 1988].
        counterexamples: She joined on 4 May 1988.

  - name: cued-names
    rules:
      - id: age-after-cue
        label: AGE
        pattern: >
          Not((max | min | cache | average | median | retirement) ("_" | "-")?) (age | aged) $leads_to <$years>
          Not($measure)
        examples: A man aged [34], or at the age of [nine].
        counterexamples: Set max_age=60.

      - id: years-old
        label: AGE
        pattern: >
          <$years> ~? "-"? ~? (/years?|yrs?|months?/i ~? "-"? ~? (old | of age) | /yo|y\.o\.?/i | y "/" o)
        examples: A [34]-year-old nurse, [61] y/o.

      - id: age-of-a-thing
        action: veto
        label: AGE
        pattern: >
          (it | company | firm | house | building | car | machine | tree | law | system | laptop | phone)
          (is | was | "'s")
          (about | over | nearly | only)? <$years>
        examples: The house is [90] years old.

      - id: age-of-someone
        label: AGE
        pattern: >
          ($someone (now | only | just | nearly | almost)? | /turn(ed|ing|s)/i | i turn)
          <Digits & value=2..110 & len=..3> $after_age
        examples: She is [34] and he turned [40].
        counterexamples: She is 5 minutes away.

      - id: age-at-the-time
        label: AGE
        pattern: Start at <Digits & value=13..110> "," (he | she | i)
        examples: At [79], she retired.

  - name: name-guesses
    rules:
      - id: age-beside-name
        label: AGE
        pattern: PER ("," | "(") <Digits & value=10..110> ("," | "." | ")" | of | from)
        examples: Irene Schroeder, [34], left.
