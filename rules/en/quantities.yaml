# Measurements: a number and its unit.
gazetteers:
  unit_name: {file: ../../gazetteers/en/unit_names.txt, case: ignore}

macros:
  simple_unit: (square | sq "."? | cubic)? ($unit_name | $unit_symbol) $unit_power?
  per_other_unit: >
    (per | an) hour | per (second | minute | (square | cubic)? ($unit_name | $unit_symbol))
    | ~ "/" ~ (/[a-zA-Zμ]+|[a-z]{1,2}[23]/ $unit_power? | Num ~? (ml | "L" | "g" | "h" | "km" | "m2" | "m²"))
    | "/" ("kg" | ml | dl | "L" | day | "h" | min | "s")
  unit: $simple_unit $per_other_unit{0,3}

phases:
  - name: numbers
    rules:
      - id: measurement
        label: QUANTITY
        value: quantity
        pattern: >
          ($count_of_units (~ "-" ~ | ~?) $unit ($give_or_take ~? $unit)? | $number ~ "-" ~ pound | Num ~ ("V" | "W")
          | Digits ~? (ft | feet | foot) Num ~? (in | inch | inches) | Digits ~? (lb | lbs) Num ~? (oz | ounces)
          | Digits ~? (st | stone) Num ~? (lb | lbs))
          Not("Channel" | "Island" | "Beach" | "Creek" | "Road")
        examples: A [12-mile] run at [-5°C], [1,500 m] up, with [2.5kg] of kit and [half a million tonnes] of snow.
        counterexamples: The 5 in front drove to Three Mile Island.

      - id: large-count-in-short
        action: veto
        label: QUANTITY
        # Here "m" is a million.
        pattern: <Num ~ "m"> $counted_noun
        examples: It has [3m] users.

      - id: weight-in-pounds
        label: QUANTITY
        value: quantity
        # Pounds are money unless something is weighed.
        priority: 1
        pattern: >
          (weigh | weighs | weighed | weighing | weight) (of | around | over | under | $roughly)?
          <$number (pound | pounds)>
        examples: The pike weighed [20 pounds].
        counterexamples: The pike cost 20 pounds.

      - id: pounds-of
        label: QUANTITY
        value: quantity
        priority: 1
        pattern: <(Num | $fraction | $below_hundred) (pound | pounds)> (of Lower | heavier | lighter)
        examples: Add [two pounds] of flour.
        counterexamples: It has two million pounds of debt.
