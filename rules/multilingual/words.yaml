# The words that the rules for names depend on. A language's pack replaces each list with its own, under the same name.
gazetteers:
  # Before a person's name: an address, a job, a letter's opening, and a form's label.
  title: {entries: [Dr, Prof, Mr, Mrs, Ms, Mme, Sr, Sra, Sir]}
  role: {entries: [president, minister], case: ignore}
  greeting: {entries: [Dear, Hello, Hi]}
  person_field: {entries: [name, surname], case: ignore}
  # Beside a person's name.
  speech_verb: {entries: [said]}
  # Before a place's name.
  place_preposition: {entries: [in]}
  place_noun: {entries: [city, region]}
  # Before an organisation's name.
  organisation_noun: {entries: [company, club]}
  # The first or last word of a name, which tells its kind.
  organisation_head: {file: ../../gazetteers/shared/foreign_organisation_heads.txt}
  place_head: {entries: [San, Santa, Santo, São, Rio, Río, Monte, Lago, Isla, Costa, Sierra, Port, Puerto, Fort, New, Los, Las]}
  event_head: {entries: [Cup, Festival, Prix, Open, League, Awards]}
  # Names as the language writes them.
  own_place: {entries: [Scandinavia]}
  own_town: {entries: [Halden]}
  own_organisation: {entries: [UNESCO]}
  # Words that are no names, even with a capital.
  common_word: {entries: [Internet]}

  # These need no replacing.
  function_word: {from_language: function_words, case: ignore}
  article: {from_language: articles, case: ignore}
  conjunction: {from_language: conjunctions}
  particle: {file: ../../gazetteers/shared/name_particles.txt}
  english_word: {file: ../../gazetteers/en/derived/common_words.txt}

macros:
  capitalised: Cap & !$function_word & !$title & !$greeting & !/Tel|Fax/ & !inside=DATE | /\p{Lu}{2,5}/ & !$title
  # A word that can be in a name.
  name: $capitalised & !$common_word & !($month & !$given_name) & !$written_code & !$role & !/\p{Lu}/
  initial: Initial
  candidate: _NAME | _WORD
  separator: ("," | $conjunction | "/") $article?
  quote: /"/
