# Diseases that are named by a head word and its modifiers.
gazetteers:
  body_part: {file: ../../gazetteers/biomedical/body_parts.txt, case: ignore}
  body_function: {file: ../../gazetteers/biomedical/body_functions.txt, case: ignore}
  disorder_type: {file: ../../gazetteers/biomedical/disorder_types.txt, case: ignore}
  head: {file: ../../gazetteers/biomedical/disorder_heads.txt, case: ignore}

macros:
  site: (left | right)? $body_part
  # Words that tell one disease from another. "Severe" and "recurrent" only describe a case.
  modifier: $site | $disorder_type | $disorder_adjective
  named_head: /diseases?|syndromes?|disorders?/i
  eponym: /\p{Lu}\p{Ll}+(-\p{Lu}\p{Ll}+)*/ & !$function_word & !$common_word

phases:
  - name: terms
    rules:
      - id: head-word
        label: _HEAD
        priority: -1
        # No disease by itself. As a candidate, it lets one extend rule serve whether or not the modifiers are entities.
        pattern: <$head> ($suffix)?
        examples: The [damage] was slight.

  - name: phrases
    rules:
      - id: listed-phrase
        action: extend
        label: Disease
        pattern: $disorder & !$disease & !$chemical
        examples: A [heart block] followed.

      - id: site-and-head
        action: extend
        label: Disease
        pattern: ($prefix)? <($modifier | $body_function){1,4} _HEAD>
        examples: It led to [congestive cardiac failure] and [memory impairment].
        counterexamples: Treatment failure was rare.

      - id: modified-disease
        action: extend
        pattern: ($prefix)? <$modifier{1,4} $disease>
        examples: He had severe [interstitial nephritis].

      - id: acute-or-chronic
        action: extend
        label: Disease
        # The course is part of the name only where medicine treats the two as different diseases.
        pattern: (acute | chronic) ((renal | kidney | liver | hepatic | respiratory | lung | coronary) /failure|injury|disease|insufficiency|syndromes?/i | $modifier* /leuka?emias?|pain|hepatitis/i | tubular necrosis)
        examples: Both [acute renal failure] and [chronic myeloid leukemia].
        counterexamples: Acute hypotension followed.

      - id: eponym
        action: extend
        label: Disease
        pattern: ((von | van | de)? $eponym ("'s" | "'")? | Cap "'s") (/disease|syndrome|palsy|sarcoma|lymphoma|tumou?r|ataxia|chorea|dementia|encephalopathy|angina|thyroiditis|granulomatosis|ana?emia/i | $site /dystrophy|disease/)
        examples: In [Crohn's disease] and [Stevens-Johnson syndrome].
        counterexamples: The disease spread.

      - id: abuse-or-lack-of-a-substance
        action: extend
        label: Disease
        pattern: $chemical (abuse | dependence | addiction | overdose | poisoning | deficiency)
        examples: A history of [heroin abuse] and [iron deficiency].

      - id: numbered-type
        action: extend
        pattern: type (Digits | $roman) $disease | $disease type (Digits | $roman)
        examples: Adults with [type 2 diabetes].

      - id: disease-and-head
        action: extend
        pattern: $modifier* $disease $named_head
        examples: A [seizure disorder].

  - name: coordination
    rules:
      - id: shared-head
        action: extend
        pattern: ($body_part ",")* $body_part ","? (and | or | and "/" or) $disease
        examples: Families with [breast and ovarian cancer].

      - id: free-head-words
        action: veto
        label: _HEAD
        pattern: _HEAD
        examples: The [damage] was slight.
