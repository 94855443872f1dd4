"""The server behind `scuffle table`. It serves the page, relays to and from the phones, and stores nothing."""
