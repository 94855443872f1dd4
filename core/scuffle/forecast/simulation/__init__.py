"""Plays a fight many times over, with the dice that the engine would roll."""
