# Numbers that a state gives to a person.
macros:
  nine_digits: Digits & len=9 | (Digits & len=3) $joint $two_digits $joint $four_digits
  ten_digits: Digits & len=10 | (Digits & len=3) $joint (Digits & len=3) $joint $four_digits
  licence_cue: >
    (driver ("'s" | "'")? | drivers "'"? | driving) "_"? (/licen[cs]e|permit/i | lic "."?) | "DL" | "DLN"
    | /licen[cs]e/i $number_word
  identity_cue: >
    (national | tax | taxpayer | personal | government | state | citizen) "_"? (id | identity | identification | number)
    | (id | identity) card | social insurance | medicare | medicaid | aadhaar | "TIN" | "SIN" | "TFN" | "UTR" | "PPS"
    | "MRN"
    | "DNI" | "CPF" | "BSN" | "PESEL" | medical record
  # A code may come in pieces: MORGA 753116 SM9IJ.
  spaced_code: /[A-Z]{1,5}/? ($code | Digits & len=2..4 (/[A-Z\d-]+/ & /.*\d.*/)) (/[A-Z\d-]{2,}/ & /.*\d.*/){0,3}

phases:
  - name: cued-numbers
    rules:
      - id: ssn-by-cue
        label: SSN
        pattern: (ssn | ss "#" | social "_"? security | my social) $shortly <$nine_digits>
        examples: My SSN is [123456789].

      - id: itin-by-cue
        label: ITIN
        pattern: itin $shortly <$nine_digits>
        examples: Her ITIN is [900701234].

      - id: ni-by-cue
        label: NINO
        pattern: >
          (ni | nino | national "_"? insurance) $shortly </[A-Z]{2}/i (~? $two_digits){3} (~? /[A-Z]/)?
          | /[A-Z]{2}\d{6}[A-Z]?/i>
        examples: My NI number is [qq123456c].

      - id: nhs-by-cue
        label: NHS
        pattern: nhs $shortly <$ten_digits>
        examples: NHS number [999 000 0001]

      - id: passport
        label: PASSPORT
        pattern: passport $shortly <$spaced_code>
        examples: My passport number is [X00000000].
        counterexamples: My passport expired in 2019.

      - id: driving-licence
        label: DRIVING_LICENCE
        pattern: $licence_cue ","? $shortly <$spaced_code>
        examples: His driver's license is [D000-0000-0000].

      - id: date-is-no-document
        label: _DATE
        priority: 1
        pattern: (passport | $licence_cue) $shortly <$figure_date>
        examples: My passport expired on [2019-05-04].

      - id: other-identity-number
        label: NATIONAL_ID
        pattern: $identity_cue $leads_to <$spaced_code | /\d{3}(\.\d{3}){2}-\d\d/>
        examples: Her tax ID is [00-0000000].

      - id: british-driving-licence
        label: DRIVING_LICENCE
        pattern: /[A-Z][A-Z9]{4}\d[0156]\d[0-3]\d\d[A-Z][A-Z9]\d[A-Z]{2}/
        examples: It reads [SAMPL801010A99AA].

      - id: ssn
        label: SSN
        priority: -1
        pattern: /\d{3}-\d\d-\d{4}/
        examples: It reads [000-12-3456].

      - id: ssn-with-spaces
        label: SSN
        priority: -1
        pattern: Not(Digits | "+" | ")") (Digits & len=3) $two_digits $four_digits Not(Digits)
        examples: It reads [000 12 3456].

      - id: itin
        label: ITIN
        pattern: /9\d\d-[5-9]\d-\d{4}/
        examples: It reads [900-70-1234].

      - id: ni-number
        label: NINO
        pattern: /[A-Z]{2}\d{6}[A-D]/i | /[A-Z]{2}/ ($two_digits{3} | Digits & len=6) ~? /[A-D]/
        examples: It reads [QQ 12 34 56 C].

      - id: nhs-number
        label: NHS
        priority: -1
        validate: nhs
        pattern: >
          Not(Digits | "+" | $calling_cue $shortly) </[4679]\d\d/ (Digits & len=3) $four_digits> Not(Digits | $extension)
        examples: It reads [999 000 0018].
        counterexamples: It reads 999 000 0019.
