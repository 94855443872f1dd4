"""Attacks made from a character sheet."""
