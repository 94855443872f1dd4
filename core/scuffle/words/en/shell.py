"""Around the fight: rules' texts, the players' screen and the page's updates."""

WORDS = {
    "ui.rule_texts": "Read the rules: {rules}",
    "ui.rule_unknown": "This version of Scuffle has no such rule.",
    "ui.rule_close": "Close",
}
