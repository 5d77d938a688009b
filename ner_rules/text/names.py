"""What the alias step and masking both know about names."""

PEOPLE = ("PER", "PERS", "PERSON")  # the labels under which a first or last word is an alias

# Words that may be left off the end of a name.
DESIGNATORS = """
    AB AG ASA Bhd BV Co Company Corp Corporation GmbH Group Holding Holdings Inc Incorporated Limited LLC LLP LP Ltd NV
    Oy Plc Pte Pty SA SpA FC Jr Sr II III IV
""".split()  # noqa: SIM905
