# The kinds of word that the rules for all names share.
gazetteers:
  function_word: {file: ../../gazetteers/en/function_words.txt}
  not_name: {file: ../../gazetteers/en/not_names.txt}
  common_word: {file: ../../gazetteers/en/derived/common_words.txt}
  ambiguous_word: {file: ../../gazetteers/en/derived/ambiguous_words.txt}
  less_common_word: {file: ../../gazetteers/en/derived/less_common_words.txt}
  title: {file: ../../gazetteers/en/titles.txt}
  role: {file: ../../gazetteers/en/roles.txt, case: ignore}
  particle: {file: ../../gazetteers/shared/name_particles.txt}
  headline_verb: {file: ../../gazetteers/en/headline_verbs.txt}
  opening_verb: {file: ../../gazetteers/en/opening_verbs.txt}

macros:
  # The second half of `London-based`, and the whole.
  participle: /\p{Ll}{2,}(ed|ing)|born|led|run|held|made|built|style|like|era|area|bound|wide|language|only|friendly/
  adjective_from_a_name: /.+-(\p{Ll}{3,}(ed|ing)|born|led|run|held|made|built|style|like|era|area|bound|wide|language|only|friendly|year-old)/
  # A word that can be in a name, and one that is not also a job.
  capitalised: Cap & !$function_word & !$not_name & !$headline_verb & !$adjective_from_a_name
  name: $capitalised & !$title & !$role & !/\p{Lu}/ & !inside=DATE
  shortened: ("St" | "Mt" | "Ft" | "Ste") ~ "."
  link: ("&" | $particle{1,2} | "upon")
  word: $common_word | $ambiguous_word
  run: $shortened? $name (($link | Initial+ | $shortened | /[A-HJ-Z]|April|May|June|August/)? ($name | $elided))*
  elided: /(al|el|d|l)['-]\p{Lu}\pL+/
  # Before a head word, titles and acronyms are part of the name: King Edward Hospital, Leeds NHS Trust.
  opener: $shortened | Initial+ | /\d+(st|nd|rd|th)|[IVX]{2,}/
  modifiers: $opener? $capitalised (($link | Initial+ | $shortened)? ($capitalised | $inner_acronym)){0,5}
  apposition: $aside? (","? ("," | is | was | are | were)) (a | an | the) ((Word | Num) & !$small_word | "," | "-" | "/" | and){0,6}
  small_word: of | in | to | for | by | with | at | on | from | and | or | that | who | which | the | a | an
  # What follows the last noun of a phrase, which is the noun that tells the kind.
  after_phrase: End | Punct | $small_word | /\p{Ll}{3,}(ed|ing)|known|based|near|best|whose|where/
  separator: ("," (and | or)? | and | or | "/" | ";") the?
  candidate: _NAME | _WORD
  quote: /["']/
  double_quote: /"/
  inner_acronym: $not_name & len=3.. & !$title & !inside=DATE & !$month & !$weekday
  aside: ("(" (Any & !")"){1,20} ")")

  # For ../shared/addresses.yaml.
  card_cue: (card | visa | mastercard | maestro | amex) (number | no "."? | "#")? (is | ":")?
  phone_cue: (tel | telephone | phone | fax | mobile | cell | call) (me | us)? (at | on | number is? | "."? ":"?)
