# Drugs and other small molecules.
gazetteers:
  element: {file: ../../gazetteers/biomedical/elements.txt, case: ignore, label: Chemical}
  substance: {file: ../../gazetteers/biomedical/substances.txt, case: ignore, label: Chemical}
  drug: {file: ../../gazetteers/biomedical/drugs.txt, case: ignore, label: Chemical}
  chemical_acronym: {file: ../../gazetteers/biomedical/chemical_acronyms.txt, label: Chemical}
  counterion: {file: ../../gazetteers/biomedical/counterions.txt, case: ignore, label: Chemical}
  not_chemical: {file: ../../gazetteers/biomedical/not_chemicals.txt, case: ignore}

macros:
  # The stems that the WHO gives to International Nonproprietary Names, by field.
  heart_stem: /\pL{2,}(olol|[ai]lol|pril|prilat|sartan|dipine|statin|fibrate|azosin|semide|thiazide|parin|xaban|gatran|grel|afil|entan|vaptan|kiren|arone|ilide|cainide|pamil|prost|prostol|prostenol|coumarol|dralazine)s?/i
  nerve_stem: /\pL{2,}(azepam|azolam|azam|azenil|apine|azine|epine|peridol|peridone|idone|pride|pramine|tyline|oxetine|faxine|triptan|setron|serin|pirone|racetam|barbital|barbitone|caine|flurane|fentanil|orphine|orphan|orphone|curonium|curium|tropium|stigmine|giline|pirole|toin|thixol|pezil|pitant)s?/i
  infection_stem: /(\pL{2,}(mycin|micin|cillin|cycline|oxacin|penem|bactam|azole|vir|vudine|fungin|quine|kacin|planin)|(cef|ceph|sulfa|sulpha)\pL{2,}(in|ine|ime|one|or|ir|il|an|ole|ide|em))s?/i
  cancer_stem: /\pL{2,}(mab|[an]ib|rib|zomib|ciclib|platin|rubicin|taxel|tecan|citabine|arabine|mustine|trexate|poside|fosfamide|rozole|lutamide|[io]fene|limus|sporine?|domide|antrone)s?/i
  other_stem: /\pL{2,}(profen|fenac|coxib|oxicam|metacin|butazone|asone|olone|isone|onide|sterone|gestrel|gestone|estrol|steride|relin|pressin|tidine|tadine|astine|lukast|terol|phylline|glitazone|gliptin|gliflozin|glinide|formin|dronate)s?/i
  # The endings and the building blocks of systematic names.
  chemical_ending: /\pL*(amine|amide|imide|idine|[aeo]sine|oline|azol|azone|[aei]nol|diol|itol|sterol|aldehyde|oside|oxide|oxime|urea|uracil|[ao]nitrile|quinone|[aei]none|dione|[aeo]noate|[a-z]{2}(pio|lfo|pho|uco|rbo|alo|uro)nate|ylate|acetate|phosphate|sulfate|sulphate|chloride|ethane|ethylene|benzene|choline|flavone|ophen|cysteine|arginine)s?/i & len=7..
  group: /\pL*(methyl|ethyl|propyl|butyl|phenyl|benz[oy]|acetyl|hydroxy|methoxy|ethoxy|deoxy|chlor[oip]|fluoro|bromo|iodo|nitro|amino|hydro[cx]|dihydro|tetrahydro|sulf[oa]|thio|cyclo|carboxy)\pL*(ine?|ol|ole|one|ane|ene|ide|ate|an|ium)s?/i
  alkaloid_ending: /\pL{4,}(ine|ide|one|ole|ol)/i & !$common_word
  chemical_word: ($heart_stem | $nerve_stem | $infection_stem | $cancer_stem | $other_stem | $chemical_ending | $group) & !$not_chemical
  # What stands before a name: positions, and the marks of an isomer.
  locant: (/\d{1,2}|N/ ~ ("'" ~)? "," ~)* /\d{1,2}[HRS]?|[DLNOSRdlnopm]|DL|dl|cis|trans|all-trans|bis|tris|di|\d*(alpha|beta|gamma|delta|epsilon)/ (~ "'")?
  radical: /\pL+(yl|ylene|oxy|itro|oro|ydro|amino|azino|thio|bromo|iodo)|oxo|keto|nitro|amino/i
  part: ($locant | $radical) ~ "-"
  bracketed_part: ("(" | "[") ~ ($part ~)* ($radical | $locant | /[A-Z]/) ~ (")" | "]") (~ "-")?
  acid: /acids?/i
  unknown: /\pL{4,}(in|an|on|ol|al|il|ine|ide|ate|one|ium|ex|ac|am|en)/i & !$common_word & !$not_chemical & !$gene_name

phases:
  - name: terms
    rules:
      - id: chemical-word
        label: Chemical
        pattern: ($prefix)? <$chemical_word> ($suffix)?
        examples: We gave [nadolol], [rituximab] or [dimethylhydrazine] to [lorazepam]-treated rats.
        counterexamples: In April we will examine the magazine.

      - id: acid
        label: Chemical
        pattern: ($prefix)? <(/\pL{2,}ic/i & !/nucleic|.*ribonucleic|gastric|organic|basic|acidic|systemic|chronic/i) $acid> ($suffix)?
        examples: A dose of [tranexamic acid].
        counterexamples: It lowers gastric acid.

      - id: vitamin
        label: Chemical
        pattern: <vitamin /[A-EK]\d{0,2}/> ($suffix)?
        examples: Low [vitamin B12].

      - id: rare-word-with-a-chemical-ending
        label: Chemical
        priority: -1
        pattern: ($prefix)? <$alkaloid_ending & !$not_chemical & !/.*(line|side|wide|cide|peptide|kine|crine|stone|bone|zone|mol|sol|saccharide|nuclide|neurone|pontine)|anti.+/i> ($suffix)?
        examples: Rats received [harmine].
        counterexamples: A chemokine in the midline.

      - id: code-name
        label: Chemical
        priority: -1
        # A company's letters and a serial number.
        pattern: </[A-Z]{2,4}-?\d{3,7}[A-Za-z]?|[A-Z]-?\d{5,6}|[A-Z]{1,3}-?\d{2,3}[,-]\d{3,4}/ & !/(HEK|CYP|CD|RS|NCT).+/ | /[A-Z]{2,4}|Ro/ /\d{4,6}|\d{2}-\d{4}/ & !/(19|20)\d\d/> ($suffix)?
        examples: The antagonists [MK-801] and [SCH 23390].
        counterexamples: The G551D mutation in HEK293 cells.

      - id: formula
        label: Chemical
        pattern: /(Na|K|Li|Ca|Mg|Zn|Fe|Cu|Cd|Hg|Al|Mn|Co|Ba|NH4)\d?(Cl|Br|OH|SO|CO|HCO|NO|PO)\d?/ (~ "(" ~ Digits ~ ")")?
        examples: A solution of [MgSO4] and [BaCl(2)].

      - id: ion
        label: Chemical
        pattern: <"K" | "H" | "Na" | "Ca" | "Mg" | "Zn" | "Fe" | "Cu"> ~ ("(" ~)? (Digits ~)? "+"
        examples: Currents of [K]+ and [Ca]2+.

      - id: dosed
        label: Chemical
        priority: -1
        # Only a drug has a dose.
        pattern: <$unknown> ("("? Num ~? /mg|microg|mcg/ | ~ "-" ~ (induced | treated))
        examples: We gave [zarvatin] (5 mg/kg).

  - name: phrases
    rules:
      - id: salt-or-ester
        action: extend
        pattern: <($chemical | $radical | /ferr(ic|ous)/i) $radical? ($counterion+ | sodium | glycol)> ($suffix)?
        examples: An infusion of [magnesium sulfate].

      - id: substituted
        action: extend
        pattern: <(($part | ("N" ~)? $bracketed_part) ~ | $radical)+ $chemical (~ "-" ~ $part ~ $counterion)? ($radical? $counterion)?> ($suffix)?
        examples: Both [5-fluorouracil] and [N-methyl-D-aspartate].

      - id: member-of-a-series
        action: extend
        # Not after any chemical: in "dopamine D2" the letter names a receptor.
        pattern: </angiotensin|prostaglandin|thromboxane|leukotriene|aflatoxin|\pL+(mycin|sporine?|ericin|myxin|cillin)/i (~ "-" ~)? /[A-HV]\d?(alpha)?|I{1,3}/> ($suffix)?
        examples: It blocks [angiotensin II] and [prostaglandin E2].
