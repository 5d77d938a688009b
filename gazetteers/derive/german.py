"""The German lists. Every noun has a capital, so the Brown clusters tell the common nouns from the names."""

import re
import textwrap
from collections import Counter

from babel import Locale

from gazetteers.derive.sources import FOLDER, cldr_cities, cluster_mates, lookup, own, settlements

FREQUENT = -15.0  # log probability
GERMAN_SPEAKING = ("DE", "AT", "CH", "LI")
LINKS = ("", "s", "n", "-")  # between the parts of a compound
FEWEST_COMPOUNDS = 15  # that a word must end, to count as a head
MOST_NAMES = 0.15  # the share of names among the words that a head ends
COMPOUNDS = FOLDER.parent / "rules/de/compounds.yaml"

# Each cluster is named by one of its members.
NAME_CLUSTERS = {
    "like_places": ["München", "Frankfurt", "Frankreich", "Deutschland", "Paris", "Berlin"],
    "like_small_places": ["Bayern"],
    "like_surnames": ["Müller"],
    "like_given_names": ["Christian", "Johann", "Wolfgang", "Peter", "Friedrich", "Frank", "Maria"],
    "like_organisations": ["Google", "SPD"],
    "like_place_genitives": ["Deutschlands"],
    "like_person_genitives": ["Gottes"],
}
# The clusters with odd numbers, which are one half of the tree, hold nouns and sentence openers. So do these.
MORE_NOUNS = ["Geld", "Hause", "Richtung", "Ruhe", "Verfügung", "Moin", "Band"]


def log_probability(word):
    return lookup("de", "lexeme_prob").get(word, -20.0)


def is_word(word):
    return re.fullmatch(r"[A-ZÄÖÜ][^\W\d_]+(-[^\W\d_]+)*", word)


def is_often_lower(word):
    return log_probability(word.lower()) > log_probability(word) - 2


def ordinary_words(names):
    """Return the nouns, and in capitalised form the words that are usually in lower case."""
    clusters = lookup("de", "lexeme_cluster")
    nouns = {word for word, cluster in clusters.items() if cluster % 2} | cluster_mates("de", MORE_NOUNS)
    nouns = {word for word in nouns if is_word(word) and not word.isupper()}
    listed = own("shared/derived/given_names", "shared/derived/surnames", "shared/derived/towns")
    nouns -= {word for word in nouns & listed if log_probability(word) < -14}
    lower = {
        word.capitalize() for word in clusters if word.isalpha() and word.islower() and log_probability(word) > -16
    }
    lower = {word for word in lower if len(word) > 1 and log_probability(word.lower()) > log_probability(word) + 0.3}
    # No village is written of so often: Bescheid is a noun, whatever its cluster is.
    in_name_clusters = cluster_mates("de", [word for members in NAME_CLUSTERS.values() for word in members])
    villages = settlements(0, GERMAN_SPEAKING) - own("shared/derived/towns", "shared/derived/large_towns")
    nouns |= {word for word in villages - in_name_clusters - listed if log_probability(word) > -13}
    return (nouns | lower) - names


def compound_heads(words, names):
    """Return the frequent nouns that end many other nouns and few names: `-gesetz`, but not `-berg` or `-mann`."""
    nouns = {word.lower() for word in words if log_probability(word) > max(FREQUENT, log_probability(word.lower()))}
    stems = {word.lower() + link for word in words if log_probability(word) > FREQUENT for link in LINKS}

    def splits(compounds):
        return ((word[:cut], word[cut:]) for word in map(str.lower, compounds) for cut in range(3, len(word) - 3))

    of_nouns = Counter(head for stem, head in splits(words) if head in nouns and stem in stems)
    of_names = Counter(head for _, head in splits(names))
    heads = {head for head, count in of_nouns.items() if count >= max(FEWEST_COMPOUNDS, of_names[head] / MOST_NAMES)}
    return sorted(head for head in heads if not any(head[start:] in heads for start in range(1, len(head))))


def write_compounds(heads):
    lines = textwrap.wrap(" ".join(heads), 4000)
    regexes = "\n    | ".join(f"/.{{3,}}({line.replace(' ', '|')})/i" for line in lines)
    comment = "# The nouns that end many compounds and few names. Written by gazetteers/derive/german.py.\n"
    COMPOUNDS.write_text(f"{comment}macros:\n  compound: >\n    {regexes}\n", "utf-8")


def lists():
    locale = Locale("de")
    places = own("de/places") | cldr_cities(locale) | set(locale.territories.values()) - {"Welt"}
    words = ordinary_words(places | own("de/organisations"))
    common = {word for word in words if log_probability(word) > FREQUENT}
    like = {
        name: set(filter(is_word, cluster_mates("de", members))) - common for name, members in NAME_CLUSTERS.items()
    }
    like["like_place_adjectives"] = {
        word for word in cluster_mates("de", ["Berliner"]) if is_word(word) and word.endswith("er")
    }
    towns = settlements(0, GERMAN_SPEAKING) | cldr_cities(locale)
    heads = compound_heads(
        words, towns.union(like["like_surnames"], like["like_small_places"], like["like_given_names"])
    )
    write_compounds(heads)
    # Nouns follow "in" too, and so get into the clusters of places.
    for name in ("like_places", "like_small_places"):
        nouns = {word for word in like[name] if word.lower().endswith(tuple(heads)) or is_often_lower(word)}
        like[name] -= nouns - towns
    yield "de/derived/common_words", common
    # A rare word that is a name with an s is its genitive, whatever its cluster is.
    rare = {word for word in lookup("de", "lexeme_prob") if word.endswith("s") and is_word(word)} - common
    for kind, stems in (("place", towns | like["like_places"]), ("person", like["like_surnames"])):
        genitives = {word for word in rare if word[:-1] in stems and word[:-1] not in words}
        like[f"like_{kind}_genitives"] |= genitives
        rare, words = rare - genitives, words - genitives
    yield "de/derived/rare_words", {word for word in words - common if not word.lower().endswith(tuple(heads))}
    yield "de/derived/towns", towns - common - own("shared/derived/towns", "shared/derived/large_towns")
    yield (
        "de/derived/place_genitives",
        {f"{name}s" for name in places if name[-1] not in "sxzß)" and " " not in name} - common,
    )
    yield from ((f"de/derived/{name}", mates) for name, mates in like.items())
