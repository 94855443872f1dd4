"""Learns what the engine's steps do by watching them run. `docs/forecasts.md` gives the theory."""
