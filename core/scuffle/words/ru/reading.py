"""Pasted stat blocks, shown beside the fighters that they became."""

WORDS = {
    "reading.overtaken": "В тексте теперь другое значение поля «{field}», и оно заменило вашу правку: {value}.",
    "read.health": "здоровье {value}",
    "read.unarmed": "без оружия",
    "read.attacks": "{count:атака|атаки|атак}",
    "read.powers": "{count:сила|силы|сил} ({names:power})",
    "ui.reading.routine": "Мелкие замечания: {count}",
    "ui.reading": "Что прочитано",
    "ui.reading.of": "Прочитано: {name}",
    "ui.reading.again": "Разобрать заново",
    "ui.reading.discard": "Убрать",
    "ui.reading.used": "учтено",
    "ui.reading.left": "не учтено",
    "ui.reading.text": "Текст: {name}",
    "ui.reading.edit": "Править текст",
    "ui.reading.correct": "Исправить",
    "ui.reading.corrected": "исправлено",
    "ui.reading.revert": "Отменить мои правки",
    "ui.reading.leave_out": "Не добавлять",
    "ui.reading.gone": "Вы правили этого участника, но в тексте его больше нет. Чтобы добавить его, снимите флажок «Не "
    "добавлять».",
    "ui.reading.others": "Не относится ни к одному участнику:",
    "ui.reading.added": "Что угадано или пропущено у добавленных:",
    "ui.reading.first": "В блоках характеристик что-то угадано или пропущено. Проверьте разбор и нажмите ещё раз.",
    "ui.reading.unsure": "Правка в блоках характеристик требует внимания: проверьте отмеченного участника и повторите.",
}
