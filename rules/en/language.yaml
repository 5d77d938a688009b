# English, the default language. docs/reference/languages.md describes the keys.
code: en
sources: []

# Sentences and lines
titles: [
  Adm, Amb, Assoc, Asst, Atty, Brig, Capt, Cdr, Cllr, Cmdr, Col, Cpl, Det, Dr, Dra, Drs, Fr, Gen, Gov, Hon, Hr, Insp,
  Lieut, Lt, Maj, Messrs, Mlle, Mme, Mr, Mrs, Ms, Msgr, Mx, Pres, Prof, Pvt, Rep, Reps, Rev, Rt, Sen, Sens, Sgt, Sra,
  Srta, Supt, cf, vs, viz, MR, DR,
]
abbreviations: [
  Jan, Feb, Mar, Apr, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec, Mon, Tue, Tues, Wed, Thu, Thur, Thurs, Fri, Assn, Bhd,
  Bros, Cie, Co, Corp, Cos, Dept, Govt, Inc, Inst, Intl, Ltd, Mfg, Natl, Plc, Pte, Pty, Univ, Esq, Jr, Sr, Ave, Blvd,
  Ft, Hwy, Ln, Mt, Rd, Sq, St, Ste, Ala, Ariz, Calif, Colo, Conn, Fla, Ga, Ill, Ind, Kan, Ky, Md, Mich, Minn, Mo, Neb,
  Nev, Okla, Ont, Pa, Tenn, Tex, Va, Vt, Wis, Wyo, Mio, Mrd, al, approx, bzw, ca, etc, ggf, incl, resp, sp, spp, usw,
  vgl, ST, v,
]
numberings: [
  apt, art, c, ch, chap, eq, est, ext, fax, fig, figs, mob, no, nos, nr, op, p, para, ph, pp, ref, rs, sat, sec, sect,
  sun, tab, tel, vol, vols,
]
openers: [
  According, After, Also, Although, An, And, As, At, Because, Before, Both, But, By, Despite, During, Each, For, From,
  He, Her, Here, His, How, However, If, In, It, Its, Many, Meanwhile, Most, My, Now, On, Our, Please, She, Since, So,
  Some, Such, That, The, Their, Then, There, These, They, This, Those, Thus, To, Today, We, What, When, Where, While,
  Who, Why, With, Yesterday, Yet, You, Your,
]
unfinished: [
  a, an, and, are, as, at, by, de, del, der, every, for, from, has, have, in, into, is, its, of, on, or, our, than,
  that, the, their, to, van, von, was, were, which, with, your,
]
numbered: [
  January, February, March, April, May, June, July, August, September, October, November, December, Jan, Feb, Mar,
  Apr, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec, age, aged, chapter, day, figure, flight, grade, item, line, page,
  phase, room, route, row, section, size, stage, step, table, type, version, week,
]
clitics: [s, ll, d, re, ve, m]
multipliers: [
  hundred, thousand, million, billion, trillion, mil, mln, mn, mio, bil, bln, bn, trn, tn, lakh, lakhs, lac, lacs,
  crore, crores,
]
per_units: [lb, ft, acre, gal, sec, hr, hour, day, wk, week, mo, month, yr, year, dose]

# Words
function_words: {file: ../../gazetteers/en/function_words.txt}
articles: [the]
conjunctions: [and, or, nor]
fillers: [of, the]
small_words: [a, an, and, at, by, for, in, of, "on", or, the, to, with]
countries: {file: ../../gazetteers/en/countries.txt}
common_words: ../../gazetteers/en/derived/common_words.txt
dictionary: ../../gazetteers/en/derived/english_words.txt
cues: ../../gazetteers/en/context_cues.tsv
stemmer: light

# Values
numbers: {
  0: zero, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven,
  12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen, 19: nineteen,
  20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety,
}
ordinals: {
  1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth,
  11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth, 17: seventeenth,
  18: eighteenth, 19: nineteenth, 20: twentieth, 30: thirtieth,
}
scales: {
  12: dozen, 100: hundred, 1000: thousand, 100000: [lakh, lakhs, lac, lacs],
  1000000: [million, millions, mn, mln, mil, mio], 10000000: [crore, crores, cr],
  1000000000: [billion, billions, bn, bln, bil, mrd], 1000000000000: [trillion, tn, trn],
}
money_scales: {
  1000: k, 1000000: [m, mm], 1000000000: b, 1000000000000: t, 100000: l,
}
fractions: {
  2: half, 3: third, 4: [quarter, fourth], 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth,
  16: sixteenth, 100: hundredth, 1000: thousandth,
}
months: {
  1: [january, jan], 2: [february, feb], 3: [march, mar], 4: [april, apr], 5: may, 6: [june, jun], 7: [july, jul],
  8: [august, aug], 9: [september, sep, sept], 10: [october, oct], 11: [november, nov], 12: [december, dec],
}
weekdays: {
  1: [monday, mon], 2: [tuesday, tue, tues], 3: [wednesday, wed, weds], 4: [thursday, thu, thur, thurs],
  5: [friday, fri], 6: [saturday, sat], 7: [sunday, sun],
}
periods: {
  100 year: [century, centuries], 10 year: [decade, decades], year: [year, years, yr, yrs], 3 month: quarters,
  month: [month, months], 2 week: [fortnight, fortnights], week: [week, weeks, wk, wks], day: [day, days],
  hour: [hour, hours, hr, hrs, h], minute: [minute, minutes, min, mins], second: [second, seconds, sec, secs, s],
}
# A plural in -s and the American -er for -re need no entry.
units: {
  nm: nanometre, μm: [micrometre, micron], mm: millimetre, cm: centimetre, m: metre, km: [kilometre, kms],
  in: [inch, inches], ft: [foot, feet], yd: [yard, yds], mi: mile, nmi: nautical mile, ly: light year, ha: hectare,
  acre: acre, mL: [millilitre, ml], dL: [decilitre, dl], L: [litre, l], gal: gallon, pt: pint, bbl: barrel,
  μg: [microgram, mcg], mg: milligram, g: [gram, gramme], kg: [kilogram, kilo, kgs], t: [tonne, metric ton], ton: ton,
  oz: ounce, lb: [pound, lbs], km/h: [kph, kmh], mph: mi/h, kn: knot, °: degree,
  °C: [degree celsius, degrees celsius, degrees centigrade, degrees c, celsius],
  °F: [degree fahrenheit, degrees fahrenheit, degrees f, fahrenheit], W: watt, kW: kilowatt, MW: megawatt,
  GW: gigawatt, kWh: kilowatt hour, MWh: megawatt hour, hp: horsepower, V: volt, J: joule, cal: calorie, Hz: hertz,
  dB: decibel, B: byte, kB: [kilobyte, kb], MB: megabyte, GB: gigabyte, TB: terabyte, s: [second, sec], min: minute,
  h: [hour, hr],
}
# Besides the codes, signs and full names of CLDR, which are in gazetteers/shared/derived/currency_meanings.tsv.
currencies: {
  AED: uae dirham, BRL: reais, BTC: [₿, btc, bitcoin], CAD: c $, CNY: [yuan, renminbi, rmb],
  CZK: [koruna, czech crown], DEM: [deutschmark, deutsche mark, german mark], DKK: danish crown, FRF: french franc,
  GBP: [quid, sterling, pounds sterling], HUF: forint, IDR: rupiah, ILS: shekel, JPY: [円, yen], KRW: korean won,
  MXN: mex $, MYR: ringgit, NGN: naira, NOK: norwegian crown, PLN: zloty, RUB: russian rouble, SEK: swedish crown,
  THB: baht, TWD: taiwan dollar, UAH: hryvnia, USD: [american dollar, united states dollar], VND: dong, ZAR: rand,
}
percent: [percent, per cent, pct, percentage, percentage point, percentage points]
ordinal_endings: [st, nd, rd, th]
