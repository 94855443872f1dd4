"""Sizes past which input is refused before any work is done on it."""

MEGABYTE = 1024 * 1024
FILE_BYTES = 5 * MEGABYTE
SAVE_BYTES = 50 * MEGABYTE
# A `count` multiplies a fighter's text, and the result must still fit in a save.
ROSTER_BYTES = 20 * MEGABYTE
# In one text of stat blocks. A rulebook of 700 pages has about 75,000 lines, and as many commas, stars and the like.
LINES = 100_000
MARKS = 150_000
# Characters in the lines of abilities, weapons and armour of one text. That is 800 for each of the most fighters.
STAT_TEXT = 400_000
# Labelled values, such as "Armor: 1", and the characters of the blocks' other text: 40 and 4,000 for each fighter.
STATS = 20_000
REMARKS = 2_000_000
NESTING = 32
FIGHTERS = 500
NAME_LENGTH = 200
ATTACKS = 20
NUMBER = 999
DICE = 99
EFFECTS = 50
POWERS = 50
RUNS = 10_000_000
DUEL_STATES = 2_000_000
# Of those, how many may all lead back to one another.
DUEL_CYCLE = 1000
UNDO_DEPTH = 100
PROBLEMS = 1000
