"""What is stored on the Combat: the record of the fight, and the pages beside it."""
