"""Forecasts: the simulation, the exact duel and the balance sweep."""

WORDS = {
    "error.limit.runs": "Слишком много прогонов: предел — {maximum}.",
    "error.limit.duel_states": (
        "Эта дуэль слишком велика для точного расчёта: превышен предел в {maximum} состояний."
        " Оценку даст `scuffle simulate`."
    ),
    "error.not_a_duel": (
        "Дуэль — это один сыщик против одного противника, а здесь {investigators} против {opponents}."
        " Для любого числа участников есть `scuffle simulate`."
    ),
    "error.unsolvable.pending": "Бой ждёт броска или ответа ({name}). Сначала доиграйте это действие или запустите "
    "`scuffle simulate`.",
    "error.unsolvable.health": "{name} тратит на атаки само здоровье, а такую дуэль точно не рассчитать. Оценку даст "
    "`scuffle simulate`.",
    "error.not_an_encounter": (
        "Это сохранённый бой, а для подбора нужен файл сцены. Его запишет `scuffle fight --export`."
    ),
    "error.unknown_fighter.foe": "Имя «{name}» не указывает на одного противника. Выберите из: {names}.",
    "error.unknown_fighter.no_foes": "В этой сцене нет противников.",
    "error.job_failed": "Один из процессов не запустился или прервался. Уменьшите --jobs.",
    "forecast.thousands": " ",
    "forecast.opening.fight": "Сыщики {wins}, а {death}.",
    "forecast.opening.evening": "По итогам вечера сыщики {wins}, а {death}.",
    "forecast.opening.value": "{foe}, {number} {value}: сыщики {wins}, а {death}.",
    "forecast.with_plain": "{wins} ({plain}, если играют бездумно)",
    "forecast.wins.none": "не побеждают ни в одном прогоне",
    "forecast.wins.less": "побеждают реже чем в 1 случае из {out_of}",
    "forecast.wins.once": "побеждают примерно в 1 случае из {out_of}",
    "forecast.wins.times": "побеждают примерно в {times} случаях из {out_of}",
    "forecast.wins.more": "побеждают чаще чем в {times} случаях из {out_of}",
    "forecast.wins.all": "побеждают во всех прогонах",
    "forecast.plain.none": "ни в одном прогоне",
    "forecast.plain.less": "реже чем в 1 из {out_of}",
    "forecast.plain.once": "в 1 из {out_of}",
    "forecast.plain.times": "в {times} из {out_of}",
    "forecast.plain.more": "чаще чем в {times} из {out_of}",
    "forecast.plain.all": "во всех прогонах",
    "forecast.death.none": "из них ни разу никто не погиб",
    "forecast.death.less": "кто-то из них погибает реже чем в 1 случае из {out_of}",
    "forecast.death.once": "кто-то из них погибает в 1 случае из {out_of}",
    "forecast.death.times": "кто-то из них погибает в {times} случаях из {out_of}",
    "forecast.death.more": "кто-то из них погибает чаще чем в {times} случаях из {out_of}",
    "forecast.death.all": "кто-то из них погибает в каждом прогоне",
    "forecast.investigators": "Победа сыщиков",
    "forecast.opponents": "Победа противников",
    "forecast.draw": "Ничья",
    "forecast.undecided": "Без исхода",
    "forecast.any_death": "Гибель сыщика",
    "forecast.heading": "Прогонов: {runs} (--seed {seed}). В скобках — 95%-е интервалы.",
    "forecast.interrupted": "Остановлено досрочно. Прогонов: {runs} из {asked}.",
    "forecast.progress": "Идёт расчёт (Ctrl-C — стоп)",
    "ui.forecast.fighter": "Участник",
    "ui.forecast.spent": "Ср. трата",
    "forecast.length": "Длина боя в раундах, в среднем {mean}",
    "forecast.replay": "Чтобы посмотреть один прогон, добавьте:",
    "forecast.won_already": "Исход этого боя уже решён.",
    "duel.heading": "{investigator} и {opponent}, точный расчёт:",
    "duel.win": "Побеждает {investigator}",
    "duel.loss": "Побеждает {opponent}",
    "duel.draw": "Ничья",
    "duel.long_fraction": "Дроби слишком длинные; целиком их выведет --json.",
    "duel.best": "Если тратить пункты наилучшим образом, {investigator} побеждает с вероятностью {win}.",
    "duel.spend": "В ближайшую атаку лучше всего вложить {spend:points}.",
    "balance.heading": "{foe}: сколько выставить? Прогонов на каждое число: {runs} (--seed {seed}).",
    "balance.note": "В скобках — 95%-е интервалы.",
    "balance.in_file": "* Как в файле.",
    "balance.undecided": "В части прогонов раунды кончились без победителя; их долю покажет --json.",
    "balance.heading.number": "{foe}: {number}. Прогонов на каждое значение: {runs} (--seed {seed}).",
    "balance.number.count": "Число",
    "balance.number.damage": "Урон",
    "balance.number.power": "Сила",
    "balance.number.armor": "Броня",
    "balance.danger.losing": "Поражение сыщиков",
    "balance.danger.down": "Кто-то выбывает",
    "balance.danger.serious": "Тяжёлое ранение",
    "balance.danger.dead": "Гибель сыщика",
    "risk_of.losing": "поражения",
    "risk_of.down": "выхода сыщика из строя",
    "risk_of.serious": "тяжёлого ранения",
    "risk_of.dead": "гибели сыщика",
    "balance.recommended": "{foe}: лучше всего подходит {number} {value}{caveat}. Риск {of:risk_of} составит {risk} "
    "({interval}) — это ближе всего к {wanted}.",
    "balance.caveat": ", но часть правил этого противника не учтена, и настоящий риск может быть другим",
    "balance.none_near": (
        "Ни одно значение от {least} до {most} не даёт риска {of:risk_of} около {wanted}."
        " Ближе всего ({foe}): {number} {value}, риск {risk} ({interval}){caveat}."
        " Попробуйте менять другой параметр."
    ),
    "error.bad_value.risk": "Риск — это от 0% до 100%, например 20% или 0,2, а не «{value}».",
    "error.unknown_number": "У этого противника нет параметра «{name}». Выберите из: {names}.",
    "error.unknown_fighter.which_foe": "Укажите в --foe, какого противника менять. Выберите из: {names}.",
    "error.limit.values": "Значения «{name}» могут быть от {least} до {most}.",
    "balance.column.rounds": "Раунды",
    "error.unsolvable.rule": (
        "Эту дуэль точно не рассчитать: одно из правил бросает слишком много кубиков или зависит от номера раунда."
        " Оценку даст `scuffle simulate`."
    ),
    "forecast.any_serious": "Тяжёлое ранение сыщика",
    "forecast.ignored": "Не учтено:",
    "forecast.ignored.grenade": "{name} не бросает гранат ({text:weapon}).",
    "forecast.ignored.power": "{name} не применяет силу «{text}».",
    "forecast.ignored.power_text": "{name} применяет силу «{text}», но без правил из её описания.",
    "forecast.ignored.weapon": "{name} не достаёт оружие «{text}», хотя враг к нему уязвим.",
    "forecast.ignored.notes": "Правила из заметок ({name}): {text}",
    "ui.forecast.sensible": "С умом",
    "ui.forecast.plain": "Бездумно",
    "ui.forecast.serious": "Тяж. рана",
    "ui.forecast.health": "Здоровье",
    "ui.forecast.ignored": "Не учтено.",
}
