"""The levels to which a side of a rule's match is widened, so that it holds no fragment. Each includes those before."""

NOT_AT_ALL = 0
TO_NUMBER = 1  # the rest of a number in figures
TO_UNIT = 2  # a multiplier, and the rest of a compound unit
TO_AMOUNT = 3  # a sign, a tolerance, and the other half of a fraction
