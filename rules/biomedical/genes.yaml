# Genes and their products, which text seldom tells apart.
gazetteers:
  gene_name: {file: ../../gazetteers/biomedical/genes.txt, case: ignore, label: Gene, phase: genes}
  gene_symbol: {file: ../../gazetteers/biomedical/gene_symbols.txt, label: Gene, phase: genes}

macros:
  enzyme: /\pL{3,}ases?/i & !/.*(crease|lease|disease|phase|base|case|chase|phrase|tastase)s?/i
  symbol: /[A-Za-z]*[A-Z][A-Za-z]*-?\d*[A-Za-z]*\d*/ & !/[A-Z][a-z]*(-[a-z]+)?|[A-Z]+-[a-z]{4,}/ & !$not_symbol
  not_symbol: /[a-z]{0,3}[DR]NAs?|PCR|HIV(-\d)?|HPV\d*|HSV(-\d)?|SV40|UTR|ORFs?|LTR|[CN]-terminal|I+|IV|pH|T[1-4]/
  gene_head: /genes?|proteins?|promoters?|receptors?|kinases?|mRNAs?|cDNAs?|transcripts?|subunits?|enhancers?|loc(us|i)|alleles?|mutants?|family|complex|homologs?|isoforms?|operon/

phases:
  - name: genes
    rules:
      - id: enzyme
        label: Gene
        pattern: $enzyme
        examples: It inhibits [telomerase].
        counterexamples: An increase in the release.

      - id: numbered-symbol
        label: Gene
        pattern: (/[A-Z][A-Za-z]{1,4}-?\d{1,2}[A-Za-z]?\d?|(p|gp)\d{2,3}|[cv]-[A-Za-z][a-z]{2}|[a-z]{3}\d{1,2}/ & !$not_symbol)
        examples: Both [BRCA1] and [p53] bind [c-myc].
        counterexamples: Cells with HIV-1.

      - id: symbol-before-a-head
        label: Gene
        pattern: <$symbol> ($gene_head | expression | binding | phosphorylation)
        examples: Loss of [SHH] expression.

      - id: growth-factor
        label: Gene
        pattern: (Word & !$function_word) growth /factors?/
        examples: Levels of [epidermal growth factor].

  - name: gene-phrases
    rules:
      - id: gene-and-head
        action: extend
        pattern: (human | mouse | murine | rat | yeast | protein | alkaline | reverse | /[DR]NA/)* $gene+ ("-"? ($greek | $roman | /[A-Z]|\d/))? $gene_head*
        examples: We cloned the [human insulin receptor gene].
