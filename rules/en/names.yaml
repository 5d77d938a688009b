# What the rules for people, organisations and places share.
gazetteers:
  function_word: {file: ../../gazetteers/en/function_words.txt, case: ignore}
  title: {file: ../../gazetteers/en/titles.txt}

macros:
  # US and IT are names, though "us" and "it" are not.
  name: (Cap & !$function_word & !$title) | "US" | "IT"
  # Inside a run of capitalised words, a known name is probably part of a longer one that we do not know.
  neighbour: $name & !inside=DATE
