"""Score the `pii` pack on generated text, beside Presidio if it is installed.

pip install faker presidio-analyzer && python -m spacy download en_core_web_lg
python -m eval.accuracy.pii
python -m eval.accuracy.pii CORPORA  # people in real text instead

Faker fills the templates in eval/gold/pii-templates.txt. Every third template is held out: the figures come from
those, and `--errors` shows only the others.
"""

import importlib.util
import re
import string
from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cache

import ner_rules
from eval import corpora
from eval.speed.timing import race

SEED, FILLINGS = 1, 40
# Half of the texts are American or British.
LOCALES = ["en_US"] * 6 + ["en_GB"] * 5 + ["en_CA", "en_AU", "en_IN", "de_DE", "fr_FR", "es_ES", "it_IT", "nl_NL"]
LOCALES += ["pt_BR", "pl_PL", "sv_SE"]
GAZETTEERS = corpora.GOLD.parents[1] / "gazetteers"
SLOT = re.compile(r"\{([a-z_0-9]+)\}")
PEOPLE, UNLISTED = "people", "people, with no word in any of our lists"
PERSON_LABELS = ("PER", "PERSON", "person")
SLOTS_BY_TYPE = {
    PEOPLE: "name first last lower_name lower_first upper_name inverted",
    "phones": "phone",
    "street addresses": "address address_lines lower_address street",
    "checkable identifiers": "card iban lower_iban ssn ni nhs email ip ipv6 mac",
    "other identifiers": "passport licence postcode cvv expiry spelled_email",
    "birth dates and ages": "dob age",
    "user names and secrets": "user handle password token",
}
TYPES = {slot: name for name, slots in SLOTS_BY_TYPE.items() for slot in slots.split()}
# Presidio's dates and places are mostly not personal data here. They count for what they cover, but not for precision.
PRESIDIO_TYPES = [
    *("PERSON", "PHONE_NUMBER", "EMAIL_ADDRESS", "CREDIT_CARD", "IBAN_CODE", "IP_ADDRESS", "MAC_ADDRESS"),
    *("US_SSN", "US_ITIN", "US_PASSPORT", "US_DRIVER_LICENSE", "UK_NHS", "UK_NINO"),
]
PRESIDIO_COVER_ONLY = ["LOCATION", "DATE_TIME"]
PRESIDIO_THRESHOLD = 0.3  # below this, it reports any run of digits as a licence or a passport


@dataclass(frozen=True)
class Sample:
    text: str
    items: list[tuple[int, int, str]]  # start, end and type


def templates(held_out):
    lines = (corpora.GOLD / "pii-templates.txt").read_text("utf-8").splitlines()
    chosen = [line for number, line in enumerate(lines, 1) if (number % 3 == 0) == held_out]
    return [line.replace("\\n", "\n").replace("\\t", "\t") for line in chosen]


@cache
def faker(locale):
    from faker import Faker

    return Faker(locale)


def grouped(text, separator=" "):
    return separator.join(text[start : start + 4] for start in range(0, len(text), 4))


def nhs_number(fake):
    while True:
        digits = fake.numerify("4########")
        check = -sum(int(digit) * (10 - place) for place, digit in enumerate(digits)) % 11
        if check < 10:
            return f"{digits[:3]} {digits[3:6]} {digits[6:]}{check}"


def fillers(fake, invented):
    """Map each slot to a function that makes its text. With `invented`, names are random syllables."""
    choose, british, american = fake.random.choice, faker("en_GB"), faker("en_US")

    def invented_name():
        while True:
            syllables = (choose("bdfghklmnprstvz") + choose("aeiou") + choose(["", "", "n", "r"]) for _ in range(3))
            if (name := "".join(syllables)) not in listed_words():
                return name.capitalize()

    def day(first_year, last_year):
        chosen = date.fromordinal(
            fake.random.randint(*(date(year, 1, 1).toordinal() for year in (first_year, last_year)))
        )
        return chosen.strftime(choose(["%Y-%m-%d", "%m/%d/%Y", "%d.%m.%Y", "%d %B %Y", "%b %d, %Y"]))

    def card():
        number = american.credit_card_number()
        return choose([number, grouped(number), grouped(number, "-")]) if len(number) == 16 else number

    def iban():
        number = faker(choose(["en_GB", "de_DE", "fr_FR", "nl_NL", "pl_PL", "es_ES"])).iban()
        return choose([number, grouped(number)])

    def address():
        return re.sub(r" *\n *", "\n", fake.address().strip())

    first, last = (invented_name, invented_name) if invented else (fake.first_name, fake.last_name)
    return {
        "name": lambda: f"{first()} {choose(['', '', '', '', 'J. ', first() + ' '])}{last()}",
        "first": first,
        "last": last,
        "lower_name": lambda: f"{first()} {last()}".lower(),
        "lower_first": lambda: first().lower(),
        "upper_name": lambda: f"{first()} {last()}".upper(),
        "inverted": lambda: choose([str, str.upper])(f"{last()}, {first()}"),
        "phone": fake.phone_number,
        "address": lambda: address().replace("\n", ", "),
        "address_lines": address,
        "lower_address": lambda: address().replace("\n", ", ").lower(),
        "street": lambda: fake.street_address().strip().replace("\n", ", "),
        "postcode": fake.postcode,
        "card": card,
        "cvv": lambda: fake.numerify("###"),
        "expiry": lambda: f"{fake.random.randint(1, 12):02}/{fake.random.randint(25, 35)}",
        "iban": iban,
        "lower_iban": lambda: iban().lower(),
        "ssn": american.ssn,
        "ni": lambda: british.bothify(choose(["??######", "?? ## ## ## "]), "ABCEHJKLMPRSWXY") + choose("ABCD"),
        "nhs": lambda: nhs_number(fake),
        "passport": american.passport_number,
        "licence": lambda: fake.bothify(choose(["?#######", "?###-####-####", "?????######??#??"])).upper(),
        "email": fake.email,
        "spelled_email": lambda: fake.email().replace("@", choose([" [at] ", "(at)"])),
        "ip": fake.ipv4,
        "ipv6": fake.ipv6,
        "mac": fake.mac_address,
        "dob": lambda: day(1935, 2008),
        "age": lambda: str(fake.random.randint(16, 95)),
        "user": fake.user_name,
        "handle": lambda: "@" + fake.user_name(),
        "password": fake.password,
        "token": lambda: fake.lexify("?" * 32, string.ascii_letters + string.digits),
        "title": lambda: choose(["Mr", "Mrs.", "Ms", "Dr."]),
        "date": lambda: day(2019, 2026),
        "amount": lambda: choose(["${:,.2f}", "£{:.0f}", "{:.2f} EUR"]).format(fake.random.uniform(5, 90_000)),
        "order": lambda: fake.numerify(choose(["%#######", "ORD-######", "%##-#######-#######", "%#########"])),
    }


def samples(held_out, invented=False):
    from faker import Faker

    Faker.seed(SEED)
    for template in templates(held_out):
        for _ in range(FILLINGS):
            makers = fillers(faker(faker("en_US").random.choice(LOCALES)), invented)
            text, items = "", []
            for number, part in enumerate(SLOT.split(template)):
                filled = makers[part]() if number % 2 else part
                if number % 2 and part in TYPES:
                    items.append((len(text), len(text) + len(filled), TYPES[part]))
                text += filled
            yield Sample(text, items)


@cache
def listed_words():
    files = (file for folder in ("shared", "en", "pii", "biomedical") for file in (GAZETTEERS / folder).rglob("*.txt"))
    return {word for file in files for word in re.findall(r"\w+", file.read_text("utf-8").lower())}


def is_covered(text, start, end, spans):
    """Tell whether every letter and digit of an item is in some span."""
    places = (place for place in range(start, end) if text[place].isalnum())
    return all(any(first <= place < last for first, last, _ in spans) for place in places)


def false_positives(sample, spans):
    return [span for span in spans if not any(span[0] < end and start < span[1] for start, end, _ in sample.items)]


def scores(find, texts):
    """Return the share of each type's items that is covered whole, and the precision."""
    right, total = Counter(), Counter()
    for sample in texts:
        spans = find(sample.text)
        for start, end, kind in sample.items:
            total[kind] += 1
            right[kind] += is_covered(sample.text, start, end, spans)
        judged = [span for span in spans if span[2] not in PRESIDIO_COVER_ONLY]
        total["precision"] += len(judged)
        right["precision"] += len(judged) - len(false_positives(sample, judged))
    return {kind: right[kind] / count for kind, count in total.items() if count}


def pack_finder():
    extractor = ner_rules.load("pii")
    return lambda text: [(span.start, span.end, span.label) for span in extractor(text)]


def presidio_finder():
    import tldextract
    from presidio_analyzer import AnalyzerEngine, predefined_recognizers

    # By default it would download the list of public suffixes.
    tldextract.extract = tldextract.TLDExtract(suffix_list_urls=(), cache_dir=None)
    engine = AnalyzerEngine(default_score_threshold=PRESIDIO_THRESHOLD)
    if "UK_NINO" not in engine.get_supported_entities("en"):
        engine.registry.add_recognizer(predefined_recognizers.UkNinoRecognizer())
    types = PRESIDIO_TYPES + PRESIDIO_COVER_ONLY
    return lambda text: [(found.start, found.end, found.entity_type) for found in engine.analyze(text, "en", types)]


def print_errors(find, texts):
    for sample in texts:
        spans = find(sample.text)
        for start, end, kind in sample.items:
            if not is_covered(sample.text, start, end, spans):
                found = [sample.text[first:last] for first, last, _ in spans if first < end and start < last]
                print(f"missed {kind}: {sample.text[max(start - 20, 0) : start]!r} {sample.text[start:end]!r} {found}")
        for start, end, label in false_positives(sample, spans):
            print(f"wrong {label}: {sample.text[start:end]!r} in {sample.text[max(start - 20, 0) : end + 20]!r}")


def print_scores(finders, held_out):
    texts, invented = list(samples(held_out)), list(samples(held_out, invented=True))
    counts = Counter(kind for sample in texts for _, _, kind in sample.items)
    counts[UNLISTED] = sum(kind == PEOPLE for sample in invented for _, _, kind in sample.items)
    columns = [{**scores(find, texts), UNLISTED: scores(find, invented)[PEOPLE]} for find in finders.values()]
    rows = [
        [kind, f"{counts[kind]:,}" if kind in counts else "", *(f"{column[kind]:.1%}" for column in columns)]
        for kind in (PEOPLE, UNLISTED, *list(SLOTS_BY_TYPE)[1:], "precision")
    ]
    corpora.print_table(["Covered whole", "Items", *finders], rows)
    if len(finders) == 2:
        works = [lambda find=find: [find(sample.text) for sample in texts] for find in finders.values()]
        ours, theirs = race(*works, rounds=2)
        print(f"Texts a second: {len(texts) / ours:,.0f} against {len(texts) / theirs:,.0f}, {theirs / ours:.0f} times")


def print_scores_on_real_text(finders, folder):
    """Public corpora label no personal data but people, so only people are scored."""
    rows = []
    for name, file in {"UNER English-EWT dev": corpora.EWT_DEV, "WNUT-17 dev": corpora.WNUT_DEV}.items():
        texts = [
            Sample(gold.text, [(span.start, span.end, PEOPLE) for span in gold.spans if span.label in PERSON_LABELS])
            for gold in ner_rules.read(folder / file)
        ]
        rows.append([name, f"{sum(len(sample.items) for sample in texts):,}"])
        for find in finders.values():
            figures = scores(lambda text, find=find: [span for span in find(text) if span[2] in PERSON_LABELS], texts)
            rows[-1] += [f"{figures[PEOPLE]:.1%}", f"{figures['precision']:.1%}"]
    columns = [column for name in finders for column in (f"{name} covers", "precision")]
    corpora.print_table(["People in", "Gold", *columns], rows)


def main():
    parser = corpora.folder_argument(__doc__)
    parser.add_argument("--development", action="store_true", help="score the templates that are not held out")
    parser.add_argument("--errors", action="store_true", help="list the pack's errors on those templates")
    parser.add_argument("--alone", action="store_true", help="leave out Presidio")
    arguments = parser.parse_args()
    finders = {"`pii`": pack_finder()}
    if arguments.errors:
        print_errors(finders["`pii`"], samples(held_out=False))
        return
    if not arguments.alone and importlib.util.find_spec("presidio_analyzer"):
        finders["Presidio"] = presidio_finder()
    if arguments.corpora:
        print_scores_on_real_text(finders, arguments.corpora)
        return
    print_scores(finders, held_out=not arguments.development)


if __name__ == "__main__":
    main()
