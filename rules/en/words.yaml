# The kinds of word that the rules for all names share.
gazetteers:
  function_word: {file: ../../gazetteers/function_words.txt}
  not_name: {file: ../../gazetteers/not_names.txt}
  common_word: {file: ../../gazetteers/derived/common_words.txt}
  ambiguous_word: {file: ../../gazetteers/derived/ambiguous_words.txt}
  title: {file: ../../gazetteers/titles.txt}
  role: {file: ../../gazetteers/roles.txt, case: ignore}
  particle: {file: ../../gazetteers/name_particles.txt}

macros:
  # A word that can be in a name, and one that is not also a job.
  capitalised: Cap & !$function_word & !$not_name
  name: $capitalised & !$title & !$role & !/\p{Lu}/ & !inside=DATE
  shortened: ("St" | "Mt" | "Ft" | "Ste") ~ "."
  link: ("&" | $particle{1,2} | "upon")
  word: $common_word | $ambiguous_word
  run: $shortened? $name (($link | Initial+ | $shortened | /[A-HJ-Z]/)? ($name | $elided))*
  elided: /(al|el|d|l)['-]\p{Lu}\pL+/
  # Before a head word, titles are part of the name: King Edward Hospital.
  modifiers: ($shortened | Initial+ | /\d+(st|nd|rd|th)|[IVX]{2,}/)? $capitalised (($link | Initial+ | $shortened)? $capitalised){0,5}
  apposition: ("(" (Any & !")"){1,20} ")")? (","? ("," | is | was | are | were)) (a | an | the) ((Word | Num) & !$small_word | "," | and){0,5}
  small_word: of | in | to | for | by | with | at | on | from | and | or | that | who | which | the | a | an
  candidate: _NAME | _WORD
  quote: /["']/
  double_quote: /"/
