"""Times two pieces of work against each other."""

import time

ROUNDS = 15


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def race(ours, theirs, rounds=ROUNDS):
    """Return each side's best time. They take turns, so that a busy moment slows both."""
    times = [(seconds(ours), seconds(theirs)) for _ in range(rounds)]
    return min(ours for ours, _ in times), min(theirs for _, theirs in times)
