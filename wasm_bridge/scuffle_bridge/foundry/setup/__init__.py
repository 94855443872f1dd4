"""The step before a fight: sheets become fighters, with the corrections that the GM makes."""
