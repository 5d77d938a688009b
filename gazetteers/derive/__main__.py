"""Write the derived lists, from the packages that ../README.md credits.

pip install ".[lexicons]" && python -m gazetteers.derive PARTY_FACTS

PARTY_FACTS is import/wikipedia/wikipedia.csv of github.com/hdigital/partyfactsdata.
"""

import sys
from itertools import chain
from pathlib import Path

from gazetteers.derive import currencies, english, french, function_words, german
from gazetteers.derive.sources import write

for name, phrases in chain(english.lists(Path(sys.argv[1])), german.lists(), french.lists()):
    write(f"{name}.txt", sorted(phrases))
currencies.write_currencies()
currencies.write_number_symbols()
function_words.write_table()
