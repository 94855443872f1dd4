"""Around the fight: rules' texts, the players' screen and the page's updates."""

WORDS = {
    "ui.rule_texts": "Прочитать правила: {rules}",
    "ui.rule_unknown": "В этой версии Scuffle такого правила нет.",
    "ui.rule_close": "Закрыть",
    "ui.players_screen": "Экран игроков",
    "ui.players.no_fight": "Сейчас сражения нет",
    "ui.players.no_fight_hint": "Следующее появится здесь, когда ведущий его начнёт.",
    "ui.players.alone": "Ждём окно ведущего в этом браузере.",
    "ui.players.failed": "Не удалось показать сражение. Экран попробует снова после следующего действия ведущего.",
    "ui.players.about_to_begin": "Сражение вот-вот начнётся.",
    "ui.players.fallen": "Выбыло: {count}",
    "ui.update.ready": "Готова новая версия Scuffle. Ваши сражения сохранятся.",
    "ui.update.now": "Обновить",
    "ui.update.later": "Позже",
}
