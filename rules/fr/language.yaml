# French. Months, weekdays, scales, units, currencies and countries come from CLDR; this file adds the rest.
code: fr
sources: [cldr]

# Sentences and lines
titles: [MM, Mme, Mmes, Mlle, Me, Mgr, Dr, Pr, Mr, St, Ste, cf, av, bd, env, ex, resp]
abbreviations: [etc, Cie, Inc, apr, hab, éd, coll, ibid, min, max]
numberings: [art, chap, fig, p, pp, réf, tél, vol, "no"]
openers: [Après, Au, Avec, C, Ce, Cela, Cependant, Ces, Cet, Cette, Dans, De, Depuis, Des, Elle, Elles, En, Il, Ils, Je, L, La,
          Le, Les, Lors, Mais, Merci, Nous, "On", Par, Pour, Sa, Selon, Ses, Si, Son, Sur, Un, Une, Veuillez, Vous, À]
unfinished: [à, au, aux, avec, dans, de, des, du, en, et, la, le, les, ou, par, pour, que, qui, sur, un, une]
numbered: [page, ligne, chambre, salle, quai, vol, chapitre, tableau, semaine, jour]
elisions: [c, d, j, l, m, n, qu, s, t, jusqu, lorsqu, puisqu, quoiqu]
per_units: [j, jour, semaine, mois, an, heure]

# Words
function_words: {file: ../../gazetteers/fr/function_words.txt}
articles: [le, la, les, l', du, au, aux]
conjunctions: [et, ou, ni]
fillers: [de, du, des, d, le, la, les, l]
small_words: [de, du, des, d, le, la, les, l, et, ou, à, au, aux, en, pour, sur]
common_words: ../../gazetteers/fr/derived/common_words.txt
dictionary: ../../gazetteers/fr/derived/common_words.txt
cues: ../../gazetteers/fr/context_cues.tsv

# Values
numbers: {
  0: zéro, 1: [un, une], 2: deux, 3: trois, 4: quatre, 5: cinq, 6: six, 7: sept, 8: huit, 9: neuf, 10: dix, 11: onze, 12: douze,
  13: treize, 14: quatorze, 15: quinze, 16: seize, 17: dix-sept, 18: dix-huit, 19: dix-neuf, 20: vingt, 30: trente,
  40: quarante, 50: cinquante, 60: soixante, 70: [soixante-dix, septante], 71: soixante et onze, 72: soixante-douze,
  73: soixante-treize, 74: soixante-quatorze, 75: soixante-quinze, 76: soixante-seize,
  80: [quatre-vingt, quatre-vingts, huitante], 90: [quatre-vingt-dix, nonante], 91: quatre-vingt-onze,
  92: quatre-vingt-douze, 93: quatre-vingt-treize, 94: quatre-vingt-quatorze, 95: quatre-vingt-quinze,
  96: quatre-vingt-seize, 100: cent, 1000: mille,
}
ordinals: {1: premier}
scales: {100: [cent, cents], 1000000000: [Mds, Mrd]}
fractions: {2: [demi, demie], 4: quart}
periods: {100 year: [siècle, siècles], 10 year: [décennie, décennies], year: [année, années], hour: h, minute: min}
units: {kg: [kilo, kilos], t: t, °: [degré, degrés]}
currencies: {USD: [dollar américain, dollars américains, dollars US, $ US], CAD: $ CA, JPY: [yen, yens], CNY: [yuan, yuans],
             franc CFA: [franc CFA, francs CFA, FCFA]}
percent: [pour cent, pourcent, pourcents, point de pourcentage, points de pourcentage]
ordinal_endings: [er, ère, re, e, ème]
hour_marks: [h, heure, heures]
ignored: [le, la, l', de, d', du]
glosses: {
  and: et, to: [à, au], between: entre, minus: moins, point: virgule, per: par, cents: [centime, centimes],
  and a half: [et demi, et demie], ago: il y a, in: dans, yesterday: hier, today: aujourd'hui, tomorrow: demain,
  day before yesterday: avant-hier, day after tomorrow: après-demain, this: [ce, cet, cette],
  last: [dernier, dernière], next: [prochain, prochaine], noon: midi, midnight: minuit, in the morning: du matin,
  in the afternoon: de l'après-midi, in the evening: du soir,
}
