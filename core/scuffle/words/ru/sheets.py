"""What is read from a Foundry sheet's odd corners and its notes."""

WORDS = {
    "note.rule_read.stat": "{name}: запись «{text}» на листе понята как: {field:field}.",
    "note.ability_guessed.sheet": "{name}: способность «{text}» понята как: {ability:ability}.",
    "note.kept_in_notes.sheet": "{name}: текст с листа сохранён в заметках. Правила из него не разыгрываются.",
    "note.kept_in_notes.weapon": "{name}: заметки к оружию «{weapon}» сохранены в заметках бойца.",
    "note.left_out.numbers": "{name}: есть на листе, но не учтено: {items}.",
    "note.left_out.effects": "{name}: эти активные эффекты не учтены: {items}.",
    "note.left_out.ammo": "{name}: боеприпасы считаются только в Foundry, поэтому здесь не кончатся: {items}.",
    "note.left_out.fire": "{name}: у оружия «{weapon}» есть летальность или автоогонь, но в этом мире они выключены.",
    "ui.setup.unadded": "Вставленные блоки характеристик ещё не добавлены. Добавьте их или очистите поле с текстом.",
    "ui.setup.from_notes": "Прочитано из заметок; снимите флажок, если неверно",
}
