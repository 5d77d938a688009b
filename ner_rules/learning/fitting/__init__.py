"""Fits the weights and margins of a pack's votes to gold.

`fit` is the entry point. `ballots` records the votes that the engine casts on the gold, `model` chooses the numbers,
`fitter` checks them with the engine, and `changes` and `in_place` write them.
docs/reference/methods.md describes the method.
"""
