"""Playing one command: its dice, ammunition, card and secrets."""
