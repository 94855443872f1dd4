"""Keeping the fight in step with the sheets, the tokens and the tracker. Start with `reconciler.py`."""
