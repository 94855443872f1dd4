"""What a refused file really is, and what to do. Only `cli.*` may name a command: the rest reaches browsers too."""

_BY_HAND = "Запишите числа для GUMSHOE блоком характеристик, например: Громила: здоровье 6, драка 5."
_EXPORT = "В Foundry щёлкните по актёру правой кнопкой, выберите экспорт данных и импортируйте этот файл."

WORDS = {
    "error.really.empty": "Этот файл или текст пуст.",
    "error.really.pdf": (
        "Это PDF. Откройте его, скопируйте блоки характеристик по одной колонке и импортируйте их как текст."
    ),
    "error.really.picture": (
        "Это изображение, а Scuffle читает только текст. Наберите блок характеристик или распознайте текст на картинке."
    ),
    "error.really.rtf": (
        "Это документ RTF. Откройте его и скопируйте блоки характеристик или сохраните их как обычный текст."
    ),
    "error.really.office": (
        "Это документ Word или другой офисной программы."
        " Откройте его и скопируйте блоки характеристик или сохраните их как обычный текст."
    ),
    "error.really.spreadsheet": (
        "Это таблица Excel или другой офисной программы. Откройте её, скопируйте ячейки и импортируйте их как текст."
    ),
    "error.really.archive": "Это архив, например ZIP. Распакуйте его и возьмите файлы из него.",
    "error.really.backup": (
        "Это резервная копия страницы Scuffle. Чтобы восстановить её, откройте на этой странице только этот файл."
    ),
    "error.really.save": "Это сохранённый бой, а не новые участники. Чтобы продолжить его, откройте только этот файл.",
    "error.really.dnd": f"Это персонаж или чудовище D&D, его числа в GUMSHOE ничего не значат. {_BY_HAND}",
    "error.really.system": f"Это актёр Foundry из системы «{{system}}», а не GUMSHOE. {_BY_HAND}",
    "error.really.initiative": f"Это файл Improved Initiative с числами для D&D. {_BY_HAND}",
    "error.really.roll20": f"Это экспорт из Roll20, Scuffle его не читает. {_BY_HAND}",
    "error.really.item": "Здесь предметы Foundry, а не актёры. Дайте их актёру и экспортируйте его.",
    "error.really.scene": f"Это сцена Foundry, а не актёр. {_EXPORT}",
    "error.really.journal": (
        "Это журнал Foundry. Откройте его там, скопируйте блоки характеристик и импортируйте их как текст."
    ),
    "error.really.foundry": f"Это документ Foundry, но не актёр. {_EXPORT}",
    "error.really.actor": "Здесь актёры Foundry, это ещё не файл сцены. Сначала импортируйте его.",
    "error.really.text": (
        "Это обычный текст, а не JSON сцены. Если в нём блоки характеристик, сначала импортируйте его."
    ),
    "error.really.fighter": 'Это один участник, а не сцена. Поместите его в список "opponents" в файле сцены.',
    "error.really.json": (
        'Этот JSON — не сцена (объект с ключами "investigators" и "opponents") и не актёр Foundry.'
        f" В нём описан участник боя? {_BY_HAND}"
    ),
    "error.really.json.misspelt": 'Это почти сцена, но в ней есть ключ "{key}". Может быть, "{nearest}"?',
    "error.really.json.keys": (
        "Этот JSON — не сцена и не актёр Foundry; возможно, он из другой программы. Его ключи: {found}."
        f' У сцены есть "investigators" и "opponents". В нём описан участник боя? {_BY_HAND}'
    ),
    "cli.advice.import": "Чтобы получить сцену: scuffle import ФАЙЛ -o scene.json. Подробнее: scuffle import --help.",
    "cli.advice.empty": (
        "Если этот же файл стоит после «>», оболочка очистила его ещё до чтения. Чтобы заменить исходный файл,"
        " добавьте к import или new параметры -o ФАЙЛ --force."
    ),
    "cli.advice.export": "Чтобы выгрузить его как сцену: scuffle fight ФАЙЛ --export scene.json",
}
