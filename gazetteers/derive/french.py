"""The French lists."""

from babel import Locale
from faker.providers.address.fr_FR import Provider as Addresses
from faker.providers.lorem.fr_FR import Provider as Words

from gazetteers.derive.sources import cldr_cities, own, settlements

COUNTRIES = ("FR", "BE", "CH", "LU", "MC", "CA", "RE", "GP", "MQ", "GF", "YT", "NC", "PF")


def lists():
    common = {word.capitalize() for word in Words.word_list if word.isalpha() and len(word) > 1}
    elsewhere = own("shared/derived/towns", "shared/derived/large_towns")
    yield "fr/derived/common_words", common
    yield "fr/derived/towns", settlements(0, COUNTRIES) - elsewhere - common
    yield "fr/derived/regions", {name for _, name in Addresses.departments} | cldr_cities(Locale("fr"))
