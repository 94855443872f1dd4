"""Learns what the engine's steps do by watching them run. `docs/development/methods.md` gives the theory."""
