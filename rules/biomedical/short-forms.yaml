# What the abbreviations step misses, and what it must not take.
macros:
  measurement: /[nNpP]/ ("=" | "<") Num | Num ~? /[mnu]?[gM]|microg|microM|mmol/
  short_form: /[A-Z][A-Z0-9-]{1,5}/ & !$roman

phases:
  - name: abbreviations
    rules:
      # By its letters, "n = 5" could be short for "nephritis in 5".
      - {id: measurement-is-no-disease, action: veto, label: Disease, pattern: '"(" <$measurement>', examples: 'Rash ([n = 5]).'}
      - {id: measurement-is-no-chemical, action: veto, label: Chemical, pattern: '"(" <$measurement>', examples: 'Morphine ([10 mg]).'}

  - name: loose-abbreviations
    rules:
      - id: disease-in-other-letters
        label: Disease
        # The letters may come from a Latin name, or from a synonym.
        pattern: $disease "(" <$short_form> ")"
        examples: In Steinert disease ([DM1]) the muscles waste.

      - id: chemical-in-other-letters
        label: Chemical
        pattern: $chemical "(" <$short_form> ")"
        examples: They took carmustine ([BCNU]).

  - name: compounds
    rules:
      - id: lack-of-a-protein
        action: extend
        label: Disease
        pattern: ($short_form | $chemical? $enzyme ("(" $short_form ")")? | factor $roman | protein /[A-Z]/) /deficienc(y|ies)/i
        examples: Boys with [HPRT deficiency] or [arginase deficiency].

      - id: deficient-in-a-protein
        label: Disease
        pattern: $short_form (~ "-" ~)? deficient
        examples: The [HPRT-deficient] boys.

      - id: short-form-and-head
        action: extend
        label: Disease
        pattern: $short_form /disease|syndrome|infections?/
        examples: A late [CMV infection].

  - name: genes
    rules:
      - id: free-head-words
        action: veto
        label: _HEAD
        pattern: _HEAD
        examples: The [damage] was slight.
