# Diseases that are named by a head word and its modifiers.
gazetteers:
  disorder_phrase: {file: ../../gazetteers/biomedical/disorder_phrases.txt, case: ignore, label: Disease, phase: names}
  body_part: {file: ../../gazetteers/biomedical/body_parts.txt, case: ignore}
  body_function: {file: ../../gazetteers/biomedical/body_functions.txt, case: ignore}
  disorder_type: {file: ../../gazetteers/biomedical/disorder_types.txt, case: ignore}
  head: {file: ../../gazetteers/biomedical/disorder_heads.txt, case: ignore}

macros:
  # Anatomy makes adjectives freely: oro-mandibular, cerebro-tendinous.
  compound_adjective: /(adeno|angio|arterio|broncho|cardio|cerebro|cortico|cranio|entero|fibro|gastro|hepato|intra|lympho|musculo|myo|naso|neuro|oculo|oro|osteo|palmo|peri|reno|retro|spino|tubulo|uro|vesico)\pL{3,}(al|ar|ary|ic|ous)/i & !$common_word
  site: (left | right | upper | lower)? ($body_part | $compound_adjective)
  germ: /\pL+(coccal|viral|bacterial)/i
  inheritance: autosomal? (dominant | recessive)
  # Words that tell one disease from another. "Severe" and "recurrent" only describe a case.
  modifier: $site | $disorder_type | $disorder_adjective | $germ | $inheritance
  named_head: /diseases?|syndromes?|disorders?/i
  surname: /(\p{Lu}\p{Ll}+-?)+/ & !$function_word
  eponym: (von | van | de | der)* ($surname & !$common_word & !inside=Chemical & !$body_part | $surname & !First & !inside=Chemical | $surname "'s") "'"?
  growth_head: /cancers?|\pL*(carcin|sarc|aden)omas?|tumou?rs?|neoplasms?|cirrhosis/i
  faculty: memory | learning | attention | cognition | vision | hearing | speech | sensation | balance
  member: $body_part | $body_function
  remark: /rare|new|novel|severe|mild|clinical|common|similar|typical|specific|distinct|complex|same|unusual|classic(al)?|patients?|causes?|develop(s|ing)?/i
  and: and | or | and "/" or

phases:
  - name: terms
    rules:
      - id: head-word
        label: _HEAD
        priority: -1
        # No disease by itself. As a candidate, it lets one extend rule serve whether or not the modifiers are entities.
        pattern: <$head> ($suffix)?
        examples: The [damage] was slight.

  - name: names
    rules:
      - id: listed-phrase
        action: extend
        label: Disease
        pattern: $disorder_phrase & !$disease & !$chemical
        examples: She has [myasthenia gravis].

      - id: latin-epithet
        action: extend
        pattern: $disease (/\p{Ll}{3,}(osa|osum|osus|ans|ens|ita|ata|alis|aris|ica|icum|iva|ecta|iformis)/ & !$common_word)
        examples: Skin with [acanthosis nigricans].

  - name: phrases
    rules:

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

      - id: technical-adjective
        action: extend
        # An adjective that everyday English lacks usually names a kind of disease.
        pattern: $modifier* (/\pL{4,}(cytic|blastic|trophic|plastic|chromatic|genic|oid|omatous|ysmal|dromic|physeal|dermal|chymal)/i & !inside=Chemical & !/iatrogenic/i) $modifier* $disease
        examples: A [histiocytic lymphoma].

      - id: acute-or-chronic
        action: extend
        label: Disease
        # The course is part of the name only where medicine treats the two as different diseases.
        pattern: (acute | chronic) ((renal | kidney | liver | hepatic | respiratory | lung | coronary) /failure|injury|disease|insufficiency|syndromes?/i | $modifier* /leuka?emias?|pain/i | tubular necrosis)
        examples: Both [acute renal failure] and [chronic myeloid leukemia].
        counterexamples: Acute hypotension followed.

      - id: eponym
        action: extend
        label: Disease
        pattern: $disorder_type* $eponym ($and $eponym)? ("(" $short_form ")")? (/disease|syndromes?|anomaly|contracture|dysplasia|dystrophy|palsy|sarcoma|lymphoma|tumou?r|ataxia|chorea|dementia|encephalopathy|angina|thyroiditis|granulomatosis|ana?emia/i | $site /dystrophy|disease/)
        examples: In [Crohn's disease] and [Stevens-Johnson syndrome].
        counterexamples: The disease spread.

      - id: abuse-or-lack-of-a-substance
        action: extend
        label: Disease
        pattern: $chemical (abuse | dependence | addiction | poisoning | deficiency)
        examples: A history of [heroin abuse] and [iron deficiency].

      - id: numbered-type
        action: extend
        pattern: type (Digits | $roman) $disease | $disease type (Digits | $roman)
        examples: Adults with [type 2 diabetes].

      - id: disease-and-head
        action: extend
        pattern: $modifier* $disease $named_head
        examples: A [seizure disorder].

      - id: disease-as-a-modifier
        action: extend
        pattern: $modifier* $disease (~ "-" ~)? $disease
        examples: Both [lupus nephritis] and [ataxia-telangiectasia].

      - id: named-syndrome
        action: extend
        label: Disease
        # Almost any word can name a syndrome, but a participle or a remark does not.
        pattern: $eponym? (Word & !$function_word & !$remark & !inside=Chemical & !/.+(ed|ly|ble|-like)/) /syndromes?/i
        examples: It resembles [locked-in syndrome].
        counterexamples: This rare syndrome was an isolated syndrome.

      - id: failing-function
        action: extend
        label: Disease
        pattern: /impairments?|deficits?|loss|deterioration|disturbances?/i (of | in) ($faculty (and $faculty)? | $member function)
        examples: They had [loss of vision].

      - id: impaired-function
        label: Disease
        pattern: (impaired | abnormal) ($faculty | $member function | involuntary? movements)
        examples: Patients with [impaired liver function].

      - id: growth-of-a-site
        action: extend
        pattern: $modifier* $growth_head of the $site+
        examples: A [carcinoma of the stomach].

  - name: coordination
    rules:
      - id: shared-head
        action: extend
        pattern: $disorder_type? ($member ",")* $member (","? $and | "/" | ~ "-" ~) ($member & inside=Disease) inside=Disease+
        examples: Families with [breast and ovarian cancer].
        counterexamples: It harms the liver and nausea follows.
