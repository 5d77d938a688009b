"""Splits a field that holds several concept ids."""

import re

# tmVar writes a variant with bars inside it, as in p|SUB|S|276|T or tmVar:c|DEL|1314_1328|.
_VARIANT = re.compile(r"(?:^|[:;])[cgpmrn]?\|(?:SUB|DEL|INS|INDEL|DUP|FS|Allele)\|")


def split_ids(written: str, separators: str = "|") -> list[str]:
    """Split a field at any of the characters in `separators`. A tmVar variant is left whole."""
    if "|" in written and _VARIANT.search(written):
        return [written]
    return re.split(f"[{separators}]", written) if len(separators) > 1 else written.split(separators)
