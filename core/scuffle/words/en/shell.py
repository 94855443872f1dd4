"""Around the fight: rules' texts, the players' screen and the page's updates."""

WORDS = {
    "ui.rule_texts": "Read the rules: {rules}",
    "ui.rule_unknown": "This version of Scuffle has no such rule.",
    "ui.rule_close": "Close",
    "ui.players_screen": "Players' screen",
    "ui.players.no_fight": "No fight just now",
    "ui.players.no_fight_hint": "The next one will appear here when the GM starts it.",
    "ui.players.alone": "Waiting for the GM's window in this browser.",
    "ui.players.failed": "The fight cannot be shown. This screen tries again after the GM's next move.",
    "ui.players.about_to_begin": "The fight is about to begin.",
    "ui.players.fallen": "Out of the fight: {count}",
    "ui.update.ready": "A new version of Scuffle is ready. Your fights are kept.",
    "ui.update.now": "Update",
    "ui.update.later": "Later",
}
