"""Errors and warnings."""

WORDS = {
    "error.at_line": "строка {line}",
    "error.at_path": "поле {path}",
    "error.did_you_mean": "Может быть, «{nearest}»?",
    "error.invalid_file": "Этот файл нельзя использовать:",
    "error.invalid_command": "Эту команду нельзя выполнить:",
    "error.invalid_command.order": "Вид порядка действий задаётся в файле сцены и в бою не меняется.",
    "error.invalid_command.no_change": "Укажите, что изменить.",
    "error.invalid_command.give_from": "Вместе с «from» укажите название оружия этого участника.",
    "error.bad_encoding": "Строка {line} не читается в кодировке {encoding}. Сохраните файл заново в UTF-8.",
    "error.bad_encoding.binary": "Это не текстовый файл. Скопируйте текст в обычный текстовый файл.",
    "error.bad_json.empty": "Здесь ничего нет: текст пуст.",
    "error.bad_json.curly_quote": 'Строка {line}, столбец {column}: типографская кавычка. В JSON нужны прямые: ".',
    "error.bad_json.single_quote": 'Строка {line}, столбец {column}: одинарная кавычка. В JSON нужны двойные: ".',
    "error.bad_json.ends_early": "Строка {line}, столбец {column}: JSON обрывается. Не закрыта скобка или кавычка.",
    "error.bad_json.comma": "Строка {line}, столбец {column}: перед этим местом нет запятой или закрывающей скобки.",
    "error.bad_json.colon": "Строка {line}, столбец {column}: после ключа нет двоеточия.",
    "error.bad_json.key": "Строка {line}, столбец {column}: ожидался ключ в двойных кавычках.",
    "error.bad_json.extra": "Строка {line}, столбец {column}: после конца JSON идёт лишний текст.",
    "error.bad_json.open_string": (
        "Строка {line}, столбец {column}: не закрыта кавычка, либо в тексте табуляция или перенос строки."
    ),
    "error.bad_json.backslash": "Строка {line}, столбец {column}: одиночная обратная косая черта. Напишите её дважды.",
    "error.bad_json.value": (
        'Строка {line}, столбец {column}: ожидалось значение JSON. Текст и числа вроде "+1" пишутся в двойных кавычках.'
    ),
    "error.bad_save": "Сохранение повреждено, открыть его нельзя.",
    "error.newer_format.save": (
        "У сохранения формат версии {version}, а этот Scuffle читает версии до {newest}. Обновите Scuffle."
    ),
    "error.newer_format.encounter": (
        "У сцены формат версии {version}, а этот Scuffle читает версии до {newest}. Обновите Scuffle."
    ),
    "error.limit": "Превышен предел:",
    "error.limit.file_size": "Файл больше предела в {megabytes} МБ.",
    "error.limit.save_size": "Сохранение больше предела в {megabytes} МБ.",
    "error.limit.roster": "С учётом «count» участники занимают больше предела в {megabytes} МБ.",
    "error.limit.memory": "Для этого не хватает памяти.",
    "error.limit.nesting": "Вложенность JSON больше предела: {maximum}.",
    "error.limit.fighters": "Участников {value}, а предел — {maximum}.",
    "error.limit.name": "Символов в имени {value}, а предел — {maximum}.",
    "error.limit.attacks": "Атак за ход {value}, а предел — {maximum}.",
    "error.limit.number": "{value} выходит за предел: {maximum} в обе стороны от 0.",
    "error.limit.long_number": "Число далеко за пределом: {maximum} в обе стороны от 0.",
    "error.too_many_problems": "Найдено ошибок: {count}, проверка остановлена. Исправьте их и проверьте снова.",
    "error.schema": "Схема JSON это не допускает: {message}",
    "error.wrong_type": "Ожидалось: {expected:type}. Найдено: {value}.",
    "error.unknown_key": "Неизвестный ключ «{key}».",
    "error.unknown_key.listed": "Неизвестный ключ «{key}». Здесь допустимы: {keys}.",
    "error.missing_key": "Не хватает ключа «{key}».",
    "error.missing_key.health": 'Не указан рейтинг здоровья. Добавьте его: "health": 6.',
    "error.missing_key.health_misspelt": "Не указан рейтинг здоровья, зато есть «{name}». Может быть, «health»?",
    "error.duplicate_key": "Ключ «{key}» повторяется.",
    "error.duplicate_key.spelling": "Ключи «{first}» и «{second}» значат одно и то же. Оставьте один.",
    "error.duplicate_name.name": "Имя «{name}» уже занято. Дайте другое или укажите «count» для одинаковых участников.",
    "error.duplicate_name.id": "Идентификатор «{name}» уже занят.",
    "error.duplicate_name.counted_id": (
        "Идентификатор принадлежит одному участнику, поэтому «count» при нём не может быть больше 1."
    ),
    "error.bad_value.word": "{value} не входит в список: {words}.",
    "error.bad_value.empty": "Здесь не может быть пусто.",
    "error.bad_value.broken_text": "В тексте есть испорченный символ Юникода.",
    "error.bad_value.too_low": "{value} — слишком мало: нужно не меньше {minimum}.",
    "error.bad_value.too_high": "{value} — слишком много: нужно не больше {maximum}.",
    "error.bad_value.too_few": "Элементов в списке {value}, а нужно не меньше {minimum}.",
    "error.bad_value.too_many": "Элементов в списке {value}, а нужно не больше {maximum}.",
    "error.bad_value.amount": "«{value}» — не число и не кубик вроде «d+3».",
    "error.empty_side": "Сторона «{side:side}» пуста. Добавьте участников перед боем.",
    "error.misspelt_ability": "Способность «{name}» правилам неизвестна и считается отдельной.",
    "error.pool_above_rating": "{ability:ability}: запас {pool} больше рейтинга {rating}.",
    "error.target_not_foe": "{name} — не враг, поэтому автоигра выберет другую цель.",
    "error.weapon_ability.unrated": (
        "{fighter}: нет способности «{ability:ability}» для оружия «{weapon:weapon}». Атаки пройдут с рейтингом"
        " 0, без трат."
    ),
    "error.weapon_ability.unknown": (
        "{fighter}: нет способности «{ability}», поэтому оружие «{weapon:weapon}» использует способность "
        "«{fallback:ability}»."
    ),
    "error.unknown_fighter": "Участника по имени «{name}» нет.",
    "error.unknown_weapon": "{fighter}: оружия «{name}» нет. Есть: {weapons:weapon}.",
    "error.unknown_weapon.fists": "{fighter}: с кулаками расстаться нельзя.",
    "error.bad_die": "На кубике бывает от 1 до 6, а не {face}.",
    "error.stale_revision": "Бой уже ушёл вперёд (ревизия {revision}). Посмотрите снова и повторите команду.",
    "error.question_pending": "Сначала нужен ответ на вопрос. Отвечает {name}.",
    "error.die_pending": "Бой ждёт броска кубика. Бросает {name}.",
    "error.nothing_pending": "Сейчас нет вопроса, на который нужен ответ.",
    "error.nothing_pending.die": "Сейчас бросок не нужен.",
    "error.bad_answer.yes_or_no": "На этот вопрос отвечают «да» или «нет» (true или false).",
    "error.bad_answer.number": "На этот вопрос отвечают числом пунктов.",
    "error.bad_answer.strain": (
        "{name}: на усилие можно отдать не больше {most}, ниже {floor} здоровье так не опускается (H3)."
    ),
    "error.not_your_turn": "Сейчас ходит {name}, а не {by}.",
    "error.not_your_turn.question": "Отвечает {name}, а не {by}.",
    "error.no_turn": "Действовать некому, поэтому хода нет (O6).",
    "error.nothing_to_undo": "Отменять нечего.",
    "error.nothing_to_redo": "Возвращать нечего.",
    "error.overspend": "{fighter} не может потратить {spend}: в запасе «{ability:ability}» осталось {pool} (T1).",
    "error.restrained": "{name}: обездвиженный может только совершить иное действие или пропустить ход (H5).",
    "error.not_active": "{name} вне боя (H5).",
    "error.not_active.holder": "{name} вне боя или без свободы движений и не может держать на мушке (U1).",
    "error.bystander": "{name} — из посторонних: у них нет ни места в очереди, ни ходов (H7).",
    "error.nested_interrupt": "{name} уже действует вне очереди. Сначала закончите этот ход (O9).",
    "error.bad_position": "В очереди есть места с {first} по {last}.",
    "error.bad_position.side": (
        "При групповом порядке переставлять можно только внутри стороны: места с {first} по {last} (G7)."
    ),
    "error.bad_target.self": "{name} не может выбрать целью себя.",
    "error.bad_target.fled": "{name}: сбежавший не может быть целью (A7).",
    "error.bad_target.dead": "{name}: мёртвый не может быть целью (A7).",
    "error.bad_target.twice": "Имя «{name}» указано дважды.",
    "error.bad_target.first": "{name} не участвует в состязании и не может бросать первым (T4).",
    "error.bad_target.which_holder": "Укажите, на кого броситься: {holders} (U2).",
    "error.bad_target.not_pursuer": "{name} — не тот враг, от которого {fighter} может бежать (F1).",
    "error.bad_target.wake_dead": "{name}: мёртвого не привести в сознание. Задайте и здоровье выше -12 (H6).",
    "error.not_in_hand": "{fighter}: оружие «{weapon:weapon}» не в руках. Сначала смените оружие (A7).",
    "error.out_of_reach": "Предельная дистанция оружия «{weapon:weapon}» — {reach:band}, а не {band:band} (A6).",
    "error.out_of_reach.metres": "Оружие «{weapon:weapon}» бьёт на {metres} м, а не на {distance} м (U1).",
    "error.no_firearm": "{name}: чтобы держать на мушке, нужно огнестрельное оружие в руках (U1).",
    "error.not_held": "{fighter} не на мушке (U2).",
    "error.not_held.by": "{holder} не держит эту цель на мушке: {fighter} (U1).",
    "error.must_charge": "{fighter} на мушке, а {holder} дальше 2 м. Приблизиться можно только рывком (U3).",
    "error.no_pistol": "{name}: нет пистолета, за который можно бороться (U4).",
    "error.no_pistol.ready": (
        "{name} держит пистолет наготове. Бороться можно, только если владелец застигнут врасплох или не "
        "заметил нападающего (U4)."
    ),
    "error.rule_off": "Для этого нужно правило {option:field} ({rule}), а оно выключено.",
    "error.bad_save.parts": "Его части не сходятся.",
    "error.bad_die.seed": "Зерно и номер прогона должны быть числами.",
    "error.bad_die.faces": "Значения кубика задаются списком: FixedDice([3, 4]).",
    "error.bad_die.source": "У кубиков должен быть метод roll(). Для готовых значений есть FixedDice([3, 4]).",
    "error.wrong_type.events": "Ожидался список событий. Одно событие тоже кладут в список.",
    "error.unknown_ability": "Способности «{name}» здесь ни у кого нет. Если она нужна, возьмите её в кавычки.",
}
