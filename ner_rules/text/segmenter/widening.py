"""Constants for how far a rule's match is widened, so that it does not cut a number or a unit in two.

Each level includes those before it. `engine/compile/program.py` chooses a level for each end of a rule's matches, and
`fragments.py` does the widening.
"""

NOT_AT_ALL = 0
TO_NUMBER = 1  # the rest of a number in figures
TO_UNIT = 2  # a multiplier, and the rest of a compound unit
TO_AMOUNT = 3  # a sign, a tolerance, and the other half of a fraction
