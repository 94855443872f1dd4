"""Creatures and lasting effects (C, E)."""

WORDS = {
    "field.resists": "сопротивление",
    "field.weak_to": "уязвимость",
    "field.tags": "свойства",
    "field.regenerates": "регенерация",
    "field.unfeeling": "не чувствует боли",
    "field.inhuman": "нечеловеческое тело",
    "field.drains": "вытягивает здоровье",
    "field.area": "целей за раз",
    "field.effects": "эффекты",
    "field.inflicts": "накладывает",
    "value.half": "половина",
    "value.immune": "иммунитет",
    "modifier.half": "(половина)",
    "modifier.immune": "(иммунитет)",
    "modifier.cap": "сверх предела",
    "tag.weakness": "уязвимость: {value:material}",
    "mark.weakness": "Это уязвимость цели ({weakness:material}): не помогают ни броня, ни сопротивление.",
    "plan.half": "делится пополам",
    "plan.immune": "иммунитет",
    "plan.cap": "не больше {most}",
    "event.heal.C3": "{target} заживляет раны",
    "event.heal.C5": "{target} вытягивает здоровье",
    "effect.scorched": "тлеет",
    "effect.burning": "горит",
    "effect.ablaze": "пылает",
    "effect.dazed": "оглушение",
    "effect.grabbed": "захват",
    "event.effect": "{fighter} получает эффект «{effect:effect}».",
    "event.end_effect": "{fighter} избавляется от эффекта «{effect:effect}».",
    "event.damage.effect": "{target} получает урон от эффекта «{weapon:effect}»:",
    "event.test.E3": "{fighter} совершает проверку {ability:of}, чтобы избавиться от эффекта «{against:effect}»",
    "event.test.E4": "{fighter} совершает проверку {ability:of}, чтобы избежать эффекта «{against:effect}»",
    "condition.effect": "{name:effect}",
    "condition.effect.rounds": "{name:effect} (осталось раундов: {rounds})",
    "condition.effect.turns": "{name:effect} (осталось ходов: {turns})",
    "condition.effect.rounds.turns": "{name:effect} (осталось раундов: {rounds}, ходов: {turns})",
    "question.resist.effect": (
        "{name} совершает проверку {ability:of} против {difficulty}, чтобы избежать эффекта «{against:effect}». "
        "В запасе {pool}. Сколько потратить?"
    ),
    "plan.break_free": "{name} попытается избавиться от эффекта «{effect:effect}».",
    "command.effect": "эффект",
    "command.end_effect": "снятие эффекта",
    "command.break_free": "попытка освободиться",
    "error.loses_turn": (
        "{name} теряет ход ({effect:effect}): можно только пропустить его или попытаться освободиться (E1)."
    ),
    "error.unknown_effect": "{name}: эффекта «{effect:effect}» нет.",
    "error.unknown_effect.escape": (
        "{name}: нет эффекта «{effect:effect}», от которого можно избавиться проверкой (E3)."
    ),
    "error.unknown_effect.no_escape": "{name}: нет эффектов, от которых можно избавиться проверкой (E3).",
    "error.misspelt_effect": "Готового эффекта «{name}» нет, поэтому это просто пометка (E5).",
    "error.limit.effects": "Эффектов на одном участнике {value}, а предел — {maximum}.",
    "error.misspelt_effect.stock": (
        "Эффект «{name:effect}» со своими полями делает только то, что в них сказано: от готового эффекта "
        "ничего не остаётся (E1)."
    ),
}
