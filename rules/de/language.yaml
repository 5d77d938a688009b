# German. Months, weekdays, scales, units, currencies and countries come from CLDR; this file adds the rest.
code: de
sources: [cldr]

# Sentences and lines
titles: [Dr, Prof, Hr, Fr, Frl, Dipl, Ing, Mag, Mr, Mrs, St, Hl, bzw, ca, vgl, sog, inkl, exkl, zzgl, ggf, evtl, geb, gest,
         gem, lt, ehem, z, u, v, d, n, med, rer, nat, phil, jur]
abbreviations: [usw, etc, Jh, Jhd, Chr, Str, Co, Mill, Tsd, Std, Min, Hrsg, Aufl, Abt, Jr, jun, sen, a, o, s, ff]
numberings: [nr, abs, art, bd, kap, abb, tab, tel, ziff, az, rn]
openers: [Aber, Alle, Als, Am, An, Auch, Auf, Aus, Außerdem, Bei, Beim, Bereits, Bis, Bitte, Da, Dabei, Damit, Danach, Dann,
          Das, Dazu, Dem, Den, Denn, Der, Deshalb, Die, Dies, Diese, Dieser, Dieses, Doch, Dort, Durch, Ein, Eine, Er, Es, Für,
          Hier, Ich, Ihr, Ihre, Im, In, Man, Mit, Nach, Nun, Nur, Sein, Seine, Seit, Sie, So, Um, Und, Vom, Von, Vor, Was,
          Wenn, Wer, Wie, Wir, Während, Zu, Zudem, Zum, Zur]
unfinished: [am, beim, das, dem, den, der, des, die, eine, einem, einen, einer, eines, für, im, in, oder, und, vom, von, zum, zur]
numbered: [seite, zeile, zimmer, raum, gleis, linie, kapitel, tabelle, woche, tag]
per_units: [Tag, Woche, Monat, Jahr, Std, Stunde]

# Words
function_words: {file: ../../gazetteers/de/function_words.txt}
articles: [der, die, das, des, dem, den]
conjunctions: [und, oder, sowie, noch]
fillers: [der, die, das, des, von]
small_words: [der, die, das, des, und, oder, für, in, im, von, zu, zum, zur, bei, mit]
genitive_endings: [s]
noun_case: capital
common_words: ../../gazetteers/de/derived/common_words.txt
dictionary: [../../gazetteers/de/derived/common_words.txt, ../../gazetteers/de/derived/rare_words.txt]
cues: ../../gazetteers/de/context_cues.tsv

# Values
numbers: {
  0: "null", 1: [ein, eins, eine, einem, einen, einer, eines], 1.5: [anderthalb, eineinhalb], 2: zwei, 2.5: zweieinhalb, 3: drei,
  3.5: dreieinhalb, 4: vier, 5: fünf, 6: sechs, 7: sieben, 8: acht, 9: neun, 10: zehn, 11: elf, 12: zwölf, 13: dreizehn,
  14: vierzehn, 15: fünfzehn, 16: sechzehn, 17: siebzehn, 18: achtzehn, 19: neunzehn, 20: zwanzig, 30: [dreißig, dreissig],
  40: vierzig, 50: fünfzig, 60: sechzig, 70: siebzig, 80: achtzig, 90: neunzig, 100: hundert, 1000: tausend,
}
ordinals: {1: [erste, ersten, erster], 2: [zweite, zweiten, zweiter], 3: [dritte, dritten, dritter]}
scales: {100: hundert, 1000: Tsd., 1000000: Mill.}
money_scales: {1000: [k, T], 1000000: M}
fractions: {2: [halbe, halben, halbes], 4: viertel}
months: {1: Jänner, 2: [Feber, Febr.], 3: Mrz.}
weekdays: {6: Sonnabend}
periods: {
  100 year: [Jahrhundert, Jahrhunderte, Jahrhunderten], 10 year: [Jahrzehnt, Jahrzehnte, Jahrzehnten],
  year: [Jahren, Jahres], month: [Monaten, Monats], day: Tagen, hour: Std., minute: Min., second: Sek.,
}
units: {m: Metern, km: Kilometern, cm: Zentimetern, mm: Millimetern, L: Litern, kg: Kilo, t: t, m²: [qm, Quadratmetern],
        km²: Quadratkilometern, m³: Kubikmetern, °: Grad, km/h: [Stundenkilometer, Stundenkilometern]}
currencies: {EUR: Euros, DEM: [D-Mark, DM], mark: Mark, franc: Franken, JPY: Yen, CNY: Yuan, PLN: [Zloty, Złoty]}
percent: [Prozent, Prozentpunkt, Prozentpunkte, Prozentpunkten]
hour_marks: [Uhr]
ignored: [der, den, dem, des]
glosses: {
  and: und, from: [von, vom], to: [bis, bis zum], between: zwischen, minus: minus, point: Komma, per: [pro, je], cents: Cent,
  ago: vor, in: in, yesterday: gestern, today: heute, tomorrow: morgen, day before yesterday: vorgestern,
  day after tomorrow: übermorgen, this: [diese, diesen, dieser, dieses, diesem],
  last: [letzte, letzten, letzter, letztes, vergangene, vergangenen, vergangener, vergangenes, vorige, vorigen, voriger],
  next: [nächste, nächsten, nächster, nächstes, kommende, kommenden, kommender, kommendes],
  midnight: Mitternacht, in the morning: [morgens, früh, vormittags], in the afternoon: nachmittags, in the evening: abends,
  at night: nachts,
}
