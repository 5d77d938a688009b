# The French words for the rules of the multilingual pack.
gazetteers:
  title: {file: ../../gazetteers/fr/titles.txt}
  role: {file: ../../gazetteers/fr/roles.txt, case: ignore}
  greeting: {entries: [Bonjour, Bonsoir, Salut, Cher, Chère, Merci]}
  person_field: {entries: [nom, prénom, nom de famille, nom de naissance], case: ignore}
  speech_verb: {file: ../../gazetteers/fr/speech_verbs.txt}
  place_preposition: {entries: [à, À, en, En, vers]}
  place_noun: {file: ../../gazetteers/fr/place_nouns.txt}
  organisation_noun:
    entries: [agence, association, banque, chaîne, club, coalition, collectif, compagnie, constructeur, entreprise, fabricant,
              filiale, firme, géant, groupe, hebdomadaire, institut, journal, magazine, marque, mouvement, ONG, opérateur,
              organisation, parti, quotidien, radio, revue, site, société, syndicat]
  french_head: {file: ../../gazetteers/fr/organisation_heads.txt}
  foreign_head: {file: ../../gazetteers/shared/foreign_organisation_heads.txt}
  place_head:
    entries: [Saint, Sainte, San, Santa, São, Rio, Mont, Port, Puerto, Fort, New, Los, Las, Lac, Île, Îles, Cap, Val, Côte, Place]
  # These are part of a place's name even with a small letter.
  place_kind:
    entries: [avenue, boulevard, rue, place, quai, allée, impasse, chemin, pont, mer, océan, lac, mont, golfe, col, cap]
  event_head:
    entries: [Championnat, Championnats, Coupe, Euro, Festival, Grand Prix, Guerre, Jeux, Journée, Mondial, Mondiaux, Open, Prix,
              Rallye, Révolution, Salon, Tour, Tournoi, Trophée]
  own_place: {file: ../../gazetteers/fr/places.txt}
  own_organisation: {file: ../../gazetteers/fr/organisations.txt}
  own_town: {file: ../../gazetteers/fr/derived/towns.txt}
  department: {file: ../../gazetteers/fr/derived/regions.txt}
  demonym: {file: ../../gazetteers/fr/demonyms.txt, case: ignore}
  frequent_word: {file: ../../gazetteers/fr/derived/common_words.txt}
  not_name: {file: ../../gazetteers/fr/not_names.txt}

macros:
  organisation_head: $french_head | $foreign_head
  common_word: ($demonym | $not_name | $frequent_word & First | $weekday & len=5..) & !$own_place & !$country & !$own_organisation
  initial: Initial & !"M."
  # The N' of N'Diaye is no elided word.
  elided: /(al|el|ad|as)-\p{Lu}\pL+/ | /[NM]'/ ~ Cap
  of: de (la | "l'")? | du | des | "d'"
  adjective: >
    ($demonym | /\p{Ll}{3,}(al|ale|aux|ales|iques?|istes?|aires?|iens?|iennes?|ifs?|ives?|els?|elles?|ieure?s?|aine?s?|oires?)/
    | /(uni|libre|démocrate|vert|suprême|public|civil|armé|étranger|étrangère|conservateur|générale?)e?s?/) & Lower & !$function_word
  # A word of an organisation's name, and not of the person after it.
  qualifier: $adjective | $name & !$given_name
  # A noun that an organisation may be named for.
  field: $capitalised | Lower & /\p{L}{4,}/ & !$function_word
  surname_link: (de | du | "d'" | le | van | von | ben | el | al | di | da | dos | del) (la | der | den)?
  surname_word: $name | $capitalised & $surname & !$role & !$function_word
  phone_cue: (tél | tel | téléphone | fax | télécopie | portable | mobile) "."? (":" | au)?
  card_cue: (carte bancaire? | cb | visa | mastercard) (no | "n°")? ":"?
