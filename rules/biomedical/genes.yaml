# Genes and their products, which text seldom tells apart. They take only the words that no disease or chemical holds.
gazetteers:
  gene_name: {file: ../../gazetteers/biomedical/genes.txt, case: ignore}
  gene_symbol: {file: ../../gazetteers/biomedical/gene_symbols.txt}
  not_gene: {file: ../../gazetteers/biomedical/not_genes.txt}

macros:
  enzyme: /\pL{3,}ases?/i & !/.*(crease|lease|disease|phase|base|case|chase|phrase|tastase)s?/i
  # Gas pressures, residues, reading frames and viruses are written like symbols.
  lookalike: $not_gene | $roman | /\pL{0,3}[DR]NAs?|.{0,3}O2|(Ala|Arg|Asn|Asp|Cys|Gln|Glu|Gly|His|Ile|Leu|Lys|Phe|Pro|Ser|Thr|Trp|Tyr|Val)-?\d*|(ORF|HIV|HPV|HSV|HTLV)-?\d*|[ACGTU]{4,}|[A-Z]\d+[A-Z]/
  numbered: /\pL?\p{Lu}\pL{1,4}-?\d{1,3}\pL{0,5}\d?|(p|gp)\d{2,3}\pL{0,4}|[a-z]{3}\d{1,2}/ & !$lookalike
  mixed_case: /[a-z]{3}[A-Z]{1,4}|[A-Z][a-z]{2}[A-Z]|[cv]-[A-Za-z][a-z]{2}|[a-z]{1,2}[A-Z]{3,5}/ & !$lookalike
  symbol: (/[A-Z][A-Z\d]{1,6}(-[A-Z\d]{1,4}|-?(alpha|beta|gamma))?/ | /[A-Z][a-z]{2}/ & !$common_word & !$function_word) & !$lookalike
  protein_word: /\p{Ll}{4,}ins?/ & !$common_word
  gene_head: /genes?|(onco|glyco)?proteins?|promoters?|receptors?|mRNAs?|cDNAs?|transcripts?|subunits?|enhancers?|loc(us|i)|alleles?|mutants?|(sub|super)?family|complex(es)?|homolog(ue)?s?|isoforms?|operons?|reporter|ligand|domains?|sites?|antibod(y|ies)/
  molecular_word: /genes?|proteins?|promoters?|kinases?|mRNAs?|cDNAs?|transcription(al)?|transactivation|(over)?express(ion|ed)|bind(s|ing)?|phosphorylat(ion|ed)|mutants?|domains?|encod(es?|ed|ing)|signall?ing|interacts?/i
  species: human | mouse | murine | rat | bovine | chicken | yeast | mammalian | "Drosophila" | "Xenopus"

phases:
  - name: terms
    rules:
      - id: necrosis-factor
        label: Gene
        # Goes early, or its first two words would be diseases.
        pattern: </tumou?r/i necrosis factor (~ "-" ~ $greek)?> ($suffix)?
        examples: Levels of [tumor necrosis factor].

  - name: genes
    rules:
      - id: known-gene
        label: Gene
        pattern: ($prefix)? <($gene_name | $gene_symbol) (~ "-" ~ ($greek | Digits))?> ($suffix)?
        examples: Both [interleukin-6] and [TNF-alpha] rose in [insulin]-treated rats.

      - id: enzyme
        label: Gene
        pattern: ($prefix)? $enzyme
        examples: It inhibits [telomerase].
        counterexamples: An increase in the release.

      - id: symbol-by-its-shape
        label: Gene
        pattern: <$numbered | $mixed_case> ($suffix)? Not(cell | cells | mice | rats | strain)
        examples: Both [BRCA1] and [p53] bind [c-myc] and [recA].
        counterexamples: The PaO2 of MCF7 cells with HIV-1.

      - id: symbol-before-a-head
        label: Gene
        pattern: <$symbol | $protein_word | /[a-z]{3}/ & !$common_word & !$function_word> ($gene_head | expression)
        examples: Loss of [SHH] expression.

      - id: symbol-before-molecular-talk
        label: Gene
        # Capitals alone could be any acronym, so the sentence must be about molecules.
        pattern: <$symbol | $protein_word> ($suffix)? Any* $molecular_word
        examples: Then [SHH] and [gephyrin] are expressed.
        counterexamples: The ICU was full.

      - id: symbol-after-molecular-talk
        label: Gene
        pattern: $molecular_word Any* <$symbol | $protein_word> ($suffix)?
        examples: It binds to [SHH] and [gephyrin].

      - id: factor
        label: Gene
        pattern: ((Word & !$function_word) (growth | stimulating | releasing) /factors?/ | factor $roman)
        examples: Levels of [epidermal growth factor] and [factor VIII].

      - id: binding-protein
        label: Gene
        pattern: (/.+-(binding|activating|associated|related)/ | (Word & !$function_word) binding) /proteins?/ Not($gene_head)
        examples: An [odorant-binding protein].

  - name: gene-phrases
    rules:
      - id: gene-and-head
        action: extend
        pattern: $species? (/.+-(activated|dependent|regulated)/? protein | alkaline | reverse | /[DR]NA/ | $greek (~ "-" ~)?)? $gene+ ($greek | $roman | /[A-Z]\d?|\d/)? $gene_head*
        examples: We cloned the [human insulin receptor gene] and [protein kinase C].
