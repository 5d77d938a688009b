# The German words for the rules of the multilingual pack. Every noun has a capital, so lists must say which are no names.
gazetteers:
  title: {file: ../../gazetteers/de/titles.txt}
  greeting: {entries: [Hallo, Liebe, Lieber, Hi, Moin, Servus, Danke]}
  person_field: {entries: [Name, Vorname, Nachname, Familienname, Geburtsname, Ansprechpartner, Ansprechpartnerin]}
  speech_verb: {file: ../../gazetteers/de/speech_verbs.txt}
  place_preposition: {entries: [in, In, aus, nahe, unweit, nach]}
  place_noun: {file: ../../gazetteers/de/place_nouns.txt}
  organisation_head: {file: ../../gazetteers/de/organisation_heads.txt}
  place_ending: {file: ../../gazetteers/de/place_heads.txt}
  place_head:
    entries: [Bad, Sankt, St., San, Santa, São, Rio, Monte, Port, Puerto, Fort, New, Los, Las, Mount, Lake, Kap]
  event_head:
    entries: [Cup, Pokal, Preis, Festival, Festspiele, Spiele, Spielen, Krieg, Krieges, Kriegs, Weltkrieg, Weltkrieges,
              Weltkriegs, Revolution, Open, League, Award, Awards, Prix]
  listed_place: {file: ../../gazetteers/de/places.txt}
  place_genitive: {file: ../../gazetteers/de/derived/place_genitives.txt}
  own_organisation: {file: ../../gazetteers/de/organisations.txt}
  own_town: {file: ../../gazetteers/de/derived/towns.txt}
  frequent_word: {file: ../../gazetteers/de/derived/common_words.txt}
  rare_word: {file: ../../gazetteers/de/derived/rare_words.txt}
  not_name:
    entries: [AGB, BGB, BIC, BIP, DIN, DNA, EDV, GPS, IBAN, ISBN, ISSN, KW, LKW, MwSt, Nord, Ost, OT, PDF, PKW, PLZ, PS, StGB, Süd,
              USt, West]
  # Words that occur in the same contexts as these kinds of name.
  like_place: {file: ../../gazetteers/de/derived/like_places.txt}
  like_small_place: {file: ../../gazetteers/de/derived/like_small_places.txt}
  like_place_genitive: {file: ../../gazetteers/de/derived/like_place_genitives.txt}
  like_place_adjective: {file: ../../gazetteers/de/derived/like_place_adjectives.txt}
  like_given_name: {file: ../../gazetteers/de/derived/like_given_names.txt}
  like_surname: {file: ../../gazetteers/de/derived/like_surnames.txt}
  like_person_genitive: {file: ../../gazetteers/de/derived/like_person_genitives.txt}
  like_organisation: {file: ../../gazetteers/de/derived/like_organisations.txt}

macros:
  own_place: $listed_place | $place_genitive
  # A compound takes its meaning from its last part.
  role: >
    /.*(präsident|minister|kanzler|chef|sprecher|direktor|leiter|führer|meister|trainer|spieler|stürmer|kapitän|manager|sekretär|senator|gouverneur|politiker|botschafter|richter|forscher|professor|autor|regisseur|sänger|maler|künstler|schriftsteller|dichter|komponist|architekt|journalist|historiker|gründer|pfarrer|kandidat|sieger|fahrer|pilot)(in|en)?/i
    | /.*(vorsitzende|abgeordnete|jährige|experte|kollege)[rn]?/i
    | /.*(anwalt|anwältin|expertin|kollegin|landrat|stadtrat|torwart|coach|premier|vorstand|sohn|tochter|vater|mutter|ehefrau|ehemann|kommissar|kommissarin|nationalrat|keeper|onkel|tante|freund|freundin)/i
  organisation_noun: >
    /.*(firma|unternehmen|konzern|hersteller|anbieter|betreiber|verein|klub|club|ligist|ligisten|partei|organisation|agentur|sender|zeitung|zeitschrift|magazin|label|gewerkschaft|bauer|riese|gruppe)s?/i
    & !/Bauers?|Riese/ | "Band"
  noun_ending: /.{3,}(ungen|heit|heiten|keit|keiten|schaft|schaften|tionen|sionen|ismus|ität|itäten|ierung|[^ -]ung|nisse|innen)/
  adjective: /\p{Lu}\p{Ll}+(isch|lich|ig|al|är|iv|ell)e[nrms]?|(Deutsch|Neu|Alt|Frei|Groß|Gross|Klein|Rot|Schwarz|Weiß|Grün|Vereinigt|Heilig|Ober|Unter|Erst|Zweit|Dritt|Jung|Hoh)e[nrms]?/
  street: /.{3,}(straße|strasse|allee|gasse|platz|-Straße|-Strasse|-Allee|-Platz|-Weg|-Ring)/ & !$frequent_word
  named_by_its_head: >
    /.+-(Universität|Hochschule|Institut|Instituts|Stiftung|Gesellschaft|Gymnasium|Schule|Verlag|Zeitung|Museum|Klinik|Werke|Bank|Partei)/
  compound_head: /.{3,}(verein|verband|genossenschaft|ministerium|stiftung|schule|museum|kammer|anstalt|institut|bank|zeitung|partei)(e?s)?/
  ordinary: $frequent_word | $compound | $noun_ending | $month | $not_name | /\p{Lu}{2,}-.+/
  known_name: $country | $own_place | $own_organisation | $city | $like_surname | $like_given_name | $like_place | $own_town
  common_word: ($ordinary | $like_place_adjective) & !$known_name & !$street & !$named_by_its_head | $title
  # A rare noun may be a name, but is no part of a longer one.
  run: (("St" ~ "." | $place_head)? $name_in_a_run ($link? ($name_in_a_run | $elided)){0,5}) | $name
  name_in_a_run: $name & !$rare_word & !$like_place_genitive & !$place_genitive | $name & ($given_name | $surname)
  surname_link: (von | van | de | del | di | da | zu | ben | bin | al | el | le | ter) (der | den | la)?
  surname_word: $name | $capitalised & ($surname | $like_surname) & !$role & !$function_word
  phone_cue: (tel | telefon | fax | telefax | mobil | handy | rufnummer | telefonnummer) "."? ":"?
  card_cue: (kreditkarte | kartennummer | karte | visa | mastercard) ":"?
