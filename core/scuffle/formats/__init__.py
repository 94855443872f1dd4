"""Reading, writing and migrating the formats. Each is declared once, as dataclasses."""

from scuffle.formats.declared import ANY_COMMAND, extra_fields, fields_of
from scuffle.formats.decoding import check_size, decode, size_of
from scuffle.formats.export import as_encounter, as_entry
from scuffle.formats.forms import Control, controls
from scuffle.formats.jsontext import is_blank, lines_of, parse
from scuffle.formats.migrations import SAVE, Format
from scuffle.formats.party import as_party, goes_on, next_scene
from scuffle.formats.reading import (
    Document,
    checked,
    open_document,
    read_command,
    read_encounter,
    read_script,
    read_typed,
)
from scuffle.formats.save import Change, StoredState, read_save, read_stored, write_stored
from scuffle.formats.shapes import shown
