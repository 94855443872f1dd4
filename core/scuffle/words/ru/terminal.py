"""The command line's own words."""

WORDS = {
    "error.out_of_dice": "В --dice не хватает значений для этого броска.",
    "error.unreadable_file": "Не удалось прочитать {file}: {cause}.",
    "error.unreadable_file.missing": "Файла {file} нет.",
    "error.unwritable_file": "Не удалось записать {file}: {cause}. Прежнее содержимое не тронуто.",
    "error.unwritable_file.special": "Не удалось записать {file}: это не обычный файл.",
    "error.unwritable_file.folder": "Не удаётся записать в папку {file}: {cause}.",
    "error.unwritable_file.busy": "Другой Scuffle слишком долго пишет в папку {file}. Попробуйте ещё раз.",
    "error.would_overwrite": "Файл {file} уже есть. Выберите другое имя или перезапишите его (--force).",
    "error.would_overwrite.encounter": (
        "{file} — файл сцены, сохранение его затрёт. Выберите другое имя или перезапишите его (--force)."
    ),
    "error.would_overwrite.save": (
        "В {file} сохранён другой бой. Продолжите его, выберите другое имя или перезапишите его (--force)."
    ),
    "error.would_overwrite.changed": (
        "Файл {file} изменил кто-то ещё, поэтому он не тронут. Сохраните этот бой под другим именем."
    ),
    "cli.command": "Команда {number}:",
    "cli.error": "ошибка",
    "cli.warning": "предупреждение",
    "cli.valid": "{file}: ошибок нет.",
    "cli.odds.spend": "Трата",
    "cli.odds.hit": "Попадание",
    "cli.odds.damage": "Средний урон",
    "cli.column.name": "Участник",
    "cli.column.health": "Здоровье",
    "cli.column.pools": "Запасы",
    "cli.column.weapon": "Оружие",
    "cli.column.conditions": "Состояние",
    "error.unwritable_file.output": "Не удаётся вывести результат: {cause}.",
    "error.unwritable_file.not_utf8": "{file} — не текст в UTF-8, поэтому файл не тронут. Дайте журналу другое имя.",
    "error.unwritable_file.read_only": "Файл {file} только для чтения и остался нетронутым.",
    "error.would_overwrite.own_save": "{file} не может быть и сохранением этого боя, и экспортом. Выберите другое имя.",
    "cli.column.stability": "Самооб.",
    "cli.odds.death": "Смерть",
    "cli.against_health": "Здоровье цели — {health}. Другое значение: --health.",
    "cli.presets": "Наборы правил для --preset:",
    "cli.stock": "Готовые противники:",
}
