# The kinds of word that the rules for all labels share.
gazetteers:
  function_word: {file: ../../gazetteers/en/function_words.txt, case: ignore}
  common_word: {file: ../../gazetteers/en/derived/common_words.txt, case: ignore}

macros:
  disease: label=Disease
  chemical: label=Chemical
  gene: label=Gene
  # A term may be part of a word, as in "post-ischemic" and "propranolol-treated".
  prefix: Any ~ "-" ~
  suffix: ~ "-" ~ Any
  greek: /alpha|beta|gamma|delta|epsilon|kappa|omega|\p{Greek}/
  roman: /I{1,3}|IV|VI{0,3}|IX|XI{0,3}/
