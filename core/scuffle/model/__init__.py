"""What a fight is made of: its fighters, state, steps and events. It knows no optional rule."""

# ruff: noqa: I001
from scuffle.model.declaring import Extras, Field, as_json
from scuffle.model.encounter import Encounter, FighterEntry, Rules, WeaponEntry
from scuffle.model.events import Entry, public
from scuffle.model.fighter import DEAD, LOWEST_ALIVE, SERIOUS, Fighter, Placing
from scuffle.model.state import Hold, Lead, Pending, State, Turn
from scuffle.model.values import Whole, plain_signs
from scuffle.model.vocabulary import ABILITY_ALIASES, FIGHTING_SIDES, SIDES, ability_name, misspelt_ability, spellings
from scuffle.model.vocabulary import ROLES, Band, Kind, Side, WeaponType, Winner, Wound, role_of
from scuffle.model.weapons import FISTS, TABLE, TYPE_SPELLINGS, Weapon, usual_ability
