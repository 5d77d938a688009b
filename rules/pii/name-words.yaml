# The kinds of word that the rules for people share. Most are the lists of `en`, read in any case.
gazetteers:
  any_given_name: {file: ../../gazetteers/shared/derived/given_names.txt, case: ignore, fold_accents: true}
  any_surname: {file: ../../gazetteers/shared/derived/surnames.txt, case: ignore, fold_accents: true}
  familiar_name: {file: ../../gazetteers/en/derived/like_given_names.txt, case: ignore}
  everyday_word: {file: ../../gazetteers/en/derived/common_words.txt, case: ignore}
  doubtful_word: {file: ../../gazetteers/en/derived/ambiguous_words.txt, case: ignore}
  dictionary_word: {file: ../../gazetteers/en/derived/english_words.txt, case: ignore}
  grammar_word: {file: ../../gazetteers/en/function_words.txt, case: ignore}
  never_a_name: {file: ../../gazetteers/en/not_names.txt, case: ignore}
  not_person: {file: ../../gazetteers/pii/not_people.txt, case: ignore}
  relation: {file: ../../gazetteers/pii/relations.txt, case: ignore}
  person_field: {file: ../../gazetteers/pii/person_fields.txt, case: ignore}

macros:
  letters: /\pL[\pL\pM'’-]+/
  listed_name: $any_given_name | $any_surname
  # Names that are also grammar words or months.
  tricky_name: ("Will" | "May" | "April" | "June" | "August" | "Jan" | "Do" | "An" | "He" | "So")
  # A word that could be a name, in any case, if a cue says that a name is there.
  possible_name: >
    $letters & !$grammar_word & !$never_a_name & (Word & !$everyday_word | $listed_name)
  possible_cap: $possible_name & Cap & !$title & !$legal_form | $tricky_name
  family_word: Cap & $surname & !$function_word & !$legal_form & !$organisation_head
  # In lower case, a name must be no ordinary word.
  lower_name: >
    $letters & Lower & !$grammar_word & !$never_a_name & !$everyday_word & (Word & !$dictionary_word | $listed_name)
  lower_given_name: >
    Lower & $any_given_name & !$grammar_word & !$never_a_name & !$not_person & !$everyday_word & !$doubtful_word
    & len=3..
  name_gap: $particle{1,2} | /De|Da|Di|Del|Van|Von|Le|La|Al|El/ | Initial+ | /[A-HJ-Z]/ | $nickname
  cued_name: >
    Initial* ($possible_cap | ($capitalised & !$title & !$role) $unusual)
    ($name_gap? ($possible_cap | $family_word)){0,3}
    Initial?
  lower_cued_name: $lower_name ($particle{0,2} ($lower_name | Lower & $any_surname & !$grammar_word))?
  name_shape: >
    /(Ma?c|D[eiu]|L[ae]|[OD]['’])?\p{Lu}[\p{Ll}\pM]+(['’]\pL+|-\p{Lu}[\p{Ll}\pM]+|-\p{Ll}{2,4})*/
    & !/(Anti|Non|Pro|Pre|Post|Self|\pL+ty|Co|Re|Multi)-.*|.*-(old|up|in|on|off|out|aid|year|day|time|term|wide|free|like)/
  # A capitalised word that is in no dictionary, or is a listed name and no common word.
  unusual: >
    $name_shape & $capitalised & !$title & !$role & !$word & !$demonym & !$language & !$legal_form
    & !$month_name
    & (Word & !$dictionary_word | $listed_name)
  name_part: $unusual | Cap & $listed_name & !$function_word & !$not_name & !$title
  determiner: the | a | an | my | your | our | their | this | these | any | each | every | some
