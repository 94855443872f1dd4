"""Reading, writing and migrating the formats. Each is declared once, as dataclasses."""

from scuffle.formats.declared import ANY_COMMAND, extra_fields, fields_of
from scuffle.formats.decoding import check_size, decode, size_of
from scuffle.formats.export import as_encounter, as_entry
from scuffle.formats.forms import Control, controls
from scuffle.formats.jsontext import is_blank, is_lines, lines_of, parse
from scuffle.formats.migrations import SAVE, Format
from scuffle.formats.other_files import any_json, because, file_kind, format_of, naming_other_files, tool_of
from scuffle.formats.party import as_party, next_scene, out_of_scene, outlasts_scene
from scuffle.formats.reading import (
    Document,
    checked,
    has_sides,
    open_document,
    read_command,
    read_encounter,
    read_script,
    read_typed,
)
from scuffle.formats.save import Change, StoredState, read_save, read_stored, write_stored
from scuffle.formats.shapes import shown
