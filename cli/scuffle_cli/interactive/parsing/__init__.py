"""Typed lines to commands. Start at `grammar.py`."""
