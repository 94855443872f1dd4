"""Puts facts into a fighter's fields and weapons, and reports each."""

from typing import Any, get_args

from scuffle.importing.notes import excerpt
from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.rules.attacks import Weapon, called, routine_of, weapon_meant
from scuffle.importing.statblocks.rules.defences import FULL
from scuffle.importing.statblocks.rules.phrases import MORE, Fact
from scuffle.importing.statblocks.spans import Span
from scuffle.model import Kind


def take(facts: list[Fact], draft: FighterDraft, words: Span, only: Weapon | None = None, quoted: str = "") -> bool:
    """All of them, or none if any names no weapon or contradicts what is known. `only` is the weapon spoken of."""
    fields, weapons = dict(draft.fields), draft.weapons
    taken: list[tuple[Fact, Weapon | None]] = []
    for fact in (each for each in facts if each != MORE):
        weapon = None if fact.weapon is None else only or weapon_meant(fact.weapon, weapons)
        if fact.field == "routine":
            fact = fact._replace(value=routine_of([name or called(only or {}) for name in fact.value], weapons))
        fits = _added(fact, fields) if fact.weapon is None else weapon is not None and fact.field not in weapon
        if not fits:
            return False
        taken.append((fact, weapon))
    draft.fields = fields
    for fact, weapon in taken:
        if weapon:
            weapon[fact.field] = fact.value
        place = next((place for place, each in enumerate(weapons) if each is weapon), None)
        draft.claim(fact.field if place is None else f"weapons/{place}", words)
        _report(fact, weapon, draft, words, excerpt((quoted or words).strip(" .;")))
    return bool(taken)


def _added(fact: Fact, fields: dict[str, Any]) -> bool:
    field, value, _ = fact
    if field == "resists":
        known = fields.get(field, {})
        fields[field] = known | value
        return all(known.get(kind, degree) == degree for kind, degree in value.items())
    if field == "weak_to":
        fields[field] = list(dict.fromkeys([*fields.get(field, ()), *value]))
        return True
    if value is None or fields.setdefault(field, value) != value:
        return False
    return not ("routine" in fields and "attacks" in fields) or len(fields["routine"]) == fields["attacks"]


def _report(fact: Fact, weapon: Weapon | None, draft: FighterDraft, words: Span, text: str) -> None:
    field, value, _ = fact
    if weapon:
        key, shown = "stowed" if field == "ready" else "weapon", value["name"] if isinstance(value, dict) else value
        draft.note(f"rule_read.{key}", words, text=text, weapon=called(weapon), field=field, value=shown)
    elif field == "resists":
        for degree in dict.fromkeys(value.values()):
            key, kinds = "cap" if isinstance(degree, int) else degree, [kind for kind in value if value[kind] == degree]
            draft.note(f"rule_read.{key}", words, text=text, kinds=kinds, value=degree)
    else:
        draft.note("rule_read.flag" if value is True else "rule_read", words, text=text, field=field, value=value)


def settle_resists(draft: FighterDraft) -> None:
    """The fields have no way to say "all but fire", so that is spelt out kind by kind."""
    resists = draft.fields.get("resists", {})
    if FULL in resists.values():
        each = {kind: resists.get(kind, resists.get("all", FULL)) for kind in get_args(Kind)}
        draft.fields["resists"] = {kind: degree for kind, degree in each.items() if degree != FULL} or None
