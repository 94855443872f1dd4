"""The Foundry module's own words."""

WORDS = {
    "error.forbidden.gm": "Это может сделать только ведущий.",
    "error.forbidden.field": "Поле «{field}» может задать только ведущий.",
    "error.forbidden.turn": "Сейчас ходит или отвечает не ваш персонаж.",
    "error.forbidden.dice": "Кубики бросает Foundry, присылать их нельзя.",
    "error.forbidden.unseen": "Этому мешает то, чего вы не видите. Спросите ведущего.",
    "error.forbidden.long": "Опишите действие короче: не больше {maximum} символов.",
    "error.forbidden.next": "Передать ход может только ведущий или тот, кто только что закончил свой ход (X11).",
    "error.bad_target.not_fighting": "Этот участник не в бою, поэтому ход ему передать нельзя.",
    "error.combat_type": "Этот бой не классический и не с передачей хода. Создайте новый бой.",
    "error.not_started": "Ведущий ещё не начал этот бой в Scuffle.",
    "error.already_started": "Этот бой уже начат.",
    "error.bad_actor.missing": "У этого участника нет актёра.",
    "error.bad_actor.twice": "Этот токен добавлен в трекер дважды. Удалите вторую строку.",
    "foundry.still_out.health": "{name}: раны не дают сражаться. Чтобы вернуть в бой, поднимите Здоровье.",
    "foundry.still_out.mind": "{name}: рассудок потерян. Чтобы вернуть в бой, поднимите Самообладание.",
    "foundry.drift.value": "{name}: расхождение с листом ({what}). В бою: {fight}. На листе: {sheet}.",
    "foundry.drift.combatant": "{name} участвует в бою, но отсутствует в трекере.",
    "foundry.drift.unreadable": "{name} участвует в бою, но лист не отслеживается. {why}",
    "foundry.drift.shared": "{name} делит лист с другим токеном, поэтому запасы на листе не меняются.",
    "foundry.drift.writes": "{name}: лист или токен отстаёт от боя, Foundry отклонил изменение.",
    "ui.repair.sheet": "Взять с листа",
    "ui.repair.keep": "Оставить на этот бой",
    "ui.repair.restore": "Вернуть в трекер",
    "ui.repair.remove": "Убрать из боя",
    "ui.repair.write": "Повторить",
    "error.sheet_attack.off": "Ведущий отключил атаки с листа. Атакуйте в окне Scuffle.",
    "error.sheet_attack.outside": "Этот персонаж не участвует в бою.",
    "error.sheet_attack.question": "Бой ждёт ответа на вопрос.",
    "error.sheet_attack.turn": "Сейчас ходит не {name}.",
    "error.sheet_attack.no_target": "Цель не выбрана.",
    "error.sheet_attack.target": "Выбранная цель не участвует в бою.",
    "error.sheet_attack.weapon": "{name}: такого оружия в этом бою нет.",
    "error.sheet_attack.range": "Дистанции «{range}» в Scuffle нет.",
    "error.sheet_attack.charges": "Scuffle не разобрал, какие пункты списал лист.",
    "error.sheet_attack.unreadable": "Scuffle не может прочесть атаку этой версии системы. Атакуйте в его окне.",
    "ui.sheet_attack_stands": "Эта атака не засчитана в бою. {cause} Карточка системы и её траты остаются в силе.",
    "ui.sheet_attacks_off": "Ведущий отключил атаки с листа. Атакуйте в окне Scuffle.",
    "ui.sheet_attack_counted": "Foundry ведущего ответил: ваша атака с листа всё же засчитана.",
    "ui.sheet_twice": "Это было второе нажатие при двойном щелчке.",
    "ui.sheet_unlinked": (
        "Этот лист открыт из боковой панели, а у токена в бою лист свой. Откройте его двойным щелчком по токену или "
        "попросите ведущего связать токен с актёром."
    ),
    "ui.sheet_unpaid": "Foundry не сохранил то, что списал за неё лист.",
    "setting.sheet_attacks": "Засчитывать атаки с листа",
    "setting.sheet_attacks_hint": (
        "Кнопка атаки у оружия, нажатая в свой ход и с выбранной целью, даёт атаку в бою. При этом Scuffle верит "
        "кубикам, брошенным в браузере игрока."
    ),
    "foundry.shared_sheet": (
        "Этот лист общий у нескольких токенов, поэтому запасы каждого хранятся только в бою, а лист не меняется."
    ),
    "error.invalid_command.correction": "Сначала исправьте строку «{name}»: {problem}",
    "foundry.threshold_corrected": "Защита {corrected} — ваше исправление. По листу она равна {sheet}.",
    "foundry.no_units": (
        "У сетки этой сцены не заданы единицы, поэтому дистанция по токенам не определяется. Выбирайте её для каждого "
        "выстрела или укажите в настройках сетки m, ft или yd."
    ),
    "foundry.unknown_units": (
        "Scuffle не знает единиц этой сцены («{units}»), поэтому дистанция по токенам не определяется. Выбирайте её "
        "для каждого выстрела или укажите в настройках сетки m, ft или yd."
    ),
    "error.use_undo": "Чтобы вернуться на ход назад, нажмите «Отменить» в окне Scuffle.",
    "foundry.empty_gun": "Внимание: {name} — не хватило патронов ({weapon:weapon}).",
    "foundry.no_ammunition": "На листе не хватает патронов для этого оружия. Выстрел всё равно разрешён.",
    "foundry.distance": "Между токенами {metres} м ({band:band}).",
    "foundry.other_range": (
        "{name}: на листе выбрана дистанция «{pressed:band}», но до цели ({target}) {metres} м — «{band:band}». "
        "Выстрел засчитан с выбранной дистанции. Если это ошибка, отмените его."
    ),
    "foundry.system.newer": (
        "Система GUMSHOE здесь версии {version}: она новее всех, что знает этот Scuffle. Проверьте листы после "
        "первых ходов и поищите обновление Scuffle."
    ),
    "foundry.system.strange": (
        "Некоторые настройки или поля системы исчезли или изменились, и Scuffle обходится без них: {names}. "
        "Проверьте числа ниже и поищите обновление Scuffle."
    ),
    "foundry.unplayed": "В этом мире есть правила, которых Scuffle не ведёт. Применяйте их вручную: {rules}.",
    "foundry.unplayed.useShotDryAndJams": "опустевший магазин и заклинивание",
    "foundry.unplayed.useWalkingFire": "перенос огня",
    "foundry.unplayed.useExtendedRange": "предельная дистанция и траты за дистанцию",
    "foundry.unplayed.useSanityRules": "Рассудок",
    "foundry.unplayed.useBonds": "Узы",
    "foundry.unplayed.useTrauma": "психические травмы",
    "foundry.unplayed.useMwStyleAbilities": "способности «Умирающей Земли»",
    "foundry.unplayed.useMwInjuryStatus": "ранения «Умирающей Земли»",
    "foundry.unplayed.stabilityStates": "состояния Самообладания с порогами, отличными от 0, -6 и -12",
    "ui.no_gm": "Ведущего нет в сети, поэтому ходить нельзя.",
    "ui.no_answer": "Foundry ведущего не отвечает. Посмотрите на бой и повторите, если ничего не изменилось.",
    "ui.write_failed": "Foundry не сохранил изменение, поэтому ничего не произошло. Повторите. {cause}",
    "ui.sheets_behind": "Scuffle сохранил бой, но не смог обновить лист или чат. Он попробует снова. {cause}",
    "ui.gm_only": "Это может сделать только ведущий.",
    "ui.no_combat": "Здесь нет боя. Сначала добавьте токены в трекер боя.",
    "ui.not_started": "Ведущий ещё не начал этот бой в Scuffle.",
    "ui.record_newer": "Этот бой записан более новым Scuffle. Обновите модуль.",
    "ui.record_damaged": "Запись Scuffle об этом бое повреждена. Ведущий может настроить его заново по листам.",
    "ui.other_gm": "Бой ведёт активный ведущий, {name}. Отсюда тоже можно играть.",
    "ui.other_lease": "Бой ведёт другая ваша вкладка. Можно играть и отсюда или перехватить управление.",
    "ui.take_over": "Перехватить",
    "ui.setup": "Настройка боя",
    "ui.setup.about": "Это прочитано с листов. Исправьте неточности: исправления запоминаются.",
    "ui.setup.type": "Считается как",
    "ui.setup.give": "Выдать",
    "ui.setup.take_back": "Забрать",
    "ui.setup.guessed": "Угадано по листу ({count})",
    "ui.setup.find": "Найти токен",
    "ui.setup.special": "Особое: {weapon}",
    "ui.setup.foes": "Добавить противников (новые персонажи ведущего)",
    "ui.left_out": "{name} не участвует в бою.",
    "ui.rejoin": "Ввести в бой",
    "ui.export": "Экспорт в файл сцены",
    "ui.diagnostics": "Скопировать диагностику",
    "ui.diagnostics_copied": "Диагностика Scuffle скопирована в буфер обмена.",
    "ui.reset": "Настроить заново…",
    "ui.reset_question": "Порядок, журнал и история отмены будут забыты. Листы останутся как есть.",
    "ui.reset_confirm": "Забыть бой",
    "setting.open": "Scuffle: бой",
    "setting.rule_hint": "Для новых боёв. У идущего боя правила свои, в инструментах ведущего.",
    "setting.by_rules": "по правилам",
    "setting.foe_numbers": "Игроки видят числа противников",
    "setting.foe_numbers_hint": "Здоровье, запасы и защиту, а значит, и шансы каждой траты.",
    "setting.ability_names": "Названия способностей",
    "setting.ability_names_hint": (
        "Для названий, которых Scuffle не знает, например: Пистолеты = стрельба; Живучесть = здоровье. "
        "Значения: стрельба, драка, холодное оружие, атлетика, здоровье."
    ),
}
