"""Around the fight: rules' texts, the players' screen and the page's updates."""

WORDS = {
    "ui.rule_texts": "Прочитать правила: {rules}",
    "ui.rule_unknown": "В этой версии Scuffle такого правила нет.",
    "ui.rule_close": "Закрыть",
}
