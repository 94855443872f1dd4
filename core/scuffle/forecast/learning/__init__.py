"""Learns what the engine's steps do by watching them run. `docs/reference/forecasts.md` gives the theory."""
