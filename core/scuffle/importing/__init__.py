"""A GM's own material to encounters: stock foes, stat blocks, and several files as one."""

from scuffle.importing.ability_names import ability_meant, is_foreign, other_kind
from scuffle.importing.in_hand import promise
from scuffle.importing.merging import merge
from scuffle.importing.notes import Note, Notes, noting, one_line, past_limit, whole_text
from scuffle.importing.prose import read_rules
from scuffle.importing.readings import Reading
from scuffle.importing.statblocks import USUAL_FEAR, read_stat_blocks
from scuffle.importing.statblocks.rules.defences import resistances_at
from scuffle.importing.statblocks.rules.kinds import tags_in
from scuffle.importing.statblocks.rules.powers import read_power
from scuffle.importing.stock import COUNTS, FILLER, foes_from_words, sample_party, stock_foe, stock_foes
from scuffle.importing.weapon_names import SPECIAL_TYPES, gun, hand_weapon, named_type
from scuffle.words.lexicon import topic
