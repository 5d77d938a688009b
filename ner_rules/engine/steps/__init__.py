"""The document steps, which look at a whole text. `packs/steps.py` is their table, and `base.py` what they share."""
