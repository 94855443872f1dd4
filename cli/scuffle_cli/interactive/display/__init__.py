"""What the terminal shows: the tracker, the log, advice and help."""
