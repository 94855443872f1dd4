"""What users read: the window, the chat cards and the log."""
