"""The optional rules' words. `field.*` names an option, a choice or a mark."""

WORDS = {
    "field.both_barrels": "оба ствола",
    "modifier.both-barrels": "оба ствола",
    "error.both_barrels.weapon": "Из обоих стволов стреляет только двустволка (D4).",
    "error.both_barrels.range": "Из обоих стволов стреляют только в упор или на ближней дистанции (D4).",
    "field.nonlethal": "нелетально",
    "field.nonlethal_blunt": "нелетальный урон дубинками",
    "error.nonlethal.shot": "Выстрел не может быть нелетальным (N1).",
    "error.nonlethal.blade": "Клинок не наносит нелетальный урон (N1).",
    "error.nonlethal.blunt": (
        "Дробящее оружие наносит нелетальный урон только с разрешения ведущего: правило nonlethal_blunt (N1)."
    ),
    "field.stay_down": "«…и не вставай!»",
    "question.stay_down": (
        "«…и не вставай!» На кубике урона {die}. {name} тратит ещё 1 пункт ({ability:ability}), чтобы заменить "
        "его на {spend}?"
    ),
    "event.stay_down": (
        "«…и не вставай!» {fighter} тратит ещё 1 пункт ({ability:ability}), и {die} на кубике урона "
        "превращается в {replacement}."
    ),
    "error.stay_down_outside_pulp": "Правило «…и не вставай!» рассчитано на мягкий стиль, но работает и здесь.",
    "field.critical_hits": "критические попадания",
    "field.critical": "критическое попадание",
    "modifier.critical": "второй кубик",
    "die.critical": "второй кубик урона",
}
